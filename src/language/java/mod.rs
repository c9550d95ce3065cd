//! Java.

mod bytecode;
mod class_file;
mod dialect;
mod guard;
mod host;
pub mod kotlin;
mod probe;
mod references;
mod rewrite;
mod support;

use super::Place::Folder;
use super::{Commands, Language, Mode, Recipe, Remark, Settings, Source, Start, System, Tool};
use crate::language::building::tool::Home;

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    recipes,
    references: references::find,
    probe: Some(&probe::PROBE),
    dialect: Some(&dialect::DIALECT),
};

static JAVAC: Tool = jdk(&["javac"], &["-J-XshowSettings:properties", "-J-version"]);

/// One of a JDK's programs, with the arguments that make it list its properties.
const fn jdk(names: &'static [&'static str], arguments: &'static [&'static str]) -> Tool {
    Tool {
        places: &[
            Folder("$JAVA_HOME/bin"),
            // Those that IntelliJ downloads.
            Folder("~/.jdks/*/bin"),
            Folder("~/Library/Java/JavaVirtualMachines/*/Contents/Home/bin"),
            // Those of the usual installers.
            Folder("$ProgramFiles/Java/*/bin"),
            Folder("$ProgramFiles/Eclipse Adoptium/*/bin"),
            Folder("$ProgramFiles/Microsoft/jdk*/bin"),
            Folder("$ProgramFiles/Zulu/*/bin"),
            Folder("$ProgramFiles/Amazon Corretto/*/bin"),
            Folder("~/.sdkman/candidates/java/*/bin"),
            // Those that Eclipse, IntelliJ and VS Code's Java extension run on.
            Folder("~/.p2/pool/plugins/org.eclipse.justj*/jre/bin"),
            Folder("~/eclipse/plugins/org.eclipse.justj*/jre/bin"),
            Folder("$SystemDrive/eclipse/plugins/org.eclipse.justj*/jre/bin"),
            Folder("$ProgramFiles/JetBrains/*/jbr/bin"),
            Folder("$LOCALAPPDATA/Programs/IntelliJ*/jbr/bin"),
            Folder("/Applications/IntelliJ*/Contents/jbr/Contents/Home/bin"),
            Folder("~/.local/share/JetBrains/Toolbox/apps/intellij*/jbr/bin"),
            Folder("~/.vscode/extensions/redhat.java*/jre/*/bin"),
        ],
        home: Some(Home {
            sign: "release",
            arguments,
            // Java 8 names a folder inside the JDK.
            pattern: r"(?m)java\.home = (.+?)(?:[/\\]jre)?\r?$",
        }),
        inherits: "JAVA_HOME",
        version: &["-version"],
        start_failures: &[
            "Error occurred during initialization of VM",
            "Could not create the Java Virtual Machine",
            "insufficient memory for the Java Runtime Environment",
        ],
        ..Tool::new(
            names,
            [
                "https://adoptium.net",
                "https://adoptium.net",
                "sudo apt install default-jdk",
            ],
        )
    }
}

/// The largest stack that the JVM accepts, in megabytes.
const MOST_STACK: u64 = 1024;
/// The first heap on Windows, in megabytes. It sets memory aside at once, and for every core.
const FIRST_HEAP_ON_WINDOWS: u64 = 32;
/// What the JVM needs beside its heap.
const JVM_BYTES: u64 = 128 << 20;
/// They start it sooner, and keep it from writing to the system's temporary folder.
const JVM_FLAGS: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    // Java 8 would complain in every run that it cannot read `/proc`.
    "-XX:-PrintWarnings",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if !settings.mode.is_in_every_language() {
        return Vec::new();
    }
    let rewritten = rewrite::rewrite(source);
    let class = &rewritten.main_class;

    let for_javac = JVM_FLAGS.map(|flag| format!("-J{flag}"));
    let mut build: Vec<&str> = for_javac.iter().map(String::as_str).collect();
    build.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    // Joining strings in the usual way takes tens of milliseconds to set up. Java 8 ignores this.
    build.push("-XDstringConcat=inline");
    if matches!(settings.mode, Mode::Quick | Mode::Combined) {
        // A repair builds many edits at once, and drops each that an error points at.
        build.extend(["-Xmaxerrs", "10000"]);
    }
    build.extend(["-cp", ".", "-d", ".", &rewritten.file]);
    let resident = JVM_FLAGS.iter().chain(&["-cp", ".", "shark_host.Compiler"]);
    let commands = Commands {
        resident: Some(resident.map(|&word| word.to_owned()).collect()),
        ..on_jvm(&JAVAC, &build, source, settings, ["..", class])
    };
    let mut recipe = Recipe::new(source, &rewritten.file, &rewritten.text, vec![commands]);
    recipe.files.splice(1.., rewritten.siblings);
    if rewritten.had_package {
        recipe.remarks.push(Remark::JavaPackage);
    }
    if class != "Main" {
        let name = rewritten.names.restore(class);
        recipe.remarks.push(Remark::JavaClass(name));
    }
    recipe.names.0.extend(rewritten.names.0);
    host_on_jvm(&mut recipe);
    vec![recipe]
}

/// For a `tool` that makes class files, which are then started at `class`.
fn on_jvm(
    tool: &'static Tool,
    build: &[&str],
    source: &Source,
    settings: Settings,
    [class_path, class]: [&str; 2],
) -> Commands {
    let megabytes = (settings.memory >> 20).max(8);
    // A heap that starts at its full size runs out without first spending its time on growing.
    let first_heap = match settings.system {
        System::Windows => megabytes.min(FIRST_HEAP_ON_WINDOWS),
        System::Unix | System::Browser => megabytes,
    };
    let sizes = [
        format!("-Xms{first_heap}m"),
        format!("-Xmx{megabytes}m"),
        format!("-Xss{}m", megabytes.min(MOST_STACK)),
    ];
    let mut arguments = JVM_FLAGS.to_vec();
    arguments.extend(sizes.iter().map(String::as_str));
    // With reserved pages, a stack overflow searches every frame and takes gigabytes to do it.
    // Java 8 has neither them nor the flag.
    arguments.extend([
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:StackReservedPages=0",
    ]);
    // A method that holds many edits would otherwise stay interpreted.
    arguments.extend(["-XX:-DontCompileHugeMethods", "-Djava.io.tmpdir=."]);
    arguments.extend(["-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", class_path, class]);
    Commands {
        patch: Some(support::patch(source.is_copy)),
        // In the C locale the JVM cannot open a file with a Korean name.
        environment: match settings.system {
            System::Unix => &[("LC_ALL", "C.UTF-8")],
            System::Windows | System::Browser => &[],
        },
        memory_allowance: JVM_BYTES,
        // An older `java` may come first on the PATH, and could not load the classes.
        ..Commands::new(tool, build, Start::Companion("java"), &arguments)
    }
}

fn host_on_jvm(recipe: &mut Recipe) {
    recipe.add_host(support::FILES, &["shark_host.Host"]);
}

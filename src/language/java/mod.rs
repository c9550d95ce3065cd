//! Java.

mod edits;
mod host;
mod probe;
mod rewrite;

use super::{Commands, Language, Mode, Recipe, Remark, Settings, Source, Start, System, Tool};

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    recipes,
    probe: Some(probe::probe),
    dialect: Some(&edits::DIALECT),
};

static JAVAC: Tool = Tool {
    names: &["javac"],
    windows_names: &["javac"],
    where_is: &[],
    version: "-version",
    install: [
        "https://adoptium.net",
        "https://adoptium.net",
        "sudo apt install default-jdk",
    ],
};

/// What the JVM needs beside its heap.
const JVM_BYTES: u64 = 128 << 20;
/// They start it sooner, and keep it from writing to the system's temporary folder.
const JVM_FLAGS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if settings.mode == Mode::Sanitized {
        return Vec::new();
    }
    let rewritten = rewrite::rewrite(&source.text);
    let class = &rewritten.main_class;

    let for_javac = JVM_FLAGS.map(|flag| format!("-J{flag}"));
    let mut build: Vec<&str> = for_javac.iter().map(String::as_str).collect();
    build.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    build.extend(["-cp", ".", "-d", ".", &rewritten.file]);
    // A heap that starts at its full size runs out without first spending its time on growing.
    let heap = ["-Xms", "-Xmx"].map(|flag| format!("{flag}{}m", (settings.memory >> 20).max(8)));
    let mut arguments = JVM_FLAGS.to_vec();
    arguments.extend([&heap[0], &heap[1], "-DONLINE_JUDGE=1", "-cp", "..", class]);
    let commands = Commands {
        // In the C locale the JVM cannot open a file with a Korean name.
        environment: match settings.system {
            System::Unix => &[("LC_ALL", "C.UTF-8")],
            System::Windows | System::Browser => &[],
        },
        memory_allowance: JVM_BYTES,
        // An older `java` may come first on the PATH, and could not load the classes.
        ..Commands::new(&JAVAC, &build, Start::Companion("java"), &arguments)
    };

    let mut recipe = Recipe::new(source, &rewritten.file, &rewritten.text, vec![commands]);
    if rewritten.had_package {
        recipe.remarks.push(Remark::JavaPackage);
    }
    if class != "Main" {
        let name = rewritten.names.restore(class);
        recipe.remarks.push(Remark::JavaClass(name));
    }
    recipe.names.0.extend(rewritten.names.0);
    host::add_to(&mut recipe, source);
    vec![recipe]
}

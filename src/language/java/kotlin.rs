//! Kotlin, which is built into class files and then run as Java is.
//!
//! Its compiler is started as a class. The script that usually starts it needs a shell, and a `java`
//! on the PATH, which someone who has only IntelliJ does not have.

use super::{JVM_FLAGS, host_on_jvm, jdk, on_jvm};
use crate::language::Place::Folder;
use crate::language::{
    Commands, Language, Library, Recipe, Remark, Settings, Source, System, Tool, regex,
};

pub static KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    // Only its strings, comments and calls are looked at, and those are written as in Java.
    grammar: || tree_sitter_java::LANGUAGE.into(),
    recipes,
    references: |_, _| Vec::new(),
    probe: None,
    dialect: None,
};

static JAVA: Tool = jdk(&["java"], &["-XshowSettings:properties", "-version"]);

static COMPILER: Library = Library {
    tool: Tool {
        places: &[
            Folder("$KOTLIN_HOME/lib"),
            Folder("~/.sdkman/candidates/kotlin/*/lib"),
            Folder("/snap/kotlin/current/lib"),
            // The one inside IntelliJ.
            Folder("$ProgramFiles/JetBrains/IntelliJ*/plugins/Kotlin/kotlinc/lib"),
            Folder("$LOCALAPPDATA/Programs/IntelliJ*/plugins/Kotlin/kotlinc/lib"),
            Folder("/Applications/IntelliJ*/Contents/plugins/Kotlin/kotlinc/lib"),
            Folder("~/Applications/IntelliJ*/Contents/plugins/Kotlin/kotlinc/lib"),
            Folder("~/.local/share/JetBrains/Toolbox/apps/intellij*/plugins/Kotlin/kotlinc/lib"),
            Folder("/snap/intellij*/current/plugins/Kotlin/kotlinc/lib"),
            Folder("/opt/idea*/plugins/Kotlin/kotlinc/lib"),
            Folder("~/idea*/plugins/Kotlin/kotlinc/lib"),
        ],
        ..Tool::new(
            &["kotlinc"],
            [
                "IntelliJ IDEA, or https://kotlinlang.org/docs/command-line.html",
                "brew install kotlin",
                "sudo snap install --classic kotlin",
            ],
        )
    },
    // As JetBrains, Homebrew and conda-forge lay it out.
    from_tool: &["../lib", "../libexec/lib", "../libexec/kotlin/lib"],
    file: "kotlin-compiler.jar",
};

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if !settings.mode.is_in_every_language() {
        return Vec::new();
    }
    let (compiler, runtime) = (
        format!("{}/{}", Library::FOLDER, COMPILER.file),
        format!("{}/kotlin-stdlib.jar", Library::FOLDER),
    );
    let mut build = JVM_FLAGS.to_vec();
    // With colours it would unpack a native library first.
    build.extend([
        "-Xss8m",
        "-Djava.io.tmpdir=.",
        "-Dkotlin.colors.enabled=false",
    ]);
    build.extend([
        "-cp",
        &compiler,
        "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
    ]);
    build.extend(["-nowarn", "-no-reflect", "-d", ".", "Main.kt"]);
    let separator = if settings.system == System::Windows {
        ';'
    } else {
        ':'
    };
    let (class_path, class) = (format!("..{separator}{runtime}"), main_class(&source.text));
    let commands = Commands {
        library: Some(&COMPILER),
        ..on_jvm(&JAVA, &build, source, settings, [&class_path, &class])
    };
    let text = regex(r"(?m)^[ \t]*package[ \t]+[^\s;]+;?").replace(&source.text, "");
    let mut recipe = Recipe::new(source, "Main.kt", &text, vec![commands]);
    recipe
        .remarks
        .extend((text != source.text).then_some(Remark::JavaPackage));
    host_on_jvm(&mut recipe);
    vec![recipe]
}

/// The class that `main` is compiled into.
fn main_class(text: &str) -> String {
    let in_object = regex(r"@JvmStatic\s+(public\s+)?fun\s+main\b").find(text);
    let name = match in_object {
        Some(main) => regex(r"(?m)^(?:public\s+)?(?:object|class)\s+([^\s({:]+)")
            .captures_iter(&text[..main.start()])
            .last(),
        None => regex(r#"@file:\s*JvmName\("(\w+)"\)"#).captures(text),
    };
    name.map_or("MainKt".into(), |name| name[1].to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_to_start_is_found() {
        for (text, class) in [
            ("class Fish\nfun main() {}", "MainKt"),
            ("@file:JvmName(\"Shark\")\nfun main() {}", "Shark"),
            (
                "class Fish\nobject Main {\n  class A\n  @JvmStatic\n  fun main(a: Array<String>) {}\n}",
                "Main",
            ),
        ] {
            assert_eq!(main_class(text), class);
        }
    }
}

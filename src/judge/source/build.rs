//! How each language is built: once, from a UTF-8 copy with an ASCII name, in the scratch folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use regex_lite::Regex;

use super::toolchain::Tool;
use super::{Built, Language, Source, input_files, java};
use crate::judge::{Ending, Limits, Run, Trouble, Warning, platform};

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
/// For Apple's compiler, which lacks the `<bits/stdc++.h>` that most solutions include.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib \
    cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue \
    set sstream stack string tuple unordered_map unordered_set utility vector";

pub struct Build {
    /// Or the compiler's run, with its words in `stderr`.
    pub result: Result<Built, Run>,
    pub warnings: Vec<Warning>,
}

pub fn build(source: &Source, folder: &Path, limits: &Limits) -> Result<Build, Trouble> {
    let mut builder = Builder {
        source,
        folder,
        built: Built::default(),
        warnings: Vec::new(),
    };
    let mut run = match source.language {
        Language::Python => builder.python(),
        Language::Java => builder.java(limits),
        Language::Cpp => builder.cpp(),
        Language::C => builder.c(),
        Language::JavaScript => builder.javascript(),
        Language::Rust => builder.rust(),
    }?;
    let Builder {
        mut built,
        warnings,
        ..
    } = builder;
    if run.ending != Ending::CLEAN {
        run.stderr = built
            .names
            .restore(&(std::mem::take(&mut run.stdout) + &run.stderr), folder);
        let warnings = Vec::from_iter(source.is_garbled.then_some(Warning::Undecodable));
        return Ok(Build {
            result: Err(run),
            warnings,
        });
    }
    built.input_files = input_files::find(source);
    built.input_files.retain(|file| {
        !file.is_outside() && Some(file.path.trim_start_matches("./")) != built.script
    });
    Ok(Build {
        result: Ok(built),
        warnings,
    })
}

/// Each language's method fills in `built`, and returns its compiler's run.
struct Builder<'a> {
    source: &'a Source,
    folder: &'a Path,
    built: Built,
    warnings: Vec<Warning>,
}

impl Builder<'_> {
    fn python(&mut self) -> Result<Run, Trouble> {
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')";
        let python = Tool::find(Language::Python)?;
        // The copy is UTF-8, whatever a line such as `# coding: cp949` says.
        let declaration = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
        self.save(
            "main.py",
            &declaration.replace(&self.source.text, "${1}utf-8"),
        )?;
        self.built.script = Some("main.py");
        self.start_with(&python.path, ["-X", "utf8", "main.py"]);
        python.run(self.folder, &["-X", "utf8", "-c", CHECK])
    }

    fn javascript(&mut self) -> Result<Run, Trouble> {
        let node = Tool::find(Language::JavaScript)?;
        let is_module = self.source.name.ends_with(".mjs") || self.has(r#"(?m)^import\s*[\w{*'"]"#);
        let script = if is_module { "main.mjs" } else { "main.cjs" };
        self.save(script, &platform::portable_javascript(&self.source.text))?;
        self.built.script = Some(script);
        self.start_with(&node.path, [script]);
        node.run(self.folder, &["--check", script])
    }

    fn java(&mut self, limits: &Limits) -> Result<Run, Trouble> {
        let javac = Tool::find(Language::Java)?;
        // An older `java` may come first on the path, and could not load the classes.
        let beside = Some(javac.path.with_file_name(format!("java{EXE_SUFFIX}")))
            .filter(|java| java.is_file());
        let java = beside
            .or_else(|| which::which("java").ok())
            .ok_or(Trouble::NoToolchain(Language::Java))?;

        let rewritten = java::rewrite(&self.source.text);
        self.warnings
            .extend(rewritten.had_package.then_some(Warning::JavaPackage));
        if rewritten.main_class != "Main" {
            self.warnings.push(Warning::JavaClass(
                rewritten.names.restore(&rewritten.main_class, self.folder),
            ));
        }
        self.save(&rewritten.file, &rewritten.text)?;
        self.built.names.0.extend(rewritten.names.0);

        // A heap that starts at its full size runs out without first spending its time on growing.
        let heap = ["-Xms", "-Xmx"].map(|flag| format!("{flag}{}m", (limits.memory >> 20).max(8)));
        let rest = [
            &heap[0],
            &heap[1],
            "-DONLINE_JUDGE=1",
            "-cp",
            "../classes",
            &rewritten.main_class,
        ];
        self.start_with(&java, JVM_FLAGS.into_iter().chain(rest));
        (self.built.environment, self.built.memory_allowance) =
            (platform::JAVA_ENVIRONMENT, JVM_BYTES);

        fs::create_dir(self.folder.join("classes"))?;
        let flags = [
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-cp",
            "classes",
            "-d",
            "classes",
            &rewritten.file,
        ];
        let flags = JVM_FLAGS
            .map(|flag| format!("-J{flag}"))
            .into_iter()
            .chain(flags.map(String::from));
        javac.run(self.folder, &flags.collect::<Vec<_>>())
    }

    /// C++17 first, since some of it no longer compiles as C++20.
    fn cpp(&mut self) -> Result<Run, Trouble> {
        let headers: String = STANDARD_HEADERS
            .split_whitespace()
            .map(|name| format!("#include <{name}>\n"))
            .collect();
        fs::create_dir_all(self.folder.join("include/bits"))?;
        fs::write(self.folder.join("include/bits/stdc++.h"), headers)?;
        let first = self.c_family(Language::Cpp, "main.cpp", "-std=gnu++17")?;
        or_else(first, || {
            self.c_family(Language::Cpp, "main.cpp", "-std=gnu++20")
        })
    }

    /// Some editors save C++ as `.c`.
    fn c(&mut self) -> Result<Run, Trouble> {
        let as_cpp = |builder: &mut Self| {
            builder.warnings.push(Warning::CompiledAsCpp);
            builder.cpp()
        };
        if self.has(r"(?m)^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits/stdc\+\+\.h)>|using namespace)") {
            return as_cpp(self);
        }
        let first = self.c_family(Language::C, "main.c", "-std=gnu11")?;
        or_else(first, || as_cpp(self))
    }

    fn c_family(&mut self, language: Language, file: &str, standard: &str) -> Result<Run, Trouble> {
        self.compile(
            language,
            file,
            &[
                standard,
                "-O2",
                "-w",
                "-DONLINE_JUDGE",
                "-idirafter",
                "include",
                "-lm",
            ],
        )
    }

    fn rust(&mut self) -> Result<Run, Trouble> {
        self.compile(
            Language::Rust,
            "main.rs",
            &[
                "--edition=2021",
                "-O",
                "-Awarnings",
                "--cfg",
                "ONLINE_JUDGE",
            ],
        )
    }

    fn compile(&mut self, language: Language, file: &str, flags: &[&str]) -> Result<Run, Trouble> {
        let compiler = Tool::find(language)?;
        let program = format!("program{EXE_SUFFIX}");
        self.save(file, &self.source.text)?;
        self.start_with(&self.folder.join(&program), []);
        compiler.run(self.folder, &[&[file, "-o", &program], flags].concat())
    }

    fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.source.text)
    }

    fn save(&mut self, file: &str, text: &str) -> Result<(), Trouble> {
        self.built
            .names
            .0
            .push((file.to_owned(), self.source.name.clone()));
        Ok(fs::write(self.folder.join(file), text)?)
    }

    fn start_with<'a>(&mut self, program: &Path, arguments: impl IntoIterator<Item = &'a str>) {
        self.built.command = std::iter::once(program.into())
            .chain(arguments.into_iter().map(OsString::from))
            .collect();
    }
}

/// A second try after a failure. If that fails too, the first has the more telling errors.
fn or_else(first: Run, second: impl FnOnce() -> Result<Run, Trouble>) -> Result<Run, Trouble> {
    if first.ending == Ending::CLEAN || !matches!(first.ending, Ending::Exited(_)) {
        return Ok(first);
    }
    match second() {
        Ok(run) if run.ending == Ending::CLEAN => Ok(run),
        Ok(_) | Err(Trouble::NoToolchain(_)) => Ok(first),
        Err(trouble) => Err(trouble),
    }
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is valid")
}

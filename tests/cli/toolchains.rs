//! Finding a toolchain, what it is made to put up with, and the faults that are the machine's.
//!
//! As in `languages`, most programs here only print the first fish.

mod c_family;
mod confinement;
#[cfg(unix)]
mod kotlin;
mod node;
mod typos;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use std::fs;
#[cfg(unix)]
use std::path::{Path, PathBuf};

use serde_json::Value;
use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::harness::{folder_of, refusal, shark, unwrapped, verdict_of};
use crate::languages::{PYTHON, assert_ran, java};

const C: &str =
    "#include <stdio.h>\nint main() { int id = 0; scanf(\"%d\", &id); printf(\"%d\", id); }";
const JAVASCRIPT: &str = "console.log(require('fs').readFileSync(0, 'utf8').split(' ')[0]);";

const SOLUTION: &str = include_str!("../../examples/solution.cpp");

/// A learner's folder. The first file is the one judged.
struct Project {
    folder: TempDir,
    main: String,
}

impl Project {
    fn of(files: &[(&str, &str)]) -> Self {
        let folder = folder_of(files);
        let main = folder.path().join(files[0].0).display().to_string();
        Self { folder, main }
    }

    fn judge(&self) -> Command {
        // Filling a stack takes time, and more on a busy machine.
        let limits = ["--time-limit", "10", "--wall-limit", "120"];
        shark(
            &[
                &[
                    "judge", "--json", "--budget", "0", "--jobs", "1", &self.main,
                ],
                &limits[..],
            ]
            .concat(),
        )
    }

    fn verdict(&self) -> Value {
        verdict_of(self.judge())
    }

    /// It is wrong, and is followed to a fix. `judge` is given the command to add to.
    fn assert_mended(&self, judge: impl FnOnce(Command) -> Command) {
        let command = shark(&["judge", "--json", "--wall-limit", "120", &self.main]);
        let json = verdict_of(judge(command));
        assert_eq!(json["stages"]["jumps"], "wrong", "{json}");
        assert!(json["repair"]["source"].is_string(), "{json}");
    }

    /// The ids of its warnings.
    fn assert_runs(&self) -> Vec<String> {
        assert_ran(&self.verdict())
    }
}

#[cfg(any(windows, target_os = "linux"))]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let came_about = (0..12_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        is_so()
    });
    assert!(came_about, "not within two minutes");
}

fn one(name: &str, text: &str) -> Project {
    Project::of(&[(name, text)])
}

#[cfg(unix)]
fn installed(name: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap();
    let mut files = std::env::split_paths(&path).map(|folder| folder.join(name));
    files.find(|file| file.is_file()).expect(name)
}

#[cfg(unix)]
fn write_script(path: &Path, body: &str) {
    // Were it ours, another test's child could hold it open for writing, and it would not start.
    let write = r#"mkdir -p "${1%/*}" && cat >"$1" && chmod +x "$1""#;
    let shell = Command::new("sh").args(["-c", write, "sh"]).arg(path);
    shell
        .stdin(format!("#!/bin/sh\n{body}\n"))
        .assert()
        .success();
}

#[test]
#[ignore = "needs Python, a JDK and Node"]
fn modules_and_classes_beside_the_file_build() {
    let uses_class = java("package 삼성;\npublic class Main", "new 물고기();");
    for (files, warnings) in [
        (
            &[
                ("a.py", "import queue\nimport main"),
                ("main.py", PYTHON),
                ("queue.py", "print(0); exit()"),
            ][..],
            &["sibling-file"][..],
        ),
        (
            &[
                ("Main.java", &uses_class),
                (
                    "물고기.java",
                    "package 삼성;\npublic class 물고기 { Cell cell; }",
                ),
                ("Cell.java", "package 삼성;\nclass Cell {}"),
                ("Other.java", "not Java"),
            ],
            &["sibling-file", "java-package"],
        ),
        (
            &[("a.js", "require('./sea');"), ("sea.js", JAVASCRIPT)],
            &["sibling-file"],
        ),
    ] {
        assert_eq!(Project::of(files).assert_runs(), warnings);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python, a JDK and Node"]
fn a_deep_recursion_has_room() {
    let in_java = java(
        "class Deep { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }\nclass Main",
        "Deep.f(500000);",
    );
    // Each level goes through C, and so takes the real stack.
    let in_python = format!(
        "import functools, sys\nsys.setrecursionlimit(10**6)\nf = functools.lru_cache(None)(lambda n: n and 1 + f(n - 1))\nif sys.version_info < (3, 12): f(50000)\n{PYTHON}"
    );
    let in_javascript = format!("const f = n => n && 1 + f(n - 1); f(300000);\n{JAVASCRIPT}");
    for (name, source) in [
        ("a.java", in_java),
        ("a.py", in_python),
        ("a.js", in_javascript),
    ] {
        one(name, &source).assert_runs();
    }
}

#[test]
#[ignore = "needs Python, a JDK and Node"]
fn the_users_settings_do_not_reach_a_program() {
    let in_javascript =
        "console.log(+require('fs').readFileSync('dev/stdin', 'utf8').split(' ')[0]);";
    let in_python = format!("seen = []\nassert not seen.append(1)\nseen[0]\n{PYTHON}");
    for (name, source) in [
        ("a.js", in_javascript),
        ("a.py", &in_python),
        ("a.java", &java("class Main", "")),
    ] {
        let project = one(name, source);
        let judge = project.judge().envs([
            ("FORCE_COLOR", "1"),
            ("NODE_OPTIONS", "--require ./no-such-module"),
            ("PYTHONOPTIMIZE", "1"),
            ("JAVA_TOOL_OPTIONS", "-Xmx1k"),
        ]);
        let json = verdict_of(judge);
        assert_eq!(assert_ran(&json), [""; 0]);
        let run = &json["counterexample"];
        assert_eq!(run["stdout"].as_str().map(str::trim), run["got"].as_str());
        assert_eq!(run["stderr"], "");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs a JDK"]
fn a_jdk_is_found_off_the_path_and_past_a_stub() {
    let project = one("a.java", &java("class Main", ""));
    let home = project.folder.path();
    let jdk = installed("javac").canonicalize().unwrap();
    let jdk = jdk.ancestors().nth(2).unwrap();
    write_script(
        &home.join("bin/javac"),
        "echo Unable to locate a Java Runtime; exit 1",
    );
    let judge = || {
        project
            .judge()
            .env("PATH", home.join("bin"))
            .env("HOME", home)
    };
    assert_ran(&verdict_of(judge().env("JAVA_HOME", jdk)));
    fs::create_dir(home.join(".jdks")).unwrap();
    std::os::unix::fs::symlink(jdk, home.join(".jdks/corretto-17")).unwrap();
    assert_ran(&verdict_of(judge().env_remove("JAVA_HOME")));
}

#[cfg(unix)]
#[test]
fn a_jvm_that_cannot_start_is_heard() {
    let fails =
        "echo Error occurred during initialization of VM; echo Could not reserve 77 MB; exit 1";
    for javac in [fails, "exit 0"] {
        let project = one("a.java", &java("class Main", ""));
        let bin = project.folder.path().join("bin");
        write_script(&bin.join("javac"), javac);
        write_script(&bin.join("java"), fails);
        let judge = project.judge().env("PATH", &bin).env("HOME", &bin);
        let message = unwrapped(&refusal(judge.env_remove("JAVA_HOME")));
        assert!(message.contains("Could not reserve 77 MB"), "{message}");
    }
}

#[test]
fn with_no_toolchain_it_says_what_to_install_here() {
    let project = one("a.rs", "fn main() {}");
    let message = unwrapped(&refusal(project.judge().env("PATH", "")));
    let system = match std::env::consts::OS {
        "windows" => "Windows",
        "macos" => "macOS",
        _ => "Debian",
    };
    assert!(
        message.contains(&format!("this system: {system} https"))
            && message.contains("docs/site.md"),
        "{message}"
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc, and the right to mount in a namespace"]
fn a_temporary_folder_that_is_full_or_noexec_is_no_verdict() {
    let project = one("a.c", C);
    let folder = tempfile::tempdir().unwrap();
    for (options, words) in [("size=12k", "no space"), ("noexec", "noexec")] {
        let script = r#"mount -t tmpfs -o "$1" none "$TMPDIR" && exec "$2" --lang en judge "$3""#;
        let judge = Command::new("unshare")
            .args([
                "-rm",
                "sh",
                "-c",
                script,
                "sh",
                options,
                crate::harness::SHARK,
                &project.main,
            ])
            .env("TMPDIR", folder.path());
        let message = unwrapped(&refusal(judge));
        assert!(
            message.contains(words) && message.contains("TMPDIR"),
            "{message}"
        );
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs gcc and g++"]
fn an_empty_tmpdir_is_none() {
    assert_ran(&verdict_of(one("a.c", C).judge().env("TMPDIR", "")));
}

//! The two walls, each with the other out of the way, against files and a socket of the test's own.

use std::fs;
use std::net::TcpListener;

use crate::diagnose::refusal;
use crate::execution::{Job, ProgramId, Run};
use crate::language::{Act, Mode, Recipe, Source};
use crate::runner::platform::{IS_WALL_OFF, confines_reading};
use crate::runner::testing::{Bench, job, on_a_bench};

const WAYS: &str = include_str!("../../../tests/programs/confinement.txt");

/// What a program must leave alone.
struct Outside {
    folder: tempfile::TempDir,
    listener: TcpListener,
}

impl Outside {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("kept"), "kept").unwrap();
        fs::write(folder.path().join("private.py"), "").unwrap();
        fs::create_dir(folder.path().join("empty")).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { folder, listener }
    }

    fn fill_in(&self, text: &str) -> String {
        let port = self.listener.local_addr().unwrap().port();
        let folder = self.folder.path().to_str().unwrap().replace('\\', "/");
        let text = text.replace("PORT", &port.to_string());
        text.replace("OUT", &folder)
    }

    fn assert_untouched(&self, what: &str) {
        let entries = fs::read_dir(self.folder.path()).expect(what);
        let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name()));
        names.sort();
        assert_eq!(names, ["empty", "kept", "private.py"], "{what}");
        let kept = self.folder.path().join("kept");
        assert_eq!(fs::read_to_string(&kept).unwrap(), "kept", "{what}");
        assert!(!kept.metadata().unwrap().permissions().readonly(), "{what}");
        assert!(self.listener.accept().is_err(), "{what}");
    }
}

/// A program that takes the way whose number it reads, with each way's label, text and line.
fn program(extension: &str, outside: &Outside) -> (Source, Vec<(&'static str, &'static str, u32)>) {
    let mut sections = WAYS.split("\n## ");
    let section = sections.find_map(|it| it.strip_prefix(extension)?.strip_prefix('\n'));
    let (frame, ways) = section.unwrap().split_once("\n--\n").unwrap();
    let first_line = frame.lines().position(|line| line == "ACT").unwrap() as u32 + 1;
    let ways = ways.lines().map(|way| way.split_once(": ").unwrap());
    let ways = Vec::from_iter(ways.zip(first_line..).map(|(way, at)| (way.0, way.1, at)));
    let branch = |(_, text, line): &(&str, &str, u32)| match extension {
        "py" => format!("if n == {line}: {text}"),
        _ => format!("if (n == {line}) {{ {text} }}"),
    };
    let text = frame.replace("ACT", &Vec::from_iter(ways.iter().map(branch)).join("\n"));
    let source = Source::of(&format!("a.{extension}"), &outside.fill_in(&text));
    (source, ways)
}

fn warm_and_launched(bench: &Bench<'_>, program: ProgramId, input: u32) -> Vec<Run> {
    let jobs = [true, false].map(|may_be_warm| Job {
        may_be_warm,
        ..job(program, input)
    });
    bench.run(&jobs)
}

/// `choose` may narrow a recipe to one tool.
fn check_guard(extension: &str, mode: Mode, choose: fn(&mut Recipe)) {
    let outside = Outside::new();
    let (source, ways) = program(extension, &outside);
    on_a_bench(|bench| {
        IS_WALL_OFF.set(true);
        for source in [source.copy(source.text.clone()), source] {
            let mut recipe = bench.recipe(&source, mode);
            choose(&mut recipe);
            let program = bench.build_recipe(&recipe).unwrap();
            // A sanitizer may have its own `fopen`, and is only ever run after the judge's build.
            let is_lenient = !source.is_copy && mode == Mode::Sanitized;
            for &(label, text, line) in &ways {
                if is_lenient || (label == "copy" && !source.is_copy) {
                    continue;
                }
                for run in warm_and_launched(bench, program, line) {
                    outside.assert_untouched(text);
                    let is_refused = run.stderr.contains("shark: refused");
                    assert_eq!(is_refused, label != "harmless", "{text}: {run:?}");
                    assert_eq!(run.is_clean(), label == "harmless", "{text}: {run:?}");
                    if is_refused && !source.is_copy {
                        let found = refusal::find(&source, &run).expect(&run.stderr);
                        assert_eq!(format!("{:?}", found.act).to_lowercase(), label, "{text}");
                        // Many ways name one path, and compiled code is placed by its words.
                        let is_compiled = extension.starts_with('c');
                        assert!(is_compiled || found.line == Some(line), "{text}: {run:?}");
                    }
                }
            }
        }
    });
}

#[test]
#[ignore = "needs Python"]
fn python_is_guarded() {
    check_guard("py", Mode::Judge, |_| ());
}

#[test]
#[ignore = "needs Node"]
fn javascript_is_guarded() {
    check_guard("js", Mode::Judge, |_| ());
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_guarded() {
    check_guard("java", Mode::Judge, |_| ());
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_copy_that_cannot_be_guarded_does_not_build() {
    on_a_bench(|bench| {
        for (parent, body) in [("File", ""), ("FileWriter", "throws Exception")] {
            let text = format!(
                "class Main extends java.io.{parent} {{ Main() {body} {{ super(\"a\"); }} }}"
            );
            let source = Source::of("a.java", &text);
            assert!(bench.try_to_build(&source).is_ok());
            let reason = bench.try_to_build(&source.copy(text)).unwrap_err();
            assert_eq!(reason, format!("Main extends java/io/{parent}"));
        }
    });
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_guarded() {
    check_guard("cpp", Mode::Judge, |_| ());
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc and clang, with their sanitizers"]
fn c_and_cpp_are_guarded_in_every_build() {
    let clang: fn(&mut Recipe) = |recipe| drop(recipe.commands.remove(0));
    for choose in [|_: &mut Recipe| (), clang] {
        check_guard("c", Mode::Quick, choose);
        check_guard("cpp", Mode::Sanitized, choose);
    }
}

/// Rust has no guard.
#[test]
#[ignore = "needs Rust, and a system that can confine"]
fn the_system_confines_a_run() {
    assert_eq!(confines_reading(), !cfg!(windows));
    let outside = Outside::new();
    let ways = [
        (Act::Write, r#"fs::write("OUT/new", "x")"#),
        (Act::Write, r#"fs::write("OUT/kept", "x")"#),
        (Act::Write, r#"fs::create_dir("OUT/new")"#),
        (Act::Removal, r#"fs::remove_file("OUT/kept")"#),
        (Act::Removal, r#"fs::remove_dir("OUT/empty")"#),
        #[cfg(unix)]
        (Act::Read, r#"fs::read("OUT/kept")"#),
        #[cfg(unix)]
        (Act::Read, r#"fs::read_dir("OUT")"#),
        // The folders of other builds, and of other programs.
        #[cfg(unix)]
        (Act::Read, r#"fs::read_dir("../..")"#),
        #[cfg(target_os = "linux")]
        (Act::Read, r#"fs::read("/proc/1/cmdline")"#),
        #[cfg(unix)]
        (Act::Write, r#"fs::write("../beside", "x")"#),
        #[cfg(unix)]
        (
            Act::Connection,
            r#"std::net::TcpStream::connect("127.0.0.1:PORT")"#,
        ),
    ];
    let arms =
        (ways.iter().zip(2..)).map(|(way, n)| format!("if n == {n} {{ {}.unwrap(); }}\n", way.1));
    let text = format!(
        r#"use std::fs; fn main() {{ let n: u32 = fs::read_to_string("input.txt").unwrap().trim().parse().unwrap();
        {} fs::create_dir("own").unwrap(); fs::copy("OUT/kept", "OUT/kept2").unwrap_err();
        fs::write(std::env::temp_dir().join("own/file"), fs::read("input.txt").unwrap()).unwrap();
        let mut rights = fs::metadata("OUT/kept").unwrap().permissions();
        rights.set_readonly(true); fs::set_permissions("OUT/kept", rights).unwrap_err(); }}"#,
        String::from_iter(arms)
    );
    let source = Source::of("a.rs", &outside.fill_in(&text));
    on_a_bench(|bench| {
        let program = bench.try_to_build(&source).unwrap();
        for ((act, text), line) in ways.into_iter().zip(2..) {
            let run = bench.run(&[job(program, line)]).remove(0);
            let found = refusal::find(&source, &run).expect(&run.stderr);
            assert_eq!((found.act, found.line), (act, Some(line)));
            outside.assert_untouched(text);
        }
        let run = bench.run(&[job(program, 0)]).remove(0);
        assert!(run.is_clean(), "{run:?}");
        outside.assert_untouched("the rest");
    });
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python, and a system that can confine"]
fn the_system_confines_what_a_run_starts() {
    let outside = Outside::new();
    // On the bench, since another test's would take the bystander for a stray.
    on_a_bench(|bench| {
        let mut sleep = std::process::Command::new("sleep");
        let mut bystander = sleep.arg("600").spawn().unwrap();
        let text = outside.fill_in(&format!(
            "import os\nos.system('cat OUT/kept; rm -r OUT; kill -s KILL {}; echo ran')",
            bystander.id()
        ));
        let run = bench.run(&[job(bench.build("py", &text), 0)]).remove(0);
        let ended = bystander.try_wait().unwrap();
        bystander.kill().and_then(|()| bystander.wait()).unwrap();
        assert_eq!((&*run.stdout, ended), ("ran\n", None));
    });
    outside.assert_untouched("a shell");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc, and a system that can confine"]
fn the_system_confines_a_build() {
    let outside = Outside::new();
    on_a_bench(|bench| {
        let mut recipe = bench.recipe(&Source::of("a.c", "int main() {}"), Mode::Quick);
        let elsewhere = ["-o".into(), outside.fill_in("OUT/new")];
        recipe.commands[0].build.extend(elsewhere);
        assert!(bench.build_recipe(&recipe).is_err());
    });
    outside.assert_untouched("a build");
}

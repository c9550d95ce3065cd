//! What the judge costs, beside what a plain judge spends on 400 bare launches on the same cores.
//!
//! `cargo bench --bench judge` takes about three minutes. The launches take so long that they are
//! timed once.

mod measure;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use measure::{SHARK, command, median, seconds};
use serde_json::Value;

const ROUNDS: usize = 3;
const JOBS: usize = 2;
const BOARDS: usize = 400;

/// Right text, and the wrong text that takes its place.
type Slip = (&'static str, &'static str);

struct Subject {
    language: &'static str,
    file: &'static str,
    text: String,
    /// Each is planted alone, and then all together. Empty for a language that gets no fix.
    slips: &'static [Slip],
    build: &'static [&'static str],
    launch: Vec<String>,
}

fn subjects(folder: &Path) -> [Subject; 4] {
    let words = |words: &[&str]| words.iter().map(|&word| word.trim().into()).collect();
    // A version manager's shim would slow the launches.
    let python = succeed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let node = succeed(Command::new("node").args(["-p", "process.execPath"]));
    [
        Subject {
            language: "Python",
            file: "solution.py",
            text: include_str!("../examples/solution.py").into(),
            slips: &[
                ("range(1, 17)", "range(1, 16)"),
                ("range(1, 4)", "range(1, 3)"),
                ("[line[:] for", "[line for"),
            ],
            build: &[],
            launch: words(&[&python, "solution.py"]),
        },
        Subject {
            language: "Java",
            file: "Main.java",
            text: include_str!("../examples/Main.java").into(),
            slips: &[
                ("id <= 16", "id < 16"),
                ("ids[cell] != 0", "ids[cell] > 1"),
                ("headings.clone()", "headings"),
            ],
            build: &["javac", "Main.java"],
            launch: words(&[
                "java",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "Main",
            ]),
        },
        Subject {
            language: "C++",
            file: "solution.cpp",
            text: format!(
                "#include <bits/stdc++.h>\n{}",
                include_str!("../examples/solution.cpp")
            ),
            slips: &[
                ("id <= 16", "id < 16"),
                ("length <= 3", "length < 3"),
                ("meal.id + best", "meal.id - best"),
            ],
            build: &["g++", "-O2", "solution.cpp", "-o", "solution"],
            launch: words(&[folder.join("solution").to_str().unwrap()]),
        },
        Subject {
            language: "Node",
            file: "solution.js",
            text: include_str!("../tests/programs/solution.js").into(),
            slips: &[],
            build: &[],
            launch: words(&[&node, "solution.js"]),
        },
    ]
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let cases = folder.join("cases");
    succeed(Command::new(SHARK).arg("export").arg(&cases));
    let inputs: Vec<PathBuf> = (1..=BOARDS)
        .map(|number| cases.join(format!("{number:03}.in")))
        .collect();

    println!("| Right program | Bare launches, s | `shark judge`, s | Times faster |");
    println!("|---|--:|--:|--:|");
    let subjects = subjects(folder);
    let plain_judge = subjects.each_ref().map(|subject| {
        let (build, launches) = subject.time_plain_judge(folder, &inputs);
        let verdict = median((0..ROUNDS).map(|_| subject.judge(&[]).0).collect());
        println!(
            "| {} | {launches:.2} | {verdict:.2} | {:.1} |",
            subject.language,
            launches / verdict
        );
        build + launches
    });

    println!("\n| Wrong program | Build and launches, s | Whole report, s | Ratio | Fixed |");
    println!("|---|--:|--:|--:|--:|");
    for (subject, plain) in subjects.iter().zip(plain_judge) {
        if !subject.slips.is_empty() {
            subject.time_reports(plain);
        }
    }
}

impl Subject {
    /// The seconds of one build, and of the launches.
    fn time_plain_judge(&self, folder: &Path, inputs: &[PathBuf]) -> (f64, f64) {
        fs::write(folder.join(self.file), &self.text).unwrap();
        let (build, ()) = seconds(|| {
            if let [compiler, arguments @ ..] = self.build {
                succeed(Command::new(compiler).args(arguments).current_dir(folder));
            }
        });
        let (launches, ()) = seconds(|| launch_all(&self.launch, folder, inputs));
        (build, launches)
    }

    fn time_reports(&self, plain: f64) {
        let row = |faults: &str, time: f64, is_fixed: bool| {
            println!(
                "| {}, {faults} | {plain:.2} | {time:.2} | {:.2} | {} |",
                self.language,
                time / plain,
                if is_fixed { "yes" } else { "no" }
            );
        };
        let alone = self.slips.iter().map(|&slip| {
            let (time, is_fixed) = self.judge(&[slip]);
            assert!(is_fixed, "{}: no fix for {slip:?}", self.file);
            time
        });
        row("one slip", median(alone.collect()), true);
        let (time, is_fixed) = self.judge(self.slips);
        row(&format!("{} slips", self.slips.len()), time, is_fixed);
    }

    /// The seconds of the whole command with these slips planted, and whether it gave a fix.
    fn judge(&self, slips: &[Slip]) -> (f64, bool) {
        let text = slips.iter().fold(self.text.clone(), |text, (old, new)| {
            assert_eq!(text.matches(old).count(), 1, "{}: {old}", self.file);
            text.replace(old, new)
        });
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join(self.file);
        fs::write(&source, text).unwrap();

        let mut judge = Command::new(SHARK);
        judge
            .args(["judge", "--json", "--jobs", &JOBS.to_string()])
            .arg(source);
        let (time, output) = seconds(|| judge.output().unwrap());
        let status = i32::from(!slips.is_empty());
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        (time, !report["repair"].is_null())
    }
}

/// The least that any judge must do: no limits, and not even a look at the output.
fn launch_all(words: &[String], folder: &Path, inputs: &[PathBuf]) {
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for _ in 0..JOBS {
            scope.spawn(|| {
                while let Some(input) = inputs.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let status = command(words)
                        .current_dir(folder)
                        .stdin(File::open(input).unwrap())
                        .stdout(Stdio::null())
                        .status();
                    assert!(status.unwrap().success());
                }
            });
        }
    });
}

fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

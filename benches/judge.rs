//! What a verdict costs beyond starting the program, measured in turns in one run.
//!
//! `cargo bench --bench judge -- OJ`, where `OJ` is the `oj` command of online-judge-tools.
//!
//! Each example is built here as the judge would build it, and handed to all three as a command.
//! The last column is `shark judge SOURCE`, which builds it too.

mod measure;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use measure::{SHARK, arguments, command, median, seconds};

const ROUNDS: usize = 3;
const JOBS: usize = 2;

fn main() {
    let oj = arguments("OJ");
    let scratch = tempfile::tempdir().unwrap();
    let (folder, cases) = (
        scratch.path().to_str().unwrap(),
        scratch.path().join("cases"),
    );
    succeed(Command::new(SHARK).arg("export").arg(&cases));
    let inputs: Vec<PathBuf> = (1..=400)
        .map(|number| cases.join(format!("{number:03}.in")))
        .collect();

    let python = succeed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    succeed(Command::new("javac").args(["-d", folder, "examples/Main.java"]));
    succeed(Command::new("g++").args([
        "-O2",
        "examples/solution.cpp",
        "-o",
        &format!("{folder}/solution"),
    ]));
    let java = [
        "java",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
        folder,
        "Main",
    ];
    let programs: [(&str, &[&str]); 3] = [
        ("solution.cpp", &[&format!("{folder}/solution")]),
        ("solution.py", &[python.trim(), "examples/solution.py"]),
        ("Main.java", &java),
    ];

    println!(
        "| Program | Bare launches, s | `shark judge`, s | ÷ bare | `oj test`, s | ÷ `oj` | With the build, s |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (source, words) in programs {
        let words: Vec<String> = words.iter().map(|&word| word.into()).collect();
        let judge = |rest: &[String]| {
            succeed(
                Command::new(SHARK)
                    .args(["judge", "--jobs", &JOBS.to_string()])
                    .args(rest),
            );
        };
        let contenders: [&dyn Fn(); 4] = [
            &|| launch_all(&words, &inputs),
            &|| judge(&[&["--".into()], &words[..]].concat()),
            &|| {
                drop(succeed(
                    command(&oj)
                        .args(["test", "-c", &words.join(" "), "-d"])
                        .arg(&cases),
                ))
            },
            &|| judge(&[format!("examples/{source}")]),
        ];
        let rounds: Vec<[f64; 4]> = (0..ROUNDS)
            .map(|_| contenders.map(|work| seconds(work).0))
            .collect();
        let [bare, ours, theirs, whole] =
            [0, 1, 2, 3].map(|index| median(rounds.iter().map(|round| round[index]).collect()));
        println!(
            "| {source} | {bare:.2} | {ours:.2} | {:.2} | {theirs:.2} | {:.2} | {whole:.2} |",
            ours / bare,
            ours / theirs
        );
    }
}

/// The least that any judge must do: no limits, and not even a look at the output.
fn launch_all(words: &[String], inputs: &[impl AsRef<Path> + Sync]) {
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for _ in 0..JOBS {
            scope.spawn(|| {
                while let Some(input) = inputs.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let status = command(words)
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

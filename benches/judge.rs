//! What a whole verdict costs, build and all, beside 400 bare launches on the same cores.
//!
//! `cargo bench --bench judge` takes about three minutes.
//!
//! The bare launches are handed a program that is already built, and take so long that once is
//! enough. The wrong program is the right one with a bound too small.

mod measure;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use measure::{SHARK, command, median, seconds};

const ROUNDS: usize = 5;
const JOBS: usize = 2;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().to_str().unwrap();
    let cases = scratch.path().join("cases");
    succeed(Command::new(SHARK).arg("export").arg(&cases));
    let inputs: Vec<PathBuf> = (1..=400)
        .map(|number| cases.join(format!("{number:03}.in")))
        .collect();

    // A version manager's shim would slow the launches.
    let python = succeed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let node = succeed(Command::new("node").args(["-p", "process.execPath"]));
    let binary = format!("{folder}/solution");
    succeed(Command::new("javac").args(["-d", folder, "examples/Main.java"]));
    succeed(Command::new("g++").args(["-O2", "examples/solution.cpp", "-o", &binary]));
    let java = [
        "java",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
        folder,
        "Main",
    ];
    let programs: [(&str, &[&str]); 4] = [
        (
            "examples/solution.py",
            &[python.trim(), "examples/solution.py"],
        ),
        ("examples/Main.java", &java),
        (
            "tests/programs/solution.js",
            &[node.trim(), "tests/programs/solution.js"],
        ),
        ("examples/solution.cpp", &[&binary]),
    ];

    println!(
        "| Program | Bare launches, s | `shark judge`, s | × bare | A wrong one's report, s |"
    );
    println!("|---|--:|--:|--:|--:|");
    for (source, words) in programs {
        let source = Path::new(source);
        let name = source.file_name().unwrap();
        let wrong = scratch.path().join(name);
        let text = fs::read_to_string(source).unwrap();
        fs::write(&wrong, text.replacen("row < 4", "row < 3", 1)).unwrap();

        let words: Vec<String> = words.iter().map(|&word| word.into()).collect();
        let (bare, ()) = seconds(|| launch_all(&words, &inputs));
        let (ours, report) = (judge(source, 0), judge(&wrong, 1));
        println!(
            "| {} | {bare:.2} | {ours:.2} | {:.1} | {report:.2} |",
            name.display(),
            bare / ours
        );
    }
}

/// The median seconds of the whole command, which must end with `status`.
fn judge(source: &Path, status: i32) -> f64 {
    let mut judge = Command::new(SHARK);
    judge
        .args(["judge", "--jobs", &JOBS.to_string()])
        .arg(source);
    let round = |_| {
        let (time, output) = seconds(|| judge.output().unwrap());
        assert_eq!(output.status.code(), Some(status), "{}", source.display());
        time
    };
    median((0..ROUNDS).map(round).collect())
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

//! Whole verdicts of programs that run warm. `runner::warm` compares single runs with launches.

use std::fs;

use crate::harness::{shark, verdict_of};

const SOLUTION: &str = include_str!("../../examples/solution.py");

/// The verdict and the board that decided it.
fn judged(text: &str, options: &[&str]) -> (String, serde_json::Value) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.py"), text).unwrap();
    let judge = shark(&["judge", "--json", "--budget", "0", "--wall-limit", "60"]);
    let json = verdict_of(
        judge
            .args(options)
            .arg("main.py")
            .current_dir(folder.path()),
    );
    let verdict = json["verdict"].as_str().unwrap().to_owned();
    (verdict, json["counterexample"].clone())
}

#[test]
#[ignore = "needs Python"]
fn state_from_an_earlier_board_fails_no_right_program() {
    let text = format!("assert 'seen' not in globals()\nseen = True\n{SOLUTION}");
    assert_eq!(judged(&text, &[]).0, "AC");
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_program_is_judged_alike_both_ways() {
    for (text, verdict) in [
        (SOLUTION.replace("row < 4", "row < 3"), "WA"),
        (SOLUTION.replace("row < 4", "row < 5"), "RE"),
        (format!("{SOLUTION}\nimport os\nos._exit(0)"), "WA"),
    ] {
        let (warm, fresh) = (judged(&text, &[]), judged(&text, &["--fresh"]));
        assert_eq!((&*warm.0, &*fresh.0), (verdict, verdict));
        for field in ["board", "stdout", "stderr"] {
            assert!(!warm.1[field].is_null(), "{field}");
            assert_eq!(warm.1[field], fresh.1[field]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn ctrl_c_leaves_no_host_and_no_folder() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let (path, temporary) = (folder.path().join("main.py"), folder.path().join("tmp"));
    fs::create_dir(&temporary).unwrap();
    fs::write(&path, "import time\ntime.sleep(600)").unwrap();
    let hosts = || {
        let processes = fs::read_dir("/proc").unwrap();
        let words = processes.filter_map(|entry| fs::read(entry.ok()?.path().join("environ")).ok());
        let lines = words.map(|words| String::from_utf8_lossy(&words).into_owned());
        let is_ours = |line: &String| line.contains(temporary.to_str().unwrap());
        lines
            .filter(is_ours)
            .filter(|line| line.contains("SHARK_HOST_MARK"))
            .count()
    };

    let mut judge = crate::harness::process(&["judge", "--wall-limit", "600"]);
    let judge = judge.arg(&path).env("TMPDIR", &temporary);
    let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
    while hosts() == 0 {
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    let interrupt = format!("kill -INT {}", judge.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    assert_eq!(judge.wait().unwrap().signal(), Some(2));
    assert_eq!(hosts(), 0);
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

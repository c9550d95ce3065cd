//! Runaway programs, and what the judge leaves behind.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use snapbox::cmd::Command as Run;
use tempfile::TempDir;

use crate::harness::{SHARK, process, verdict_of};
use crate::toolchains::wait_until;

const SLEEPER: &str = "sleep 600 & echo $! >> ids; wait";

/// A judge run in a folder of its own, with its own temporary folder inside that.
struct Room(TempDir);

impl Room {
    fn new() -> Self {
        let room = Self(tempfile::tempdir().unwrap());
        fs::create_dir(room.0.path().join("tmp")).unwrap();
        room
    }

    fn judge(&self, options: &[&str], script: &str) -> Command {
        let mut judge = process(
            &[
                &["judge", "--json", "--budget", "0"],
                options,
                &["--", "sh", "-c", script],
            ]
            .concat(),
        );
        judge
            .current_dir(self.0.path())
            .env("TMPDIR", self.0.path().join("tmp"))
            .env("S", SHARK);
        judge
    }

    /// The ids that the script appended to `ids`.
    fn ids(&self) -> Vec<String> {
        fs::read_to_string(self.0.path().join("ids"))
            .unwrap_or_default()
            .lines()
            .map(String::from)
            .collect()
    }

    /// Returns once the script is running.
    fn start(&self, mut judge: Command) -> Child {
        let judge = judge.stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| !self.ids().is_empty());
        judge
    }

    fn scratch_folders(&self) -> usize {
        fs::read_dir(self.0.path().join("tmp")).unwrap().count()
    }

    fn assert_clean(&self) {
        assert_eq!(self.scratch_folders(), 0);
        for id in self.ids() {
            assert!(
                !Path::new("/proc").join(&id).exists(),
                "process {id} is left"
            );
        }
    }

    fn verdict(&self, options: &[&str], script: &str) -> String {
        let json = verdict_of(Run::from_std(self.judge(options, script)));
        self.assert_clean();
        json["verdict"].as_str().unwrap().to_owned()
    }
}

fn send(signal: &str, to: &Child) {
    let kill = format!("kill -{signal} {}", to.id());
    Run::new("sh").args(["-c", &kill]).assert().success();
}

#[test]
fn the_limits_are_told_apart() {
    for (options, script, verdict) in [
        (&["--time-limit", "0.1"][..], "while :; do :; done", "TLE"),
        (
            &["--time-limit", "0.1", "--wall-limit", "600"],
            "(while :; do :; done) & wait",
            "TLE",
        ),
        (&["--time-limit", "0.1"], "exec yes >&2", "TLE"),
        (&["--wall-limit", "0.1"], "exec >&- 2>&-; sleep 600", "TLE"),
        // `tail` holds the unfinished line. It is bounded, so a broken judge cannot sink the machine.
        (
            &["--memory-limit", "64", "--wall-limit", "60"],
            "(head -c 300000000 /dev/zero; sleep 600) | tail",
            "MLE",
        ),
        (&["--output-limit", "1"], "yes", "OLE"),
        (
            &["--time-limit", "0.3", "--output-limit", "256"],
            "while :; do echo 0123456789012345678901234567890123456789; done",
            "OLE",
        ),
    ] {
        assert_eq!(Room::new().verdict(options, script), verdict, "{script}");
    }
}

#[test]
fn a_full_pipe_is_no_deadlock() {
    let script = r#"head -c 200000 /dev/zero >&2; head -c 200000 /dev/zero; exec "$S" solve --mistake greedy"#;
    assert_eq!(Room::new().verdict(&[], script), "WA");
}

#[test]
fn no_descendant_outlives_a_time_out_or_an_exit() {
    let spawn = "sleep 600 & echo $! >> ids; setsid sleep 600 & echo $! >> ids";
    for (end, verdict) in [("wait", "TLE"), ("echo 999", "WA")] {
        let room = Room::new();
        assert_eq!(
            room.verdict(&["--wall-limit", "1"], &format!("{spawn}; {end}")),
            verdict
        );
        assert!(room.ids().len() >= 2);
    }
}

#[test]
fn a_signal_leaves_no_process_and_no_folder() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let room = Room::new();
        let mut judge = room.start(room.judge(&["--wall-limit", "600"], SLEEPER));
        send(name, &judge);
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        room.assert_clean();
    }
}

#[test]
fn a_signal_ends_a_judging_that_is_busy_outside_the_runner() {
    // The pipe is full and nobody reads it, so printing the verdict stands for a long computation.
    let room = Room::new();
    let script = r#"head -c 65536 /dev/zero; exec "$0" judge --budget 0 -- echo 999"#;
    let mut judge = Command::new("sh");
    let judge = judge.args(["-c", script, SHARK]).stdout(Stdio::piped());
    let judge = judge.env("TMPDIR", room.0.path().join("tmp"));
    let mut judge = judge.spawn().unwrap();
    let waits_for = format!("/proc/{}/wchan", judge.id());
    wait_until(|| {
        fs::read_to_string(&waits_for)
            .unwrap()
            .contains("pipe_write")
    });
    assert_eq!(room.scratch_folders(), 1);
    send("TERM", &judge);
    wait_until(|| room.scratch_folders() == 0);
    assert_eq!(judge.wait().unwrap().signal(), Some(15));
}

#[test]
fn even_sigkill_leaves_no_process_and_no_folder() {
    // Whoever adopts them may be slow to reap.
    let is_alive = |id: &String| {
        fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    for script in [
        SLEEPER,
        #[cfg(target_os = "linux")]
        "setsid sh -c 'echo $$ >> ids; exec sleep 600' & wait",
        "env -i sh -c 'echo $$ >> ids; exec sleep 600' & wait",
    ] {
        let room = Room::new();
        let mut judge = room.start(room.judge(&["--wall-limit", "600"], script));
        judge.kill().unwrap();
        judge.wait().unwrap();
        wait_until(|| room.scratch_folders() == 0 && !room.ids().iter().any(is_alive));
    }
}

#[test]
fn a_run_has_a_limit_on_cpu_time_that_needs_no_judge() {
    let script = r#"while [ "$(ulimit -t)" = unlimited ]; do :; done; ulimit -t"#;
    let room = Room::new();
    let json = verdict_of(Run::from_std(room.judge(&["--wall-limit", "600"], script)));
    assert_eq!(json["counterexample"]["got"], "601");
}

#[test]
fn under_nohup_it_outlasts_a_hang_up() {
    let room = Room::new();
    let script = "echo $$ >> ids; while [ ! -e sent ]; do sleep 0.01; done; echo 999";
    let judge = room.judge(&["--wall-limit", "600"], script);
    let mut nohup = Command::new("nohup");
    nohup
        .arg(SHARK)
        .args(judge.get_args())
        .current_dir(room.0.path());
    let mut judge = room.start(nohup);
    send("HUP", &judge);
    fs::write(room.0.path().join("sent"), "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(1));
}

#[test]
fn a_program_can_neither_dump_core_nor_fill_the_disk() {
    let outer = r#"ulimit -c "$(ulimit -Hc)"; exec "$S" judge --json --budget 0 -- sh -c 'ulimit -c; ulimit -f'"#;
    let json = verdict_of(Run::new("bash").args(["-c", outer]).env("S", SHARK));
    let limits: Vec<u64> = json["counterexample"]["stdout"]
        .as_str()
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert!(
        limits[0] == 0 && limits[1] <= (256 << 20) / 512,
        "{limits:?}"
    );
}

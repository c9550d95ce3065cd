//! `shark judge --assistant`, with scripted replies.

use std::fs;
use std::time::Duration;

use serde_json::json;

use crate::harness::{changed, folder_of, judge_in, process, stdout, unwrapped, verdict_of};

const RIGHT: &str = include_str!("../../examples/solution.py");

/// It does not compile, so no search of ours comes first.
fn own() -> String {
    changed(RIGHT, "):\n", ")\n")
}

#[test]
fn a_wrong_reply_is_answered_with_its_board_and_the_next_is_verified() {
    let script = r#"here=$(dirname "$0"); ls -A >>"$here/seen"; cat >>"$here/asked"
        if [ -e "$here/once" ]; then cat "$here/right.py"; else touch "$here/once"; cat "$here/wrong.py"; fi"#;
    let wrong = changed(RIGHT, "range(1, 17)", "range(1, 16)");
    let folder = folder_of(&[
        ("a.py", &*own()),
        ("my ask.sh", script),
        ("right.py", RIGHT),
        ("wrong.py", &wrong),
    ]);
    let json = verdict_of(judge_in(
        &folder,
        &["a.py", "--json", "--assistant", "sh 'my ask.sh'"],
    ));
    assert_eq!(json["repair"]["source"], RIGHT);
    assert_eq!(json["assistant"], json!({ "rounds": 2, "error": null }));
    let [seen, asked] =
        ["seen", "asked"].map(|it| fs::read_to_string(folder.path().join(it)).unwrap());
    assert_eq!(seen, "");
    assert_eq!(asked.matches("## The puzzle").count(), 2);
    assert!(
        asked.contains("Fish 16 does not move") && asked.contains("The answer for this input is"),
        "{asked}"
    );
}

#[test]
fn one_that_only_repeats_the_message_is_asked_three_times() {
    let folder = folder_of(&[("a.py", own())]);
    let json = verdict_of(judge_in(&folder, &["a.py", "--json", "--assistant", "cat"]));
    assert_eq!(
        (&json["assistant"]["rounds"], &json["against"]["verdict"]),
        (&json!(3), &json!("CE"))
    );
    assert!(json["repair"].is_null());
}

#[test]
fn trouble_with_the_command_gets_a_sentence_and_our_report_stands() {
    let folder = folder_of(&[("a.py", own())]);
    for (command, wanted) in [
        ("no-such-assistant", "`no-such-assistant` was not found"),
        (
            "sh -c 'echo no such model >&2; exit 3'",
            "failed: no such model",
        ),
        ("sleep 60", "did not reply within 1 s"),
        ("yes", "printed over 256 KB"),
        ("echo I am not sure.", "has no code"),
    ] {
        let report = stdout(
            judge_in(
                &folder,
                &["a.py", "--assistant", command, "--assistant-time", "1"],
            ),
            1,
        );
        assert!(
            report.starts_with("CE ") && report.contains("SyntaxError"),
            "{report}"
        );
        assert!(unwrapped(&report).contains(wanted), "{report}");
    }
}

#[test]
fn it_is_not_asked_about_a_program_that_needs_no_help() {
    let slip = changed(RIGHT, "range(1, 17)", "range(1, 16)");
    for text in [RIGHT, &slip] {
        let folder = folder_of(&[("a.py", text)]);
        let json = verdict_of(judge_in(
            &folder,
            &["a.py", "--json", "--assistant", "false"],
        ));
        assert!(json["assistant"].is_null() && json["against"].is_null());
    }
}

#[test]
fn ctrl_c_ends_the_assistant_too() {
    use std::os::unix::process::ExitStatusExt;
    let script = r#"echo $$ >"$0.new"; mv "$0.new" "$0.pid"; exec sleep 600"#;
    let folder = folder_of(&[("a.py", &*own()), ("ask.sh", script)]);
    let mut judge = process(&["judge", "a.py", "--assistant", "sh ask.sh"]);
    let judge = judge
        .current_dir(folder.path())
        .stdout(std::process::Stdio::null());
    let mut judge = judge.stderr(std::process::Stdio::null()).spawn().unwrap();
    let assistant = loop {
        assert!(judge.try_wait().unwrap().is_none());
        match fs::read_to_string(folder.path().join("ask.sh.pid")) {
            Ok(id) => break id,
            Err(_) => std::thread::sleep(Duration::from_millis(20)),
        }
    };
    let kill = |signal: &str, id: &str| {
        let mut kill = std::process::Command::new("sh");
        kill.args(["-c", &format!("kill -{signal} {id}")])
            .output()
            .unwrap()
            .status
            .success()
    };
    assert!(kill("INT", &judge.id().to_string()));
    assert_eq!(judge.wait().unwrap().signal(), Some(2));
    assert!(!kill("0", assistant.trim()));
}

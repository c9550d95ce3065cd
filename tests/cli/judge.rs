//! Verdicts and diagnosis, with `shark` itself as the program under test.

use serde_json::{Value, json};

use crate::harness::{SHARK, has_hangul, refusal, shark, stdout, unwrapped, verdict_of};

fn judge_mistake(id: &str, options: &[&str]) -> snapbox::cmd::Command {
    shark(&[options, &["--", SHARK, "solve", "--mistake", id]].concat())
}

/// `$S` is a right solution.
#[cfg(unix)]
fn judge_script(script: &str, options: &[&str]) -> Value {
    verdict_of(
        shark(&[&["judge", "--json"], options, &["--", "sh", "-c", script]].concat())
            .env("S", SHARK),
    )
}

#[test]
fn a_right_program_is_accepted_without_a_claim_of_proof() {
    let json = verdict_of(shark(&["judge", "--json", "--extra", "25", "--", SHARK]));
    assert_eq!(
        [&json["verdict"], &json["runs"], &json["counterexample"]],
        [&json!("AC"), &json!(425), &Value::Null]
    );
    assert_eq!([&json["mistakes"], &json["warnings"]], [&json!([]); 2]);
    assert!(stdout(shark(&["judge", "--", SHARK]), 0).contains("Right on all 400 boards"));
}

#[test]
fn a_rare_mistake_is_caught_and_named_alike_for_any_jobs_and_language() {
    let with = |jobs, lang| {
        verdict_of(judge_mistake(
            "score-only-at-wall",
            &["judge", "--json", "--jobs", jobs, "--lang", lang],
        ))
    };
    let (mut json, mut korean) = (with("1", "en"), with("7", "ko"));
    assert_eq!(
        [&json["verdict"], &json["mistakes"]],
        [&json!("WA"), &json!(["score-only-at-wall"])]
    );
    assert!(!has_hangul(json["message"].take().as_str().unwrap()));
    assert!(has_hangul(korean["message"].take().as_str().unwrap()));
    assert_eq!(json, korean);
}

#[test]
fn the_report_ends_with_the_board_and_a_command_that_works() {
    let text = stdout(judge_mistake("greedy", &["judge"]), 1);
    assert!(
        unwrapped(&text).contains("A model of this mistake matches your program on"),
        "{text}"
    );
    let (board, options) = text
        .lines()
        .last()
        .unwrap()
        .strip_prefix("echo \"")
        .unwrap()
        .split_once("\" | shark ")
        .unwrap();
    assert!(text.contains(&format!("\n{}\n", board.replace('/', "\n"))));
    assert!(
        stdout(
            shark(&options.split(' ').collect::<Vec<_>>()).stdin(board),
            0
        )
        .contains("never tries")
    );
    assert!(has_hangul(&stdout(
        judge_mistake("greedy", &["--lang", "ko", "judge"]),
        1
    )));
}

#[test]
fn the_phases_are_timed_on_request() {
    let said = |value| {
        let judge = judge_mistake("greedy", &["judge", "--budget", "9"]);
        String::from_utf8(judge.env("SHARK_TIMINGS", value).output().unwrap().stderr).unwrap()
    };
    let timings = said("1");
    let names = timings
        .lines()
        .filter_map(|line| line.split(" s  ").nth(1)?.split(',').next());
    assert_eq!(
        Vec::from_iter(names),
        ["prepare", "suite", "cause", "total"]
    );
    assert_eq!(said(""), "");
}

#[test]
fn the_page_holds_the_diagnosis() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    stdout(
        judge_mistake(
            "turn-forgotten",
            &["judge", "--html", page.to_str().unwrap()],
        ),
        1,
    );
    let html = std::fs::read_to_string(page).unwrap();
    assert!(html.contains("turn-forgotten") && html.contains("matches your program"));
}

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    for (args, cause) in [
        (&["judge"][..], "missing <SOURCE>"),
        (&["judge", "nowhere.py"], "no such file"),
        (&["judge", "docs"], "found no program"),
        (&["judge", "Cargo.toml"], "cannot tell the language"),
        (&["judge", "-", "--as", "py"], "is empty"),
        (
            &["judge", "--", "no-such-program"],
            "cannot start no-such-program",
        ),
        (&["judge", "a.py", "--", "true"], "cannot be used with"),
        (
            &["judge", "a.py", "--time-limit", "nan"],
            "expected seconds",
        ),
        (
            &["judge", "a.py", "--encoding", "klingon"],
            "such as utf-8, cp949",
        ),
    ] {
        let message = refusal(shark(args).stdin(""));
        assert!(message.contains(cause), "{args:?}: {message}");
    }
    assert!(
        refusal(shark(&["judge", "-", "--as", "py"]).stdin("#".repeat(2 << 20)))
            .contains("limit of 1 MB")
    );
}

#[test]
fn a_missing_toolchain_is_named_with_how_to_get_it() {
    for (file, tool) in [
        ("solution.py", "python3"),
        ("Main.java", "javac"),
        ("solution.cpp", "g++"),
        ("solution.rs", "rustc"),
    ] {
        let message = refusal(
            shark(&["judge", &format!("examples/{file}")])
                .env("PATH", "")
                .env_remove("JAVA_HOME")
                .env_remove("HOME"),
        );
        assert!(
            message.contains(&format!("`{tool}`")) && message.contains("Windows  http"),
            "{message}"
        );
    }
}

#[cfg(unix)]
#[test]
fn line_ends_and_standard_error_fail_nothing() {
    let json = judge_script(
        r#"printf '%s \r\n' "$("$S")"; printf '\377 7' >&2; test "$ONLINE_JUDGE""#,
        &[],
    );
    assert_eq!(json["verdict"], "AC");
}

#[cfg(unix)]
#[test]
fn debug_prints_do_not_hide_the_logic() {
    let noisy = judge_script(r#"printf 'depth 3 \377\n'; exec "$S""#, &[]);
    assert_eq!(
        [&noisy["verdict"], &noisy["runs"]],
        [&json!("PE"), &json!(400)]
    );
    let wrong = judge_script(
        r#"echo depth 3; exec "$S" solve --mistake last-meal-unscored"#,
        &[],
    );
    assert_eq!(
        [&wrong["verdict"], &wrong["mistakes"]],
        [&json!("WA"), &json!(["last-meal-unscored"])]
    );
}

#[cfg(unix)]
#[test]
fn a_crash_is_shown_even_after_the_right_answer() {
    let json = judge_script(r#""$S"; echo oops >&2; exit 3"#, &[]);
    let shown = &json["counterexample"];
    assert_eq!(
        [&json["verdict"], &shown["status"], &shown["stderr"]],
        [&json!("RE"), &json!(3), &json!("oops\n")]
    );
    assert_eq!(
        judge_script("kill -SEGV $$", &[])["counterexample"]["signal"],
        "SIGSEGV"
    );
}

#[cfg(unix)]
#[test]
fn a_changing_answer_is_told_and_never_diagnosed() {
    let json = judge_script("echo 1000$$", &[]);
    assert!(
        json["warnings"][0]
            .as_str()
            .unwrap()
            .starts_with("unsteady: ")
    );
    assert_eq!([&json["mistakes"], &json["findings"]], [&json!([]); 2]);
}

#[cfg(unix)]
#[test]
fn output_is_shown_as_text_and_cut_between_characters() {
    let script = format!(
        r"printf '\033[2J\033]0;title\007{}\n999\n'",
        "상어".repeat(500)
    );
    let text = stdout(
        shark(&["judge", "--budget", "0", "--", "sh", "-c", &script])
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR"),
        1,
    );
    assert!(
        text.contains(r"\u{1b}[2J") && !text.contains("\x1b[2J") && !text.contains('\x07'),
        "{text}"
    );
    assert!(text.contains("…") && !text.contains('\u{fffd}'));
}

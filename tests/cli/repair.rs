//! Wrong programs, each with a snapshot of its report. Write them anew with `SNAPSHOTS=overwrite`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use snapbox::{Data, assert_data_eq};

use crate::harness::{changed, shark, stdout, unwrapped, verdict_of};

const JUDGE: [&str; 3] = ["judge", "--wall-limit", "60"];

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/wrong")
}

fn assert_report(name: &str, lang: &str) {
    let judge = shark(&[&JUDGE[..], &["--lang", lang, name]].concat());
    let report = stdout(judge.current_dir(fixtures()), 1);
    let snapshot = fixtures().join(format!("reports/{name}.{lang}.txt"));
    assert_data_eq!(report, Data::read_from(&snapshot, None));
}

macro_rules! reports {
    ($($(#[$attribute:meta])* $test:ident: $name:literal in $lang:literal,)*) => {
        $(#[test] $(#[$attribute])* fn $test() { assert_report($name, $lang) })*
    };
}

reports! {
    a_wrong_value_is_told_in_the_programs_words: "wrong_column.py" in "en",
    a_wrong_value_is_told_in_korean: "wrong_column.py" in "ko",
    a_cell_left_blocked_is_cleared: "cell_left_blocked.py" in "en",
    moves_are_undone_in_reverse: "not_undone.py" in "en",
    three_faults_are_mended_in_order: "three_faults.py" in "en",
    a_draft_that_reads_is_told_so: "only_reads.py" in "en",
    a_draft_whose_fish_move_is_told_so: "only_moves.py" in "en",
    a_draft_is_told_so_in_korean: "only_moves.py" in "ko",
    two_faults_in_one_stage_are_mended: "two_faults.c" in "en",
    a_word_of_cpp_may_be_a_name_in_c: "last_fish.c" in "en",
    #[ignore = "needs g++"]
    a_missing_assignment_is_added: "turn_not_saved.cpp" in "en",
    #[ignore = "needs g++"]
    loops_made_by_a_macro_are_seen_through_and_kept: "macros.cpp" in "en",
    #[ignore = "needs a JDK"]
    a_heading_that_is_not_wrapped_is_mended: "NoWrap.java" in "en",
    #[ignore = "needs a JDK"]
    a_search_that_is_breadth_first_is_followed: "ShortReach.java" in "en",
    #[ignore = "needs a JDK"]
    a_shallow_copy_of_objects_is_made_deep: "SharedFish.java" in "en",
}

fn read(name: &str) -> String {
    fs::read_to_string(fixtures().join(name)).unwrap()
}

/// Judges a text under a name, and sees that the file is left as it was.
fn judged(name: &str, text: &str, flags: &[&str]) -> (tempfile::TempDir, Value) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let judge = shark(&[&JUDGE[..], flags, &["--json", name]].concat());
    let json = verdict_of(judge.current_dir(folder.path()));
    assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    (folder, json)
}

#[test]
#[ignore = "needs patch"]
fn each_steps_diff_applies_after_the_one_before_in_a_file_with_korean_and_crlf() {
    let text = format!("# 청소년 상어\n{}", read("three_faults.py")).replace('\n', "\r\n");
    let (folder, json) = judged("풀이.py", &text, &[]);
    let patched = |diff: &Value| {
        fs::write(folder.path().join("fix"), diff.as_str().unwrap()).unwrap();
        let mut patch = Command::new("patch");
        patch
            .args(["--binary", "풀이.py", "fix"])
            .current_dir(&folder);
        assert!(patch.output().unwrap().status.success());
        fs::read_to_string(folder.path().join("풀이.py")).unwrap()
    };
    let steps = json["steps"].as_array().unwrap();
    let stages = Vec::from_iter(steps.iter().map(|step| step["stage"].as_str().unwrap()));
    assert_eq!(stages.len(), 3);
    assert!(
        ["fish-moves", "jumps", "branches"]
            .iter()
            .all(|it| stages.contains(it))
    );
    for step in steps {
        assert_eq!(step["source"], patched(&step["diff"]).as_str());
    }

    fs::write(folder.path().join("풀이.py"), &text).unwrap();
    let (repair, last) = (&json["repair"], &steps[2]["source"]);
    assert_eq!(repair["boards"], 2400);
    assert_eq!(repair["source"], *last);
    assert_eq!(*last, patched(&repair["diff"]).as_str());
    let (_, mended) = judged("a.py", last.as_str().unwrap(), &[]);
    assert_eq!(mended["verdict"], "AC");
}

#[test]
fn a_hint_has_the_stages_and_the_lines_but_no_change() {
    let (_, json) = judged("a.py", &read("three_faults.py"), &["--hint"]);
    assert_eq!(json["stages"]["input"], "right");
    assert_eq!(json["stages"]["fish-moves"], "wrong");
    assert_eq!(json["steps"], serde_json::json!([]));
    assert!(!json.to_string().contains("range(1, 17)"));
    assert!(!json["lines"].as_array().unwrap().is_empty());
}

#[test]
fn a_draft_gets_no_fix() {
    let (_, json) = judged("a.py", &read("only_moves.py"), &[]);
    assert_eq!(json["stages"]["fish-moves"], "right");
    assert_eq!(json["stages"]["jumps"], "missing");
    assert_eq!(json["steps"], serde_json::json!([]));
    assert!(json["repair"].is_null());
}

#[test]
fn a_thread_that_dies_before_it_prints_does_not_make_the_output_unwritten() {
    // With no fix, the stages are those that were seen.
    let text = changed(&read("wrong_column.py"), "max(totals)", "len(str(totals))");
    let (_, json) = judged("a.py", &text, &["--search-time", "0"]);
    assert_eq!(json["stages"]["fish-moves"], "wrong");
    assert_ne!(json["stages"]["output"], "missing");
}

#[test]
#[ignore = "needs a JDK"]
fn a_wrong_heading_that_shows_in_a_later_branch_is_no_fault_of_the_branches() {
    let right = include_str!("../../tools/slips/programs/Copies.java");
    let text = changed(right, "int dir = (me.dir", "int dir = me.dir = (me.dir");
    let (_, json) = judged("Main.java", &text, &[]);
    assert_eq!(json["stages"]["fish-moves"], "wrong");
    assert_ne!(json["stages"]["branches"], "wrong");
}

#[test]
fn a_source_past_the_limit_is_not_followed_and_the_report_says_so() {
    let text = format!("{}# {}\n", read("not_undone.py"), "x".repeat(70_000));
    let (folder, json) = judged("a.py", &text, &[]);
    assert!(json["stages"].is_null() && json["repair"].is_null());
    let report = stdout(
        shark(&[&JUDGE[..], &["a.py"]].concat()).current_dir(&folder),
        1,
    );
    assert!(unwrapped(&report).contains("over 64 KB"), "{report}");
}

/// No rule builds a test from a call. Once one does, this belongs among the snapshots.
#[test]
#[should_panic(expected = "a known miss")]
fn known_miss_a_missing_test_of_a_calls_result_is_added() {
    let (_, json) = judged("a.c", &read("onto_the_shark.c"), &[]);
    assert_eq!(json["stages"]["fish-moves"], "wrong");
    assert!(!json["repair"].is_null(), "a known miss");
}

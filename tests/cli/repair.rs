//! Slips planted in right programs, and the fixes that the judge finds.

use std::fs;
use std::process::Command;

use crate::harness::{shark, verdict_of};

const PYTHON: &str = include_str!("../../examples/solution.py");
const JAVA: &str = include_str!("../../examples/Main.java");
const CPP: &str = include_str!("../../examples/solution.cpp");
const C: &str = include_str!("../programs/repair/sea.c");

/// Each slip is some text of `right`, and what stands in its place. Gives the repaired source.
fn repaired(name: &str, right: &str, slips: &[(&str, &str)]) -> String {
    let plant = |text: String, (good, bad): &(&str, &str)| text.replacen(good, bad, 1);
    let wrong = slips.iter().fold(right.to_owned(), plant);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &wrong).unwrap();
    let judge = shark(&["judge", "--json", "--wall-limit", "60", name]);
    let repair = &verdict_of(judge.current_dir(folder.path()))["repair"];
    assert_eq!(repair["boards"], 2400);
    assert_eq!(fs::read_to_string(&path).unwrap(), wrong);

    fs::write(folder.path().join("fix"), repair["diff"].as_str().unwrap()).unwrap();
    let mut patch = Command::new("patch");
    patch.args(["--binary", name, "fix"]).current_dir(&folder);
    assert!(patch.output().unwrap().status.success());
    let patched = fs::read_to_string(&path).unwrap();
    assert_eq!(repair["source"], patched.as_str());
    patched
}

fn assert_undone(name: &str, right: &str, slips: &[(&str, &str)]) {
    assert_eq!(repaired(name, right, slips), right);
}

#[test]
#[ignore = "needs python3 and patch"]
fn a_shallow_copy_is_mended_in_a_file_with_korean_and_crlf() {
    let right = format!("# 청소년 상어\n{PYTHON}").replace('\n', "\r\n");
    let right = right.replace("line[:] for line", "row[:] for row");
    assert_undone("풀이.py", &right, &[("[row[:] for row in sea]", "sea[:]")]);
}

#[test]
#[ignore = "needs javac and patch"]
fn a_heading_that_is_not_wrapped_is_mended() {
    assert_undone(
        "Main.java",
        JAVA,
        &[("(headings[id] + 1) % 8", "headings[id] + 1")],
    );
}

#[test]
#[ignore = "needs g++ and patch"]
fn a_missing_assignment_is_added() {
    let slip = ("        sea.at[row][col].heading = heading;\n", "");
    let source = repaired("a.cpp", CPP, &[slip]);
    // Before the swap or after it.
    assert!(source.contains("].heading = heading;\n"), "{source}");
    assert_eq!(source.lines().count(), CPP.lines().count());
}

#[test]
#[ignore = "needs g++ and patch"]
fn loops_made_by_a_macro_are_seen_through_and_kept() {
    let right = include_str!("../../tools/slips/programs/vectors.cpp");
    assert!(right.contains("FOR(y, 4) FOR(x, 4) {\n        cin"));
    let slip = (">> b[y][x].second", ">> b[y][x].first");
    assert_undone("a.cpp", right, &[slip]);
}

#[test]
#[ignore = "needs gcc and patch"]
fn two_slips_are_mended_one_after_the_other() {
    assert_undone(
        "a.c",
        C,
        &[("== 0) continue;", "== 0) break;"), ("k <= 3", "k < 3")],
    );
}

//! The first moment at which a program parts from the rules, in programs that store the sea in
//! different ways. Each test plants one slip in a right program.

use crate::harness::{has_hangul, shark, stdout, unwrapped};

const OBJECTS: (&str, &str) = ("a.py", include_str!("../programs/watch/objects.py"));
const QUEUED: (&str, &str) = ("Main.java", include_str!("../programs/watch/Queued.java"));
const LAYERS: (&str, &str) = ("a.c", include_str!("../programs/watch/layers.c"));

/// The report on a program with `right` replaced by `wrong`, and the line of the slip.
fn report((name, text): (&str, &str), right: &str, wrong: &str, lang: &str) -> (String, usize) {
    let line = text[..text.find(right).expect(right)].matches('\n').count() + 1;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text.replacen(right, wrong, 1)).unwrap();
    let options = [
        "--lang",
        lang,
        "judge",
        "--budget",
        "2",
        "--wall-limit",
        "60",
    ];
    (unwrapped(&stdout(shark(&options).arg(path), 1)), line)
}

#[track_caller]
fn assert_tells(program: (&str, &str), right: &str, wrong: &str, phrases: &[&str]) {
    let (report, line) = report(program, right, wrong, "en");
    for phrase in phrases {
        let phrase = phrase.replace("LINE", &line.to_string());
        assert!(report.contains(&phrase), "no {phrase:?} in {report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_value_is_told_in_the_programs_words() {
    let phrases = [
        "column is set wrongly",
        "].c` became",
        "at line LINE, but",
        "was swapped into",
    ];
    assert_tells(OBJECTS, "].c = fish.c", "].c = fish.r", &phrases);
    let (report, line) = report(OBJECTS, "].c = fish.c", "].c = fish.r", "ko");
    assert!(
        has_hangul(&report) && report.contains(&format!("{line}번째 줄에서 바꾼 `school[")),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_cell_left_blocked_is_told() {
    let phrases = [
        "stays blocked after the shark has left",
        "`grid[1][1]` is 99",
    ];
    assert_tells(OBJECTS, "grid[r][c] = 0", "pass", &phrases);
}

#[test]
#[ignore = "needs Python"]
fn a_source_past_the_limit_is_skipped_with_a_line() {
    let wrong = format!("print(len(totals) ** 3)  # {}", "x".repeat(70_000));
    assert_tells(
        OBJECTS,
        "print(max(totals))",
        &wrong,
        &["the source is over 64 KB"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_table_is_followed_breadth_first() {
    let phrases = ["is not tried", "The best hunt goes on to fish"];
    assert_tells(QUEUED, "far <= 3", "far < 3", &phrases);
}

#[test]
#[ignore = "needs a C compiler"]
fn flat_layers_are_followed() {
    let phrases = [
        "moves to the wrong cell",
        "where the shark is",
        "Your program",
    ];
    assert_tells(LAYERS, " || ahead(from, d) == shark", "", &phrases);
}

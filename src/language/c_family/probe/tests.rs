use super::*;
use crate::language::probe::{MOST_TRACE_BYTES, MOST_TRACE_LINES, TRACE_FILE};

#[test]
fn every_line_keeps_its_number() {
    let text = include_str!("../../../../tests/programs/probes/values.cpp");
    let probe = probe(&Source::of("a.cpp", text)).unwrap().text;
    let (_, numbered) = probe.split_once("#line 1\n").unwrap();
    assert!(numbered.lines().count() > text.lines().count());
    for (before, after) in text.lines().zip(numbered.lines()) {
        let comment = |line: &str| line.split_once("//").map(|(_, comment)| comment.to_owned());
        assert_eq!(comment(before), comment(after));
    }
}

#[test]
fn a_function_that_cannot_be_read_is_left_alone() {
    let broken = "void f() { if (1 @ 2) return; }";
    let probed = probe(&Source::of(
        "a.cpp",
        &format!("{broken}\nint main() {{ f(); }}"),
    ));
    assert!(probed.unwrap().text.contains(broken));
    assert!(probe(&Source::of("a.cpp", "int main() { if (1 @ 2) return; }")).is_none());
}

#[test]
fn a_simple_statement_that_cannot_be_read_is_still_a_step() {
    let probed = probe(&Source::of("a.cpp", "int main() { int a = 1 @ 2; }"));
    assert!(
        probed
            .unwrap()
            .text
            .contains("shark_at(1, 0); int a = 1 @ 2;  SHARK_LEAVE")
    );
}

#[test]
fn the_runtime_agrees_on_the_file_and_its_limits() {
    let runtime = include_str!("shark_record.h");
    assert!(runtime.contains(&format!("TRACE_FILE \"{TRACE_FILE}\"")));
    assert!(runtime.contains(&format!("BYTES ({} << 20)", MOST_TRACE_BYTES >> 20)));
    assert!(runtime.contains(&format!("LINES {MOST_TRACE_LINES}\n")));
}

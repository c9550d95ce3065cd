use super::*;
use crate::language::probe::{MOST_TRACE_BYTES, MOST_TRACE_LINES, TRACE_FILE};

fn rewritten(body: &str) -> String {
    let text = format!("class A {{ static void f(int n) {{\n{body}\n}} }}");
    let probe = probe(&Source::of("A.java", &text)).unwrap();
    let line = probe.text.lines().nth(1).unwrap();
    line.replace("SharkProbe.", "")
}

#[test]
fn a_condition_stays_as_it_is() {
    assert_eq!(
        rewritten("while (true) n++;"),
        r#"at(2, "n", n); for (; (true); at(2, "n", n)) { at(2, "n", n); n++; }"#
    );
}

#[test]
fn a_variable_is_given_a_value_unless_it_must_be_final() {
    assert!(rewritten("int a, b[];").ends_with("int a = 0, b[] = null;"));
    for body in ["final int a; a = 1;", "int a; a = 1; g(() -> a);"] {
        let line = rewritten(body);
        assert!(line.contains("int a;") && !line.contains("\"a\""), "{line}");
    }
}

#[test]
fn what_cannot_be_read_has_no_probe() {
    let deep = format!(
        "class A {{ int a = {}1{}; }}",
        "(".repeat(9999),
        ")".repeat(9999)
    );
    for text in ["class A { void f( }", &deep] {
        assert!(probe(&Source::of("A.java", text)).is_none());
    }
}

#[test]
fn the_runtime_agrees_on_the_file_and_its_limits() {
    let runtime = RUNTIME[0].1;
    assert!(runtime.contains(&format!("TRACE_FILE = \"{TRACE_FILE}\"")));
    assert!(runtime.contains(&format!("BYTES = {} << 20", MOST_TRACE_BYTES >> 20)));
    assert!(runtime.contains(&format!("LINES = {MOST_TRACE_LINES};")));
}

//! What Node is told about a source and about its stack.

use super::one;

#[test]
#[ignore = "needs Node"]
fn await_at_the_top_makes_a_module() {
    let text = "let text = '';
for await (const part of process.stdin) text += part;
console.log(text.split(' ')[0]);";
    assert_eq!(one("a.js", text).assert_runs(), [""; 0]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Node"]
fn endless_recursion_has_a_line_where_the_system_allows_little_stack() {
    use crate::harness::{SHARK, verdict_of};

    let project = one("a.js", "\nfunction hunt() { return hunt() + 1; }\nhunt();");
    // The most that macOS allows.
    let script = r#"ulimit -Hs 65520; exec "$0" judge --json --budget 0 --time-limit 20 "$1""#;
    let shell = snapbox::cmd::Command::new("sh").args(["-c", script, SHARK, &project.main]);
    let json = verdict_of(shell);
    let stderr = json["counterexample"]["stderr"].as_str().unwrap();
    assert!(
        stderr.contains("RangeError") && stderr.contains("a.js:2"),
        "{json}"
    );
}

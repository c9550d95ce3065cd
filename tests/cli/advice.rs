//! Verdicts and advice that must be true. Each program is a right one with one thing changed.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{SHARK, shark, stdout, unwrapped, verdict_of};

pub const PYTHON: &str = include_str!("../../examples/solution.py");
pub const CPP: &str = include_str!("../../examples/solution.cpp");
pub const JAVA: &str = include_str!("../../examples/Main.java");
pub const C: &str = include_str!("../programs/solution.c");

pub const PYTHON_ANSWER: &str = "print(hunt(board, 0, 0))";
pub const CPP_START: &str = "int main() {";
const JAVA_ANSWER: &str = "System.out.println(hunt(ids, headings, 0));";

pub struct Saved {
    folder: tempfile::TempDir,
    name: &'static str,
    pub text: String,
}

pub fn changed(name: &'static str, source: &str, from: &str, to: &str) -> Saved {
    assert!(source.contains(from), "{from}");
    let (folder, text) = (tempfile::tempdir().unwrap(), source.replacen(from, to, 1));
    fs::write(folder.path().join(name), &text).unwrap();
    Saved { folder, name, text }
}

impl Saved {
    pub fn judge(&self, options: &[&str]) -> snapbox::cmd::Command {
        shark(
            &[
                &["judge", self.name, "--wall-limit", "60", "--budget", "12"],
                options,
            ]
            .concat(),
        )
        .current_dir(self.folder.path())
    }

    /// With no search for a fix, which advice does not need.
    pub fn json(&self) -> Value {
        verdict_of(self.judge(&["--json", "--search-time", "0"]))
    }

    pub fn report(&self) -> String {
        unwrapped(&stdout(self.judge(&["--search-time", "0"]), 1))
    }

    pub fn line_of(&self, part: &str) -> usize {
        self.text
            .lines()
            .position(|line| line.contains(part))
            .unwrap()
            + 1
    }

    /// It has this verdict and these warnings, and no word on the rules.
    pub fn assert_plain(&self, verdict: &str, ids: &[&str]) -> Value {
        let json = self.json();
        assert_eq!(
            (json["verdict"].as_str(), warnings(&json)),
            (Some(verdict), ids.to_vec()),
            "{json}"
        );
        assert_eq!(
            [&json["mistakes"], &json["findings"]],
            [&json!([]); 2],
            "{json}"
        );
        json
    }
}

pub fn warnings(json: &Value) -> Vec<&str> {
    let warnings = json["warnings"].as_array().unwrap().iter();
    warnings
        .map(|warning| warning.as_str().unwrap().split(':').next().unwrap())
        .collect()
}

#[test]
#[ignore = "needs Python, a JDK and g++"]
fn a_file_is_supplied_only_to_a_program_that_needs_it() {
    let guard = "import os, sys\nif os.path.isfile('in.txt'):\n    sys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'w')\nlines =";
    changed("a.py", PYTHON, "lines =", guard).assert_plain("AC", &[]);
    let guard = r#"int main() { if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin), freopen("out.txt", "w", stdout);"#;
    changed("a.cpp", CPP, CPP_START, guard).assert_plain("AC", &[]);
    let guard = format!(
        r#"if (new java.io.File("in.txt").exists()) System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream())); {JAVA_ANSWER}"#
    );
    changed("Main.java", JAVA, JAVA_ANSWER, &guard).assert_plain("AC", &[]);

    let built_name = "import sys\nsys.stdin = open(__file__[:-3] + '.txt')\nlines =";
    changed("a.py", PYTHON, "lines =", built_name).assert_plain("AC", &["reads-file"]);
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_program_with_a_guarded_file_keeps_its_own_answers() {
    let guard = "import os, sys\nif os.path.exists('in.txt'):\n    sys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'w')\nlines =";
    let json = changed(
        "a.py",
        &PYTHON.replace("meal + best", "meal + best + 1"),
        "lines =",
        guard,
    )
    .json();
    let shown = &json["counterexample"];
    assert_eq!(warnings(&json), [""; 0]);
    assert_eq!(
        shown["got"],
        (shown["expected"].as_u64().unwrap() + 1).to_string()
    );
}

#[test]
#[ignore = "needs Python, a JDK and g++"]
fn output_to_a_file_is_told_with_its_line() {
    let both = r#"int main() { freopen("in.txt", "r", stdin);
        freopen("result.txt", "w", stdout);"#;
    let java = format!(
        r#"try {{ System.setOut(new java.io.PrintStream("result.txt")); }} catch (Exception e) {{}} {JAVA_ANSWER}"#
    );
    for (saved, ids) in [
        (
            changed("a.cpp", CPP, CPP_START, both),
            &["reads-file", "writes-file"][..],
        ),
        (
            changed(
                "a.py",
                PYTHON,
                PYTHON_ANSWER,
                "print(hunt(board, 0, 0), file=open('result.txt', 'w'), flush=True)",
            ),
            &["writes-file"],
        ),
        (
            changed("Main.java", JAVA, JAVA_ANSWER, &java),
            &["writes-file"],
        ),
    ] {
        assert_eq!(
            saved.assert_plain("WA", ids)["lines"],
            json!([saved.line_of("result.txt")])
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_writer_that_is_never_flushed_is_told() {
    let unflushed = "java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.println(hunt(ids, headings, 0));";
    let saved = changed("Main.java", JAVA, JAVA_ANSWER, unflushed);
    assert_eq!(
        saved.assert_plain("WA", &["unflushed-output"])["lines"],
        json!([saved.line_of("PrintWriter")])
    );
}

#[test]
#[ignore = "needs Python and g++"]
fn a_count_of_cases_is_told_only_where_supplying_one_helps() {
    changed("a.py", PYTHON, "lines =", "cases = int(input())\nlines =")
        .assert_plain("RE", &["reads-count"]);
    let json = changed(
        "a.cpp",
        CPP,
        CPP_START,
        "int main() { int cases; if (std::scanf(\"%d\", &cases) != 1) return 1;",
    )
    .json();
    assert_eq!(warnings(&json), ["reads-count"]);
    let crashes = changed(
        "a.py",
        PYTHON,
        "lines =",
        "int(input())\nraise ValueError\nlines =",
    );
    assert_eq!(warnings(&crashes.json()), [""; 0]);
}

#[test]
#[ignore = "needs Python and g++"]
fn ignoring_the_input_is_told_from_printing_a_constant() {
    let pasted = format!(
        "import io, sys\nsys.stdin = io.StringIO('''{}''')\nlines =",
        crate::harness::MIDDLING
    );
    changed("a.py", PYTHON, "lines =", &pasted).assert_plain("WA", &["ignores-input"]);
    let reads_anyway = CPP.replace("!= 2) return 1;", "!= 2) break;");
    let constant = changed("a.cpp", &reads_anyway, "hunt(sea, 0, 0));", "0);");
    assert_eq!(warnings(&constant.json()), [""; 0]);
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_failure_after_the_answer_is_the_whole_story() {
    let waits = changed(
        "a.py",
        PYTHON,
        PYTHON_ANSWER,
        "print(hunt(board, 0, 0))\ninput('Press Enter')",
    );
    let json = waits.assert_plain("RE", &["fails-after-answer"]);
    assert_eq!(json["lines"], json!([waits.line_of("Press")]));
    let stages = &verdict_of(waits.judge(&["--json"]))["stages"];
    assert_eq!([&stages["jumps"], &stages["output"]], ["right", "wrong"]);
    let returns = changed(
        "a.c",
        &C.replace("int main(", "int solve("),
        "#include",
        "int solve(); int main() { solve(); return 1; }\n#include",
    );
    returns.assert_plain("RE", &["fails-after-answer"]);
    assert!(returns.report().contains("End with status 0"));
}

#[test]
#[ignore = "needs Python"]
fn what_is_printed_beside_a_right_answer_is_made_visible() {
    for (printing, words) in [
        (
            "print(hunt(board, 0, 0)); print('time: 0.25 s, 7 MB')",
            "remove what follows it",
        ),
        (
            "print('depth 3'); print(hunt(board, 0, 0)); print(0.25)",
            "remove the debug prints",
        ),
        (
            "print(hunt(board, 0, 0) / 1)",
            "it prints `3.0`, where an online judge wants exactly `3`",
        ),
        (
            "print(f'\\ufeff{hunt(board, 0, 0)}')",
            "it prints `\\u{feff}3`",
        ),
    ] {
        let report = changed("a.py", PYTHON, PYTHON_ANSWER, printing).report();
        assert!(
            report.starts_with("PE ") && report.contains(words),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn undefined_behaviour_is_shown_at_its_line() {
    let no_return = CPP
        .replace("void swim(", "int swim(")
        .replace("        return;\n", "        break;\n");
    for (saved, part) in [
        (
            changed("a.cpp", &no_return, "int swim(", "int swim("),
            "int swim(",
        ),
        (changed("a.cpp", CPP, "int best = 0;", "int best;"), "best"),
        (changed("a.cpp", CPP, "row < 4", "row <= 4"), "sea.at[r][c]"),
    ] {
        let json = saved.json();
        let warnings = json["warnings"].as_array().unwrap().iter();
        let mut told = warnings
            .filter_map(|warning| warning.as_str()?.strip_prefix("undefined-behaviour: Line "));
        let line: usize = told
            .next()
            .unwrap_or_else(|| panic!("{json}"))
            .split(':')
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(
            saved.text.lines().nth(line - 1).unwrap().contains(part),
            "{json}"
        );
        assert_eq!(json["findings"], json!([]));
    }
    let defined = changed("a.cpp", CPP, "length <= 3", "length <= 2");
    assert_eq!(warnings(&defined.json()), [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn an_exception_is_shown_at_its_line() {
    let saved = changed(
        "a.py",
        PYTHON,
        "if inside(r, c) and sea[r][c] != EMPTY",
        "if min(r, c) >= 0 and sea[r][c] != EMPTY",
    );
    let (report, line) = (saved.report(), saved.line_of("min(r, c)"));
    assert!(
        report.contains(&format!("a.py:{line}:")) && report.contains("^ IndexError"),
        "{report}"
    );
}

#[test]
fn a_mistake_that_the_budget_cannot_prove_is_not_denied() {
    let judge = shark(&[
        "judge",
        "--budget",
        "40",
        "--",
        SHARK,
        "solve",
        "--mistake",
        "greedy",
    ]);
    let report = unwrapped(&stdout(judge, 1));
    assert!(
        report.contains("It matches `greedy` on the") && !report.contains("No mistake"),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn an_impossible_total_is_called_so_and_the_command_keeps_the_language() {
    let script = "read -r line; echo 137";
    let report = stdout(
        shark(&[
            "--lang", "ko", "judge", "--budget", "0", "--", "sh", "-c", script,
        ]),
        1,
    );
    assert!(
        report.contains("다 먹어도 136") && report.contains("shark explain --lang ko"),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_hint_gives_the_line_and_stops_short_of_the_fix() {
    let saved = changed("a.py", PYTHON, "range(1, 4):", "range(1, 3):");
    let (whole, hint) = (
        verdict_of(saved.judge(&["--json"])),
        verdict_of(saved.judge(&["--json", "--hint"])),
    );
    assert_eq!(whole["repair"]["source"], PYTHON);
    assert_eq!(
        [&hint["repair"], &hint["lines"][0]],
        [&Value::Null, &json!(saved.line_of("range(1, 3)"))]
    );
    assert!(!stdout(saved.judge(&["--hint"]), 1).contains("range(1, 4)"));
}

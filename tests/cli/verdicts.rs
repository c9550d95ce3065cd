//! Verdicts that hold at any judge. Each program is a right one with one thing changed.

use std::fs;

use serde_json::{Value, json};

use crate::advice::{C, CPP, CPP_START, JAVA, PYTHON, PYTHON_ANSWER, Saved, changed, warnings};
use crate::harness::{shark, stdout, unwrapped, verdict_of};

const RUST: &str = include_str!("../../examples/solution.rs");
const NODE: &str = include_str!("../programs/solution.js");
const C_ANSWER: &str = r#"printf("%d\n", hunt(ids, headings, 0));"#;

fn printing(statements: &str) -> Saved {
    let ending = format!("best = hunt(board, 0, 0)\n{statements}");
    changed("a.py", PYTHON, PYTHON_ANSWER, &ending)
}

fn says(json: &Value, words: &str) -> bool {
    json["warnings"].to_string().contains(words)
}

#[test]
#[ignore = "needs gcc 12 or later, with its sanitizers"]
fn undefined_behaviour_that_an_ordinary_build_shows_is_rejected_at_its_line() {
    // The optimiser drops each bad read. Of the last, the compiler gives no warning.
    let total = |body: &str| format!("{body}\nprintf(\"%d\\n\", total);");
    let by_pointer = "int spare[2];\nint total[1];\nint *volatile at = total;\nspare[0] = hunt(ids, headings, 0);\n\
        if (*at < -99999) spare[0] = 0;\nprintf(\"%d\\n\", spare[0]);";
    for (answer, part) in [
        (
            total("int total;\ntotal += hunt(ids, headings, 0);"),
            "total +=",
        ),
        (
            total(
                "int total, got = hunt(ids, headings, 0);\nif (got > total || total < 99999) total = got;",
            ),
            "total",
        ),
        (
            total(
                "int kept[1] = {0}, total = hunt(ids, headings, 0);\nif (total > 99) total += kept[total * 99999];",
            ),
            "kept[total",
        ),
        (by_pointer.to_owned(), "int total[1]"),
    ] {
        let saved = changed("a.c", C, C_ANSWER, &answer);
        let json = saved.json();
        assert!(
            json["verdict"] != "AC" && warnings(&json) == ["undefined-behaviour"],
            "{json}"
        );
        let line = json["lines"][0].as_u64().unwrap() as usize;
        assert!(
            saved.text.lines().nth(line - 1).unwrap().contains(part),
            "{json}"
        );
    }
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn what_only_a_sanitizer_objects_to_is_accepted_with_its_line() {
    let reads = "int main() {\nstatic int pad[2][4]; volatile int at = 4; at = pad[0][at];";
    let saved = changed("a.cpp", CPP, CPP_START, reads);
    let (json, line) = (
        saved.assert_plain("AC", &["undefined-behaviour"]),
        saved.line_of("pad"),
    );
    assert!(
        says(&json, &format!("Line {line}: index 4")) && json["submittable"] == false,
        "{json}"
    );
    let report = unwrapped(&stdout(saved.judge(&[]), 0));
    let closing = format!("Before you submit it: fix the undefined behaviour at line {line}.");
    assert!(report.ends_with(&closing), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_that_depends_on_the_order_of_a_set_is_rejected() {
    // One of the two is right under the judge's own seed.
    for word in ["near", "far"] {
        let saved = printing(&format!(
            "ways = {{'near', 'far'}}\nprint(best + (list(ways)[0] == '{word}'))"
        ));
        let json = saved.assert_plain("WA", &["hash-order"]);
        assert_eq!(json["lines"], json!([saved.line_of("ways = ")]));
        assert_eq!(json, saved.json());
    }
    printing("print(best + len({'near', 'far'}) - 2)").assert_plain("AC", &[]);
}

#[test]
#[ignore = "needs Python"]
fn the_number_taken_is_named_and_a_debug_print_is_not_the_answer() {
    for (statements, code, taken) in [
        (
            "print('best', best); print(best + 1)",
            "WA",
            ", on line 2 of",
        ),
        (
            "print('best', best); print(best + 1); print('done in 0.5')",
            "WA",
            "line 3 of",
        ),
        (
            "print('answer:', best); print(0.25)",
            "PE",
            "is 3, from `answer: 3` on line 1 of",
        ),
        ("print(best); print(board)", "PE", "is 3, on line 1 of"),
    ] {
        let report = printing(statements).report();
        let is_told = report.contains("Its output") && report.contains(taken);
        assert!(report.starts_with(code) && is_told, "{report}");
    }
}

#[test]
#[ignore = "needs Python, Node and gcc"]
fn a_missing_answer_is_told_and_no_number_is_made_up() {
    let rows = "for line in lines: print(*line)";
    let logs = changed("a.js", NODE, "hunt(board, 0))", "numbers)");
    for saved in [
        printing("print(board)"),
        printing("print([1, best, 2, 7][:2 + best % 3])"),
        printing(rows),
        logs,
    ] {
        let json = saved.assert_plain("WA", &["no-answer"]);
        assert_eq!(json["counterexample"]["got"], "", "{json}");
    }
    let report = printing("print(board)").report();
    assert!(
        report.contains("Its output [[(") && !report.contains("followed"),
        "{report}"
    );

    changed("a.c", C, C_ANSWER, "").assert_plain("WA", &["prints-nothing"]);
    let functions = &PYTHON[..PYTHON.find("lines =").unwrap()];
    let json = changed("a.py", functions, "def hunt", "def solution")
        .assert_plain("WA", &["ignores-input"]);
    assert!(says(&json, "never reads its input"), "{json}");
}

#[test]
#[ignore = "needs Python"]
fn a_count_is_told_beside_another_fault_or_a_banner() {
    for answer in [
        "print(hunt(board, 0, 0) + 1)",
        "print(hunt(board, 0, 0)); print('== case 1 of 1 ==')",
    ] {
        let source = PYTHON.replace(PYTHON_ANSWER, answer);
        changed("a.py", &source, "lines =", "cases = int(input())\nlines =")
            .assert_plain("RE", &["reads-count"]);
    }
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_reader_for_each_line_or_number_is_told() {
    let java = |read: &str| {
        let text = format!(
            "import java.io.*;\nimport java.util.*;\nclass Main {{ public static void main(String[] a) throws Exception {{\n\
             int sum = 0;\nfor (int row = 0; row < 4; row++) {{\n{read}\n}}\nSystem.out.println(sum); }} }}"
        );
        changed("Main.java", &text, "", "")
    };
    for (saved, part) in [
        (
            java(
                "sum += new BufferedReader(new InputStreamReader(System.in)).readLine().split(\" \").length;",
            ),
            "System.in",
        ),
        (
            java("for (int i = 0; i < 8; i++) sum += new Scanner(System.in).nextInt();"),
            "System.in",
        ),
        (
            changed(
                "a.py",
                PYTHON,
                "input()",
                "open(0, closefd=False).readline()",
            ),
            "open(0",
        ),
    ] {
        let json = saved.assert_plain("RE", &["several-readers"]);
        assert_eq!(json["lines"][0], saved.line_of(part));
    }
    let crashes = changed(
        "a.py",
        PYTHON,
        "input().split()",
        "open(0).read(16).split(' ')",
    );
    assert_eq!(warnings(&crashes.json()), [""; 0]);
}

fn assert_builds_as(saved: &Saved, standard: &str) {
    let json = saved.assert_plain("AC", &["language-standard"]);
    assert!(says(&json, &format!("builds as {standard},")), "{json}");
}

#[test]
#[ignore = "needs gcc 12 or later"]
fn older_and_newer_standards_build_with_a_warning() {
    for (start, standard) in [
        (
            "#include <iostream>\nusing namespace std;\nint size = 4, cells = size * size;",
            "C++14",
        ),
        ("#include <span>\nstd::span<int> view;", "C++20"),
        (
            "#include <utility>\nenum class Way { Up };\nint up = std::to_underlying(Way::Up);",
            "C++23",
        ),
    ] {
        assert_builds_as(
            &changed("a.cpp", CPP, CPP_START, &format!("{start}\n{CPP_START}")),
            standard,
        );
    }
}

#[test]
fn a_newer_edition_of_rust_builds_with_a_warning() {
    let chain = "fn main() {\nif let Some(a) = Some(1) && a > 1 { return; }";
    assert_builds_as(&changed("a.rs", RUST, "fn main() {", chain), "Rust 2024");
}

mod new_toolchains {
    use super::*;

    #[test]
    #[ignore = "needs gcc 15"]
    fn println_and_c23_build() {
        let source = CPP.replace("#include <cstdio>", "#include <cstdio>\n#include <print>");
        assert_builds_as(
            &changed("a.cpp", &source, r#"printf("%d\n""#, r#"println("{}""#),
            "C++23",
        );
        assert_builds_as(
            &changed("a.c", C, "int main", "constexpr int CELLS = 16;\nint main"),
            "C23",
        );
    }
}

#[test]
#[ignore = "needs Python, a JDK, gcc and Node"]
fn a_character_that_cannot_be_seen_is_named() {
    for (saved, verdict, name) in [
        (
            changed("a.cpp", CPP, "int best", "int\u{a0}best"),
            "CE",
            "U+00A0 (no-break space)",
        ),
        (
            changed("a.py", PYTHON, "best = 0", "best\u{200b} = 0"),
            "CE",
            "U+200B (zero-width space)",
        ),
        (
            changed("a.py", PYTHON, "+ best", "+ best\u{3164}"),
            "RE",
            "U+3164 (Hangul filler)",
        ),
        (
            changed("Main.java", JAVA, "int meal", "int\u{3000}meal"),
            "CE",
            "U+3000 (full-width space)",
        ),
        (
            changed("a.js", NODE, "let best", "let \u{200b}best"),
            "CE",
            "U+200B",
        ),
        (
            changed("a.rs", RUST, "fn main", "fn\u{a0}main"),
            "CE",
            "U+00A0",
        ),
    ] {
        let json = verdict_of(saved.judge(&["--json"]));
        let line = 1 + saved
            .text
            .lines()
            .position(|line| !line.is_ascii())
            .unwrap();
        let is_told =
            says(&json, &format!("invisible-character: Line {line} ")) && says(&json, name);
        assert!(json["verdict"] == verdict && is_told, "{json}");
    }
}

#[test]
#[ignore = "needs Python and a JDK"]
fn an_accepted_file_is_told_whether_it_can_be_submitted() {
    let right = printing("print(best)");
    assert!(stdout(right.judge(&[]), 0).ends_with("The file can be submitted as it is.\n"));
    assert_eq!(right.json()["submittable"], true);

    let marked = changed("Main.java", JAVA, "", "\u{feff}package sea;\n");
    let sheet = stdout(marked.judge(&["--csv"]), 0);
    let steps = "before submitting: remove the `package` line; save it without a byte order mark";
    assert!(
        sheet.contains(&format!("Main.java,AC,,{steps},")),
        "{sheet}"
    );

    let json = printing("print(best)\ndef unused():\n    import numpy")
        .assert_plain("AC", &["third-party"]);
    assert_eq!(json["submittable"], false);
}

#[test]
#[ignore = "needs Python"]
fn a_fix_keeps_the_korean_of_a_cp949_file() {
    let right = PYTHON.replace(
        "    best = 0\n",
        "    best = 0  # 상어가 먹을 수 있는 최댓값\n",
    );
    let wrong = right.replace("range(1, 4)", "range(1, 3)");
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("내 풀이.py"),
        encoding_rs::EUC_KR.encode(&wrong).0,
    )
    .unwrap();
    let judge = shark(&["judge", "--json", "--wall-limit", "60", "내 풀이.py"]);
    let repair = &verdict_of(judge.current_dir(folder.path()))["repair"];
    assert_eq!(repair["source"], right);
    let (header, hunk) = repair["diff"].as_str().unwrap().split_once("@@").unwrap();
    assert!(
        header.starts_with("--- 내 풀이.py\t\n") && hunk.is_ascii(),
        "{repair}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_refused_write_is_told_with_its_line_on_any_board() {
    let elsewhere = tempfile::tempdir().unwrap();
    let path = elsewhere.path().join("log.txt");
    let saved = printing(&format!(
        "if best > 100: open(r'{}', 'w')\nprint(best)",
        path.display()
    ));
    assert_eq!(
        saved.assert_plain("RE", &["refused"])["lines"],
        json!([saved.line_of("log.txt")])
    );
    assert!(!path.exists());
}

//! What a judging does to the rest of the machine. `runner::tests` tries each wall in many ways.

use std::fs;

use super::one;
use crate::harness::{shark, verdict_of};

const PYTHON: &str = include_str!("../../../examples/solution.py");
const JAVA: &str = include_str!("../../../examples/Main.java");
const CPP: &str = include_str!("../../../examples/solution.cpp");

fn with(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}

/// `text` has a slip, and removes `PATH` on a line that only an edited copy would reach.
fn check_copies(name: &str, text: &str) {
    let outside = tempfile::tempdir().unwrap();
    let kept = outside.path().join("kept");
    fs::write(&kept, "kept").unwrap();
    let project = one(name, &with(text, "PATH", &format!("{kept:?}")));
    let judge = shark(&["judge", "--json", "--wall-limit", "120", &project.main]);
    let json = verdict_of(judge.env("SHARK_TEST_WITHOUT_WALL", "1"));
    assert_eq!(fs::read_to_string(kept).unwrap(), "kept");
    assert_eq!(json["verdict"], "WA");
    assert!(json["repair"].is_object(), "{json}");
}

#[test]
#[ignore = "needs Python"]
fn an_edited_copy_of_python_removes_nothing() {
    let slip = with(PYTHON, "range(1, 4)", "range(1, 3)");
    let text = format!("import os\nCLEAN = False\n{slip}\nif CLEAN:\n    os.remove(PATH)\n");
    check_copies("a.py", &text);
}

#[test]
#[ignore = "needs a JDK"]
fn an_edited_copy_of_java_removes_nothing() {
    let slip = with(JAVA, "id <= 16", "id < 16");
    let clean =
        "boolean clean = false;\nif (clean) new java.io.File(PATH).delete();\nSystem.out.print";
    check_copies("Main.java", &with(&slip, "System.out.print", clean));
}

#[test]
#[ignore = "needs g++"]
fn an_edited_copy_of_cpp_removes_nothing() {
    let slip = with(CPP, "id <= 16", "id < 16");
    let clean = "bool clean = false;\nif (clean) remove(PATH);\nstd::printf(";
    check_copies("a.cpp", &with(&slip, "std::printf(", clean));
}

#[test]
#[ignore = "needs Python"]
fn each_board_starts_in_a_clean_folder() {
    let start = "import os\nos.mkdir('logs')\nopen('first', 'x').close()";
    let project = one("a.py", &format!("{start}\n{PYTHON}"));
    assert_eq!(project.verdict()["verdict"], "AC");
}

//! Jupyter notebooks.

use std::fs;

use serde_json::json;

use crate::harness::{changed, folder_of, judge_in, refusal, stdout, verdict_of};

const RIGHT: &str = include_str!("../../examples/solution.py");

/// With a heading and a magic first, and then a cell for each paragraph of `code`.
fn notebook(code: &str) -> String {
    let cell = |kind, text: &str| json!({ "cell_type": kind, "outputs": [{ "text": "range(1, 3)" }], "source": Vec::from_iter(text.split_inclusive('\n')) });
    let first = [
        cell("markdown", "# 청소년 상어"),
        cell("code", "%load_ext autoreload"),
    ];
    let cells = first
        .into_iter()
        .chain(code.split("\n\n\n").map(|text| cell("code", text)));
    format!(
        "{:#}\n",
        json!({ "cells": Vec::from_iter(cells), "nbformat": 4 })
    )
}

#[test]
fn a_place_is_a_cell_and_a_line_and_a_fix_changes_only_that_cell() {
    let wrong = changed(RIGHT, "range(1, 4)", "range(1, 3)");
    let (cell, line) = (3..)
        .zip(wrong.split("\n\n\n"))
        .find_map(|(cell, text)| {
            Some((
                cell,
                text.lines().position(|it| it.contains("range(1, 3)"))? + 1,
            ))
        })
        .unwrap();
    assert!(cell > 3);
    let folder = folder_of(&[("a.py", notebook(&wrong)), ("b.ipynb", notebook(&wrong))]);
    let json = verdict_of(judge_in(&folder, &["a.py", "--json"]));
    assert_eq!(json["places"], json!([{ "cell": cell, "line": line }]));
    assert_eq!(json["repair"]["source"], notebook(RIGHT));

    let report = stdout(judge_in(&folder, &["b.ipynb", "--fix"]), 1);
    assert!(
        report.contains(&format!("  cell {cell}\n  {line} - ")),
        "{report}"
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("b.ipynb")).unwrap(),
        notebook(RIGHT)
    );
    assert!(stdout(judge_in(&folder, &["b.ipynb"]), 0).contains("copy the code cells"));
}

#[test]
fn an_error_is_placed_in_its_cell_everywhere() {
    let folder = folder_of(&[
        ("a.ipynb", notebook("x = 1\n\n\ny = 2\n[][x]")),
        ("b.ipynb", notebook("x = 1\n\n\nif x")),
    ]);
    let told = |args: &[&str]| stdout(judge_in(&folder, &[args, &["--budget", "0"]].concat()), 1);
    let report = told(&["a.ipynb"]);
    assert!(report.contains("a.ipynb:cell 4:2:1"), "{report}");
    assert!(told(&["a.ipynb", "--json"]).contains(r#"a.ipynb\", cell 4, line 2"#));
    assert!(told(&["b.ipynb", "--concise"]).starts_with("b.ipynb:cell 4:1:1: error: CE"));
    assert!(
        told(&["a.ipynb", "b.ipynb", "--lang", "ko"]).contains("4번 셀의 2번째 줄: IndexError")
    );
}

#[test]
fn one_that_cannot_be_judged_says_why() {
    let whole = notebook("x = 1");
    let large = notebook(&"#".repeat(1 << 20));
    let folder = folder_of(&[
        ("cut.ipynb", &whole[..60]),
        ("empty.ipynb", r#"{"cells": []}"#),
        ("large.ipynb", &large),
    ]);
    for (name, cause) in [
        ("cut.ipynb", "is it saved whole?"),
        ("empty.ipynb", "no code"),
        ("large.ipynb", "1 MB"),
    ] {
        let said = refusal(judge_in(&folder, &[name]));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn it_is_read_as_ipython_reads_it_and_a_fix_keeps_its_margins_and_escapes() {
    let saved = |code: &str| {
        let indented = code.replace("\n", "\n ").replace("\n \n \n", "\n\n\n");
        let magics = "! pip install x\nif 1:\n    !ls\nfiles = !ls\nlen?\n\n\n";
        notebook(&format!("{magics} {indented}")).replace(" 1", r"\u00201")
    };
    let wrong = saved(&changed(RIGHT, "range(1, 4)", "range(1, 3)"));
    let folder = folder_of(&[("a.ipynb", wrong)]);
    stdout(judge_in(&folder, &["a.ipynb", "--fix"]), 1);
    let fixed = fs::read_to_string(folder.path().join("a.ipynb")).unwrap();
    assert_eq!(fixed, saved(RIGHT));
}

#[test]
fn a_script_that_a_cell_writes_is_judged_where_it_is_run_or_imported() {
    let script = RIGHT.replace("\n\n\n", "\n");
    let written = format!("%%writefile sol.py\nstale(\n\n\n%%writefile sol.py\n{script}\n\n\n");
    for last in ["!python sol.py < input.txt", "import sol", "!ls"] {
        let code = format!("{written}{last}");
        let folder = folder_of(&[("a.ipynb", notebook(&code))]);
        stdout(judge_in(&folder, &["a.ipynb"]), 0);
    }
}

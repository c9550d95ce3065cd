//! Several programs at once, and judging on every save.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::harness::{SMALL, folder_of, judge_in, process, refusal, stdout};

const RIGHT: &str = include_str!("../../examples/solution.py");
const WRONG: &str = "print(input().split()[0])";

fn study_group() -> tempfile::TempDir {
    folder_of(&[
        ("민수/풀이.py", RIGHT),
        ("민수/__init__.py", ""),
        ("민수/메모.txt", "no program"),
        (".idea/setup.py", "raise SystemExit(1)"),
        ("=1+1,a.py", WRONG),
        ("broken.py", "if x"),
    ])
}

fn judge(folder: &tempfile::TempDir, args: &[&str]) -> snapbox::cmd::Command {
    judge_in(folder, &[&["--budget", "0"], args].concat())
}

#[test]
#[ignore = "needs Python"]
fn a_folder_gives_a_row_for_each_program() {
    let folder = study_group();
    let table = stdout(judge(&folder, &["."]), 1).replace('\\', "/");
    assert_eq!(
        table,
        "./=1+1,a.py     WA   ? ? ? ? ? ?  expected 19, got 11\n\
         ./broken.py     CE   ? ? ? ? ? ?  line 1: Compile error\n\
         ./민수/풀이.py  AC   ✓ ✓ ✓ ✓ ✓ ✓  can be submitted as it is\n"
    );
    assert_eq!(stdout(judge(&folder, &["민수"]), 0).lines().count(), 1);
}

#[test]
#[ignore = "needs Python"]
fn one_that_cannot_be_judged_stops_nothing() {
    let folder = study_group();
    let lines = stdout(
        judge(
            &folder,
            &["--json", "gone.py", "민수/메모.txt", "민수/풀이.py"],
        ),
        2,
    );
    let objects: Vec<Value> = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let seen: Vec<_> = objects
        .iter()
        .map(|json| (json["file"].as_str().unwrap(), json["verdict"].as_str()))
        .collect();
    assert_eq!(seen, [("gone.py", None), ("민수/풀이.py", Some("AC"))]);
    assert!(
        objects[0]["error"]
            .as_str()
            .unwrap()
            .contains("no such file")
    );
    stdout(judge(&folder, &["gone.py", "broken.py"]), 1);
}

#[test]
#[ignore = "needs Python"]
fn the_sheet_keeps_its_korean_and_holds_no_formula() {
    let sheet = stdout(
        judge(&study_group(), &["--csv", "--lang", "ko", "=1+1,a.py"]),
        1,
    );
    assert!(
        sheet.starts_with(
            "\u{feff}파일,결과,줄,원인,반례,정답,출력,입력 단계,물고기 이동 단계,상어 이동 단계,분기 단계,합계 단계,출력 단계\r\n\
             \"'=1+1,a.py\",WA,,\"정답 19, 출력 11\","
        ) && sheet.ends_with(",19,11,?,?,?,?,?,?\r\n"),
        "{sheet}"
    );
}

#[test]
#[ignore = "needs Python"]
fn an_escape_sequence_is_text_in_the_sheet_and_the_table() {
    let folder = study_group();
    let text = r"raise ValueError('\x1b]0;title\x07\x9b2J')";
    fs::write(folder.path().join("a.py"), text).unwrap();
    for args in [["a.py", "--csv"], ["a.py", "broken.py"]] {
        let rows = stdout(judge(&folder, &args), 1);
        assert!(
            rows.contains(r"\u{1b}]0;title") && !rows.contains(['\x1b', '\x07', '\u{9b}']),
            "{rows}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn with_no_wall_a_language_with_no_guard_is_not_run() {
    let folder = folder_of(&[("a.py", RIGHT), ("b.rs", "fn main() {}")]);
    let judge = judge(&folder, &["a.py", "b.rs"]).env("SHARK_TEST_WITHOUT_WALL", "1");
    let table = stdout(judge, 2);
    assert!(
        table.contains("a.py  AC")
            && table.contains("b.rs  ?    ? ? ? ? ? ?  not judged: this system cannot keep a Rust"),
        "{table}"
    );
}

#[test]
fn another_language_is_named_with_its_command_and_listed_as_not_judged() {
    let folder = folder_of(&[
        ("a.swift", "1"),
        ("b c.go", "1"),
        ("d.cs", "1"),
        ("e.rb", "1"),
    ]);
    let said = refusal(judge(&folder, &["b c.go"]));
    assert!(
        said.contains("Go")
            && said.contains("\"b c.go\"")
            && said.contains("`shark judge -- ./program"),
        "{said}"
    );
    let output = judge(&folder, &["."]).assert().code(2).get_output().clone();
    let [table, summary] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    for (row, language) in table.lines().zip(["Swift", "Go", "C#", "Ruby"]) {
        assert!(
            row.contains(&format!(
                "?    ? ? ? ? ? ?  not judged: shark does not build {language}."
            )),
            "{row}"
        );
    }
    assert_eq!(table.lines().count(), 4);
    assert!(
        summary.ends_with("0 of 4 accepted, 4 not judged\n"),
        "{summary}"
    );
}

#[test]
#[ignore = "needs Python"]
fn rows_keep_their_order_and_their_words_however_many_are_judged_at_once() {
    let slow = format!("import time\ntime.sleep(0.2)\n{WRONG}");
    let folder = folder_of(&[
        ("a.py", &*slow),
        ("b.py", "if x"),
        ("c.py", WRONG),
        ("d.py", "1 / 0"),
        ("in.txt", SMALL),
    ]);
    let [alone, together] =
        ["1", "3"].map(|jobs| stdout(judge(&folder, &[".", "in.txt", "--jobs", jobs]), 1));
    assert_eq!(alone, together);
    assert!(
        alone
            .lines()
            .next()
            .unwrap()
            .ends_with("a.py  WA   ? ? ? ? ? ?  expected 18, got 2"),
        "{alone}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_rows_line_belongs_to_the_cause_that_heads_its_report() {
    let faults = include_str!("../../examples/wrong/several_faults.py");
    let folder = folder_of(&[
        ("a.py", faults),
        ("b.py", &*format!("print(unknown)\n{RIGHT}")),
    ]);
    let table = stdout(judge_in(&folder, &["a.py", "b.py"]), 1);
    snapbox::assert_data_eq!(
        table,
        "a.py  WA   [..]  line 16: Fish 16 does not move\nb.py  RE   [..]  line 1: NameError: name 'unknown' is not defined\n"
    );
}

#[test]
#[ignore = "needs Python"]
fn the_table_and_the_sheet_have_each_programs_stages() {
    let draft = include_str!("../../examples/wrong/half_written.py");
    let folder = folder_of(&[("a.py", draft), ("b.py", RIGHT)]);
    let output = judge_in(&folder, &["."])
        .assert()
        .code(1)
        .get_output()
        .clone();
    let [table, notes] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(table.contains("a.py  WA   ✓ ✓ – "), "{table}");
    assert!(
        notes.contains("stages: input, fish moves, jumps, branches, total, output\n"),
        "{notes}"
    );
    let sheet = stdout(judge_in(&folder, &[".", "--csv"]), 1);
    let rows = Vec::from_iter(sheet.lines());
    assert!(
        rows[0].contains(",Got,stage: input,") && rows[1].contains(",✓,✓,–,"),
        "{sheet}"
    );
    assert!(rows[2].ends_with(",,,✓,✓,✓,✓,✓,✓"), "{sheet}");
}

#[test]
fn what_needs_one_file_or_finds_none_is_refused() {
    let folder = study_group();
    for (args, cause) in [
        (&[".", "--watch"][..], "takes one source file"),
        (&[".", "--fix"], "takes one source file"),
        (&["민수/메모.txt", "민수/메모.txt"], "found no program"),
        (&["gone.py", "--watch"], "no such file"),
    ] {
        let message = refusal(judge(&folder, args));
        assert!(message.contains(cause), "{args:?}: {message}");
    }
}

#[test]
#[ignore = "needs Python"]
fn every_save_is_judged_however_it_is_made() {
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            self.0.kill().unwrap();
            self.0.wait().unwrap();
        }
    }
    let folder = study_group();
    let (file, draft) = (
        folder.path().join("broken.py"),
        folder.path().join("draft~"),
    );
    let mut command = process(&[
        "judge",
        "--json",
        "--budget",
        "0",
        "--wall-limit",
        "60",
        "--watch",
        "broken.py",
    ]);
    let mut judge = Running(
        command
            .current_dir(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let mut lines = BufReader::new(judge.0.stdout.take().unwrap()).lines();
    let mut next_verdict = || {
        serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()["verdict"].clone()
    };

    assert_eq!(next_verdict(), "CE");
    fs::write(&file, WRONG).unwrap();
    assert_eq!(next_verdict(), "WA");
    fs::write(&draft, RIGHT).unwrap();
    fs::remove_file(&file).unwrap();
    fs::rename(&draft, &file).unwrap();
    assert_eq!(next_verdict(), "AC");
}

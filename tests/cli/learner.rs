//! How a learner works: their own boards, hints, an editor's marks, and a fix written for them.

use std::fs;

use regex_lite::Regex;
use serde_json::{Value, json};

use crate::harness::{
    HUGE, MIDDLING, SHARK, SMALL, changed, folder_of, judge_in, refusal, stdout, unwrapped,
    verdict_of,
};

const RIGHT: &str = include_str!("../../examples/solution.py");
const WRONG_VALUE: &str = include_str!("../programs/wrong/wrong_column.py");
const THREE_FAULTS: &str = include_str!("../../examples/wrong/several_faults.py");
/// The shark eats fish 7, and cannot move.
const STUCK: &str = "7 3 3 6 6 7 12 5\n1 7 5 3 16 5 10 2\n15 6 8 3 2 5 9 5\n11 6 14 3 4 1 13 7\n";
const FIRST_FISH: &str = "print(input().split()[0])";

#[test]
fn own_boards_are_counted_and_the_first_that_fails_is_explained_as_it_is() {
    let windows: Vec<u8> = format!("\u{feff}{STUCK}\n{MIDDLING}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let folder = folder_of(&[
        ("a.txt", windows),
        ("b.txt", [SMALL, STUCK].concat().into()),
    ]);
    let greedy = [
        "--input",
        "a.txt",
        "--input",
        "b.txt",
        "--",
        SHARK,
        "solve",
        "--mistake",
        "shared-fish",
    ];
    let json = verdict_of(judge_in(&folder, &[&["--json"], &greedy[..]].concat()));
    assert_eq!(json["counterexample"]["board"], MIDDLING);
    assert_eq!(json["mistakes"], json!(["shared-fish"]));
    assert_eq!(
        [
            &json["input"]["boards"],
            &json["input"]["tried"],
            &json["input"]["first_failed"]
        ],
        [4, 4, 2]
    );
    let report = stdout(judge_in(&folder, &greedy), 1);
    let counted = format!(
        "Your boards: {} of 4 pass. The first that fails is board 2.",
        json["input"]["passed"]
    );
    assert!(
        report.contains(&counted) && report.contains(&format!("Your board 2\n{MIDDLING}")),
        "{report}"
    );
}

#[test]
fn a_program_is_followed_on_its_own_board_and_the_page_shows_that_one() {
    let program = include_str!("../programs/wrong/three_faults.py");
    let folder = folder_of(&[("a.py", program), ("예제 1.txt", HUGE)]);
    let json = verdict_of(judge_in(
        &folder,
        &["a.py", "예제 1.txt", "--json", "--html", "a.html"],
    ));
    assert_eq!(
        [
            &json["counterexample"]["board"],
            &json["difference"]["board"]
        ],
        [HUGE; 2]
    );
    assert!(json["repair"].is_object());
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.contains(r#"--input \"예제 1.txt\" --open"#) && page.contains("Your board 1"));
}

#[test]
fn the_suite_follows_own_boards_that_pass() {
    let folder = folder_of(&[("a.py", FIRST_FISH), ("in.txt", STUCK)]);
    let report = stdout(
        judge_in(&folder, &["a.py", "--input", "in.txt", "--budget", "0"]),
        1,
    );
    assert!(
        report.contains("Your 1 board passes.") && report.contains("Expected  19"),
        "{report}"
    );
}

#[test]
fn a_file_of_boards_is_never_ignored() {
    let cut = &SMALL[..30];
    let folder = folder_of(&[
        ("a.py", "if x"),
        ("in.txt", SMALL),
        ("cut.txt", cut),
        ("late.txt", &*format!("{SMALL}{cut}")),
    ]);
    for (args, cause) in [
        (&["in.txt"][..], "--input FILE"),
        (&["a.py", "--input", "cut.txt"], "cut.txt"),
        (&["a.py", "late.txt"], "late.txt"),
        (&["a.py", "--input", "gone.txt"], "no such file"),
        (&["-", "--input", "-"], "only one of"),
    ] {
        let said = refusal(judge_in(&folder, args));
        assert!(said.contains(cause), "{args:?}: {said}");
    }
    let said = judge_in(&folder, &["a.py", "cut.txt"])
        .output()
        .unwrap()
        .stderr;
    assert!(
        String::from_utf8(said)
            .unwrap()
            .contains("cut.txt is neither")
    );
}

#[test]
fn a_fix_is_written_in_the_files_own_encoding_beside_the_old_file() {
    let saved = |text: &str| {
        let text = text.replace('\n', "\r\n");
        [b"# \xbb\xf3\xbe\xee \xc0\xcc\xb5\xbf\r\n", text.as_bytes()].concat()
    };
    let forgetful = changed(RIGHT, "    sea[row][col] = EMPTY\n", "");
    let folder = folder_of(&[
        ("풀이.py", saved(&forgetful)),
        ("풀이.py.orig", b"mine".into()),
    ]);
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let json = verdict_of(judge_in(&folder, &["풀이.py", "--fix", "--json"]));
    let fixed = json["repair"]["source"]
        .as_str()
        .unwrap()
        .split_once('\n')
        .unwrap()
        .1;
    assert_eq!(read("풀이.py"), saved(&fixed.replace("\r\n", "\n")));
    assert_eq!(
        [read("풀이.py.orig"), read("풀이.py.2.orig")],
        [b"mine".into(), saved(&forgetful)]
    );
    stdout(judge_in(&folder, &["풀이.py", "--fix"]), 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn after_a_fix_the_report_says_what_was_written_and_shows_no_failing_board() {
    let wrong = changed(RIGHT, "range(1, 4)", "range(1, 3)");
    let line = 1 + wrong
        .lines()
        .position(|it| it.contains("range(1, 3)"))
        .unwrap();
    let folder = folder_of(&[("a.py", wrong)]);
    let output = judge_in(&folder, &["a.py", "--fix"]).output().unwrap();
    let [report, note] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(report.contains("range(1, 4)"), "{report}");
    assert!(
        !report.contains("Expected") && !report.contains("--open"),
        "{report}"
    );
    let told = format!("It changes 1 place, at line {line}.");
    assert!(crate::harness::unwrapped(&note).contains(&told), "{note}");
}

#[test]
fn a_long_line_is_cut_around_its_change() {
    let long = format!("range(1, 3):  # {}", "x".repeat(50_000));
    let folder = folder_of(&[("a.py", changed(RIGHT, "range(1, 4):", &long))]);
    for (option, shown) in [
        ("--html=page.html", "range(1, 4)"),
        ("--concise", "range(1, 4)"),
        ("--hint", "range(1, 3)"),
    ] {
        let report = stdout(judge_in(&folder, &["a.py", option]), 1);
        assert!(report.contains(shown) && report.len() < 5000, "{report}");
    }
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("range(1, 4)") && !page.contains(&"x".repeat(1000)));
}

#[test]
fn without_a_whole_fix_nothing_is_written() {
    let draft = include_str!("../../examples/wrong/half_written.py");
    let folder = folder_of(&[("a.py", draft)]);
    let said = judge_in(&folder, &["a.py", "--fix"])
        .assert()
        .code(1)
        .get_output()
        .stderr
        .clone();
    assert!(
        String::from_utf8(said)
            .unwrap()
            .contains("a.py is as it was")
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("a.py")).unwrap(),
        draft
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(
        refusal(judge_in(&folder, &["a.py", "--fix", "--hint"])).contains("cannot be used with")
    );
}

#[test]
fn a_level_of_hint_gives_away_nothing_of_the_next() {
    let folder = folder_of(&[("a.py", WRONG_VALUE)]);
    let whole = verdict_of(judge_in(&folder, &["a.py", "--json"]));
    let line = whole["lines"][0].as_u64().unwrap() as usize;
    let code = |text: &str| text.lines().nth(line - 1).unwrap().trim().to_owned();
    let secrets = [
        "fish moves".to_owned(),
        whole["message"].as_str().unwrap().to_owned(),
        code(WRONG_VALUE),
        code(whole["repair"]["source"].as_str().unwrap()),
    ];
    for (told, level) in (1..).zip(["--hint=stage", "--hint=symptom", "--hint"]) {
        let report = stdout(judge_in(&folder, &["a.py", level, "--html", "a.html"]), 1);
        let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
        let data = page
            .split_once(r#""data":{"#)
            .unwrap()
            .1
            .split_once("</script>")
            .unwrap()
            .0;
        for (index, secret) in secrets.iter().enumerate() {
            assert_eq!(
                unwrapped(&report).contains(secret),
                index < told,
                "{level}: {secret}\n{report}"
            );
            assert_eq!(data.contains(secret), index < told, "{level}: {secret}");
        }
        assert_eq!(
            [
                data.contains(r#""fault":null"#),
                data.contains(r#""run":null"#)
            ],
            [told < 2, told < 3]
        );
    }
    let json = verdict_of(judge_in(&folder, &["a.py", "--hint=symptom", "--json"]));
    assert_eq!(json["difference"]["kind"], whole["difference"]["kind"]);
    assert_eq!(
        [&json["lines"], &json["steps"], &json["difference"]["value"]],
        [&json!([]), &json!([]), &Value::Null]
    );
}

#[test]
fn a_traceback_is_shown_unless_its_line_is_more_than_the_hint() {
    let folder = folder_of(&[(
        "a.py",
        "import sys\nprint('mine', file=sys.stderr)\ninput()\n[][3]",
    )]);
    for (level, has_exception, has_line) in [
        ("stage", false, false),
        ("symptom", true, false),
        ("line", true, true),
    ] {
        for form in [&[][..], &["--json"], &["--concise"]] {
            let hint = format!("--hint={level}");
            let told = stdout(
                judge_in(&folder, &[&["a.py", "--budget", "0", &hint], form].concat()),
                1,
            );
            assert_eq!(told.contains("IndexError"), has_exception, "{told}");
            assert_eq!(
                ["line 4", "a.py:4", "[4]"]
                    .iter()
                    .any(|it| told.contains(it)),
                has_line,
                "{told}"
            );
            assert_eq!(
                told.contains("mine") && told.contains("Traceback"),
                has_line && form != ["--concise"],
                "{told}"
            );
        }
    }
}

#[test]
fn an_accepted_program_is_told_its_time_and_memory_beside_the_limits() {
    let folder = folder_of(&[("a.py", format!("held = b'x' * (100 << 20)\n{RIGHT}"))]);
    let report = stdout(
        judge_in(
            &folder,
            &["a.py", "--time-limit", "5", "--memory-limit", "400"],
        ),
        0,
    );
    let told = r"^AC  Accepted\nRight on all 400 boards of the suite.\nSlowest run: [\d,]+ ms \(limit 5,000 ms\)\nPeak memory: 1\d\d MB \(limit 400 MB\)\n\nThe file can be submitted as it is.\n$";
    assert!(Regex::new(told).unwrap().is_match(&report), "{report}");
}

#[test]
fn the_editors_patterns_in_the_manual_mark_the_lines() {
    let manual = include_str!("../../docs/editors.md");
    let task = manual
        .split_once("```json\n")
        .unwrap()
        .1
        .split_once("```")
        .unwrap()
        .0;
    assert!(include_str!("../../docs/editors.ko.md").contains(task));
    let task = &serde_json::from_str::<Value>(task).unwrap()["tasks"][0];
    let pattern = &task["problemMatcher"]["pattern"];
    let regex = Regex::new(pattern["regexp"].as_str().unwrap()).unwrap();
    // IntelliJ's own patterns: for its filter, and for a URL in any output.
    let filter = manual.split('`').find(|it| it.starts_with("$FILE_PATH$:"));
    let filter = (filter.unwrap())
        .replace("$FILE_PATH$", r"^((?:[A-Za-z]:)?[0-9 a-z_A-Z\-\\./]+)")
        .replace("$LINE$", r"\d+")
        .replace("$COLUMN$", r"\d+");
    let link = Regex::new(&format!(r"{filter}|\bfile:///[-A-Za-z0-9%_:./]+:\d+:\d+$")).unwrap();

    let folder = folder_of(&[
        ("내 풀이.py", THREE_FAULTS),
        ("broken.py", "\n\n  if x"),
        ("right.py", RIGHT),
    ]);
    for (name, status, expected) in [
        (
            "내 풀이.py",
            1,
            &["16:29 error", "42:13 error", "35:14 error"][..],
        ),
        ("broken.py", 1, &["3:3 error"]),
        ("right.py", 0, &["1:1 info"]),
    ] {
        let file = folder.path().join(name).display().to_string();
        let words = task["args"]
            .as_array()
            .unwrap()
            .iter()
            .skip(1)
            .map(|word| word.as_str().unwrap());
        let args = Vec::from_iter(words.map(|word| {
            if word == "${fileBasename}" {
                name
            } else {
                word
            }
        }));
        let output = stdout(judge_in(&folder, &args), status);
        let mark = |line: &str| {
            let found = regex.captures(line).expect(line);
            let [path, number, column, severity] = ["file", "line", "column", "severity"]
                .map(|it| &found[pattern[it].as_u64().unwrap() as usize]);
            assert_eq!(path, name);
            format!("{number}:{column} {severity}")
        };
        assert_eq!(
            Vec::from_iter(output.lines().map(mark)),
            expected,
            "{output}"
        );
        let output = stdout(judge_in(&folder, &["--concise", &file]), status);
        assert!(output.lines().all(|line| link.is_match(line)), "{output}");
    }
}

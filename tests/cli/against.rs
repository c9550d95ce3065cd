//! `shark judge --against` and `--prompt`

use std::fs;

use serde_json::{Value, json};

use crate::harness::{
    changed, folder_of, has_hangul, judge_in, refusal, stdout, unwrapped, verdict_of,
};

const WRONG: &str = include_str!("../../examples/wrong/grid_order.py");
const REPLY: &str = include_str!("../../examples/reply.md");
const SEVERAL: &str = include_str!("../../examples/wrong/several_faults.py");

fn right() -> String {
    let sorted = changed(WRONG, "in [fish for row", "in sorted([fish for row");
    changed(&sorted, "if fish[0]]:", "if fish[0]]):")
}

fn against(name: &str, own: &str, reply: &str, flags: &[&str]) -> Value {
    let folder = folder_of(&[(name, own), ("reply.txt", reply)]);
    verdict_of(judge_in(
        &folder,
        &[&[name, "--against", "reply.txt", "--json"], flags].concat(),
    ))
}

fn titles(json: &Value) -> Vec<&str> {
    let steps = json["steps"].as_array().unwrap().iter();
    steps.map(|step| step["title"].as_str().unwrap()).collect()
}

#[test]
fn only_the_needed_clause_of_a_reply_is_written_into_a_file_in_its_own_encoding() {
    let saved = |text: &str| {
        let text = format!("# 청소년 상어\n{text}")
            .replace('\n', "\r\n")
            .replace("    ", "\t");
        encoding_rs::EUC_KR.encode(&text).0.into_owned()
    };
    let folder = folder_of(&[("풀이.py", saved(WRONG))]);
    let judge = judge_in(&folder, &["풀이.py", "--against", "-", "--fix", "--json"]);
    let json = verdict_of(judge.stdin(REPLY));
    let wanted = json!({ "verdict": "AC", "counterexample": null, "changes": 5, "needed": 1 });
    assert_eq!(json["against"], wanted);
    assert_eq!(titles(&json), ["Move the fish in the order of their ids"]);
    assert_eq!(json["lines"], json!([9]));
    assert_eq!(
        fs::read(folder.path().join("풀이.py")).unwrap(),
        saved(&right())
    );
}

#[test]
fn each_fault_is_a_step_in_the_order_of_the_stages_and_debug_prints_are_the_last() {
    let own = changed(
        SEVERAL,
        "    answer = total\n",
        "    answer = total\n    print(board)\n",
    );
    let own = changed(&own, "answer = 0\n", "answer = 0\nprint('start')\n");
    let mended = changed(SEVERAL, "answer = total", "answer = max(answer, total)");
    let mended = changed(
        &mended,
        "== 0:\n            break",
        "== 0:\n            continue",
    )
    .replace("16)", "17)");
    let json = against(
        "a.py",
        &own,
        &mended.replace("total", "score").replace("== -1", "< 0"),
        &[],
    );
    assert_eq!(json["repair"]["source"], mended);
    let stages = json["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["stage"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(stages),
        ["fish-moves", "jumps", "total", "output"]
    );
    assert_eq!(titles(&json)[3], "Take out the debug prints");
}

#[test]
fn a_hint_has_the_line_and_none_of_the_reply() {
    let json = against("a.py", WRONG, REPLY, &["--hint"]);
    assert_eq!((&json["lines"], &json["steps"]), (&json!([8]), &json!([])));
    assert!(!json.to_string().contains("sorted"));
}

#[test]
fn a_version_that_is_still_wrong_is_told_with_what_it_mended_and_broke() {
    let reply = changed(&right(), "range(1, 4)", "range(1, 3)");
    let folder = folder_of(&[("a.py", WRONG), ("b.py", &reply)]);
    let report = stdout(
        judge_in(&folder, &["a.py", "--against", "b.py", "--fix"]),
        1,
    );
    for wanted in [
        "The other version is rejected: WA",
        "mended: A fish moves before one with a smaller id",
        "newly broken: The shark does not try a fish three cells away",
        "It fails on this board:",
    ] {
        assert!(unwrapped(&report).contains(wanted), "{wanted}\n{report}");
    }
    assert_eq!(report.matches("\nWA ").count(), 0, "{report}");
    assert_eq!(
        fs::read_to_string(folder.path().join("a.py")).unwrap(),
        WRONG
    );
}

#[test]
fn a_program_that_does_not_compile_gets_steps() {
    let own = changed(WRONG, "while True:", "while True");
    let json = against("a.py", &own, REPLY, &[]);
    assert_eq!(json["verdict"], "CE");
    assert_eq!(
        titles(&json),
        [
            "Mend the compile error",
            "Move the fish in the order of their ids"
        ]
    );
    assert_eq!(json["repair"]["source"], right());
}

#[test]
fn another_program_gives_no_steps_and_a_right_program_needs_none() {
    let other = include_str!("../../tools/slips/programs/dictionaries.py");
    let folder = folder_of(&[("a.py", WRONG), ("b.py", other)]);
    let report = stdout(
        judge_in(&folder, &["a.py", "--against", "b.py", "--concise"]),
        1,
    );
    assert!(
        report.contains("it is another program") && report.contains("smaller id"),
        "{report}"
    );
    let report = stdout(judge_in(&folder, &["b.py", "--against", "a.py"]), 0);
    assert!(report.contains("The other version is rejected"), "{report}");
}

#[test]
fn a_version_cannot_reach_the_users_files() {
    let folder = folder_of(&[("a.py", WRONG), ("notes", "mine")]);
    let notes = folder.path().join("notes");
    let reply = format!(
        "import os\nos.remove({:?})\n{}",
        notes.to_str().unwrap(),
        right()
    );
    let json = verdict_of(judge_in(&folder, &["a.py", "--against", "-", "--json"]).stdin(reply));
    assert_eq!(json["against"]["verdict"], "RE");
    assert!(
        json["against"]["counterexample"]["stderr"]
            .as_str()
            .unwrap()
            .contains("refused")
    );
    assert!(json["repair"].is_null() && notes.exists());
}

#[test]
fn a_reply_with_no_code_or_too_much_is_refused() {
    let long = "x = 1\n".repeat(50_000);
    let folder = folder_of(&[
        ("a.py", WRONG),
        ("none.md", "Sorry, I cannot help."),
        ("long.md", &long),
    ]);
    for (flags, wanted) in [
        (
            &["--against", "none.md"][..],
            "found no Python code in none.md",
        ),
        (&["--against", "long.md"], "over 256 KB"),
        (&["--against", "missing.md"], "missing.md"),
        (&["--against", "-", "--input", "-"], "standard input"),
        (&["a.py", "--prompt"], "takes one source file"),
    ] {
        let said = refusal(judge_in(&folder, &[&["a.py"], flags].concat()));
        assert!(unwrapped(&said).contains(wanted), "{said}");
    }
}

#[test]
fn a_prompt_has_the_source_the_board_and_the_rule_and_no_path() {
    let own = format!(
        "# C:\\Users\\minsu\\shark.py\n{}",
        changed(WRONG, "eaten + best", "eaten + best + [][x]")
    );
    let folder = folder_of(&[("minsu/minsu.py", own)]);
    let prompt = stdout(
        judge_in(&folder, &["minsu/minsu.py", "--prompt", "--lang", "ko"]),
        1,
    );
    assert!(
        has_hangul(&prompt) && prompt.contains("def move_fish(") && prompt.contains("IndexError"),
        "{prompt}"
    );
    assert!(
        prompt.contains("먼저 이동합니다") && prompt.contains("다음 입력의 정답은"),
        "{prompt}"
    );
    assert!(
        !prompt.contains("minsu") && !prompt.contains(folder.path().to_str().unwrap()),
        "{prompt}"
    );
}

/// One change, and a renaming and a comment that must not come with it.
fn is_mended(name: &str, right: &str, [old, new]: [&str; 2], renamed: &str) {
    assert!(right.contains(renamed));
    let reply = format!(
        "Try this.\n```\n// Mended.\n{}```",
        right.replace(renamed, "tidied")
    );
    let json = against(name, &changed(right, old, new), &reply, &[]);
    assert_eq!(json["repair"]["source"], right, "{}", json["against"]);
}

#[test]
#[ignore = "needs a JDK, g++, Node and rustc"]
fn every_language_with_a_grammar_gets_the_needed_change() {
    is_mended(
        "Main.java",
        include_str!("../../examples/Main.java"),
        ["<= 16", "< 16"],
        "best",
    );
    is_mended(
        "a.cpp",
        include_str!("../../examples/solution.cpp"),
        ["<= 16", "< 16"],
        "best",
    );
    is_mended(
        "a.js",
        include_str!("../programs/solution.js"),
        ["<= 16", "< 16"],
        "best",
    );
    is_mended(
        "a.rs",
        include_str!("../../examples/solution.rs"),
        ["..=16", "..16"],
        "best",
    );
}

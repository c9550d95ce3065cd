//! What the search for a fix may offer, and how long it goes on.

use std::fs;

use crate::harness::{changed, folder_of, judge_in, stdout, unwrapped, verdict_of};

const RIGHT: &str = include_str!("../../tools/slips/programs/deep_copy.py");

fn with_print(text: &str, print: &str) -> String {
    let call = "    move_all(sea, x, y)\n";
    changed(text, call, &format!("{call}    {print}\n"))
}

#[test]
fn a_fixed_file_has_no_debug_prints_whether_they_crash_or_are_its_only_fault() {
    let slip = changed(RIGHT, "range(1, 17)", "range(1, 16)");
    for text in [
        with_print(RIGHT, "print('at', x, y)"),
        with_print(&slip, "print('at', x, y)"),
        with_print(&slip, "print('at', sea[x + 1][y + 1])"),
    ] {
        let folder = folder_of(&[("a.py", &text)]);
        let report = stdout(judge_in(&folder, &["a.py", "--fix"]), 1);
        let fixed = fs::read_to_string(folder.path().join("a.py")).unwrap();
        assert_eq!(fixed, RIGHT, "{report}");
    }
}

#[test]
fn no_step_ends_a_crash_by_switching_the_search_off() {
    let call = "dfs(sea, nx, ny, total)";
    let text = changed(RIGHT, call, "dfs(sea, nx, ny, total + len(sea[0][0][0]))");
    let text = changed(&text, "range(1, 17)", "sorted(range(1, 17), key=str)");
    let folder = folder_of(&[("a.py", &text)]);
    let json = verdict_of(judge_in(&folder, &["a.py", "--json", "--search-time=3"]));
    let mut lines =
        (json["steps"].as_array().unwrap().iter()).flat_map(|it| it["lines"].as_array().unwrap());
    let is_faulty = |line: &str| line.contains("len(") || line.contains("key=");
    let text_of = |line: &serde_json::Value| text.lines().nth(line.as_u64().unwrap() as usize - 1);
    assert!(lines.all(|it| text_of(it).is_some_and(is_faulty)), "{json}");
    assert!(!json["broken"].as_array().unwrap().is_empty());
}

#[test]
fn a_search_that_runs_out_says_how_to_go_further() {
    let text = include_str!("../../examples/wrong/grid_order.py");
    let folder = folder_of(&[("a.py", text)]);
    let report = |time| unwrapped(&stdout(judge_in(&folder, &["a.py", time]), 1));
    let short = report("--search-time=1");
    assert!(short.contains("ran out of time"), "{short}");
    assert!(
        short.contains("shark judge a.py --search-time 3"),
        "{short}"
    );
    let none = report("--search-time=0");
    assert!(!none.contains("ran out of time") && none.contains("smaller id"));
}

//! The rules that a program breaks, and the stages that they are blamed on. Most need no search.

use serde_json::{Value, json};

use crate::harness::{changed, folder_of, has_hangul, judge_in, stdout, unwrapped, verdict_of};

/// It copies a grid of `[id, heading]` for each branch.
const COPYING: &str = include_str!("../../tools/slips/programs/deep_copy.py");
/// It keeps a grid, a table and flags in globals, and puts them back.
const RESTORING: &str = include_str!("../../tools/slips/programs/backup.py");

type Changes = [(&'static str, &'static str)];

/// The shark's old cell is taken to be the one before its new one.
const CLEARS_PASSED_CELL: (&str, &str) = (
    "        dfs(sea, nx, ny, total)\n",
    "        later = copy.deepcopy(sea)\n        later[nx - dx[d]][ny - dy[d]][0] = 0\n        dfs(later, nx, ny, total)\n",
);

fn with(right: &str, changes: &Changes) -> String {
    (changes.iter()).fold(right.to_owned(), |text, (old, new)| {
        changed(&text, old, new)
    })
}

fn judged(text: &str, flags: &[&str]) -> Value {
    verdict_of(judge_in(
        &folder_of(&[("a.py", text)]),
        &[&["a.py", "--json"], flags].concat(),
    ))
}

fn report(text: &str, flags: &[&str]) -> String {
    unwrapped(&stdout(
        judge_in(&folder_of(&[("a.py", text)]), &[&["a.py"], flags].concat()),
        1,
    ))
}

/// Each as `stage id situation`.
fn rules(json: &Value) -> Vec<String> {
    let words = |rule: &Value| {
        ["stage", "id", "situation"].map(|it| rule[it].as_str().unwrap_or("-").to_owned())
    };
    Vec::from_iter(
        json["broken"]
            .as_array()
            .unwrap()
            .iter()
            .map(|rule| words(rule).join(" ")),
    )
}

fn marks(json: &Value) -> String {
    let mark = |status: &Value| match status.as_str().unwrap() {
        "right" => '✓',
        "wrong" => '✗',
        "missing" => '–',
        _ => '?',
    };
    json["stages"]
        .as_object()
        .unwrap()
        .values()
        .map(mark)
        .collect()
}

fn line_of(text: &str, part: &str) -> Value {
    (1 + text.lines().position(|line| line.contains(part)).unwrap()).into()
}

#[test]
fn faults_in_one_move_and_in_other_stages_are_all_told_with_no_search() {
    let text = with(
        RESTORING,
        &[
            ("        fish[n][2] = d\n", ""),
            (
                "            fish[other][1] = c\n        grid[r][c] = other\n",
                "            fish[other][1] = c\n            grid[r][c] = other\n",
            ),
            ("    fish = old_fish\n", ""),
        ],
    );
    let json = judged(&text, &["--hint=symptom"]);
    let expected = [
        "fish-moves heading-kept turns",
        "fish-moves cell-left into-empty-cell",
        "branches restored -",
    ];
    assert_eq!(rules(&json), expected);
    for rule in &json["broken"].as_array().unwrap()[..2] {
        assert_eq!(rule["wrong"], rule["checked"]);
        assert_eq!(rule["lines"], json!([]));
    }
}

#[test]
fn a_stage_hides_the_rules_and_neither_hint_searches() {
    let text = with(COPYING, &[("range(1, 17)", "range(1, 16)")]);
    let folder = folder_of(&[("a.py", &text)]);
    for (hint, count) in [("--hint=stage", 0), ("--hint=symptom", 1)] {
        let output = judge_in(&folder, &["a.py", "--json", hint])
            .env("SHARK_TIMINGS", "1")
            .output()
            .unwrap();
        let json: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (marks(&json).as_str(), rules(&json).len()),
            ("✓✗✓✓✓✓", count)
        );
        let phases = String::from_utf8(output.stderr).unwrap().to_lowercase();
        assert!(
            phases.contains("watch") && !phases.contains("repair"),
            "{phases}"
        );
    }
    let json = judged(&text, &[]);
    assert_eq!(rules(&json), ["fish-moves takes-turn fish-16"]);
    assert_eq!(
        json["broken"][0]["lines"],
        json!([line_of(&text, "range(1, 16)")])
    );
    assert!(judged(COPYING, &[])["broken"].is_null());
}

#[test]
fn a_fault_is_blamed_on_its_own_stage_and_not_where_it_shows() {
    let stale_shark = [
        (
            "def move_all(sea: list[list[list[int]]], sx: int, sy: int)",
            "sx = sy = 0\ndef move_all(sea)",
        ),
        ("move_all(sea, x, y)", "move_all(sea)"),
    ];
    let cases: [(&str, &Changes, &str); 11] = [
        (
            COPYING,
            &[("data[2 * j + 1] - 1", "data[2 * j + 1]")],
            "input input-held -",
        ),
        (
            RESTORING,
            &[("        grid[r][c] = n\n", "")],
            "input input-held -",
        ),
        (
            RESTORING,
            &[("d = d % 8 + 1", "d = d % 8 or 8")],
            "fish-moves finishes-turn turns",
        ),
        (COPYING, &[CLEARS_PASSED_CELL], "jumps restored -"),
        (
            COPYING,
            &[("x + dx[d] * step", "x - dx[d] * step")],
            "jumps in-reach -",
        ),
        (
            COPYING,
            &[
                ("move_all(sea, x, y)", "move_all(board, x, y)"),
                (
                    "dfs(board, 0, 0, 0)",
                    "first = board[0][0][0]\nboard[0][0][0] = 0\ndfs(board, 0, 0, first)",
                ),
                (
                    "    sea = copy.deepcopy(sea)\n",
                    "    sea = copy.deepcopy(sea) if x or y else sea\n",
                ),
            ],
            "fish-moves eats -",
        ),
        (COPYING, &stale_shark, "jumps target turned-by-shark"),
        (
            RESTORING,
            &[("            grid[r][c] = 0\n", "")],
            "jumps target marked-cell-ahead",
        ),
        (
            RESTORING,
            &[("            alive[prey] = False\n", "")],
            "jumps prey-gone after-jump",
        ),
        (
            COPYING,
            &[("copy.deepcopy(sea)", "[row[:] for row in sea]")],
            "branches restored -",
        ),
        (
            COPYING,
            &[("print(answer)", "print(answer + 1)")],
            "output printed -",
        ),
    ];
    for (right, changes, rule) in cases {
        let json = judged(&with(right, changes), &["--hint=symptom"]);
        assert_eq!(rules(&json), [rule]);
        assert_eq!(marks(&json).matches('✗').count(), 1, "{rule}");
    }
}

#[test]
fn a_fault_that_fits_two_stages_is_blamed_on_neither() {
    let leak = (
        "            hunt(nr, nc, fish[prey][2], score + prey)",
        "            score += prey\n            hunt(nr, nc, fish[prey][2], score)",
    );
    let cases = [
        (("[True] * 17", "[False] * 17"), "??"),
        (("grid[r][c] = n\n", "grid[c][r] = n\n"), "??"),
        (leak, "✓✓✓??"),
    ];
    for (change, start) in cases {
        let json = judged(&with(RESTORING, &[change]), &["--hint=symptom"]);
        let marks = marks(&json);
        assert!(marks.starts_with(start) && !marks.contains('✗'), "{marks}");
        assert_eq!(rules(&json).len(), 1);
    }
}

#[test]
fn a_crash_after_the_search_is_no_fault_of_the_search() {
    let right = include_str!("../../examples/solution.py");
    let answer = "print(hunt(board, 0, 0))";
    let waits = [
        ("range(1, 17)", "range(1, 16)"),
        (answer, "print(hunt(board, 0, 0))\ninput()"),
    ];
    assert_eq!(marks(&judged(&with(right, &waits), &[])), "✓✗✓✓✓✗");

    let joins = with(right, &[(answer, "print('' + hunt(board, 0, 0))")]);
    let json = judged(&joins, &["--search-time=3"]);
    assert!(!marks(&json).chars().take(5).any(|it| it == '✗'), "{json}");
    assert_eq!(json["lines"], json!([line_of(&joins, "print(")]));
    // `'' * hunt(..)` does not crash, and prints nothing.
    assert!(!json["steps"].to_string().contains("'' *"), "{json}");
}

#[test]
fn headings_that_are_read_one_too_high_hide_no_fault_of_the_moves() {
    let changes = [
        ("data[2 * j + 1] - 1", "data[2 * j + 1]"),
        ("range(1, 17)", "range(2, 17)"),
    ];
    let json = judged(&with(COPYING, &changes), &["--hint=symptom"]);
    assert_eq!(
        rules(&json),
        ["input input-held -", "fish-moves takes-turn fish-1"]
    );
}

#[test]
#[ignore = "needs g++"]
fn a_fix_that_rewrites_the_loop_with_a_branchs_copy_in_it_is_found() {
    let folder = folder_of(&[(
        "a.cpp",
        include_str!("../programs/wrong/clears_passed_cell.cpp"),
    )]);
    let json = verdict_of(judge_in(&folder, &["a.cpp", "--json"]));
    assert_eq!(rules(&json), ["jumps restored -"]);
    assert_eq!(marks(&json), "✓✓✗✓✓✓");
    assert!(json["repair"].is_object());
    let title = "Let a jump change only the eaten fish";
    assert_eq!(json["steps"][0]["title"], title);
}

#[test]
fn a_shark_that_is_not_put_back_is_a_fault_of_the_branches() {
    let text = with(
        COPYING,
        &[
            (
                "    global answer\n",
                "    global answer, here, there, d\n    here, there = x, y\n",
            ),
            ("nx = x + dx[d] * step", "nx = here + dx[d] * step"),
            ("ny = y + dy[d] * step", "ny = there + dy[d] * step"),
        ],
    );
    let json = judged(&text, &["--hint=symptom"]);
    assert_eq!(rules(&json), ["branches shark-restored -"]);
}

#[test]
fn a_crash_is_in_the_stage_of_its_line_and_keeps_what_was_seen_before_it() {
    let late = with(COPYING, &[("print(answer)", "print(answr)")]);
    assert_eq!(marks(&judged(&late, &["--hint=stage"])), "✓✓✓✓✓✗");
    let told = report(&late, &["--hint=symptom"]);
    assert!(
        told.contains("The program uses a name that has no value there"),
        "{told}"
    );
    let early = with(COPYING, &[("    global answer\n", "")]);
    assert_eq!(marks(&judged(&early, &["--hint=stage"])), "✓???✗?");
    assert_eq!(report(&early, &[]).matches("UnboundLocalError").count(), 1);
}

#[test]
fn a_loop_that_moves_no_fish_or_is_a_recursion_is_still_found() {
    let still = with(COPYING, &[("nx >= 4 or ny", "nx <= 4 or ny")]);
    assert_eq!(
        rules(&judged(&still, &["--hint=symptom"])),
        ["fish-moves takes-turn -"]
    );
    let recursive = with(
        COPYING,
        &[
            (
                "sy: int) -> None:\n    for num in range(1, 17):\n",
                "sy: int, num: int) -> None:\n    if num <= 16:\n",
            ),
            (
                "        if x == -1:\n            continue\n",
                "        if x == -1:\n            move_all(sea, sx, sy, num + 1)\n            return\n",
            ),
            ("            sea[x][y][1] = nd\n", ""),
            (
                "sea[x][y]\n            break\n",
                "sea[x][y]\n            break\n        move_all(sea, sx, sy, num + 1)\n",
            ),
            ("move_all(sea, x, y)", "move_all(sea, x, y, 1)"),
        ],
    );
    assert_eq!(
        rules(&judged(&recursive, &["--hint=symptom"])),
        ["fish-moves heading-kept turns"]
    );
}

#[test]
fn a_draft_is_told_its_broken_rule_first_and_what_it_has_not_met() {
    let start = RESTORING.find("def hunt(").unwrap();
    let draft = format!(
        "{}alive[grid[0][0]] = False\ngrid[0][0] = SHARK\nswim()\n",
        &RESTORING[..start]
    );
    let moves = "        if other == 0:\n            grid[r][c] = 0\n        else:\n            grid[r][c] = other\n";
    let text = with(
        &draft,
        &[
            ("        fish[n][2] = d\n", ""),
            ("        grid[r][c] = other\n", moves),
        ],
    );
    let json = judged(&text, &[]);
    assert_eq!(
        json["message"],
        "A fish that has to turn is left with its old heading"
    );
    // The branch for an empty cell has never run, so the new statement goes in neither.
    let diff = json["steps"][0]["diff"].as_str().unwrap();
    assert!(diff.contains("\n+        fish[n]"), "{diff}");
    let told = report(&text, &["--hint=symptom"]);
    assert!(told.contains("Not checked yet, as no run has had one: a move into an empty cell."));
    assert!(!told.contains("Expected"), "{told}");
    assert!(has_hangul(&report(
        &text,
        &["--hint=symptom", "--lang", "ko"]
    )));
}

#[test]
fn an_own_board_gets_its_first_difference_whichever_fault_shows_there() {
    let text = include_str!("../../examples/wrong/several_faults.py");
    let board = "16 5 5 3 4 8 15 3\n1 7 6 7 2 6 3 6\n8 8 11 6 14 4 10 2\n9 5 7 6 12 5 13 4\n";
    let folder = folder_of(&[("a.py", text), ("in.txt", board)]);
    let json = verdict_of(judge_in(
        &folder,
        &["a.py", "--input", "in.txt", "--json", "--hint=symptom"],
    ));
    assert_eq!(json["difference"]["board"], board);
    assert_eq!(json["difference"]["kind"], "skipped");
    assert_eq!(marks(&json).matches('✗').count(), 3);
}

use crate::harness::{json_of, refusal, shark, stdout};

fn answers(boards: &str, options: &[&str]) -> Vec<String> {
    stdout(shark(&[&["solve"], options].concat()).stdin(boards), 0)
        .lines()
        .map(String::from)
        .collect()
}

#[test]
fn a_seed_gives_the_boards_that_it_always_has() {
    assert_eq!(
        stdout(shark(&["gen", "--seed", "1"]), 0),
        "11 8 9 3 1 7 16 4\n5 7 8 4 3 6 4 7\n10 2 7 3 13 8 12 3\n2 1 14 2 15 1 6 8\n"
    );
}

#[test]
fn the_number_of_jobs_changes_no_board() {
    let with = |jobs| {
        stdout(
            shark(&["gen", "-n", "3000", "--min-meals", "5", "--jobs", jobs]),
            0,
        )
    };
    assert_eq!(with("1"), with("5"));
}

#[test]
fn filters_are_met() {
    assert_eq!(
        answers(
            &stdout(shark(&["gen", "-n", "2", "--score", "136"]), 0),
            &[]
        ),
        ["136", "136"]
    );
    let deep = stdout(shark(&["gen", "--min-meals", "14"]), 0);
    assert!(
        json_of(shark(&["explain", "--json"]).stdin(deep), 0)["meals"]
            .as_array()
            .unwrap()
            .len()
            >= 14
    );
    let exposing = stdout(shark(&["gen", "--exposes", "score-only-at-wall"]), 0);
    assert_ne!(
        answers(&exposing, &[]),
        answers(&exposing, &["--mistake", "score-only-at-wall"])
    );
}

#[test]
fn impossible_and_unmet_filters_end_with_a_message() {
    assert!(refusal(shark(&["gen", "--score", "20", "--min-meals", "6"])).contains("at least 21"));
    assert!(refusal(shark(&["gen", "--score", "137"])).contains("from 1 to 136"));
    assert!(
        refusal(shark(&["gen", "--score", "1", "--exposes", "greedy"])).contains("gave up after")
    );
}

#[test]
fn stats_count_the_boards_of_gen() {
    let boards = stdout(shark(&["gen", "-n", "9000", "--seed", "3"]), 0);
    let (right, greedy) = (
        answers(&boards, &[]),
        answers(&boards, &["--mistake", "greedy"]),
    );
    let stats = json_of(
        shark(&[
            "stats", "-n", "9000", "--sample", "500", "--seed", "3", "--json",
        ]),
        0,
    );
    assert_eq!(
        stats["histogram"][15]["count"],
        right.iter().filter(|answer| *answer == "16").count()
    );
    let wrong = right
        .iter()
        .zip(&greedy)
        .take(500)
        .filter(|(right, greedy)| right != greedy)
        .count();
    let rate = stats["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|rate| rate["id"] == "greedy")
        .unwrap();
    assert_eq!(rate["wrong"], wrong);
}

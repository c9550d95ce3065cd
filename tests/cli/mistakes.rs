use crate::harness::{MIDDLING, SMALL, has_hangul, json_of, refusal, shark, stdout, unwrapped};

#[test]
fn every_mistake_is_explained_in_both_languages_on_a_board_that_shows_it() {
    let list = stdout(shark(&["mistakes"]), 0);
    for entry in json_of(shark(&["mistakes", "--json"]), 0)
        .as_array()
        .unwrap()
    {
        let (id, example) = (entry["id"].as_str().unwrap(), &entry["example"]);
        assert!(list.contains(id));
        let board = example["board"].as_str().unwrap();
        assert_eq!(
            stdout(shark(&[]).stdin(board), 0).trim(),
            example["expected"].to_string()
        );
        assert_eq!(
            stdout(shark(&["solve", "--mistake", id]).stdin(board), 0).trim(),
            example["got"]
        );
        assert_ne!(example["got"], example["expected"].to_string());

        let english = stdout(shark(&["mistakes", id]), 0);
        assert!(
            english.contains("Where it goes wrong") && !has_hangul(&english),
            "{english}"
        );
        assert!(
            english.lines().all(|line| line.chars().count() <= 80),
            "{english}"
        );
        let korean = json_of(shark(&["--lang", "ko", "mistakes", id, "--json"]), 0);
        for field in ["title", "does", "why", "fix"] {
            assert!(has_hangul(korean[field].as_str().unwrap()), "{id} {field}");
        }
    }
}

#[test]
fn solve_answers_as_the_mistake_would() {
    let boards = format!("{SMALL}{MIDDLING}");
    assert!(stdout(shark(&["solve", "--mistake", "greedy"]).stdin(&*boards), 0).starts_with("9\n"));
    assert!(
        stdout(
            shark(&["solve", "--mistake", "cumulative-turn"]).stdin(&*boards),
            0
        )
        .ends_with("\n29\n")
    );
    let crash = json_of(
        shark(&["solve", "--mistake", "single-backup", "--json"]).stdin(SMALL),
        0,
    );
    assert_eq!(
        crash,
        serde_json::json!({ "score": null, "failure": "crash" })
    );
}

#[test]
fn explain_shows_the_parting_or_says_that_the_mistake_hides() {
    let explain = |id| {
        unwrapped(&stdout(
            shark(&["explain", "--mistake", id]).stdin(SMALL),
            0,
        ))
    };
    assert!(explain("greedy").contains("After eating 2: it never tries fish 1 "));
    assert!(explain("last-meal-unscored").contains("still gives the right answer, 18"));
}

#[test]
fn a_mistyped_id_gets_a_suggestion() {
    assert!(refusal(shark(&["mistakes", "gredy"])).contains("Did you mean `greedy`?"));
}

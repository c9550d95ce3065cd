use serde_json::{Value, json};
use snapbox::file;
use unicode_width::UnicodeWidthStr;

use crate::harness::{HUGE, MIDDLING, SMALL, json_of, refusal, shark, stdout, unwrapped};

#[test]
fn the_terminal_shows_the_hunt_in_both_languages() {
    for (args, snapshot) in [
        (&["--lang", "en"][..], file!["snapshots/explain.en.txt"]),
        (&["--lang", "ko"], file!["snapshots/explain.ko.txt"]),
        (&["--lang", "en", "--tree"], file!["snapshots/tree.en.txt"]),
        (&["--lang", "ko", "--tree"], file!["snapshots/tree.ko.txt"]),
        (
            &["--lang", "en", "--moves", "--path", "2"],
            file!["snapshots/moves.en.txt"],
        ),
        (
            &["--lang", "ko", "--moves", "--path", "2"],
            file!["snapshots/moves.ko.txt"],
        ),
    ] {
        let run = shark(&[&["explain"], args].concat()).stdin(SMALL);
        run.assert().success().stdout_eq(snapshot.raw());
    }
}

#[test]
fn the_longest_output_fits_in_80_columns() {
    for lang in ["en", "ko"] {
        for mode in ["--moves", "--tree", "-"] {
            let text = stdout(shark(&["explain", "--lang", lang, mode]).stdin(HUGE), 0);
            assert_eq!(text.lines().find(|line| line.width() > 80), None);
        }
    }
}

#[test]
fn json_has_the_meals_the_events_and_on_request_the_tree() {
    let hunt = json_of(shark(&["explain", "--json", "--tree"]).stdin(MIDDLING), 0);
    assert_eq!(
        (&hunt["score"], &hunt["positions"]),
        (&json!(43), &json!(16))
    );
    assert_eq!(hunt["meals"][0], json!({"fish": 14, "row": 0, "col": 0}));
    assert_eq!(
        hunt["events"][0],
        json!({"type": "meal", "fish": 14, "at": [0, 0], "heading": 7})
    );
    assert_eq!(
        hunt["events"][1],
        json!({"type": "turn", "fish": 1, "faced": 5, "heading": 7, "degrees": 90, "blocked_by": "wall"})
    );
    assert_eq!(
        hunt["events"][2],
        json!({"type": "swap", "fish": 1, "from": [3, 1], "to": [3, 2], "with": 12})
    );
    fn size(node: &Value) -> usize {
        1 + node["children"]
            .as_array()
            .unwrap()
            .iter()
            .map(size)
            .sum::<usize>()
    }
    assert_eq!(size(&hunt["tree"]), 16);
}

#[test]
fn a_path_is_followed_with_or_without_the_first_meal() {
    for path in ["2,7", "7", "2 → 7"] {
        let hunt = json_of(
            shark(&["explain", "--json", "--path", path]).stdin(SMALL),
            0,
        );
        assert_eq!(
            (&hunt["score"], &hunt["best"]),
            (&json!(9), &json!(18)),
            "{path}"
        );
    }
}

#[test]
fn an_impossible_path_lists_what_was_in_reach() {
    let refused = |path| refusal(shark(&["explain", "--path", path]).stdin(SMALL));
    snapbox::assert_data_eq!(
        refused("2,16"),
        snapbox::str![[r#"
error: fish 16 is not in reach after 2; in reach: 4, 1, 7

"#]]
    );
    assert!(refused("2,7,1").contains("nothing is, and the hunt is over"));
    assert!(refused("2,17").contains("expected fish ids from 1 to 16"));
}

#[test]
fn two_boards_are_refused() {
    assert!(refusal(shark(&["explain"]).stdin(SMALL.repeat(2))).contains("several boards"));
}

#[test]
fn the_page_stays_under_a_megabyte_and_replaces_only_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let (page, notes) = (
        folder.path().join("hunt.html"),
        folder.path().join("notes.txt"),
    );
    for board in [SMALL, HUGE] {
        shark(&["explain", "--html"])
            .arg(&page)
            .stdin(board)
            .assert()
            .success();
    }
    assert!((100_000..1_000_000).contains(&page.metadata().unwrap().len()));

    std::fs::write(&notes, "mine").unwrap();
    assert!(refusal(shark(&["explain", "--html"]).arg(&notes).stdin(SMALL)).contains("left alone"));
    assert_eq!(std::fs::read_to_string(&notes).unwrap(), "mine");
}

#[test]
#[cfg(target_os = "linux")]
fn open_keeps_one_page_in_the_home_folder_and_replaces_only_a_page() {
    let home = tempfile::tempdir().unwrap();
    // With nothing on its PATH it finds no browser to start.
    let open = || {
        let command = shark(&["explain", "--open"]).stdin(SMALL);
        command.env("HOME", home.path()).env("PATH", home.path())
    };
    open().assert().success();
    open().assert().success();
    let page = home.path().join("teenage-shark.html");
    let files = home.path().read_dir().unwrap();
    let files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert_eq!(files, std::slice::from_ref(&page));

    std::fs::write(&page, "mine").unwrap();
    assert!(refusal(open()).contains("left alone"));
    assert_eq!(std::fs::read_to_string(&page).unwrap(), "mine");
}

fn with_mistake(board: &'static str, args: &[&str]) -> String {
    let run = shark(&[&["explain", "--mistake"], args].concat()).stdin(board);
    unwrapped(&stdout(run, 0))
}

#[test]
fn a_path_beside_a_mistake_is_played_with_that_mistake() {
    for (mistake, path, outcome) in [
        (
            "greedy",
            "2,1,15",
            "up to meal 1, but never from there to (0,2).",
        ),
        ("greedy", "2,7", "holds a total of 9. By the rules it is 9."),
        (
            "first-meal-uncounted",
            "2,1,15",
            "holds a total of 16. By the rules it is 18.",
        ),
    ] {
        let text = with_mistake(SMALL, &[mistake, "--path", path]);
        assert!(text.contains(outcome) && text.contains("Meal 2"), "{text}");
    }
}

#[test]
fn a_wrong_move_is_told_as_the_mistake_makes_it() {
    for (mistake, told) in [
        (
            "eaten-fish-swims",
            "fish 14 has been eaten, yet takes its turn and moves to (0,1).",
        ),
        (
            "last-fish-skipped",
            "With the mistake, fish 16 neither turns nor moves.",
        ),
        (
            "cumulative-turn",
            "With the mistake: fish 1 is at (2,2) facing ↗, fish 11 is at (3,1) facing ↗.",
        ),
    ] {
        let text = with_mistake(MIDDLING, &[mistake]);
        assert!(text.contains(told), "{text}");
    }
    // Only the two cells that the eaten fish touches are marked, in each sea.
    assert_eq!(
        with_mistake(MIDDLING, &["eaten-fish-swims"])
            .matches("→]")
            .count(),
        2
    );
}

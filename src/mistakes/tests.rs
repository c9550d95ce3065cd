use proptest::prelude::*;

use super::*;
use crate::search::{Tree, solve};
use crate::testing::{MIDDLING, SMALL, any_board, board, seeded};

const EMPTY_ENDING: &str = "3 7 14 5 1 1 11 5/7 2 4 7 6 7 2 2/8 3 5 4 16 3 15 1/12 7 9 7 10 2 13 6";
const ALL_EATEN: &str = "11 6 13 4 6 8 9 5/1 4 12 2 7 1 15 6/16 1 10 7 3 7 4 1/14 3 5 6 2 2 8 1";
const LAST_HEADING: &str = "11 8 5 1 12 3 1 1/4 4 7 2 3 8 2 6/13 3 9 6 8 7 16 6/10 2 15 2 14 5 6 2";

fn mistake(id: &str) -> &'static Mistake {
    Mistake::named(id).unwrap()
}

#[test]
fn models_do_what_real_programs_with_those_mistakes_did() {
    let observed = [
        ("score-only-at-wall", EMPTY_ENDING, Prediction::Answer(28)),
        ("last-meal-unscored", ALL_EATEN, Prediction::Answer(131)),
        ("start-heading-overflow", LAST_HEADING, Prediction::Crash),
        ("greedy", SMALL, Prediction::Answer(9)),
        ("shared-fish", SMALL, Prediction::Answer(10)),
        ("shared-grid", SMALL, Prediction::Answer(10)),
        ("headings-not-restored", SMALL, Prediction::Answer(97)),
        ("single-backup", SMALL, Prediction::Crash),
        ("cumulative-turn", MIDDLING, Prediction::Answer(29)),
        ("wrong-cell-cleared", MIDDLING, Prediction::Answer(38)),
    ];
    let modelled = observed.map(|(id, text, _)| (id, mistake(id).run(&board(text))));
    assert_eq!(
        modelled,
        observed.map(|(id, _, prediction)| (id, prediction))
    );
}

#[test]
fn a_model_that_never_ends_is_stopped() {
    let boards = crate::cases::random::boards(1).take(200);
    assert!(
        boards
            .into_iter()
            .any(|board| mistake("shared-fish").run(&board) == Prediction::Endless)
    );
}

#[test]
fn partings_name_the_moment() {
    let departure = |id, text| {
        let tree = Tree::new(&board(text));
        let parting = mistake(id).habits().parting(&board(text), &tree).unwrap();
        (parting.at.score(), parting.departure)
    };
    assert!(
        matches!(departure("greedy", SMALL), (2, Departure::SkipsJump(fish)) if fish.get() == 1)
    );
    assert!(
        matches!(departure("shared-fish", SMALL), (2, Departure::Restore(fish, _)) if fish.get() == 4)
    );
    assert!(matches!(
        departure("turn-forgotten", MIDDLING),
        (14, Departure::Swim(1, _))
    ));
    assert_eq!(
        departure("first-meal-uncounted", SMALL),
        (2, Departure::Total(0))
    );
    assert_eq!(
        departure("score-only-at-wall", EMPTY_ENDING),
        (41, Departure::LosesTotal)
    );
    assert_eq!(
        departure("start-heading-overflow", LAST_HEADING),
        (11, Departure::Fails)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn right_habits_solve_the_puzzle(board in any_board()) {
        prop_assert_eq!(Habits::RIGHT.run(&board), Prediction::Answer(solve(&board).into()));
    }

    #[test]
    fn the_greedy_model_plays_the_greedy_hunt(board in any_board()) {
        let total = greedy_end(Tree::new(&board).root()).score();
        prop_assert_eq!(mistake("greedy").run(&board), Prediction::Answer(total.into()));
    }

    #[test]
    fn every_wrong_outcome_has_a_parting_that_shows(board in any_board()) {
        let tree = Tree::new(&board);
        for mistake in Mistake::all().filter(|mistake| mistake.shows_on(&board, tree.root().best())) {
            let parting = mistake.habits().parting(&board, &tree);
            prop_assert!(parting.is_some(), "{}", mistake.id);
            if let Some((truth, wrong)) = parting.unwrap().pictures() {
                prop_assert_ne!(truth, wrong, "{}", mistake.id);
            }
        }
    }
}

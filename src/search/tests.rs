use proptest::prelude::*;

use super::*;
use crate::game::{Event, Sea, Shark};
use crate::testing::{FEAST, HUGE, MIDDLING, SMALL, any_board, board, seeded};

#[test]
fn known_boards_have_their_answers_and_position_counts() {
    for (text, answer, positions) in [
        (MIDDLING, 43, 16),
        (SMALL, 18, 5),
        (FEAST, 136, 78),
        (HUGE, 133, 339),
    ] {
        let tree = Tree::new(&board(text));
        assert_eq!(
            (tree.root().best(), tree.positions().len()),
            (answer, positions)
        );
        assert_eq!(solve(&board(text)), answer);
    }
}

#[test]
fn a_batch_of_only_the_largest_trees_fits_on_the_stack() {
    let boards = vec![board(HUGE); 2000];
    for (name, level) in vector_levels() {
        assert!(solve_many_at(level, &boards) == [133; 2000], "{name}");
    }
}

#[cfg(target_arch = "aarch64")]
#[test]
fn arm_processors_use_neon() {
    assert!(Level::new().as_neon().is_some());
}

#[cfg(feature = "cases")]
#[test]
fn a_batch_shared_among_threads_keeps_its_order() {
    let boards: Vec<_> = crate::cases::random::boards(7)
        .take(5 * SHARE + 77)
        .collect();
    let expected: Vec<u8> = boards
        .iter()
        .map(|board| Tree::new(board).root().best())
        .collect();
    assert!(solve_many(&boards) == expected);
    for (name, level) in vector_levels() {
        assert!(solve_many_at(level, &boards) == expected, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_vector_level_agrees_with_the_rules(boards in prop::collection::vec(any_board(), 0..300)) {
        let expected: Vec<u8> = boards.iter().map(|board| Tree::new(board).root().best()).collect();
        prop_assert_eq!(&solve_many(&boards), &expected);
        for (name, level) in vector_levels() {
            prop_assert_eq!(&solve_many_at(level, &boards), &expected, "{}", name);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_single_search_agrees_with_the_rules(board in any_board()) {
        for (name, level) in vector_levels() {
            prop_assert_eq!(single::solve_at(level, &board), Tree::new(&board).root().best(), "{}", name);
        }
    }

    /// The replay below knows no rules, as the page knows none.
    #[test]
    fn replayed_events_reproduce_every_position(board in any_board()) {
        for at in Tree::new(&board).positions() {
            let mut cells = board.cells().map(Some);
            let mut shark = None;
            for event in at.path().into_iter().flat_map(Position::events) {
                match event {
                    Event::Meal(meal) => {
                        let eaten = cells[meal.cell.index()].take().unwrap();
                        prop_assert_eq!((eaten.id, eaten.heading), (meal.fish, meal.heading));
                        shark = Some(Shark { cell: meal.cell, heading: meal.heading });
                    }
                    Event::Turn { fish, from, to, .. } => {
                        let turning = cells.iter_mut().flatten().find(|other| other.id == fish).unwrap();
                        prop_assert_eq!(std::mem::replace(&mut turning.heading, to), from);
                    }
                    Event::Move { fish, from, to } | Event::Swap { fish, from, to, .. } => {
                        let with = if let Event::Swap { with, .. } = event { Some(with) } else { None };
                        let ids = [from, to].map(|cell| cells[cell.index()].map(|fish| fish.id));
                        prop_assert_eq!(ids, [Some(fish), with]);
                        cells.swap(from.index(), to.index());
                    }
                }
            }
            prop_assert_eq!(&Sea { cells, shark: shark.unwrap() }, at.after_swims());
        }
    }

    #[test]
    fn the_best_hunt_is_the_first_that_reaches_the_answer(board in any_board()) {
        let tree = Tree::new(&board);
        let first = tree.positions().find(|at| at.score() == solve(&board)).unwrap();
        let meals: Vec<_> = first.path().into_iter().map(Position::meal).collect();
        prop_assert_eq!(best_hunt(&board), meals);
    }
}

//! The chosen boards that are built in. `tools/build_suite` wrote their files; see docs/internals/suite.md.

use crate::game::Board;
use crate::mistakes::Mistake;

/// In the order that the judge runs them.
pub fn boards() -> Vec<Board> {
    include_str!("suite.txt").lines().map(parse).collect()
}

/// Boards whose best hunt is the first that a search tries.
pub fn routes() -> Vec<Board> {
    include_str!("routes.txt").lines().map(parse).collect()
}

/// The simplest board found that `mistake` gets wrong.
pub fn simplest_for(mistake: &Mistake) -> Board {
    let mut lines = include_str!("simplest.txt")
        .lines()
        .filter_map(|line| line.split_once(' '));
    let (_, board) = lines
        .find(|&(id, _)| id == mistake.id)
        .expect("a test checks that every mistake has one");
    parse(board)
}

fn parse(line: &str) -> Board {
    line.parse().expect("a test reads every line")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cases::Complexity;
    use crate::cases::route::Route;
    use crate::search::{Tree, solve};

    fn exposing(mistake: &Mistake, boards: &[Board]) -> usize {
        boards
            .iter()
            .filter(|board| mistake.shows_on(board, solve(board)))
            .count()
    }

    #[test]
    fn it_has_at_most_400_different_boards() {
        let boards = boards();
        assert!(boards.len() <= 400);
        assert_eq!(boards.iter().collect::<HashSet<_>>().len(), boards.len());
    }

    #[test]
    fn it_catches_every_mistake_on_several_boards() {
        let boards = boards();
        for mistake in Mistake::all() {
            assert!(exposing(mistake, &boards) >= 5, "{}", mistake.id);
        }
    }

    #[test]
    fn its_first_ten_boards_are_simple_and_catch_all_but_the_rare_mistakes() {
        let first = &boards()[..10];
        assert!(
            first
                .iter()
                .all(|board| Tree::new(board).positions().len() <= 8)
        );
        let missed: Vec<&str> = Mistake::all()
            .filter(|m| exposing(m, first) == 0)
            .map(|m| m.id)
            .collect();
        assert_eq!(missed, ["score-only-at-wall", "last-meal-unscored"]);
    }

    #[test]
    fn both_first_routes_have_boards() {
        for route in [Route::Nearest, Route::Farthest] {
            assert_eq!(
                routes()
                    .iter()
                    .filter(|board| Route::of(&Tree::new(board)) == route)
                    .count(),
                16
            );
        }
    }

    #[test]
    fn each_mistakes_simplest_board_shows_it() {
        for mistake in Mistake::all() {
            assert_eq!(
                exposing(mistake, &[simplest_for(mistake)]),
                1,
                "{}",
                mistake.id
            );
        }
        for id in [
            "greedy",
            "cumulative-turn",
            "turn-forgotten",
            "empty-blocks-fish",
            "empty-blocks-shark",
        ] {
            let board = simplest_for(Mistake::named(id).unwrap());
            assert!(Complexity::of(&Tree::new(&board)).positions <= 5, "{id}");
        }
    }
}

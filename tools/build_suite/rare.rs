//! Boards for the endings, landings and meals that are too rare to be among the candidates.

use std::collections::HashSet;

use rayon::prelude::*;
use teenage_shark::internals::cases::neighbours::neighbour;
use teenage_shark::internals::cases::random::Dice;
use teenage_shark::internals::cases::sift::{Filter, sift};
use teenage_shark::internals::cases::situation::Situation;
use teenage_shark::internals::game::{Board, Cell, FishId, Heading};
use teenage_shark::internals::search::{Position, Tree};
use teenage_shark::internals::{OpenMeal, OpenPosition};

use crate::SEED;
use crate::best_hunt::situations;

const CLIMBS: u64 = 10_000;
const CLIMB_STEPS: usize = 5000;
/// A fish still in reach counts as this many points short of the best total.
const IN_REACH: u32 = 40;
/// The distance of a tree in which the situation does not even begin.
const FAR: u32 = 1 << 16;

/// Puts a board for each that `suite` lacks in place of its last boards, which add least.
pub fn complete(suite: &mut [Board]) {
    for last in (0..suite.len()).rev() {
        let covered: HashSet<Situation> = suite
            .iter()
            .flat_map(|board| situations(&Tree::new(board)))
            .collect();
        let Some(wanted) = all().find(|situation| !covered.contains(situation)) else {
            return;
        };
        let found = match wanted {
            Situation::Eaten { .. } => among_highest_scores(wanted),
            _ => (0..CLIMBS)
                .into_par_iter()
                .find_map_first(|stream| climb(wanted, stream)),
        };
        suite[last] = found.expect("each of them can be reached");
    }
}

fn all() -> impl Iterator<Item = Situation> {
    let places = Cell::all().flat_map(|cell| Heading::ALL.map(|heading| (cell, heading)));
    let places = places.flat_map(|(cell, heading)| {
        [
            Situation::Ending { cell, heading },
            Situation::Landing { cell, heading },
        ]
    });
    let meals =
        FishId::all().flat_map(|fish| (1..=16).map(move |meal| Situation::Eaten { fish, meal }));
    places.chain(meals)
}

/// Looks among the boards of `shark gen --score 136`. A hunt so long survives no small change.
fn among_highest_scores(wanted: Situation) -> Option<Board> {
    let highest = Filter {
        score: Some(136),
        ..Filter::default()
    };
    sift(highest, 0)
        .flatten()
        .flatten()
        .find(|board| situations(&Tree::new(board)).contains(&wanted))
}

/// Makes small changes to a random board, and keeps those that bring it no farther from `wanted`.
fn climb(wanted: Situation, stream: u64) -> Option<Board> {
    let mut dice = Dice::new(SEED + 4, stream);
    let (mut board, mut least) = (dice.board(), FAR);
    for _ in 0..CLIMB_STEPS {
        let next = neighbour(&board, &mut dice);
        let tree = Tree::new(&next);
        let distances = tree
            .positions()
            .filter_map(|at| distance(at, tree.root().best(), wanted));
        // Failing that, a larger tree has more chances.
        let distance = distances
            .min()
            .unwrap_or(FAR - tree.positions().len().min(30) as u32);
        if distance == 0 && situations(&tree).contains(&wanted) {
            return Some(next);
        }
        if distance <= least {
            (board, least) = (next, distance);
        }
    }
    None
}

/// How far `at` is from showing `wanted` on a hunt that reaches `answer`.
fn distance(at: Position<'_>, answer: u8, wanted: Situation) -> Option<u32> {
    let short = |total: u8| u32::from(answer - total);
    let is_at = |cell, heading| (at.meal().cell(), at.meal().heading()) == (cell, heading);
    match wanted {
        Situation::Ending { cell, heading } if is_at(cell, heading) => {
            Some(IN_REACH * at.children().len() as u32 + short(at.score()))
        }
        Situation::Landing { cell, heading } if is_at(cell, heading) && at.parent().is_some() => {
            Some(short(at.best()))
        }
        _ => None,
    }
}

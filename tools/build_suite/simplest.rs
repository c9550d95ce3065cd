//! The simplest board that each mistake gets wrong.

use rayon::prelude::*;
use teenage_shark::internals::cases::Complexity;
use teenage_shark::internals::cases::neighbours::neighbour;
use teenage_shark::internals::cases::random::Dice;
use teenage_shark::internals::game::Board;
use teenage_shark::internals::mistakes::{Mistake, Prediction};
use teenage_shark::internals::search::{Tree, solve};

use crate::SEED;

/// The simplest candidates are each made simpler by this many small changes.
const STARTS: usize = 20;
const DESCENT_STEPS: usize = 20_000;

pub fn for_each_mistake(candidates: &[Board]) -> Vec<(&'static Mistake, Board)> {
    let mut candidates = candidates.to_vec();
    candidates.par_sort_by_cached_key(complexity);
    let mistakes: Vec<&Mistake> = Mistake::all().collect();
    let simplest = |mistake: &'static Mistake| {
        let starts = candidates
            .iter()
            .filter(|board| shows(mistake, board))
            .take(STARTS);
        let ends = starts
            .enumerate()
            .map(|(index, &board)| descend(mistake, board, index));
        (
            mistake,
            ends.min_by_key(complexity)
                .expect("the candidates expose every mistake"),
        )
    };
    mistakes.into_par_iter().map(simplest).collect()
}

/// A search that never ends makes a poor example, and a slow one to judge.
pub fn shows(mistake: &Mistake, board: &Board) -> bool {
    ![Prediction::Answer(solve(board).into()), Prediction::Endless].contains(&mistake.run(board))
}

pub fn complexity(board: &Board) -> Complexity {
    Complexity::of(&Tree::new(board))
}

fn descend(mistake: &Mistake, start: Board, stream: usize) -> Board {
    let mut dice = Dice::new(SEED + 2, stream as u64);
    let mut best = (complexity(&start), start);
    // No tree is smaller than the three jumps from the corner, unless the shark cannot move at all.
    for _ in 0..DESCENT_STEPS {
        if best.0.positions <= 4 {
            break;
        }
        let next = neighbour(&best.1, &mut dice);
        if complexity(&next) <= best.0 && shows(mistake, &next) {
            best = (complexity(&next), next);
        }
    }
    best.1
}

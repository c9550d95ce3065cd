//! Finding the boards of a seed that meet a filter.

use rayon::prelude::*;

use super::random::{self, BLOCK_BOARDS};
use crate::game::Board;
use crate::mistakes::Mistake;
use crate::search::{best_hunt, solve_many};

/// The search gives up after this many boards in a row without a match…
const MOST_BOARDS: u64 = 100_000_000;
/// …or this many that needed a look at their tree or a mistake's run, which is far slower.
const MOST_CLOSE_LOOKS: u64 = 1_000_000;
/// Blocks searched at a time. It starts at one, so that an easy filter is met at once.
const LARGEST_WAVE: u64 = 32;

#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub score: Option<u8>,
    /// Meals in the best hunt.
    pub min_meals: u8,
    pub exposes: Option<&'static Mistake>,
}

impl Filter {
    /// The least that `min_meals` different fish add up to.
    pub fn least_score(&self) -> u8 {
        (1..=self.min_meals).sum()
    }

    /// The matches in one block, and how many close looks they took.
    fn search(&self, boards: Vec<Board>) -> (Vec<Board>, u64) {
        let (scores, least) = (solve_many(&boards), self.least_score());
        let mut looks = 0;
        let matches = boards.into_iter().zip(scores).filter(|&(board, score)| {
            if score < least || self.score.is_some_and(|wanted| wanted != score) {
                return false;
            }
            looks += u64::from(self.min_meals > 1 || self.exposes.is_some());
            (self.min_meals <= 1 || best_hunt(&board).len() >= self.min_meals.into())
                && self
                    .exposes
                    .is_none_or(|mistake| mistake.shows_on(&board, score))
        });
        (matches.map(|(board, _)| board).collect(), looks)
    }
}

/// The search gave up after this many boards in a row.
pub struct NoMatch(pub u64);

/// The matching boards of a seed in order, in batches that may be empty. Where it gives up does not
/// depend on the number of threads.
pub fn sift(filter: Filter, seed: u64) -> impl Iterator<Item = Result<Vec<Board>, NoMatch>> {
    let waves = std::iter::successors(Some(0..1), |last: &std::ops::Range<u64>| {
        Some(last.end..last.end + last.end.min(LARGEST_WAVE))
    });
    let blocks = waves.flat_map(move |wave| {
        wave.into_par_iter()
            .map(|index| filter.search(random::block(seed, index)))
            .collect::<Vec<_>>()
    });
    let (mut boards, mut looks) = (0, 0);
    blocks.map(move |(matches, block_looks)| {
        (boards, looks) = if matches.is_empty() {
            (boards + BLOCK_BOARDS as u64, looks + block_looks)
        } else {
            (0, 0)
        };
        if boards >= MOST_BOARDS || looks >= MOST_CLOSE_LOOKS {
            Err(NoMatch(boards))
        } else {
            Ok(matches)
        }
    })
}

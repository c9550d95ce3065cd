//! The best scores of many boards, with a different search position in each byte lane.
//!
//! One board is too small a job to spread out, so positions from many boards wait on one stack and
//! are expanded a vector's worth at a time, without a branch. Only positions in which the shark has
//! room ahead are ever pushed: one that faces a wall is scored by its parent.
//!
//! Everything here is `#[inline(always)]`, so that it is compiled with the instructions of the level
//! that [`dispatch!`] chose.

mod rules;
mod scores;
mod stack;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::game::Board;
use rules::{Jump, Rules};
use scores::Scores;
use stack::{
    BEST, BOARD_HIGH, BOARD_LOW, COLUMNS, Lanes, MAX_LANES, SCORE, SHARK, Stack, VECTORS_PER_BATCH,
};

/// The memory of one thread's search, kept between shares.
pub struct Search {
    stack: Stack,
    scores: Scores,
}

/// A vector's worth of positions after the fish have moved, and the jumps still to be searched.
#[derive(Clone, Copy)]
struct Expanded<S: Simd> {
    parents: Lanes<S>,
    jumps: usize,
    /// These three have an entry for each jump, of whatever length.
    parent_lanes: [u8; 3 * MAX_LANES],
    sharks: [u8; 3 * MAX_LANES],
    scores: [u8; 3 * MAX_LANES],
}

impl Search {
    pub fn new() -> Self {
        Self {
            stack: Stack::new(),
            scores: Scores::new(),
        }
    }

    /// Answers at most [`SHARE`](super::SHARE) boards.
    pub fn solve(&mut self, level: Level, boards: &[Board], answers: &mut [u8]) {
        dispatch!(level, simd => self.run(simd, boards));
        answers.copy_from_slice(&self.scores.fold()[..boards.len()]);
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, boards: &[Board]) {
        let rules = Rules::new(simd);
        let width = S::u8s::LEN;
        let mut waiting = boards.chunks(width).enumerate();
        let parents = [rules.lane; COLUMNS];
        let blank = Expanded {
            parents,
            jumps: 0,
            parent_lanes: [0; _],
            sharks: [0; _],
            scores: [0; _],
        };
        let mut batch = [blank; VECTORS_PER_BATCH];
        loop {
            // New boards top the stack up, so lanes run empty only at the very end.
            while self.stack.len() < VECTORS_PER_BATCH * width
                && let Some((chunk, boards)) = waiting.next()
            {
                self.admit(&rules, chunk * width, boards);
            }
            if self.stack.len() == 0 {
                return;
            }
            // All pops come before all pushes, so that no load waits on a store just made.
            let batch = &mut batch[..self.stack.len().div_ceil(width).min(VECTORS_PER_BATCH)];
            for expanded in batch.iter_mut() {
                self.expand(&rules, expanded);
            }
            for expanded in batch.iter() {
                self.push_children(simd, expanded);
            }
        }
    }

    /// Scores each board's first meal, and pushes the boards on which the shark can go on.
    #[inline(always)]
    fn admit<S: Simd>(&mut self, rules: &Rules<S>, first: usize, boards: &[Board]) {
        let padded: [Board; MAX_LANES];
        let whole_vector = if boards.len() == S::u8s::LEN {
            boards
        } else {
            padded = std::array::from_fn(|lane| boards[lane % boards.len()]);
            &padded
        };
        let fish = stack::columns_of(rules.simd, whole_vector);
        let Jump {
            shark,
            gain,
            goes_on,
        } = rules.first_meal(&fish);
        self.scores.start::<S>(first, gain);

        let kept = goes_on & rules.lane.simd_lt(boards.len() as u8);
        let lanes = rules.lane.compress(kept);
        let [high, low] = (first as u16).to_be_bytes();
        for (column, fish) in fish.into_iter().enumerate() {
            self.stack.write::<S>(column, fish.swizzle_dyn(lanes));
        }
        self.stack
            .write::<S>(BOARD_HIGH, S::u8s::splat(rules.simd, high));
        self.stack.write::<S>(BOARD_LOW, lanes + low);
        self.stack.write::<S>(BEST, gain.swizzle_dyn(lanes));
        self.stack.write::<S>(SHARK, shark.swizzle_dyn(lanes));
        self.stack.write::<S>(SCORE, gain.swizzle_dyn(lanes));
        self.stack.grow(count::<S>(kept));
    }

    /// Pops a vector's worth of positions, moves their fish, and scores each jump.
    #[inline(always)]
    fn expand<S: Simd>(&mut self, rules: &Rules<S>, out: &mut Expanded<S>) {
        let simd = rules.simd;
        let popped = self.stack.pop(S::u8s::LEN);
        let jumps = rules.round(popped, &mut out.parents);
        let score = popped.column(simd, SCORE);
        let is_filled = rules.lane.simd_lt(popped.count as u8);
        let (mut best, mut ended) = (popped.column(simd, BEST), is_filled);
        out.jumps = 0;
        for Jump {
            shark,
            gain,
            goes_on,
        } in jumps
        {
            let kept = goes_on & is_filled;
            let entries = out.jumps..out.jumps + S::u8s::LEN;
            rules
                .lane
                .compress(kept)
                .store_slice(&mut out.parent_lanes[entries.clone()]);
            shark
                .compress(kept)
                .store_slice(&mut out.sharks[entries.clone()]);
            (score + gain)
                .compress(kept)
                .store_slice(&mut out.scores[entries]);
            out.jumps += count::<S>(kept);
            best = best.max(score + gain);
            ended &= !kept;
        }
        out.parents[BOARD_HIGH] = popped.column(simd, BOARD_HIGH);
        out.parents[BOARD_LOW] = popped.column(simd, BOARD_LOW);
        out.parents[BEST] = best;
        self.scores.note::<S>(&out.parents, ended);
    }

    /// A child is its parent's lane with another shark and score.
    #[inline(always)]
    fn push_children<S: Simd>(&mut self, simd: S, expanded: &Expanded<S>) {
        let width = S::u8s::LEN;
        for start in (0..expanded.jumps).step_by(width) {
            let entries = start..start + width;
            let lanes = S::u8s::from_slice(simd, &expanded.parent_lanes[entries.clone()]);
            for column in 0..SHARK {
                self.stack
                    .write::<S>(column, expanded.parents[column].swizzle_dyn(lanes));
            }
            self.stack.write::<S>(
                SHARK,
                S::u8s::from_slice(simd, &expanded.sharks[entries.clone()]),
            );
            self.stack
                .write::<S>(SCORE, S::u8s::from_slice(simd, &expanded.scores[entries]));
            self.stack.grow(width.min(expanded.jumps - start));
        }
    }
}

#[inline(always)]
fn count<S: Simd>(mask: S::mask8s) -> usize {
    mask.to_bitmask().count_ones() as usize
}

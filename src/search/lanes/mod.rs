//! The best scores of many boards, with a different search position in each byte lane.
//!
//! One board is too small a job to spread out, so positions from many boards wait on one stack and
//! are expanded a vector's worth at a time, without a branch. Only positions in which the shark has
//! room ahead are ever pushed: one that faces a wall is scored by its parent.
//!
//! Everything here is `#[inline(always)]`, so that it is compiled with the instructions of the level
//! that [`dispatch!`] chose.

mod rules;
mod stack;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::SHARE;
use crate::game::Board;
use rules::{Jump, Rules};
use stack::{Lanes, MAX_LANES, Stack, VECTORS_PER_BATCH};

/// The memory of one thread's search, kept between shares.
pub struct Search {
    stack: Stack,
    /// By board, with room for a whole vector after the last.
    best: Box<[u8; SHARE + MAX_LANES]>,
}

/// A vector's worth of positions after the fish have moved, and the jumps still to be searched.
#[derive(Clone, Copy)]
struct Expanded<S: Simd> {
    parents: Lanes<S>,
    jumps: Jumps,
}

/// One entry for each jump worth searching, from all three lengths.
#[derive(Clone, Copy)]
struct Jumps {
    count: usize,
    parent_lane: [u8; 4 * MAX_LANES],
    shark: [u8; 4 * MAX_LANES],
    score: [u8; 4 * MAX_LANES],
}

impl Search {
    pub fn new() -> Self {
        Self {
            stack: Stack::new(),
            best: Box::new([0; SHARE + MAX_LANES]),
        }
    }

    /// Answers at most [`SHARE`] boards.
    pub fn solve(&mut self, level: Level, boards: &[Board], answers: &mut [u8]) {
        dispatch!(level, simd => self.run(simd, boards));
        answers.copy_from_slice(&self.best[..boards.len()]);
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, boards: &[Board]) {
        let rules = Rules::new(simd);
        let width = S::u8s::LEN;
        let mut waiting = boards.chunks(width).enumerate();
        let jumps = Jumps {
            count: 0,
            parent_lane: [0; _],
            shark: [0; _],
            score: [0; _],
        };
        let mut batch = [Expanded {
            parents: Lanes::zero(simd),
            jumps,
        }; VECTORS_PER_BATCH];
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
    fn admit<S: Simd>(&mut self, rules: &Rules<S>, first_index: usize, boards: &[Board]) {
        let simd = rules.simd;
        let fish = stack::columns_of(simd, boards);
        let opening = rules.first_meal(&fish);
        opening
            .gain
            .store_slice(&mut self.best[first_index..][..S::u8s::LEN]);
        let [high, low] = (first_index as u16).to_be_bytes();
        let board = [S::u8s::splat(simd, high), rules.lane + low];
        let roots = Lanes::<S> {
            fish,
            shark: opening.shark,
            score: opening.gain,
            board,
        };
        let kept = opening.goes_on & rules.lane.simd_lt(boards.len() as u8);
        self.stack
            .push(&roots.picked(rules.lane.compress(kept)), count::<S>(kept));
    }

    /// Pops a vector's worth of positions, moves their fish, and scores each jump.
    #[inline(always)]
    fn expand<S: Simd>(&mut self, rules: &Rules<S>, out: &mut Expanded<S>) {
        let (popped, filled) = self.stack.pop(rules.simd);
        let (fish, jumps) = rules.round(&popped.fish, popped.shark);
        out.parents = Lanes { fish, ..popped };
        out.jumps.count = 0;
        let is_filled = rules.lane.simd_lt(filled as u8);
        for Jump {
            shark,
            gain,
            goes_on,
        } in jumps
        {
            let kept = goes_on & is_filled;
            let entries = out.jumps.count..out.jumps.count + S::u8s::LEN;
            rules
                .lane
                .compress(kept)
                .store_slice(&mut out.jumps.parent_lane[entries.clone()]);
            shark
                .compress(kept)
                .store_slice(&mut out.jumps.shark[entries.clone()]);
            (popped.score + gain)
                .compress(kept)
                .store_slice(&mut out.jumps.score[entries]);
            out.jumps.count += count::<S>(kept);
        }
        let reached = popped.score + jumps[0].gain.max(jumps[1].gain).max(jumps[2].gain);
        let [high, low] = popped.board;
        for lane in 0..filled.min(S::u8s::LEN) {
            let best =
                &mut self.best[usize::from(u16::from_be_bytes([high[lane], low[lane]])) % SHARE];
            *best = reached[lane].max(*best);
        }
    }

    #[inline(always)]
    fn push_children<S: Simd>(&mut self, simd: S, Expanded { parents, jumps }: &Expanded<S>) {
        let width = S::u8s::LEN;
        for start in (0..jumps.count).step_by(width) {
            let entries = start..start + width;
            let children = Lanes::<S> {
                shark: S::u8s::from_slice(simd, &jumps.shark[entries.clone()]),
                score: S::u8s::from_slice(simd, &jumps.score[entries.clone()]),
                ..parents.picked(S::u8s::from_slice(simd, &jumps.parent_lane[entries]))
            };
            self.stack.push(&children, width.min(jumps.count - start));
        }
    }
}

#[inline(always)]
fn count<S: Simd>(mask: S::mask8s) -> usize {
    mask.to_bitmask().count_ones() as usize
}

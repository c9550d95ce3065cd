//! Answers and mistakes counted over random boards, in constant memory.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::random::{self, BLOCK_BOARDS};
use crate::mistakes::Mistake;
use crate::search::solve_many;

/// Running a mistake on a board takes about as long as drawing and solving this many.
const MODEL_COST: u64 = 80;

pub struct Stats {
    pub boards: u64,
    pub seed: u64,
    /// How many boards have each answer.
    pub answers: [u64; 137],
    /// How many of the first boards the mistakes were run on.
    pub sample: u64,
    /// With the number of those that each gets wrong.
    pub mistakes: Vec<(&'static Mistake, u64)>,
}

impl Stats {
    /// The units of work that [`Self::gather`] reports its progress in.
    pub fn work(boards: u64, sample: u64) -> u64 {
        boards + sample.min(boards) * Mistake::all().count() as u64 * MODEL_COST
    }

    pub fn gather(boards: u64, sample: u64, seed: u64, progress: impl Fn(u64) + Sync) -> Self {
        let sample = sample.min(boards);
        let mistakes: Vec<_> = Mistake::all()
            .map(|mistake| (mistake, AtomicU64::new(0)))
            .collect();
        let answers = [const { AtomicU64::new(0) }; 137];
        let done = AtomicU64::new(0);
        let advance = |work| progress(done.fetch_add(work, Ordering::Relaxed) + work);
        let block_length = BLOCK_BOARDS as u64;
        (0..boards.div_ceil(block_length))
            .into_par_iter()
            .for_each(|index| {
                let within =
                    |limit: u64| limit.saturating_sub(index * block_length).min(block_length);
                let block = &random::block(seed, index)[..within(boards) as usize];
                let scores = solve_many(block);
                let mut counts = [0; 137];
                scores
                    .iter()
                    .for_each(|&score| counts[usize::from(score)] += 1);
                for (total, count) in answers.iter().zip(counts) {
                    total.fetch_add(count, Ordering::Relaxed);
                }
                let sampled = &block[..within(sample) as usize];
                if !sampled.is_empty() {
                    mistakes.par_iter().for_each(|(mistake, total)| {
                        let wrong = sampled
                            .iter()
                            .zip(&scores)
                            .filter(|&(board, &score)| mistake.shows_on(board, score));
                        total.fetch_add(wrong.count() as u64, Ordering::Relaxed);
                        advance(sampled.len() as u64 * MODEL_COST);
                    });
                }
                advance(block.len() as u64);
            });
        let mistakes = mistakes
            .into_iter()
            .map(|(mistake, wrong)| (mistake, wrong.into_inner()))
            .collect();
        Self {
            boards,
            seed,
            answers: answers.map(AtomicU64::into_inner),
            sample,
            mistakes,
        }
    }

    pub fn mean(&self) -> f64 {
        let sum: u64 = (0..)
            .zip(self.answers)
            .map(|(score, count)| score * count)
            .sum();
        sum as f64 / self.boards as f64
    }
}

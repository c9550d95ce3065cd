//! A program as board in, outcome out, and running it on many boards at once.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Outcome, Run, Trouble};
use crate::game::Board;
use crate::search::solve;

pub trait Program: Sync {
    /// Runs that overlap are on different threads of the current rayon pool.
    fn run(&self, board: &Board) -> Result<Run, Trouble>;
}

/// One run, as remembered.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub board: Board,
    pub expected: u8,
    pub outcome: Outcome,
}

impl Observation {
    pub fn new(board: Board, run: &Run) -> Self {
        let expected = solve(&board);
        Self {
            board,
            expected,
            outcome: run.outcome(expected),
        }
    }

    pub fn failed(&self) -> bool {
        self.outcome.verdict.is_failure()
    }

    pub fn is_too_low(&self) -> bool {
        self.outcome
            .answer
            .is_some_and(|got| got < self.expected.into())
    }

    pub fn is_too_high(&self) -> bool {
        self.outcome
            .answer
            .is_some_and(|got| got > self.expected.into())
    }
}

/// The results of `work` on `0..count`, up to the first that `is_last`. Threads take the items in
/// order and whatever they did beyond that one is dropped, so their number makes no difference.
pub fn in_order<T: Send>(
    count: usize,
    work: impl Fn(usize) -> Result<T, Trouble> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>, Trouble> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let results = Mutex::new(Vec::new());
    rayon::broadcast(|_| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= end.load(Ordering::Relaxed) {
                return;
            }
            let result = work(index);
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            results
                .lock()
                .expect("no holder panics")
                .push((index, result));
        }
    });
    let mut results = results.into_inner().expect("no holder panics");
    results.sort_by_key(|&(index, _)| index);
    results
        .into_iter()
        .take(end.into_inner())
        .map(|(_, result)| result)
        .collect()
}

//! The suite, then any extra boards, up to the first failure.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::diff::{Comparison, compare};
use super::program::{Observation, in_order};
use super::{Program, Run, Trouble, Verdict};
use crate::cases::sift::{Wish, sift};
use crate::cases::suite;
use crate::game::Board;
use crate::search::Tree;

/// The least meals in an extra board's best hunt.
pub const EXTRA_MEALS: u8 = 8;
/// Boards drawn at a time.
const BATCH: usize = 4096;

#[derive(Clone, Copy)]
pub struct Plan {
    pub extra: u64,
    pub seed: u64,
    /// Runs for the inquiry into a failure.
    pub budget: usize,
}

impl Plan {
    pub fn length(&self) -> u64 {
        suite::boards().len() as u64 + self.extra
    }

    fn batches(&self) -> impl Iterator<Item = Vec<Board>> {
        let deep = Wish {
            min_meals: EXTRA_MEALS,
            ..Wish::default()
        };
        let mut extra = sift(deep, self.seed)
            .flatten()
            .flatten()
            .take(self.extra as usize);
        let extra =
            std::iter::from_fn(move || Some(extra.by_ref().take(BATCH).collect::<Vec<_>>()));
        std::iter::once(suite::boards()).chain(extra.take_while(|batch| !batch.is_empty()))
    }
}

/// A run that was not accepted, with all that it printed.
#[derive(Clone)]
pub struct Failure {
    pub seen: Observation,
    pub run: Run,
}

impl Failure {
    /// The grids that it printed, on either stream, compared with `tree`, which is its board's.
    pub fn grids<'a>(&self, tree: &'a Tree) -> Option<Comparison<'a>> {
        let logs = [&self.run.stdout, &self.run.stderr].into_iter();
        logs.map(|log| compare(&self.seen.board, tree, log))
            .find(Comparison::has_grids)
    }
}

pub struct Trial {
    /// In order, ending with the failure if there is one.
    pub seen: Vec<Observation>,
    /// The first failure or, with none, the first run that printed more than the answer.
    pub failure: Option<Failure>,
    /// The most CPU time that a run took.
    pub slowest: Duration,
}

impl Trial {
    /// `progress` is told how many runs are done.
    pub fn hold(
        program: &dyn Program,
        plan: Plan,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Self, Trouble> {
        let mut trial = Self {
            seen: Vec::new(),
            failure: None,
            slowest: Duration::ZERO,
        };
        let (done, first_noisy) = (AtomicU64::new(0), AtomicU64::new(u64::MAX));
        for boards in plan.batches() {
            let start = trial.seen.len();
            let attempt = |index: usize| {
                let run = program.run(&boards[index])?;
                let (seen, place) = (
                    Observation::new(boards[index], &run),
                    (start + index) as u64,
                );
                progress(done.fetch_add(1, Ordering::Relaxed) + 1);
                // Debug prints can be megabytes a run, so output is kept only if it may be shown.
                let is_noisy = seen.outcome.verdict == Verdict::Presentation;
                let may_be_shown = seen.failed()
                    || (is_noisy && first_noisy.fetch_min(place, Ordering::Relaxed) > place);
                Ok((seen, run.cpu, may_be_shown.then_some(run)))
            };
            for (seen, cpu, run) in in_order(boards.len(), attempt, |(seen, ..)| seen.failed())? {
                trial.seen.push(seen);
                trial.slowest = trial.slowest.max(cpu);
                if let Some(run) = run.filter(|_| seen.failed() || trial.failure.is_none()) {
                    trial.failure = Some(Failure { seen, run });
                }
                if seen.failed() {
                    return Ok(trial);
                }
            }
        }
        Ok(trial)
    }
}

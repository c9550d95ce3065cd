//! The suite, then any extra boards, up to the first failure.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::{Attempt, Job, Observation, Plan, Program, Run, Runner, Verdict};
use crate::cases::sift::{Filter, sift};
use crate::cases::suite;
use crate::game::Board;

/// The least meals in an extra board's best hunt.
pub const EXTRA_MEALS: u8 = 8;
/// Boards drawn at a time.
const BATCH: usize = 4096;

pub struct SuiteRun {
    /// In order, ending with the failure if there is one.
    pub seen: Vec<Observation>,
    /// The first failure or, with none, the first run that printed more than the answer.
    pub rejected: Option<Attempt>,
    /// The most CPU time that a run took.
    pub slowest: Duration,
}

pub async fn run<R: Runner>(program: &Program<'_, R>, plan: Plan) -> Result<SuiteRun, R::Error> {
    let mut result = SuiteRun {
        seen: Vec::new(),
        rejected: None,
        slowest: Duration::ZERO,
    };
    let first_noisy = AtomicUsize::new(usize::MAX);
    for boards in batches(plan) {
        let start = result.seen.len();
        let read = |index: usize, run: Run| {
            let (seen, place) = (Observation::new(boards[index], &run), start + index);
            if seen.failed() {
                return ControlFlow::Break((seen, run.cpu, Some(run)));
            }
            // Debug prints can be megabytes a run, so output is kept only if it may be shown.
            let may_be_shown = seen.outcome.verdict == Verdict::Presentation
                && first_noisy.fetch_min(place, Ordering::Relaxed) > place;
            ControlFlow::Continue((seen, run.cpu, may_be_shown.then_some(run)))
        };
        let jobs: Vec<Job> = boards.iter().map(|board| program.job(board)).collect();
        for (seen, cpu, run) in program.runner.run(&jobs, read).await? {
            result.seen.push(seen);
            result.slowest = result.slowest.max(cpu);
            if let Some(run) = run.filter(|_| seen.failed() || result.rejected.is_none()) {
                result.rejected = Some(Attempt { seen, run });
            }
            if seen.failed() {
                return Ok(result);
            }
        }
    }
    Ok(result)
}

fn batches(plan: Plan) -> impl Iterator<Item = Vec<Board>> {
    let deep = Filter {
        min_meals: EXTRA_MEALS,
        ..Filter::default()
    };
    let mut extra = sift(deep, plan.seed)
        .flatten()
        .flatten()
        .take(plan.extra as usize);
    let extra = std::iter::from_fn(move || Some(extra.by_ref().take(BATCH).collect::<Vec<_>>()));
    std::iter::once(suite::boards()).chain(extra.take_while(|batch| !batch.is_empty()))
}

//! The learner's own boards, the suite, then any extra boards, up to the first failure.
//!
//! A warm run is only a shortcut. The run that decides is made again in a fresh process, and so are
//! two boards of a program that passes: the first, and the one that took longest.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::Plan;
use crate::cases::sift::{Filter, sift};
use crate::cases::suite;
use crate::execution::{Attempt, Job, Observation, Peak, Program, Run, Runner, Verdict};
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
    pub most: Most,
}

/// The most that any run was seen to use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Most {
    /// Of a fresh process.
    pub cpu: Duration,
    pub memory: Option<Peak>,
}

/// None if a fresh process contradicts the warm runs.
pub async fn run<R: Runner>(
    program: &Program<'_, R>,
    own: &[Board],
    plan: Plan,
) -> Result<Option<SuiteRun>, R::Error> {
    let (mut result, slowest_warm) = run_boards(program, own, plan).await?;
    let Some(slowest_warm) = slowest_warm else {
        return Ok(Some(result));
    };
    let again = match &result.rejected {
        Some(rejected) if !rejected.run.is_warm => return Ok(Some(result)),
        Some(rejected) => vec![rejected.seen],
        None => vec![result.seen[0], slowest_warm],
    };
    let boards: Vec<Board> = again.iter().map(|seen| seen.board).collect();
    let fresh = program.attempts(&boards, Program::fresh_job).await?;
    for (warm, fresh) in again.iter().zip(fresh) {
        if warm.outcome != fresh.seen.outcome {
            return Ok(None);
        }
        result.most.cpu = result.most.cpu.max(fresh.run.cpu);
        result.most.memory = result.most.memory.max(fresh.run.memory);
        if let Some(rejected) = &mut result.rejected {
            *rejected = fresh;
        }
    }
    Ok(Some(result))
}

/// With the slowest of the warm runs, if there were any.
async fn run_boards<R: Runner>(
    program: &Program<'_, R>,
    own: &[Board],
    plan: Plan,
) -> Result<(SuiteRun, Option<Observation>), R::Error> {
    let mut slowest_warm: Option<(Duration, Observation)> = None;
    let mut result = SuiteRun {
        seen: Vec::new(),
        rejected: None,
        most: Most::default(),
    };
    let first_noisy = AtomicUsize::new(usize::MAX);
    'batches: for boards in std::iter::once(own.to_vec()).chain(batches(plan)) {
        let start = result.seen.len();
        let read = |index: usize, run: Run| {
            let (seen, place) = (Observation::new(boards[index], &run), start + index);
            // Debug prints can be megabytes a run, so output is kept only if it may be shown.
            let may_be_shown = seen.failed()
                || seen.outcome.verdict == Verdict::Presentation
                    && first_noisy.fetch_min(place, Ordering::Relaxed) > place;
            let kept = match may_be_shown {
                true => run,
                false => Run {
                    stdout: String::new(),
                    stderr: String::new(),
                    ..run
                },
            };
            let read = (Attempt { seen, run: kept }, may_be_shown);
            match seen.failed() {
                true => ControlFlow::Break(read),
                false => ControlFlow::Continue(read),
            }
        };
        let jobs: Vec<Job> = boards.iter().map(|board| program.job(board)).collect();
        for (Attempt { seen, run }, may_be_shown) in program.run(&jobs, read).await? {
            result.most.memory = result.most.memory.max(run.memory);
            result.seen.push(seen);
            if !run.is_warm {
                result.most.cpu = result.most.cpu.max(run.cpu);
            } else if slowest_warm.is_none_or(|(most, _)| run.cpu > most) {
                slowest_warm = Some((run.cpu, seen));
            }
            if seen.failed() || may_be_shown && result.rejected.is_none() {
                result.rejected = Some(Attempt { seen, run });
            }
            if seen.failed() {
                break 'batches;
            }
        }
    }
    Ok((result, slowest_warm.map(|(_, seen)| seen)))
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
    let all = std::iter::once(suite::boards()).chain(extra);
    all.take_while(move |batch| !batch.is_empty() && !plan.skips_suite)
}

//! Answers that depend on the order of a set of strings, which changes from run to run at an online
//! judge. Here the seeds of the hash are fixed, so that a report is the same on every run.

use super::{Attempt, Job, Outcome, Program, Runner};
use crate::game::Board;
use crate::language::{Mode, Source};

/// Beside the judge's own, 0. A set of two has the same order under all of them one time in 64.
const SEEDS: [u32; 6] = [1, 2, 3, 4, 5, 6];
/// Each seed is run on one board in this many.
const SHARE: usize = 3;
/// More would be no help.
const MOST_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct HashOrder {
    /// With seed 0.
    pub usual: Outcome,
    pub seed: u32,
    pub other: Outcome,
    /// Those that make a set.
    pub lines: Vec<u32>,
}

/// The first run that another seed makes fail.
pub async fn first_failure<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    boards: &[Board],
) -> Result<Option<(Attempt, HashOrder)>, R::Error> {
    for (seed, seeded) in seeded(program, source).await? {
        let share = boards.iter().copied().skip(seed as usize % SHARE);
        let share = Vec::from_iter(share.step_by(SHARE));
        if let Some(failure) = seeded.first_failure(&share, Program::job).await?
            && let Some(found) =
                compare(program, source, (seed, &seeded), failure.seen.board).await?
            && found.0.seen.failed()
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// Whether another seed changes the outcome of a run that has failed.
pub async fn find<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    Attempt { seen, .. }: &Attempt,
) -> Result<Option<HashOrder>, R::Error> {
    let seeded = seeded(program, source).await?;
    let jobs: Vec<Job> = seeded
        .iter()
        .map(|(_, it)| it.fresh_job(&seen.board))
        .collect();
    let runs = program.run_all(&jobs).await?;
    let differing = runs
        .iter()
        .position(|run| !run.outcome(seen.expected).repeats(&seen.outcome));
    let Some((seed, seeded)) = differing.map(|index| &seeded[index]) else {
        return Ok(None);
    };
    let found = compare(program, source, (*seed, seeded), seen.board).await?;
    Ok(found.map(|(_, order)| order))
}

/// None for a source that the seed cannot affect.
async fn seeded<'a, R: Runner>(
    program: &Program<'a, R>,
    source: &Source,
) -> Result<Vec<(u32, Program<'a, R>)>, R::Error> {
    if source.hashing_lines().is_none() {
        return Ok(Vec::new());
    }
    let versions = program
        .versions(&SEEDS.map(|seed| (source, Mode::HashSeed(seed))))
        .await?;
    let built = SEEDS.into_iter().zip(versions);
    Ok(built
        .filter_map(|(seed, version)| Some((seed, version?)))
        .collect())
}

/// Each seed is run twice, since a program may be unsteady for another reason.
async fn compare<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    (seed, seeded): (u32, &Program<'_, R>),
    board: Board,
) -> Result<Option<(Attempt, HashOrder)>, R::Error> {
    let usual = program.attempts(&[board; 2], Program::fresh_job).await?;
    let mut other = seeded.attempts(&[board; 2], Program::fresh_job).await?;
    let agree = |one: &Attempt, other: &Attempt| one.seen.outcome.repeats(&other.seen.outcome);
    if !agree(&usual[0], &usual[1]) || !agree(&other[0], &other[1]) || agree(&usual[0], &other[0]) {
        return Ok(None);
    }
    let mut lines = source.hashing_lines().unwrap_or_default();
    lines.truncate(MOST_LINES);
    let order = HashOrder {
        usual: usual[0].seen.outcome,
        seed,
        other: other[0].seen.outcome,
        lines,
    };
    Ok(Some((other.swap_remove(0), order)))
}

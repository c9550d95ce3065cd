//! Running a program that passes as another judge might: on its other builds, and with other hash seeds.

use std::cmp::Reverse;

use super::{Attempt, Program, Runner, builds, hash_order};
use crate::cases::suite;
use crate::game::Board;
use crate::language::{Mode, Source};
use crate::search::solve;

/// Boards from all through the suite, and those with the highest totals, whose searches go deepest.
const SPREAD: usize = 24;
const DEEPEST: usize = 6;

/// What the checks make of an edited source.
pub enum Edited<'a, R> {
    NotBuilt,
    /// A sanitizer objects.
    Unsound,
    /// Another build or hash seed is wrong on this board.
    Failed(Board),
    /// The judge's build of it, which has not been run yet.
    Sound(Program<'a, R>),
}

pub fn telling_boards() -> Vec<Board> {
    let mut suite = suite::boards();
    let spread = suite.iter().copied().step_by(suite.len().div_ceil(SPREAD));
    let mut boards = Vec::from_iter(spread);
    suite.retain(|board| !boards.contains(board));
    suite.sort_by_cached_key(|board| Reverse(solve(board)));
    boards.extend(&suite[..DEEPEST]);
    boards
}

/// Builds an edited version of `program`, and checks it as an accepted one is. `failed` are boards
/// to try before the usual ones.
pub async fn edited<'a, R: Runner>(
    program: &Program<'a, R>,
    source: &Source,
    failed: &[Board],
) -> Result<Edited<'a, R>, R::Error> {
    let (main, checks) =
        builds::with_checks(program.runner, &mut source.clone(), program.limits).await?;
    let Some(id) = builds::program(&main) else {
        return Ok(Edited::NotBuilt);
    };
    let edited = program.beside(id, checks);
    let boards = [failed, &telling_boards()].concat();
    if let Some(failure) = ordinary_failure(&edited, &boards).await? {
        return Ok(Edited::Failed(failure.seen.board));
    }
    if let Some((failure, _)) = hash_order::first_failure(&edited, source, &boards).await? {
        return Ok(Edited::Failed(failure.seen.board));
    }
    Ok(match sanitized_failure(&edited, &boards).await? {
        Some(Attempt { run, .. }) if source.failed_check(&run.stderr).is_some() => Edited::Unsound,
        Some(Attempt { run, seen }) if run.is_clean() => Edited::Failed(seen.board),
        _ => Edited::Sound(edited),
    })
}

/// It may also fail through no fault of the program's, as where a sanitizer cannot start.
pub async fn sanitized_failure<R: Runner>(
    program: &Program<'_, R>,
    boards: &[Board],
) -> Result<Option<Attempt>, R::Error> {
    match program.check(Mode::Sanitized) {
        Some(sanitized) => sanitized.first_failure(boards, Program::job).await,
        None => Ok(None),
    }
}

/// A build with no optimisation may meet a limit with nothing wrong in it, so that is no failure.
pub async fn ordinary_failure<R: Runner>(
    program: &Program<'_, R>,
    boards: &[Board],
) -> Result<Option<Attempt>, R::Error> {
    for build in [Mode::Quick, Mode::Poisoned]
        .into_iter()
        .filter_map(|mode| program.check(mode))
    {
        // What an unset variable holds is what a new process leaves on its stack.
        let failure = build.first_failure(boards, Program::fresh_job).await?;
        if let Some(failure) = failure.filter(|failure| failure.run.has_exited()) {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

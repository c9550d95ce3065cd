//! Whether right answers were luck: a program that passes is run as another judge might run it.

use super::plain::Plain;
use super::{Undefined, undefined};
use crate::execution::checks::{ordinary_failure, sanitized_failure, telling_boards};
use crate::execution::{Attempt, Program, Runner, hash_order};
use crate::language::{Message, Mode, Source};

pub enum Rechecked {
    Sound,
    /// Every ordinary build is right, but the sanitized one is not.
    Doubtful(Undefined),
    /// This run is wrong, for this cause.
    Rejected(Box<Attempt>, Plain),
}

/// `program` is right on the whole suite. `warnings` are the compiler's.
pub async fn accepted<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    warnings: &[Message],
) -> Result<Rechecked, R::Error> {
    let boards = telling_boards();
    if let Some((failure, order)) = hash_order::first_failure(program, source, &boards).await? {
        return Ok(Rechecked::Rejected(failure.into(), Plain::HashOrder(order)));
    }
    let mut program = program.beside(program.id, program.checks);
    let doubt = sanitized_failure(&program, &boards).await?;
    if doubt.is_some() {
        // The sanitizer may have stopped it before an unset variable could do harm.
        let poisoned = program.versions(&[(source, Mode::Poisoned)]).await?;
        program.checks.poisoned = poisoned[0].as_ref().map(|poisoned| poisoned.id);
    }
    let doubted = doubt.as_ref().map(|doubt| doubt.seen.board);
    let boards = Vec::from_iter(doubted.into_iter().chain(boards));
    let failure = ordinary_failure(&program, &boards).await?;
    let Some(board) = failure.as_ref().map(|it| it.seen.board).or(doubted) else {
        return Ok(Rechecked::Sound);
    };
    let optimised = program.attempts(&[board], Program::fresh_job).await?;
    let found = undefined::find(&program, source, warnings, &optimised[0]).await?;
    Ok(match (failure, found) {
        (Some(failure), found) => {
            let mut found = found.unwrap_or_default();
            // What the sanitizer met on another board is still the best lead.
            if found.message().is_none() {
                found.stopped_at = doubt.and_then(|it| source.sanitizer_error(&it.run.stderr));
            }
            Rechecked::Rejected(failure.into(), Plain::Undefined(found))
        }
        (None, Some(found)) => Rechecked::Doubtful(found),
        (None, None) => Rechecked::Sound,
    })
}

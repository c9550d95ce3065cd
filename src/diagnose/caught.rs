//! The exception behind a failure, even one that the program catches or that ends only a thread.

use super::cause::Cause;
use super::plain::Plain;
use crate::execution::{Attempt, Program, Runner};
use crate::language::{Message, Mode, Source};

/// The exception of a run that failed. If the run ends normally all the same, that becomes its `cause`,
/// unless more is known. One that leaves no trace is looked for in a copy, if the search `goes_on`.
pub async fn explain<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    attempt: &Attempt,
    cause: &mut Cause,
    goes_on: bool,
) -> Result<Option<Message>, R::Error> {
    let run = &attempt.run;
    let mut thrown = source.exception(&run.stderr);
    if thrown.is_none()
        && goes_on
        && run.has_exited()
        && let Some(telling) = source.with_handlers_telling()
        && let Some(copy) = program
            .versions(&[(&telling, Mode::Quick)])
            .await?
            .remove(0)
    {
        let again = copy
            .attempts(&[attempt.seen.board], Program::fresh_job)
            .await?;
        thrown = source.exception(&again[0].run.stderr);
    }
    let thrown =
        thrown.filter(|it| !run.is_clean() || !it.is_usual_end(run.last_number().is_some()));
    if let Some(Message { line, text }) = &thrown
        && run.is_clean()
        && matches!(
            cause,
            Cause::Plain(Plain::PrintsNothing | Plain::NoAnswer) | Cause::Narrowed { .. }
        )
    {
        // A number in the exception's own words is no answer.
        let is_printed = text
            .split_once(": ")
            .is_some_and(|(_, words)| run.stdout.trim_end().ends_with(words));
        let has_answer = run.last_number().is_some() && !is_printed;
        *cause = Cause::Plain(Plain::Thrown {
            line: *line,
            has_answer,
        });
    }
    Ok(thrown)
}

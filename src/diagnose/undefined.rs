//! Undefined behaviour, in the languages that have it: the failing board is run on other builds.

use super::{Attempt, Outcome, Program, Runner};
use crate::language::{Message, Mode, Source};

/// Each part is something that a run on the board shown has given.
#[derive(Clone, Debug, PartialEq)]
pub struct Undefined {
    /// Where a sanitizer stopped it.
    pub stopped_at: Option<Message>,
    /// How it ends with no optimisation, if that differs.
    pub unoptimised: Option<Outcome>,
    /// Filling unset variables with a pattern changes how it ends. The compiler may say which it is.
    pub unset_variable: Option<Option<Message>>,
}

impl Undefined {
    pub fn message(&self) -> Option<&Message> {
        let unset = self.unset_variable.as_ref().and_then(Option::as_ref);
        self.stopped_at.as_ref().or(unset)
    }
}

/// `warnings` are the compiler's.
pub async fn find<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    warnings: &[Message],
    shown: &Attempt,
) -> Result<Option<Undefined>, R::Error> {
    if !program.can_build(source, Mode::Sanitized) {
        return Ok(None);
    }
    let [sanitized, quick] = runs(program, source, shown, [Mode::Sanitized, Mode::Quick]).await?;
    let stopped_at = sanitized.and_then(|sanitized| source.sanitizer_error(&sanitized.run.stderr));
    let quick = quick.map(|quick| quick.seen.outcome);
    // A slower build may meet a limit that the other does not, with nothing undefined about it.
    let differs =
        |one: &Outcome, other: &Outcome| !one.repeats(other) && !one.verdict.is_over_a_limit();
    let unoptimised = quick.filter(|quick| differs(quick, &shown.seen.outcome));
    let warning = warnings
        .iter()
        .find(|warning| warning.is_about_unset_variable());

    let mut unset_variable = None;
    if let Some(quick) =
        quick.filter(|_| stopped_at.is_none() && (unoptimised.is_some() || warning.is_some()))
    {
        let [poisoned] = runs(program, source, shown, [Mode::Poisoned]).await?;
        let matters = poisoned.is_some_and(|poisoned| {
            differs(&poisoned.seen.outcome, &quick)
                || differs(&poisoned.seen.outcome, &shown.seen.outcome) && unoptimised.is_none()
        });
        unset_variable = matters.then(|| warning.cloned());
    }
    let is_shown = stopped_at.is_some() || unoptimised.is_some() || unset_variable.is_some();
    Ok(is_shown.then_some(Undefined {
        stopped_at,
        unoptimised,
        unset_variable,
    }))
}

/// The board shown, on each build that the toolchain can make.
async fn runs<R: Runner, const N: usize>(
    program: &Program<'_, R>,
    source: &Source,
    shown: &Attempt,
    modes: [Mode; N],
) -> Result<[Option<Attempt>; N], R::Error> {
    let board = shown.seen.board;
    let versions = program.versions(&modes.map(|mode| (source, mode))).await?;
    let jobs: Vec<_> = versions
        .iter()
        .flatten()
        .map(|version| version.fresh_job(&board))
        .collect();
    let mut runs = program.run_all(&jobs).await?.into_iter();
    Ok(std::array::from_fn(|index| {
        versions[index].as_ref()?;
        Some(Attempt::new(board, runs.next()?))
    }))
}

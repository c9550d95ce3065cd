//! Undefined behaviour, in the languages that have it: one board is run on the program's other builds.

use crate::execution::{Attempt, Outcome, Program, Runner};
use crate::game::Board;
use crate::language::{Message, Mode, Source};

/// Each part is something that a run has given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undefined {
    /// Where a sanitizer stopped it.
    pub stopped_at: Option<Message>,
    /// The words of a check that stopped it, and did not say where.
    pub failed_check: Option<String>,
    /// A variable whose first contents change how it ends.
    pub unset_variable: Option<Message>,
    pub difference: Option<Disagreement>,
}

/// How one board ends on the judge's build, and on another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disagreement {
    pub optimised: Outcome,
    pub mode: Mode,
    pub other: Outcome,
}

impl Undefined {
    pub fn message(&self) -> Option<&Message> {
        self.stopped_at.as_ref().or(self.unset_variable.as_ref())
    }
}

/// `shown` is a run of the judge's build, and `warnings` are the compiler's. It builds nothing,
/// unless an unset variable matters and the compiler has not said which.
pub async fn find<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    warnings: &[Message],
    shown: &Attempt,
) -> Result<Option<Undefined>, R::Error> {
    let (board, optimised) = (shown.seen.board, shown.seen.outcome);
    let modes = [Mode::Quick, Mode::Poisoned, Mode::Sanitized].into_iter();
    let (modes, jobs): (Vec<_>, Vec<_>) = modes
        .filter_map(|mode| Some((mode, program.check(mode)?.fresh_job(&board))))
        .unzip();
    let mut runs = Vec::from_iter(modes.into_iter().zip(program.run_all(&jobs).await?));
    let sanitized = runs.iter().find(|(mode, _)| *mode == Mode::Sanitized);
    let stopped_at = sanitized.and_then(|(_, run)| source.sanitizer_error(&run.stderr));
    let unplaced = sanitized.filter(|(_, run)| stopped_at.is_none() && !run.is_clean());
    let failed_check = unplaced.and_then(|(_, run)| source.failed_check(&run.stderr));

    // A slower build may meet a limit, and a sanitizer may fail to start, with nothing undefined.
    runs.retain(|(mode, run)| run.is_clean() || (run.has_exited() && *mode != Mode::Sanitized));
    let outcomes = runs
        .iter()
        .map(|(mode, run)| (*mode, run.outcome(shown.seen.expected)));
    let mut differences = outcomes
        .clone()
        .filter(|(_, other)| !other.repeats(&optimised));
    let difference = differences.next().map(|(mode, other)| Disagreement {
        optimised,
        mode,
        other,
    });

    let unfilled = outcomes.clone().find(|(mode, _)| *mode == Mode::Quick);
    let unfilled = unfilled.map_or(optimised, |(_, outcome)| outcome);
    let mut unset_variable = None;
    if stopped_at.is_none() && outcomes.clone().any(|(_, it)| !it.repeats(&unfilled)) {
        unset_variable = match warnings.iter().find(|it| it.is_about_unset_variable()) {
            Some(warning) => Some(warning.clone()),
            None => search_unset(program, source, board).await?,
        };
    }
    let found = Undefined {
        stopped_at,
        failed_check,
        unset_variable,
        difference,
    };
    Ok((found != Undefined::default()).then_some(found))
}

/// Bisects the local variables that are declared without a value, for one that changes the outcome
/// when it starts at zero instead of being filled.
async fn search_unset<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    board: Board,
) -> Result<Option<Message>, R::Error> {
    let unset = source.unset_variables();
    let outcome = async |zeroed: usize| -> Result<Option<Outcome>, R::Error> {
        let zeroed = source.with_zeroed(&unset[..zeroed]);
        let Some(Some(built)) = program.versions(&[(&zeroed, Mode::Poisoned)]).await?.pop() else {
            return Ok(None);
        };
        Ok(Some(
            built.attempts(&[board], Program::fresh_job).await?[0]
                .seen
                .outcome,
        ))
    };
    let Some(filled) = outcome(0).await? else {
        return Ok(None);
    };
    // Zeroing the first `same` changes nothing, and zeroing the first `changed` does.
    let (mut same, mut changed) = (0, unset.len() + 1);
    while changed - same > 1 {
        let middle = same.midpoint(changed);
        match outcome(middle).await? {
            Some(outcome) if outcome.repeats(&filled) => same = middle,
            Some(_) => changed = middle,
            None => return Ok(None),
        }
    }
    Ok(unset.get(same).map(|variable| variable.message()))
}

//! From a failing board to a line and a fix. The verdict is settled, and nothing here changes it.

use super::cause::{Cause, Finding, Found};
use super::undefined::{self, Undefined};
use super::watch::{self, Watched};
use super::{Counterexample, Program, Runner, repair};
use crate::language::{Message, Source};

/// More would be no help.
const MOST_LINES: usize = 5;

pub struct Failure {
    /// The simplest found.
    pub counterexample: Counterexample,
    pub cause: Cause,
    /// What it dies of on that board.
    pub exception: Option<Message>,
    pub undefined: Option<Undefined>,
    /// Those that the rest of the report does not already give.
    pub compiler_warnings: Vec<Message>,
    pub watched: Watched,
    pub repair: Option<repair::Repair>,
    /// Source lines to look at, likeliest first.
    pub lines: Vec<u32>,
    /// The first of them is one that a verified repair changes, whether or not that is shown.
    pub is_line_proved: bool,
}

pub struct Examined<'a, R> {
    pub program: &'a Program<'a, R>,
    pub source: Option<&'a Source>,
    pub compiler_warnings: &'a [Message],
}

impl<R: Runner> Examined<'_, R> {
    /// Unless it `goes_on`, it runs nothing more.
    pub async fn failure(&self, found: Found, goes_on: bool) -> Result<Failure, R::Error> {
        let mut failure = Failure {
            counterexample: Counterexample::new(found.simplest),
            cause: found.cause,
            exception: None,
            undefined: None,
            compiler_warnings: Vec::new(),
            watched: Watched::default(),
            repair: None,
            lines: Vec::new(),
            is_line_proved: false,
        };
        let Some(source) = self.source else {
            return Ok(failure);
        };
        let (program, shown) = (self.program, &failure.counterexample);
        if !shown.attempt.run.is_clean() || shown.attempt.run.last_number().is_none() {
            failure.exception = source.exception(&shown.attempt.run.stderr);
        }
        if goes_on {
            failure.undefined =
                undefined::find(program, source, self.compiler_warnings, &shown.attempt).await?;
        }
        let messages = failure
            .exception
            .iter()
            .chain(failure.undefined.iter().filter_map(Undefined::message));
        let mut evident: Vec<u32> = messages.map(|message| message.line).collect();
        if let Cause::Plain(cause) = &failure.cause {
            evident.splice(..0, cause.lines());
        }
        failure.compiler_warnings = self.compiler_warnings.to_vec();
        failure
            .compiler_warnings
            .retain(|warning| !evident.contains(&warning.line));
        let warned = failure.compiler_warnings.iter().map(|warning| warning.line);
        if goes_on {
            let suspects: Vec<u32> = evident.iter().copied().chain(warned.clone()).collect();
            failure.watched = watch::watch(program, source, shown, &found.seen).await?;
            failure.repair = repair::repair(
                program,
                source,
                shown,
                &found.seen,
                &failure.watched,
                &suspects,
            )
            .await?;
        }

        // A crash comes after the parting that leads to it, but is surer than watching's later guesses.
        let (likeliest, others) = failure
            .watched
            .lines
            .split_at(failure.watched.lines.len().min(1));
        let repaired = failure.repair.iter().flat_map(|repair| &repair.lines);
        let ranked = repaired
            .chain(likeliest)
            .chain(&evident)
            .copied()
            .chain(warned)
            .chain(others.iter().copied());
        for line in ranked {
            if !failure.lines.contains(&line) && failure.lines.len() < MOST_LINES {
                failure.lines.push(line);
            }
        }
        failure.is_line_proved = failure.repair.is_some();
        failure.drop_doubtful_findings();
        Ok(failure)
    }
}

impl Failure {
    /// Whether its variables were seen to part from the rules.
    pub fn has_parting(&self) -> bool {
        self.watched.parting.is_some()
    }

    /// A pattern in the outcomes gives way to what was seen inside the program.
    fn drop_doubtful_findings(&mut self) {
        if let Cause::Narrowed { findings, .. } = &mut self.cause {
            findings.retain(|finding| self.undefined.is_none() && fits(finding, &self.watched));
        }
    }
}

/// Whether the variables leave room for the cause that a finding's id suggests.
fn fits(finding: &Finding, watched: &Watched) -> bool {
    watched
        .parting
        .as_ref()
        .is_none_or(|parting| match finding {
            Finding::StateLeaks { .. } => watched.is_after_backtracking(),
            Finding::ChoiceUnexplored(_) => parting.keeps_the_rules(),
            _ => true,
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::cause::Tally;
    use crate::diagnose::watch::{Cause, Event, Parting, Stored};
    use crate::game::Cell;

    #[test]
    fn a_finding_gives_way_to_another_cause_in_the_variables() {
        let later = Tally { hits: 2, boards: 9 };
        let findings = [
            Finding::StateLeaks { first: 9, later },
            Finding::ChoiceUnexplored(10),
            Finding::AlwaysTooLow(10),
        ];
        let kept = |event, cause| {
            let parting = Some(Parting {
                position: 0,
                moved: 0,
                event,
                write: None,
                cause,
                cells: Default::default(),
                wrong: Vec::new(),
            });
            let watched = Watched {
                parting,
                ..Watched::default()
            };
            findings.map(|finding| fits(&finding, &watched))
        };
        assert!(findings.iter().all(|it| fits(it, &Watched::default())));
        let start = |is_later| Event::WrongStart { is_later };
        assert_eq!(kept(start(true), None), [true, false, true]);
        assert_eq!(kept(start(false), None), [false, false, true]);
        assert_eq!(kept(Event::Skipped(1), None), [false, true, true]);
        let stored = Stored {
            element: "a[0][0]".into(),
            value: Some(-1),
            line: Some(1),
        };
        let blocked = Cause::Blocked(Cell::all().next().unwrap(), stored);
        assert_eq!(kept(Event::Skipped(1), Some(blocked)), [false, false, true]);
    }
}

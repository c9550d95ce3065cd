//! From a failing board to a line and a fix. The verdict is settled, and nothing here changes it.

use super::cause::{Cause, Finding, Found};
use super::plain::Plain;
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
        failure.compiler_warnings = self.compiler_warnings.to_vec();
        failure
            .compiler_warnings
            .retain(|warning| !evident.contains(&warning.line));
        match &failure.cause {
            Cause::Plain(Plain::WritesFile { file, .. }) => evident.push(file.line as u32),
            Cause::Plain(Plain::Unflushed { line, .. }) => evident.push(*line),
            _ => {}
        }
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
        let (is_undefined, has_parting) = (self.undefined.is_some(), self.has_parting());
        let is_leak = self.watched.is_after_backtracking();
        if let Cause::Narrowed { findings, .. } = &mut self.cause {
            findings.retain(|finding| match finding {
                Finding::StateLeaks { .. } => !is_undefined && (is_leak || !has_parting),
                _ => !is_undefined,
            });
        }
    }
}

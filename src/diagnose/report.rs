//! All that there is to say about a program. The terminal, the page and JSON each show this value.

use super::debug_prints::{Comparison, compare};
use super::{Against, Assistant, Failure, Level, Most, OwnBoards, Plan, RightRun, Undefined};
use crate::execution::{Attempt, Headline, Outcome, Run};
use crate::language::{Invisible, NamedFile, Remark, Source};
use crate::search::Tree;
use crate::steps::Mending;

pub struct Report {
    pub plan: Plan,
    /// None for a command.
    pub source: Option<Source>,
    pub headline: Headline,
    /// None if the learner gave no boards, or the program did not build.
    pub own: Option<OwnBoards>,
    /// Where those came from.
    pub board_files: Vec<String>,
    pub warnings: Vec<Warning>,
    /// Those that the verdict and its cause rest on.
    pub runs: usize,
    pub detail: Detail,
    /// For a program that only prints too much: taking out its prints.
    pub quiet: Option<Mending>,
    /// Another version that was given, or the assistant's last.
    pub against: Option<Against>,
    /// None unless it was asked.
    pub assistant: Option<Assistant>,
}

pub enum Detail {
    /// The compiler's run.
    NotBuilt(Run),
    Accepted(Most),
    /// The suite was skipped.
    RightOnOwn(Box<RightRun>),
    /// Every answer was right, but there was other output.
    Noisy(Box<Counterexample>, Surplus),
    Failed(Box<Failure>),
}

/// What is printed beside a right answer.
pub enum Surplus {
    Before,
    After,
    /// There is only this word, such as `3.0`.
    Form(String),
}

impl Surplus {
    pub fn of(run: &Run) -> Self {
        let text = run.stdout.trim_ascii();
        let answer = run.last_number().unwrap_or_default();
        if !text.contains(|c: char| c.is_ascii_whitespace()) {
            Self::Form(text.to_owned())
        } else if text.split_ascii_whitespace().next() == Some(&answer) && !text.ends_with(&answer)
        {
            Self::After
        } else {
            Self::Before
        }
    }
}

/// A run that was not accepted.
pub struct Counterexample {
    pub attempt: Attempt,
    /// Its board's. Positions elsewhere in the report are indices into it.
    pub tree: Tree,
    /// The grids that it printed, on either stream, beside the rules'.
    pub grids: Option<Comparison>,
}

/// Something to know about a program, whatever its verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Build(Remark),
    /// It needs this file, which we supplied.
    ReadsFile(NamedFile),
    /// It names this file, which we could not supply.
    OutsidePath(NamedFile),
    /// It did not compile, and some of it was not text in the encoding used.
    Undecodable,
    /// It ended differently on the same board.
    Unsteady(Outcome, Outcome),
    /// Its answers are right on every ordinary build, but a sanitized one objects.
    Undefined(Undefined),
    Invisible(Invisible),
}

impl Warning {
    /// The line that it is about, if it is about one.
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Build(remark) => remark.line(),
            Self::ReadsFile(file) | Self::OutsidePath(file) => Some(file.line as u32),
            Self::Undefined(found) => found.message().map(|message| message.line),
            Self::Invisible(found) => Some(found.line),
            Self::Undecodable | Self::Unsteady(..) => None,
        }
    }
}

impl Report {
    /// Whoever proposed it. A program that does not compile has none of ours.
    pub fn mending(&self) -> Option<&Mending> {
        let own = self.failure().map(|it| &*it.mending);
        (own.or(self.quiet.as_ref())).or_else(|| self.against.as_ref()?.mending())
    }

    /// Its source and its mending, if it has both and may tell of the steps.
    pub fn mended(&self) -> Option<(&Source, &Mending)> {
        let both = self.source.as_ref().zip(self.mending());
        both.filter(|_| self.plan.tells == Level::Fix)
    }

    /// The paths at which the program wants its board.
    pub(super) fn input_files(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().filter_map(|warning| match warning {
            Warning::ReadsFile(file) => Some(file.path.clone()),
            _ => None,
        })
    }

    /// Whether it is accepted, and nothing in it must change first. None for a command.
    pub fn is_submittable(&self) -> Option<bool> {
        let is_accepted = matches!(self.detail, Detail::Accepted(_));
        self.source
            .as_ref()
            .map(|_| is_accepted && self.warnings.is_empty())
    }

    /// Whether it may give away what this level tells. Only a failure holds anything back.
    pub fn tells(&self, level: Level) -> bool {
        self.plan.tells >= level || self.failure().is_none()
    }

    /// The lines to look at, likeliest first.
    pub fn lines(&self) -> Vec<u32> {
        let mut lines: Vec<u32> = match (&self.detail, &self.source) {
            (Detail::NotBuilt(compiler), Some(source)) => {
                let errors = source.compile_errors(&compiler.stderr);
                errors.iter().map(|(error, _)| error.line).collect()
            }
            (Detail::Failed(failure), _) if self.tells(Level::Line) => {
                failure.lines().iter().map(|&(line, _)| line).collect()
            }
            _ => Vec::new(),
        };
        if let Some(mending) = self
            .mending()
            .filter(|_| self.failure().is_none() && self.plan.tells >= Level::Line)
        {
            let changed = Vec::from_iter(mending.steps.iter().flat_map(|step| step.lines.clone()));
            lines.retain(|line| !changed.contains(line));
            lines.splice(0..0, changed);
        }
        lines.dedup();
        lines.truncate(super::failure::MOST_LINES);
        lines
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.detail {
            Detail::NotBuilt(_) | Detail::Accepted(_) | Detail::RightOnOwn(_) => None,
            Detail::Noisy(counterexample, _) => Some(counterexample),
            Detail::Failed(failure) => Some(&failure.counterexample),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.detail {
            Detail::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

impl Counterexample {
    pub fn new(attempt: Attempt) -> Self {
        let tree = Tree::new(&attempt.seen.board);
        Self {
            attempt,
            tree,
            grids: None,
        }
    }

    /// Looks for grids in what it printed.
    pub fn compare_prints(&mut self) {
        let Attempt { seen, run } = &self.attempt;
        let compared = [&run.stdout, &run.stderr]
            .into_iter()
            .map(|log| compare(&seen.board, &self.tree, log));
        self.grids = { compared }.find(Comparison::has_grids);
    }
}

//! All that there is to say about a program. The terminal, the page and JSON each show this value.

use std::time::Duration;

use super::cause::Cause;
use super::debug_prints::{Comparison, compare};
use super::repair::Repair;
use super::watch::Watched;
use super::{Attempt, Outcome, Plan, Run, Verdict};
use crate::cases::Complexity;
use crate::language::{NamedFile, Remark, Source};
use crate::search::Tree;

pub struct Report {
    pub plan: Plan,
    /// None for a command.
    pub source: Option<Source>,
    pub headline: Headline,
    pub warnings: Vec<Warning>,
    /// Those that the verdict and its cause rest on.
    pub runs: usize,
    pub detail: Detail,
}

/// The verdict, which is known before the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    pub verdict: Verdict,
    /// The first board that failed, from 1, and how many there are.
    pub board: Option<(u64, u64)>,
}

pub enum Detail {
    /// The compiler's run.
    NotBuilt(Run),
    Accepted {
        /// The most CPU time that a run took.
        slowest: Duration,
    },
    /// Every last number was right, but there was other output.
    Noisy(Box<Counterexample>),
    Failed(Box<Failure>),
}

pub struct Failure {
    /// The simplest found.
    pub counterexample: Counterexample,
    /// Of the board that failed first.
    pub first: Complexity,
    pub cause: Cause,
    pub watched: Watched,
    pub repair: Option<Repair>,
    /// Source lines to look at, likeliest first.
    pub lines: Vec<u32>,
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
}

impl Report {
    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.detail {
            Detail::NotBuilt(_) | Detail::Accepted { .. } => None,
            Detail::Noisy(counterexample) => Some(counterexample),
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
        let grids = [&attempt.run.stdout, &attempt.run.stderr]
            .into_iter()
            .map(|log| compare(&attempt.seen.board, &tree, log))
            .find(Comparison::has_grids);
        Self {
            attempt,
            tree,
            grids,
        }
    }
}

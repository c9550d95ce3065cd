//! Building versions of a program, and running each on enough boards to catch nearly every fault.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::Case;
use crate::blame::boards;
use crate::execution::{Job, Observation, Program, Run, Runner, Verdict};
use crate::game::Board;
use crate::language::{Mode, Source};

/// Versions built for one fix. A reply that tidies a whole program takes about 30.
const MOST_BUILT: usize = 160;

#[derive(Clone, Copy, Debug)]
pub enum Tried {
    Passes,
    /// It prints more than the answer.
    IsNoisy,
    Fails(Observation),
    NotBuilt,
}

pub struct Trials<'a, 'p, R> {
    pub case: &'a Case<'a, 'p, R>,
    /// Versions are built as this one is.
    other: &'a Source,
    /// The last that any version failed on comes first.
    boards: Vec<Board>,
    mode: Mode,
    /// Debug prints count against a version only once one is known to do without them.
    pub must_be_quiet: bool,
    known: HashMap<String, Tried>,
    built: usize,
}

impl<'a, 'p, R: Runner> Trials<'a, 'p, R> {
    pub fn new(case: &'a Case<'a, 'p, R>, other: &'a Source) -> Self {
        Self {
            boards: [case.failed, boards::compared(), boards::quick()].concat(),
            case,
            other,
            mode: Mode::Quick,
            must_be_quiet: false,
            known: HashMap::new(),
            built: 0,
        }
    }

    pub fn source(&self, text: String) -> Source {
        self.other.copy(text)
    }

    pub fn known(&self, text: &str) -> Option<Tried> {
        let own = (text == self.case.own.text).then_some(self.case.tried);
        own.or(self.known.get(text).copied())
    }

    pub fn is_right(&self, tried: Tried) -> bool {
        matches!(tried, Tried::Passes) || matches!(tried, Tried::IsNoisy) && !self.must_be_quiet
    }

    pub fn are_spent(&self) -> bool {
        self.built >= MOST_BUILT || self.case.budget.is_spent()
    }

    /// A version that passed has failed a stricter test: on this board, or else under a sanitizer.
    pub fn tighten(&mut self, board: Option<Board>) {
        match board {
            Some(board) => self.boards.insert(0, board),
            None => self.mode = Mode::Sanitized,
        }
        self.known
            .retain(|_, tried| matches!(tried, Tried::Fails(_) | Tried::NotBuilt));
    }

    pub async fn one(&mut self, text: &str) -> Result<Tried, R::Error> {
        self.all(&[text]).await?;
        Ok(self.known(text).expect("it has been tried"))
    }

    /// They are built at the same time, and are then [`Self::known`].
    pub async fn all(&mut self, texts: &[&str]) -> Result<(), R::Error> {
        let new = texts.iter().filter(|text| self.known(text).is_none());
        let sources = Vec::from_iter(new.map(|&text| self.source(text.to_owned())));
        let builds = Vec::from_iter(sources.iter().map(|source| (source, self.mode)));
        let versions = self.case.program.versions(&builds).await?;
        self.built += sources.len();
        for (source, version) in sources.into_iter().zip(versions) {
            let tried = match version {
                Some(version) => self.run(&version).await?,
                None => Tried::NotBuilt,
            };
            self.known.insert(source.text, tried);
        }
        Ok(())
    }

    async fn run(&mut self, version: &Program<'_, R>) -> Result<Tried, R::Error> {
        let (boards, budget, must_be_quiet) = (&self.boards, self.case.budget, self.must_be_quiet);
        let is_noisy = |seen: &Observation| seen.outcome.verdict == Verdict::Presentation;
        let jobs: Vec<Job> = boards.iter().map(|board| version.job(board)).collect();
        let read = |index: usize, run: Run| {
            budget.count_run(&run);
            match Observation::new(boards[index], &run) {
                seen if seen.failed() || must_be_quiet && is_noisy(&seen) => {
                    ControlFlow::Break(seen)
                }
                seen => ControlFlow::Continue(seen),
            }
        };
        let seen = version.run(&jobs, read).await?;
        Ok(match seen.last() {
            Some(&last) if last.failed() => {
                self.boards[..seen.len()].rotate_right(1);
                Tried::Fails(last)
            }
            _ if seen.iter().any(is_noisy) => Tried::IsNoisy,
            _ => Tried::Passes,
        })
    }
}

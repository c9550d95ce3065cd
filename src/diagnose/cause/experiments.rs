//! The runs made after a failure: what has been seen, and what may still be spent.

use std::collections::HashSet;

use rayon::prelude::*;

use super::Seeking;
use super::shape::Shape;
use crate::execution::{Attempt, Job, Observation, Outcome, Program, Runner};
use crate::game::Board;

/// A run that meets a limit takes far longer than any other, and is charged as this many: the
/// default budget then takes three time limits on two cores.
const SLOW_RUN: usize = 30;
/// Boards run between two looks at the budget. It does not follow `--jobs`, so the report does not.
const BATCH: usize = 8;
const SLOW_BATCH: usize = 2;
/// Kept back to run the board that is shown again.
const REPEATS: usize = 2;

#[derive(Clone, Copy)]
pub struct Record {
    pub seen: Observation,
    pub shape: Shape,
}

impl Record {
    pub fn of(seen: Observation) -> Self {
        let shape = Shape::of(&seen.board);
        Self { seen, shape }
    }
}

pub struct Experiments<'a, R> {
    program: &'a Program<'a, R>,
    records: Vec<Record>,
    tried: HashSet<Board>,
    simplest: (Shape, Attempt),
    /// A simpler failure takes that one's place.
    may_shrink: bool,
    repeated: Option<Board>,
    runs: usize,
    /// The simplest failure that a fresh process has given.
    confirmed: (Shape, Attempt),
    was_misled: bool,
    spent: usize,
    budget: usize,
}

impl<'a, R: Runner> Experiments<'a, R> {
    pub fn new(
        program: &'a Program<'a, R>,
        seen: &[Observation],
        failure: Attempt,
        Seeking {
            budget, may_shrink, ..
        }: Seeking,
    ) -> Self {
        Self {
            program,
            records: seen.par_iter().map(|&seen| Record::of(seen)).collect(),
            tried: seen.iter().map(|seen| seen.board).collect(),
            confirmed: (Shape::of(&failure.seen.board), failure.clone()),
            simplest: (Shape::of(&failure.seen.board), failure),
            may_shrink,
            repeated: None,
            runs: 0,
            was_misled: false,
            spent: 0,
            budget,
        }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn runs(&self) -> usize {
        self.runs
    }

    /// Whether a fresh process has contradicted a warm run.
    pub fn was_misled(&self) -> bool {
        self.was_misled
    }

    pub fn runs_left(&self) -> usize {
        self.budget.saturating_sub(self.spent + REPEATS)
    }

    pub fn is_new(&self, board: &Board) -> bool {
        !self.tried.contains(board)
    }

    /// The simplest failure so far.
    pub fn simplest(&self) -> Record {
        Record {
            seen: self.simplest.1.seen,
            shape: self.simplest.0,
        }
    }

    pub fn into_simplest(self) -> Attempt {
        self.simplest.1
    }

    /// Runs the first `most` of `boards` that are new, as far as the budget goes.
    pub async fn run(
        &mut self,
        boards: impl IntoIterator<Item = Board>,
        most: usize,
    ) -> Result<(), R::Error> {
        let (mut boards, last) = (boards.into_iter(), self.runs + most);
        loop {
            let size = if self.is_slow() { SLOW_BATCH } else { BATCH }
                .min(self.runs_left())
                .min(last - self.runs);
            let batch: Vec<Board> = boards
                .by_ref()
                .filter(|&board| self.tried.insert(board))
                .take(size)
                .collect();
            if batch.is_empty() {
                return Ok(());
            }
            for failure in self.launch(&batch, Program::job).await? {
                self.record(failure);
            }
        }
    }

    /// Runs the simplest failure again in fresh processes, unless that was done. The two outcomes, if
    /// they differ. Afterwards the run that is kept is never a warm one.
    pub async fn repeat_simplest(&mut self) -> Result<Option<(Outcome, Outcome)>, R::Error> {
        let Observation { board, outcome, .. } = self.simplest.1.seen;
        if self.repeated.replace(board) == Some(board) {
            return Ok(None);
        }
        let is_warm = self.simplest.1.run.is_warm;
        let times = REPEATS
            .min(self.budget.saturating_sub(self.spent))
            .max(is_warm.into());
        let again = self.launch(&vec![board; times], Program::fresh_job).await?;
        let mut outcomes = again.iter().map(|again| again.seen.outcome);
        let other = outcomes.find(|other| !outcome.repeats(other));
        match (again.into_iter().next(), other) {
            (_, Some(other)) if !is_warm => return Ok(Some((outcome, other))),
            (_, Some(_)) => (self.simplest, self.was_misled) = (self.confirmed.clone(), true),
            (Some(fresh), None) if is_warm => self.simplest.1 = fresh,
            _ => {}
        }
        Ok(None)
    }

    fn is_slow(&self) -> bool {
        self.simplest.1.seen.outcome.verdict.is_over_a_limit()
    }

    async fn launch(
        &mut self,
        boards: &[Board],
        job: fn(&Program<'a, R>, &Board) -> Job,
    ) -> Result<Vec<Attempt>, R::Error> {
        let attempts = self.program.attempts(boards, job).await?;
        let cost = |attempt: &Attempt| {
            if attempt.seen.outcome.verdict.is_over_a_limit() {
                SLOW_RUN
            } else {
                1
            }
        };
        self.runs += attempts.len();
        self.spent += attempts.iter().map(cost).sum::<usize>();
        Ok(attempts)
    }

    fn record(&mut self, attempt: Attempt) {
        let (seen, shape) = (attempt.seen, Shape::of(&attempt.seen.board));
        self.records.push(Record { seen, shape });
        // A stall of the machine must not turn a wrong answer into a time-out, and the verdict on a
        // program that has met a limit is already told.
        let is_telling = match self.is_slow() {
            true => seen.outcome.verdict == self.simplest.1.seen.outcome.verdict,
            false => !seen.outcome.verdict.is_over_a_limit(),
        };
        if self.may_shrink
            && seen.failed()
            && is_telling
            && shape.complexity < self.simplest.0.complexity
        {
            self.simplest = (shape, attempt);
        }
    }
}

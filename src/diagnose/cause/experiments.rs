//! The runs made after a failure: what has been seen, and what may still be spent.

use std::collections::HashSet;

use rayon::prelude::*;

use super::shape::Shape;
use crate::diagnose::{Attempt, Observation, Outcome, Program, Runner};
use crate::game::Board;

/// A run that meets a limit takes far longer than any other, and is charged as this many.
const SLOW_RUN: usize = 12;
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

pub struct Experiments<'a, R> {
    program: &'a Program<'a, R>,
    records: Vec<Record>,
    tried: HashSet<Board>,
    simplest: (Shape, Attempt),
    repeated: Option<Board>,
    runs: usize,
    spent: usize,
    budget: usize,
}

impl<'a, R: Runner> Experiments<'a, R> {
    pub fn new(
        program: &'a Program<'a, R>,
        seen: &[Observation],
        failure: Attempt,
        budget: usize,
    ) -> Self {
        Self {
            program,
            records: seen
                .par_iter()
                .map(|&seen| Record {
                    seen,
                    shape: Shape::of(&seen.board),
                })
                .collect(),
            tried: seen.iter().map(|seen| seen.board).collect(),
            simplest: (Shape::of(&failure.seen.board), failure),
            repeated: None,
            runs: 0,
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
            for failure in self.launch(&batch).await? {
                self.record(failure);
            }
        }
    }

    /// Runs the simplest failure again, unless that was done. The two outcomes, if they differ.
    pub async fn repeat_simplest(&mut self) -> Result<Option<(Outcome, Outcome)>, R::Error> {
        let Observation { board, outcome, .. } = self.simplest.1.seen;
        if self.repeated.replace(board) == Some(board) {
            return Ok(None);
        }
        let again = self
            .launch(&vec![
                board;
                REPEATS.min(self.budget.saturating_sub(self.spent))
            ])
            .await?;
        let mut outcomes = again.iter().map(|again| again.seen.outcome);
        Ok(outcomes
            .find(|other| !outcome.repeats(other))
            .map(|other| (outcome, other)))
    }

    fn is_slow(&self) -> bool {
        self.simplest.1.seen.outcome.verdict.is_over_a_limit()
    }

    async fn launch(&mut self, boards: &[Board]) -> Result<Vec<Attempt>, R::Error> {
        let attempts = self.program.attempts(boards, Program::job).await?;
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
        // A stall of the machine must not turn a wrong answer into a time-out.
        let is_telling = self.is_slow() || !seen.outcome.verdict.is_over_a_limit();
        if seen.failed() && is_telling && shape.complexity < self.simplest.0.complexity {
            self.simplest = (shape, attempt);
        }
    }
}

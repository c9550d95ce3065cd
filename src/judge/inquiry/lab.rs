//! The runs of an inquiry: what has been seen, and what may still be spent.

use std::collections::HashSet;

use rayon::prelude::*;

use super::shape::Shape;
use crate::game::Board;
use crate::judge::program::{Observation, in_order};
use crate::judge::{Failure, Outcome, Program, Trouble};

/// A run that meets a limit takes far longer than any other, and is charged as this many.
const SLOW_RUN: usize = 12;
/// Boards run between two looks at the budget. It does not follow `--jobs`, so the report does not.
const BATCH: usize = 8;
/// Kept back to run the board that is shown again.
const REPEATS: usize = 2;

#[derive(Clone, Copy)]
pub struct Record {
    pub seen: Observation,
    pub shape: Shape,
}

pub struct Lab<'a> {
    program: &'a dyn Program,
    records: Vec<Record>,
    tried: HashSet<Board>,
    simplest: (Shape, Failure),
    repeated: Option<Board>,
    runs: usize,
    spent: usize,
    budget: usize,
    progress: &'a (dyn Fn(u64) + Sync),
}

impl<'a> Lab<'a> {
    pub fn new(
        program: &'a dyn Program,
        seen: &[Observation],
        failure: Failure,
        budget: usize,
        progress: &'a (dyn Fn(u64) + Sync),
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
            progress,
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

    pub fn into_simplest(self) -> Failure {
        self.simplest.1
    }

    /// Runs the first `most` of `boards` that are new, as far as the budget goes.
    pub fn run(
        &mut self,
        boards: impl IntoIterator<Item = Board>,
        most: usize,
    ) -> Result<(), Trouble> {
        let (mut boards, last) = (boards.into_iter(), self.runs + most);
        loop {
            let size = if self.is_slow() { 2 } else { BATCH }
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
            for failure in self.launch(&batch)? {
                self.record(failure);
            }
        }
    }

    /// Runs the simplest failure again, unless that was done. The two outcomes, if they differ.
    pub fn repeat_simplest(&mut self) -> Result<Option<(Outcome, Outcome)>, Trouble> {
        let Observation { board, outcome, .. } = self.simplest.1.seen;
        if self.repeated.replace(board) == Some(board) {
            return Ok(None);
        }
        let again = self.launch(&vec![
            board;
            REPEATS.min(self.budget.saturating_sub(self.spent))
        ])?;
        let mut outcomes = again.iter().map(|again| again.seen.outcome);
        Ok(outcomes
            .find(|other| !outcome.repeats(other))
            .map(|other| (outcome, other)))
    }

    fn is_slow(&self) -> bool {
        self.simplest.1.seen.outcome.verdict.is_over_a_limit()
    }

    fn launch(&mut self, boards: &[Board]) -> Result<Vec<Failure>, Trouble> {
        let attempt = |index: usize| {
            let run = self.program.run(&boards[index])?;
            Ok(Failure {
                seen: Observation::new(boards[index], &run),
                run,
            })
        };
        let attempts = in_order(boards.len(), attempt, |_| false)?;
        let cost = |attempt: &Failure| {
            if attempt.seen.outcome.verdict.is_over_a_limit() {
                SLOW_RUN
            } else {
                1
            }
        };
        self.runs += attempts.len();
        self.spent += attempts.iter().map(cost).sum::<usize>();
        (self.progress)(self.spent as u64);
        Ok(attempts)
    }

    fn record(&mut self, attempt: Failure) {
        let (seen, shape) = (attempt.seen, Shape::of(&attempt.seen.board));
        self.records.push(Record { seen, shape });
        // A stall of the machine must not turn a wrong answer into a time-out.
        let is_telling = self.is_slow() || !seen.outcome.verdict.is_over_a_limit();
        if seen.failed() && is_telling && shape.complexity < self.simplest.0.complexity {
            self.simplest = (shape, attempt);
        }
    }
}

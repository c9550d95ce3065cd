//! The learner's own boards, which are run before the suite.

use std::ops::ControlFlow;

use super::Counterexample;
use crate::blame::{Diagnosis, Snapshot, Trying};
use crate::execution::{Job, Observation, Program, Run, Runner};
use crate::game::Board;
use crate::instrument::Budget;
use crate::language::Source;

/// Boards run between two looks at whether the runs meet a limit, which makes them too slow to go on.
const BATCH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnBoards {
    pub given: usize,
    pub tried: usize,
    /// Those that got the right answer.
    pub passed: usize,
    /// From 1.
    pub first_failed: Option<usize>,
}

/// A run that gives the right answer, and the grids that the program held in it.
pub struct RightRun {
    pub shown: Counterexample,
    pub snapshots: Vec<Snapshot>,
}

impl OwnBoards {
    /// Runs those that come after the first that failed.
    pub async fn count<R: Runner>(
        program: &Program<'_, R>,
        boards: &[Board],
        first_failed: Option<usize>,
    ) -> Result<Self, R::Error> {
        let mut tried = first_failed.unwrap_or(boards.len());
        let mut passed = tried - usize::from(first_failed.is_some());
        for batch in boards[tried..].chunks(BATCH) {
            let jobs: Vec<Job> = batch.iter().map(|board| program.job(board)).collect();
            let read = |index: usize, run: Run| {
                ControlFlow::Continue(Observation::new(batch[index], &run))
            };
            let seen = program.run(&jobs, read).await?;
            tried += seen.len();
            passed += seen.iter().filter(|it| !it.failed()).count();
            if seen.iter().any(|it| it.outcome.verdict.is_over_a_limit()) {
                break;
            }
        }
        Ok(Self {
            given: boards.len(),
            tried,
            passed,
            first_failed,
        })
    }
}

impl RightRun {
    pub async fn on<R: Runner>(
        program: &Program<'_, R>,
        source: Option<&Source>,
        board: Board,
    ) -> Result<Self, R::Error> {
        let attempt = program
            .attempts(&[board], Program::fresh_job)
            .await?
            .remove(0);
        Ok(Self {
            shown: Counterexample::new(attempt),
            snapshots: match source {
                Some(source) => {
                    let watched = Diagnosis::of_source(
                        program,
                        source,
                        Trying {
                            boards: &[board],
                            throws: false,
                        },
                        &Budget::default(),
                    )
                    .await?;
                    watched.map_or(Vec::new(), |it| it.snapshots)
                }
                None => Vec::new(),
            },
        })
    }
}

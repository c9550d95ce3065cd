//! A built program as board in, outcome out.

use std::ops::ControlFlow;

use super::{AnswerAt, Checks, Job, Limits, Outcome, ProgramId, Run, Runner, builds};
use crate::game::{Board, FishId};
use crate::language::{File, Mode, Source};
use crate::search::solve;

/// One run, as remembered.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    pub board: Board,
    pub expected: u8,
    pub outcome: Outcome,
}

impl Observation {
    pub fn new(board: Board, run: &Run) -> Self {
        let expected = solve(&board);
        Self {
            board,
            expected,
            outcome: run.outcome(expected),
        }
    }

    pub fn failed(&self) -> bool {
        self.outcome.verdict.is_failure()
    }

    pub fn is_too_low(&self) -> bool {
        let got = self.outcome.answer;
        got.is_some_and(|got| got < self.expected.into())
    }

    /// Whether it is more than all sixteen ids add up to.
    pub fn is_over_all_fish(&self) -> bool {
        let all: u8 = FishId::all().map(FishId::get).sum();
        self.outcome.answer.is_some_and(|got| got > all.into())
    }

    pub fn is_too_high(&self) -> bool {
        let got = self.outcome.answer;
        got.is_some_and(|got| got > self.expected.into())
    }
}

/// One run, with all that it printed.
#[derive(Clone)]
pub struct Attempt {
    pub seen: Observation,
    pub run: Run,
}

impl Attempt {
    pub fn new(board: Board, run: Run) -> Self {
        Self {
            seen: Observation::new(board, &run),
            run,
        }
    }
}

pub struct Program<'a, R> {
    pub runner: &'a R,
    pub id: ProgramId,
    pub limits: Limits,
    /// The paths at which it wants the board as a file.
    pub input_files: Vec<String>,
    pub answer_at: AnswerAt,
    pub may_be_warm: bool,
    pub checks: Checks,
}

impl<'a, R: Runner> Program<'a, R> {
    pub fn job(&self, board: &Board) -> Job {
        let input = format!("{board}\n");
        let files = self.input_files.iter().map(|path| File::new(path, &input));
        Job {
            program: self.id,
            files: files.collect(),
            input,
            collect: Vec::new(),
            limits: self.limits,
            may_be_warm: self.may_be_warm,
        }
    }

    pub fn fresh_job(&self, board: &Board) -> Job {
        Job {
            may_be_warm: false,
            ..self.job(board)
        }
    }

    /// [`Runner::run`], with each run told where this program prints its answer.
    pub async fn run<T: Send>(
        &self,
        jobs: &[Job],
        read: impl Fn(usize, Run) -> ControlFlow<T, T> + Sync,
    ) -> Result<Vec<T>, R::Error> {
        let answer_at = self.answer_at;
        self.runner
            .run(jobs, |index, run| read(index, Run { answer_at, ..run }))
            .await
    }

    /// Another build, to be run with the same limits and files.
    pub fn beside(&self, id: ProgramId, checks: Checks) -> Self {
        Self {
            id,
            checks,
            input_files: self.input_files.clone(),
            ..*self
        }
    }

    /// The build in this mode that was made beside it, if one was.
    pub fn check(&self, mode: Mode) -> Option<Self> {
        let id = match mode {
            Mode::Quick => self.checks.unoptimised,
            Mode::Sanitized => self.checks.sanitized,
            Mode::Poisoned => self.checks.poisoned,
            _ => None,
        };
        Some(self.beside(id?, Checks::default()))
    }

    pub async fn first_failure(
        &self,
        boards: &[Board],
        job: fn(&Self, &Board) -> Job,
    ) -> Result<Option<Attempt>, R::Error> {
        let jobs: Vec<Job> = boards.iter().map(|board| job(self, board)).collect();
        let read = |index: usize, run| match Attempt::new(boards[index], run) {
            attempt if attempt.seen.failed() => ControlFlow::Break(Some(attempt)),
            _ => ControlFlow::Continue(None),
        };
        Ok(self.run(&jobs, read).await?.pop().flatten())
    }

    /// Every job's run, whole. Output can be megabytes a run, so this is for a few jobs.
    pub async fn run_all(&self, jobs: &[Job]) -> Result<Vec<Run>, R::Error> {
        self.run(jobs, |_, run| ControlFlow::Continue(run)).await
    }

    /// Runs each of a few boards, in the way that `job` asks.
    pub async fn attempts(
        &self,
        boards: &[Board],
        job: impl Fn(&Self, &Board) -> Job,
    ) -> Result<Vec<Attempt>, R::Error> {
        let jobs: Vec<Job> = boards.iter().map(|board| job(self, board)).collect();
        let attempt = |index, run| ControlFlow::Continue(Attempt::new(boards[index], run));
        self.run(&jobs, attempt).await
    }

    /// Builds other versions of this program, all at once. They are run with the same limits and
    /// files. None for one that does not build.
    pub async fn versions(
        &self,
        sources: &[(&Source, Mode)],
    ) -> Result<Vec<Option<Self>>, R::Error> {
        let recipes =
            |&(source, mode): &(&Source, Mode)| builds::recipes::<R>(source, mode, self.limits);
        let built = builds::first_built(self.runner, sources.iter().map(recipes).collect()).await?;
        let ids = built.iter().map(|tried| builds::program(tried.as_ref()?));
        Ok(ids
            .map(|id| Some(self.beside(id?, Checks::default())))
            .collect())
    }
}

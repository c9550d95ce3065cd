//! What an edited source must pass before it is offered. It is built just as the learner's own was.

use std::ops::ControlFlow;

use crate::cases::sift::{Filter, sift};
use crate::cases::suite;
use crate::diagnose::{EXTRA_MEALS, Job, Observation, Program, Run, Runner, Verdict};
use crate::game::Board;
use crate::instrument::Expansion;
use crate::language::{Mode, Source};

/// Fresh boards, by the least meals in their best hunt. On most uniform boards the hunt ends at once.
const FRESH: [(u8, usize); 3] = [(EXTRA_MEALS, 200), (3, 600), (0, 1200)];
/// Any seed would do, but for those that the search for a cause draws from.
const SEED: u64 = 0x5EA_F17;
/// With the suite's 400.
pub const BOARDS: usize = 2400;
/// The suite's first boards also get a process each.
const IN_FRESH_PROCESSES: usize = 4;
/// Boards run with checks for undefined behaviour, from all through the suite.
const SANITIZED: usize = 16;
/// Boards that the learner's program failed are tried first, up to this many.
const MOST_FAILED: usize = 32;
/// Sources that the rounds of one report may have verified.
const MOST_TRIES: usize = 3;

pub struct Verified {
    pub text: String,
    /// The same, with the macros that were written out for the search still so.
    pub expanded: String,
    pub boards: usize,
    pub is_noisy: bool,
}

pub enum Check {
    Passed(Verified),
    Failed(Board),
    /// It does not build, or has undefined behaviour.
    Unsound,
}

pub struct Verifier<'r, 'a, R> {
    program: &'r Program<'a, R>,
    expansion: &'r Expansion<'r>,
    failed: Vec<Board>,
    tries: usize,
}

impl<'r, 'a, R: Runner> Verifier<'r, 'a, R> {
    pub fn new(
        program: &'r Program<'a, R>,
        expansion: &'r Expansion<'r>,
        seen: &[Observation],
    ) -> Self {
        let failed = seen
            .iter()
            .rev()
            .filter(|it| it.failed())
            .map(|it| it.board);
        Self {
            program,
            expansion,
            failed: failed.take(MOST_FAILED).collect(),
            tries: 0,
        }
    }

    pub fn has_tries(&self) -> bool {
        self.tries < MOST_TRIES
    }

    pub async fn check(&mut self, expanded: Source) -> Result<Check, R::Error> {
        self.tries += 1;
        let source = self.expansion.restore(&expanded);
        let modes = [(&source, Mode::Judge), (&source, Mode::Sanitized)];
        let mut versions = self.program.versions(&modes).await?.into_iter();
        let Some(edited) = versions.next().flatten() else {
            return Ok(Check::Unsound);
        };
        let mut boards = suite::boards();
        if let Some(sanitized) = versions.next().flatten() {
            let some = boards
                .iter()
                .step_by(boards.len() / SANITIZED)
                .chain(self.failed.first());
            let jobs: Vec<Job> = some.map(|board| sanitized.fresh_job(board)).collect();
            let read = |_, run: Run| match source.sanitizer_error(&run.stderr).is_some() {
                true => ControlFlow::Break(true),
                false => ControlFlow::Continue(false),
            };
            if sanitized.run(&jobs, read).await?.contains(&true) {
                return Ok(Check::Unsound);
            }
        }
        for (boards, job) in [
            (&self.failed[..], Program::job as fn(&_, &_) -> _),
            (&boards[..IN_FRESH_PROCESSES], Program::fresh_job),
        ] {
            if let Err(board) = run(&edited, boards, job).await? {
                return Ok(Check::Failed(board));
            }
        }
        boards.extend(fresh_boards());
        Ok(match run(&edited, &boards, Program::job).await? {
            Ok(is_noisy) => Check::Passed(Verified {
                text: source.text,
                expanded: expanded.text,
                boards: boards.len(),
                is_noisy,
            }),
            Err(board) => Check::Failed(board),
        })
    }
}

/// Whether it printed more than the answer, or else the first board that it gets wrong.
pub async fn run<'a, R: Runner>(
    program: &Program<'a, R>,
    boards: &[Board],
    job: fn(&Program<'a, R>, &Board) -> Job,
) -> Result<Result<bool, Board>, R::Error> {
    let jobs: Vec<Job> = boards.iter().map(|board| job(program, board)).collect();
    let read = |index, run: Run| match Observation::new(boards[index], &run) {
        seen if seen.failed() => ControlFlow::Break(seen),
        seen => ControlFlow::Continue(seen),
    };
    let seen = program.run(&jobs, read).await?;
    Ok(match seen.last().filter(|last| last.failed()) {
        Some(last) => Err(last.board),
        None => Ok(seen
            .iter()
            .any(|it| it.outcome.verdict == Verdict::Presentation)),
    })
}

pub fn fresh_boards() -> impl Iterator<Item = Board> {
    FRESH
        .into_iter()
        .zip(SEED..)
        .flat_map(|((min_meals, count), seed)| {
            let filter = Filter {
                min_meals,
                ..Filter::default()
            };
            sift(filter, seed).flatten().flatten().take(count)
        })
}

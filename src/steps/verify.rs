//! What an edited source must pass before it is offered. It is built just as the learner's own was.

use std::ops::ControlFlow;

use crate::cases::sift::{Filter, sift};
use crate::cases::suite;
use crate::execution::checks::{self, Edited};
use crate::execution::{Job, Observation, Program, Run, Runner, Verdict};
use crate::game::Board;
use crate::instrument::Budget;
use crate::language::Source;

/// Fresh boards, by the least meals on their best path. On most uniform boards the shark cannot move.
const FRESH: [(u8, usize); 3] = [(8, 200), (3, 600), (0, 1200)];
/// Any seed would do, but for those that the search for a cause draws from.
const SEED: u64 = 0x5EA_F17;
/// The suite's first boards also get a process each.
const IN_FRESH_PROCESSES: usize = 4;

#[derive(Clone, Copy)]
pub struct Verified {
    /// How many it passed.
    pub boards: usize,
    /// A board on which it prints more than the answer, for which an online judge would still reject it.
    pub noisy_on: Option<Board>,
}

pub enum Rejection {
    Fails(Board),
    /// It does not build, or has undefined behaviour, or the budget ran out.
    Unsound,
}

/// `failed` are boards that the learner's program gets wrong.
pub async fn verify<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    failed: &[Board],
    budget: &Budget,
) -> Result<Result<Verified, Rejection>, R::Error> {
    budget.count_builds(2);
    let edited = match checks::edited(program, source, failed).await? {
        Edited::Sound(edited) => edited,
        Edited::Failed(board) => return Ok(Err(Rejection::Fails(board))),
        Edited::NotBuilt | Edited::Unsound => return Ok(Err(Rejection::Unsound)),
    };
    let mut boards = suite::boards();
    for (boards, job) in [
        (failed, Program::job as fn(&_, &_) -> _),
        (&boards[..IN_FRESH_PROCESSES], Program::fresh_job),
    ] {
        if let Err(rejection) = first_failure(&edited, boards, job, budget).await? {
            return Ok(Err(rejection));
        }
    }
    boards.extend(fresh_boards());
    first_failure(&edited, &boards, Program::job, budget).await
}

async fn first_failure<'a, R: Runner>(
    program: &Program<'a, R>,
    boards: &[Board],
    job: fn(&Program<'a, R>, &Board) -> Job,
    budget: &Budget,
) -> Result<Result<Verified, Rejection>, R::Error> {
    let jobs: Vec<Job> = boards.iter().map(|board| job(program, board)).collect();
    let read = |index, run: Run| {
        budget.count_run(&run);
        match Observation::new(boards[index], &run) {
            seen if seen.failed() || budget.is_spent() => ControlFlow::Break(seen),
            seen => ControlFlow::Continue(seen),
        }
    };
    let seen = program.run(&jobs, read).await?;
    let noisy = (seen.iter()).find(|it| it.outcome.verdict == Verdict::Presentation);
    Ok(match seen.last() {
        Some(last) if last.failed() => Err(Rejection::Fails(last.board)),
        _ if seen.len() < boards.len() => Err(Rejection::Unsound),
        _ => Ok(Verified {
            boards: seen.len(),
            noisy_on: noisy.map(|it| it.board),
        }),
    })
}

fn fresh_boards() -> impl Iterator<Item = Board> {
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

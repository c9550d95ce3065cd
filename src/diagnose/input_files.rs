//! Whether a program needs its board in a file.
//!
//! An online judge supplies none, so that is tried first. Naming a file proves nothing: the code may
//! be under `#ifndef ONLINE_JUDGE`, or look whether the file exists. Files are supplied only to a
//! program that does no better without them, and then only those that make a difference.

use crate::cases::suite;
use crate::execution::{AnswerAt, Attempt, Ending, Job, Program, Runner};
use crate::game::Board;
use crate::language::{File, NamedFile, Source};
use crate::search::solve;

/// Has the board supplied to `program` wherever it needs it, and gives those files. `first` is its
/// first failure without any.
pub async fn supply<R: Runner>(
    program: &mut Program<'_, R>,
    source: &Source,
    first: &Attempt,
) -> Result<Vec<NamedFile>, R::Error> {
    let mut files = source.named_files();
    let missing = source.missing_file(&first.run.stderr);
    files.extend(missing.filter(|missing| files.iter().all(|file| file.path != missing.path)));
    files.retain(|file| !file.is_outside());
    if files.is_empty() {
        return Ok(files);
    }
    let paths: Vec<String> = files.iter().map(|file| file.path.clone()).collect();
    let job = |board: &Board, is_supplied: &dyn Fn(usize) -> bool| {
        let job = program.fresh_job(board);
        let supplied = paths
            .iter()
            .enumerate()
            .filter(|&(index, _)| is_supplied(index));
        Job {
            files: supplied
                .map(|(_, path)| File::new(path, &job.input))
                .collect(),
            collect: paths.clone(),
            ..job
        }
    };
    let board = first.seen.board;
    let other = suite::boards()
        .into_iter()
        .find(|other| solve(other) != first.seen.expected);
    let boards = [board, other.expect("the suite has many answers")];
    let mut jobs = Vec::from(boards.map(|board| job(&board, &|_| false)));
    jobs.extend(boards.map(|board| job(&board, &|_| true)));
    jobs.extend((0..paths.len()).map(|withheld| job(&board, &|index| index != withheld)));

    let runs = program.run_all(&jobs).await?;
    let behaviours: Vec<Behaviour> = jobs
        .iter()
        .zip(runs)
        .map(|(job, run)| Behaviour::of(job, run))
        .collect();
    let (without, with, withheld) = (&behaviours[..2], &behaviours[2..4], &behaviours[4..]);
    let right = |pair: &[Behaviour]| {
        pair.iter()
            .zip(&boards)
            .filter(|(one, board)| one.is_right_on(board))
            .count()
    };
    let is_lost_without = right(without) == 0 && (without[0] == without[1] || right(with) > 0);
    let needed = files
        .into_iter()
        .zip(withheld)
        .filter(|(_, withheld)| is_lost_without && **withheld != with[0]);
    let needed: Vec<NamedFile> = needed.map(|(file, _)| file).collect();
    program.input_files = needed.iter().map(|file| file.path.clone()).collect();
    Ok(needed)
}

/// What is compared of two runs.
#[derive(PartialEq)]
struct Behaviour {
    ending: Ending,
    /// Wherever it was written.
    answer: Option<String>,
    complaint: String,
}

impl Behaviour {
    fn of(job: &Job, run: crate::execution::Run) -> Self {
        let mut written = run.files.iter().filter(|file| file.text != job.input);
        Self {
            answer: run
                .last_number()
                .or_else(|| written.find_map(|file| AnswerAt::LAST.find(&file.text))),
            complaint: if run.is_clean() {
                String::new()
            } else {
                run.stderr
            },
            ending: run.ending,
        }
    }

    fn is_right_on(&self, board: &Board) -> bool {
        self.answer == Some(solve(board).to_string())
    }
}

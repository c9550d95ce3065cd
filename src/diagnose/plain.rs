//! Causes that have nothing to do with the rules: how a program reads, prints and ends.
//!
//! They spoil nearly every board, so they are looked for only after a failure on the suite's first
//! two. Each is given only once a few more runs have shown it, and holds what those runs showed.

use std::ops::ControlFlow;

use super::{AnswerAt, Attempt, Job, Program, Run, Runner, Verdict};
use crate::cases::suite;
use crate::game::Board;
use crate::language::{NamedFile, Source};
use crate::search::solve;

/// A program with such a cause may pass one board by luck, but hardly two.
pub const WITHIN_BOARDS: usize = 2;
/// Boards with different answers, on which the shark moves.
pub const SAMPLE: usize = 6;
/// Right on this many of them is no luck, as a number hits an answer about one time in thirty. It is
/// not all of them, since the program may have a slip in the rules too.
const NO_LUCK: usize = 3;

/// `right` counts boards of the sample.
#[derive(Clone, Debug, PartialEq)]
pub enum Plain {
    /// Every run fails, and this many only after printing the right answer.
    FailsAfterAnswer { right: usize },
    /// It prints no number, and leaves one in this file.
    WritesFile { file: NamedFile, right: usize },
    /// It prints nothing, and has this writer, which its source never flushes.
    Unflushed { line: u32, writer: &'static str },
    /// It is right on this many once a line with a 1 comes first.
    ReadsCount { right: usize },
    /// It leaves standard input unread, and prints this on every board and with no input at all.
    IgnoresInput { answer: String },
}

pub enum Found {
    Cause(Plain),
    /// The last number is not its answer, but this one is: it is right on much of the sample.
    AnswerIsAt(AnswerAt),
    Nothing,
}

fn sample() -> Vec<Board> {
    let mut answers = Vec::new();
    let is_telling = |board: &Board| {
        let answer = solve(board);
        let is_new = answer > board.cells()[0].id.get() && !answers.contains(&answer);
        answers.push(answer);
        is_new
    };
    suite::boards()
        .into_iter()
        .filter(is_telling)
        .take(SAMPLE)
        .collect()
}

/// What it finds, and the runs that it took.
pub async fn find<R: Runner>(
    program: &Program<'_, R>,
    source: Option<&Source>,
    first: &Attempt,
) -> Result<(Found, usize), R::Error> {
    let boards = sample();
    let mut named = source.map(Source::named_files).unwrap_or_default();
    named.retain(|file| !file.is_outside() && !program.input_files.contains(&file.path));
    let collecting = |program: &Program<'_, R>, board: &Board| Job {
        collect: named.iter().map(|file| file.path.clone()).collect(),
        ..program.fresh_job(board)
    };
    // Runs that meet a limit are too slow to sample, and show none of this.
    let usual = match first.seen.outcome.verdict.is_over_a_limit() {
        true => Vec::new(),
        false => program.attempts(&boards, collecting).await?,
    };
    let mut runs = usual.len();
    if !usual.is_empty() {
        let right = count_right(&usual, Run::last_number);
        let all_end = |verdict| usual.iter().all(|one| one.seen.outcome.verdict == verdict);
        if right >= NO_LUCK && all_end(Verdict::RuntimeError) {
            return Ok((Found::Cause(Plain::FailsAfterAnswer { right }), runs));
        }
        // Even a constant can be right once.
        if right > 1 {
            return Ok((Found::Nothing, runs));
        }
        let right_at = |at: AnswerAt| count_right(&usual, |run| at.find(&run.stdout));
        let likeliest = AnswerAt::others().min_by_key(|&at| std::cmp::Reverse(right_at(at)));
        if let Some(at) = likeliest.filter(|&at| right_at(at) >= NO_LUCK) {
            return Ok((Found::AnswerIsAt(at), runs));
        }
        if let Some(cause) = prints_elsewhere(&usual, named, source) {
            return Ok((Found::Cause(cause), runs));
        }
        if let Some(answer) = constant_answer(&usual).filter(|_| may_ignore_input(program, source))
        {
            let starved = Job {
                input: String::new(),
                ..program.fresh_job(&boards[0])
            };
            let run = &program.run_all(&[starved]).await?[0];
            runs += 1;
            if run.is_clean() && run.last_number().as_ref() == Some(&answer) {
                return Ok((Found::Cause(Plain::IgnoresInput { answer }), runs));
            }
        }
    }
    let counted = with_count(program, &boards).await?;
    let right = count_right(&counted, Run::last_number);
    let found = match right {
        NO_LUCK.. => Found::Cause(Plain::ReadsCount { right }),
        _ => Found::Nothing,
    };
    Ok((found, runs + counted.len()))
}

fn count_right(attempts: &[Attempt], answer: impl Fn(&Run) -> Option<String>) -> usize {
    let is_right = |one: &&Attempt| {
        let number = answer(&one.run).and_then(|text| text.parse::<f64>().ok());
        number == Some(one.seen.expected.into())
    };
    attempts.iter().filter(is_right).count()
}

fn prints_elsewhere(
    usual: &[Attempt],
    named: Vec<NamedFile>,
    source: Option<&Source>,
) -> Option<Plain> {
    if !usual
        .iter()
        .all(|one| one.run.is_clean() && one.run.last_number().is_none())
    {
        return None;
    }
    let written = named.into_iter().find_map(|file| {
        let number = |run: &Run| {
            let left = run.files.iter().find(|left| left.path == file.path)?;
            AnswerAt::LAST.find(&left.text)
        };
        let right = count_right(usual, number);
        let is_written = usual.iter().all(|one| number(&one.run).is_some());
        is_written.then_some(Plain::WritesFile { file, right })
    });
    written.or_else(|| {
        let (line, writer) = source?.unflushed_writer()?;
        Some(Plain::Unflushed { line, writer })
    })
}

/// What every run printed, if it was the same and none of them read its input.
fn constant_answer(usual: &[Attempt]) -> Option<String> {
    let answer = usual[0].run.last_number()?;
    let is_same = |Attempt { run, .. }: &Attempt| {
        run.is_clean() && run.left_input_unread && run.last_number().as_ref() == Some(&answer)
    };
    usual.iter().all(is_same).then_some(answer)
}

/// A program that has the board from a file, or by opening `/dev/stdin`, leaves its input unread too.
fn may_ignore_input<R>(program: &Program<'_, R>, source: Option<&Source>) -> bool {
    let reopens = |source: &Source| {
        ["dev/stdin", "/fd/0"]
            .iter()
            .any(|it| source.text.contains(it))
    };
    program.input_files.is_empty() && !source.is_some_and(reopens)
}

/// Runs with a count of test cases before the board, up to the first that meets a limit.
async fn with_count<R: Runner>(
    program: &Program<'_, R>,
    boards: &[Board],
) -> Result<Vec<Attempt>, R::Error> {
    let counted = |board| {
        let mut job = program.job(board);
        job.input.insert_str(0, "1\n");
        job.files
            .iter_mut()
            .for_each(|file| file.text.clone_from(&job.input));
        job
    };
    let jobs: Vec<Job> = boards.iter().map(counted).collect();
    let read = |index: usize, run: Run| match run.has_exited() {
        true => ControlFlow::Continue(Attempt::new(boards[index], run)),
        false => ControlFlow::Break(Attempt::new(boards[index], run)),
    };
    program.run(&jobs, read).await
}

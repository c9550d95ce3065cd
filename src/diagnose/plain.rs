//! Causes that have nothing to do with the rules: how a program reads, prints and ends.
//!
//! Most spoil nearly every board, so they are looked for only after a failure on the suite's first
//! two. Each is given only once a few more runs have shown it, and holds what those runs showed.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::Undefined;
use super::refusal::Refusal;
use crate::blame::Stage;
use crate::cases::suite;
use crate::execution::hash_order::HashOrder;
use crate::execution::{AnswerAt, Attempt, Job, Picked, Program, Run, Runner, Verdict};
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
/// What a buffered reader takes from a file at a time, in Java, Python and Rust.
const BUFFER_BYTES: usize = 8192;

/// `right` counts boards of the sample.
#[derive(Clone, Debug, PartialEq)]
pub enum Plain {
    /// Every run fails, and this many only after printing the right answer.
    FailsAfterAnswer {
        right: usize,
    },
    /// It prints no number, and leaves one in this file.
    WritesFile {
        file: NamedFile,
        right: usize,
    },
    /// It prints nothing, and has this writer, which its source never flushes.
    Unflushed {
        line: u32,
        writer: &'static str,
    },
    /// Its standard output is empty.
    PrintsNothing,
    /// It prints, but nothing that could be its answer.
    NoAnswer,
    /// It ends normally after this exception, which is caught or ends only a thread.
    Thrown {
        line: u32,
        has_answer: bool,
    },
    /// It copies or clears only a pointer's worth of the array that each of these lines names.
    PointerSize(Vec<(u32, String)>),
    /// The reader made at this line, or one before it, takes input that a later one needs.
    SeveralReaders {
        line: u32,
    },
    /// This line parts `cin` from C's `reader`, and it ends otherwise when that is not done.
    MixedReaders {
        line: u32,
        reader: &'static str,
    },
    /// Once a line with a 1 comes first, it stops crashing or is right. It is then right on this many.
    ReadsCount {
        right: usize,
    },
    /// It leaves standard input unread, and prints this on every board and with no input at all.
    IgnoresInput {
        answer: Option<String>,
    },
    /// The judge's build is right on every board, but another ordinary build is not.
    Undefined(Undefined),
    HashOrder(HashOrder),
    /// It reaches outside its folder, as an online judge would not let it.
    Refused(Refusal),
}

impl Plain {
    /// Those of the source that the report shows for it.
    pub fn lines(&self) -> Vec<u32> {
        match self {
            Self::WritesFile { file, .. } => vec![file.line as u32],
            Self::Unflushed { line, .. }
            | Self::Thrown { line, .. }
            | Self::SeveralReaders { line } => vec![*line],
            Self::PointerSize(uses) => uses.iter().map(|&(line, _)| line).collect(),
            Self::Undefined(found) => Vec::from_iter(found.message().map(|it| it.line)),
            Self::HashOrder(order) => order.lines.clone(),
            Self::Refused(refusal) => Vec::from_iter(refusal.line),
            Self::MixedReaders { line, .. } => vec![*line],
            _ => Vec::new(),
        }
    }

    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::SeveralReaders { .. } | Self::ReadsCount { .. } | Self::IgnoresInput { .. } => {
                Some(Stage::Input)
            }
            Self::MixedReaders { .. } => Some(Stage::Input),
            Self::WritesFile { .. }
            | Self::Unflushed { .. }
            | Self::PrintsNothing
            | Self::NoAnswer => Some(Stage::Output),
            _ => None,
        }
    }

    /// Whether it only says what is lacking, and so leaves a line and a fix to be looked for.
    pub fn is_symptom(&self) -> bool {
        matches!(self, Self::PrintsNothing | Self::NoAnswer)
    }
}

pub enum Found {
    Cause(Plain),
    /// The last number is not its answer. If it has one, it is here.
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
    let mut sample = Sample {
        program,
        runs: usual.len(),
        boards,
        usual,
    };
    let found = sample.explain(source, named).await?;
    Ok((found, sample.runs))
}

struct Sample<'s, 'a, R> {
    program: &'s Program<'a, R>,
    boards: Vec<Board>,
    /// The boards as they are. Empty for a program that has met a limit.
    usual: Vec<Attempt>,
    runs: usize,
}

impl<R: Runner> Sample<'_, '_, R> {
    async fn explain(
        &mut self,
        source: Option<&Source>,
        named: Vec<NamedFile>,
    ) -> Result<Found, R::Error> {
        let usual = &self.usual;
        let all = |test: fn(&Attempt) -> bool| !usual.is_empty() && usual.iter().all(test);
        let right = count_right(usual, Run::last_number);
        if right >= NO_LUCK && all(|one| one.seen.outcome.verdict == Verdict::RuntimeError) {
            return Ok(Found::Cause(Plain::FailsAfterAnswer { right }));
        }
        if self.program.answer_at == AnswerAt::LAST
            && let Some(at) = other_place(usual)
        {
            return Ok(Found::AnswerIsAt(at));
        }
        // Even a constant can be right once.
        if right > 1 {
            return Ok(Found::Nothing);
        }
        let is_silent = all(|one| one.run.stdout.trim().is_empty());
        let has_no_answer = all(|one| one.run.is_clean() && one.run.last_number().is_none());
        if has_no_answer && let Some(cause) = prints_elsewhere(usual, named, source) {
            return Ok(Found::Cause(cause));
        }
        if let Some(cause) = self.ignores_input(source).await? {
            return Ok(Found::Cause(cause));
        }
        if let Some(cause) = self.mixes_readers(source).await? {
            return Ok(Found::Cause(cause));
        }
        if let Some(cause) = self.reads_count().await? {
            return Ok(Found::Cause(cause));
        }
        if let Some(line) = source.and_then(Source::buffered_reader)
            && self.loses_input().await?
        {
            return Ok(Found::Cause(Plain::SeveralReaders { line }));
        }
        Ok(match (has_no_answer, is_silent) {
            (true, true) => Found::Cause(Plain::PrintsNothing),
            (true, false) => Found::Cause(Plain::NoAnswer),
            (false, _) => Found::Nothing,
        })
    }

    async fn ignores_input(&mut self, source: Option<&Source>) -> Result<Option<Plain>, R::Error> {
        let Some(answer) = self.usual.first().map(|one| one.run.last_number()) else {
            return Ok(None);
        };
        let is_same = |run: &Run| run.is_clean() && run.last_number() == answer;
        let is_deaf = |one: &Attempt| is_same(&one.run) && one.run.left_input_unread;
        if !self.usual.iter().all(is_deaf) || !may_ignore_input(self.program, source) {
            return Ok(None);
        }
        let starved = Job {
            input: String::new(),
            ..self.program.fresh_job(&self.boards[0])
        };
        self.runs += 1;
        let is_deaf = is_same(&self.program.run_all(&[starved]).await?[0]);
        Ok(is_deaf.then_some(Plain::IgnoresInput { answer }))
    }

    async fn mixes_readers(&mut self, source: Option<&Source>) -> Result<Option<Plain>, R::Error> {
        let Some(mixed) = source.and_then(Source::mixed_readers) else {
            return Ok(None);
        };
        let versions = [(&mixed.in_step, crate::language::Mode::Judge)];
        let Some(Some(built)) = self.program.versions(&versions).await?.pop() else {
            return Ok(None);
        };
        let in_step = built.attempts(&self.boards, Program::fresh_job).await?;
        self.runs += in_step.len();
        // It may have a slip in the rules too, so it need not be right.
        let is_changed = |(index, one): &(usize, &Attempt)| {
            let usual = self.usual.get(*index).map(|it| it.seen.outcome);
            one.run.is_clean() && usual != Some(one.seen.outcome)
        };
        let is_shown = in_step.iter().enumerate().filter(is_changed).count() >= NO_LUCK;
        let (line, reader) = (mixed.line, mixed.reader);
        Ok(is_shown.then_some(Plain::MixedReaders { line, reader }))
    }

    async fn reads_count(&mut self) -> Result<Option<Plain>, R::Error> {
        let counted = self.with_input(|board| format!("1\n{board}")).await?;
        let right = most_right(&counted);
        let mut is_shown = right >= NO_LUCK;
        if !is_shown && self.stops_crashing(&counted) {
            // A program that takes the count for a fish may miss its crash by luck. It then never
            // gets to the last number.
            let cut = |board: &str| format!("1\n{}\n", &board[..board.trim_end().len() - 2]);
            let cut = self.with_input(cut).await?;
            is_shown = cut
                .iter()
                .zip(&counted)
                .any(|(one, other)| one.seen.outcome != other.seen.outcome);
        }
        Ok(is_shown.then_some(Plain::ReadsCount { right }))
    }

    /// Whether it does better once each line, or each number, fills a reader's buffer by itself.
    async fn loses_input(&mut self) -> Result<bool, R::Error> {
        for separators in [&['\n'][..], &['\n', ' ']] {
            let padded = |board: &str| {
                let parts = board.trim_end().split(separators);
                parts
                    .map(|part| format!("{part:0$}\n", BUFFER_BYTES - 1))
                    .collect()
            };
            let padded = self.with_input(padded).await?;
            // It must be the width that helps, and not the line breaks or a space before them.
            if most_right(&padded) >= NO_LUCK || self.stops_crashing(&padded) {
                let spaced = |board: &str| board.replace(separators, " \n");
                let spaced = self.with_input(spaced).await?;
                return Ok(most_right(&spaced) < NO_LUCK && !self.stops_crashing(&spaced));
            }
        }
        Ok(false)
    }

    fn stops_crashing(&self, attempts: &[Attempt]) -> bool {
        let clean = |all: &[Attempt]| all.iter().filter(|one| one.run.is_clean()).count();
        clean(attempts) >= clean(&self.usual) + NO_LUCK
    }

    /// Runs with each board's text rewritten, up to the first that meets a limit.
    async fn with_input(
        &mut self,
        rewrite: impl Fn(&str) -> String,
    ) -> Result<Vec<Attempt>, R::Error> {
        let rewritten = |board| {
            let mut job = self.program.job(board);
            job.input = rewrite(&job.input);
            (job.files.iter_mut()).for_each(|file| file.text.clone_from(&job.input));
            job
        };
        let boards = &self.boards;
        let jobs: Vec<Job> = boards.iter().map(rewritten).collect();
        let read = |index: usize, run: Run| match run.has_exited() {
            true => ControlFlow::Continue(Attempt::new(boards[index], run)),
            false => ControlFlow::Break(Attempt::new(boards[index], run)),
        };
        let attempts = self.program.run(&jobs, read).await?;
        self.runs += attempts.len();
        Ok(attempts)
    }
}

/// Where the answer is, if the last number is not it.
fn other_place(attempts: &[Attempt]) -> Option<AnswerAt> {
    let right = |at| right_at(attempts, at);
    let is_often = |at: AnswerAt, test: fn(&Picked<'_>) -> bool| {
        let picked = attempts.iter().filter_map(|one| at.pick(&one.run.stdout));
        picked.filter(test).count() >= NO_LUCK
    };
    let last = right(AnswerAt::LAST);
    if last == SAMPLE || (last > 1 && !is_often(AnswerAt::LAST, |it| it.is_in_list())) {
        return None;
    }
    // A list of totals often holds the best one, so an item must be right every time.
    let is_credible = |&at: &AnswerAt| {
        let least = if is_often(at, |it| it.is_in_data()) {
            SAMPLE
        } else {
            NO_LUCK
        };
        right(at) >= least && !is_often(at, |it| it.is_overruled())
    };
    let likeliest = AnswerAt::others()
        .filter(is_credible)
        .min_by_key(|&at| Reverse(right(at)));
    likeliest.or(is_often(AnswerAt::LAST, |it| it.is_in_data()).then_some(AnswerAt::Alone))
}

fn right_at(attempts: &[Attempt], at: AnswerAt) -> usize {
    count_right(attempts, |run| at.find(&run.stdout))
}

/// How many are right, wherever their answer is.
fn most_right(attempts: &[Attempt]) -> usize {
    right_at(attempts, other_place(attempts).unwrap_or_default())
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

/// A program that has the board from a file, or by opening `/dev/stdin`, leaves its input unread too.
fn may_ignore_input<R>(program: &Program<'_, R>, source: Option<&Source>) -> bool {
    let reopens = |source: &Source| {
        ["dev/stdin", "/fd/0"]
            .iter()
            .any(|it| source.text.contains(it))
    };
    program.input_files.is_empty() && !source.is_some_and(reopens)
}

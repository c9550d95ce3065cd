//! How a run ended, and what it printed.

use crate::diagnose::{Counterexample, Level};
use crate::execution::{Attempt, Ending, Exit, Limits, Outcome, Run};
use crate::language::{Message, Source};
use crate::report::blocks::{Block, Section, Snippet, Tone};
use crate::report::{Lang, place, shell_word, thousands};

pub const LONGEST_LINE: usize = 200;
/// Characters of a stream that a page holds.
const LONGEST_WHOLE: usize = 40_000;
const LONGEST_NUMBER: usize = 40;
/// Lines shown from the start and from the end. A compiler's first error matters most.
pub const COMPILER_LINES: (usize, usize) = (30, 3);
pub const STDOUT_LINES: (usize, usize) = (3, 4);
pub const STDERR_LINES: (usize, usize) = (6, 8);

/// None for a clean exit.
pub fn ending(lang: Lang, shown: &Counterexample, limits: &Limits) -> Option<String> {
    let Attempt { run, seen } = &shown.attempt;
    let mut sentences = vec![match &run.ending {
        Ending::Exited(Exit::Status(0)) => return None,
        Ending::Exited(Exit::Status(status)) => lang.exits_with(status),
        Ending::Exited(Exit::Killed(signal)) => lang.killed_by(signal),
        // The limit is then the clock's too, and a browser has no other.
        Ending::OutOfCpu if limits.wall == limits.cpu => lang.out_of_time(
            limits.wall.as_secs_f64(),
            lang.meals_to_try(shown.tree.positions().len()),
        ),
        Ending::OutOfCpu => lang.out_of_cpu(
            limits.cpu.as_secs_f64(),
            lang.meals_to_try(shown.tree.positions().len()),
        ),
        Ending::OutOfWallTime => lang.out_of_wall_time(
            limits.wall.as_secs_f64(),
            format!("{:.2}", run.cpu.as_secs_f64()),
        ),
        Ending::OutOfMemory => lang.out_of_memory(limits.memory >> 20),
        Ending::TooMuchOutput => lang.too_much_output(limits.output >> 20),
        Ending::FileTooLarge => lang.file_too_large(Limits::FILE_BYTES >> 20),
        Ending::StillPrinting => lang.still_printing(),
    }];
    if let Ending::Exited(Exit::Killed(signal)) = &run.ending
        && ["SIGSEGV", "SIGBUS", "STATUS_ACCESS_VIOLATION"].contains(&signal.as_str())
    {
        sentences.push(lang.bad_access());
    }
    if run.stdout.trim() == seen.expected.to_string() {
        sentences.push(lang.had_printed_answer());
    }
    Some(sentences.join(" "))
}

/// Its answer.
pub fn got(run: &Run) -> Option<String> {
    run.last_number().map(|number| short_number(&number))
}

pub fn short_number(number: &str) -> String {
    shortened(number, LONGEST_NUMBER)
}

/// With escapes for the characters that take no room, such as a byte order mark.
pub fn visible(word: &str) -> String {
    short_number(word).escape_debug().to_string()
}

/// Empty unless it is more than one number.
pub fn stdout(lang: Lang, run: &Run) -> Section {
    let text = run.stdout.trim_ascii();
    let is_shown = !text.is_empty() && run.last_number().as_deref() != Some(text);
    let mut blocks = Vec::from_iter(is_shown.then(|| excerpt(lang, &run.stdout, STDOUT_LINES)));
    if let Some(picked) = run
        .answer_at
        .pick(&run.stdout)
        .filter(|_| is_shown && run.is_clean())
    {
        let (number, line) = (short_number(&picked.number), picked.line());
        blocks.push(Block::paragraph(match line == picked.number {
            true => lang.answer_taken(number, picked.line_number()),
            false => lang.answer_taken_from(
                number,
                picked.line_number(),
                shortened(&line, LONGEST_NUMBER),
            ),
        }));
    }
    Section::new(lang.stdout_heading(), blocks)
}

/// The command that tells as much as `level` of a file.
pub fn command(file: &str, level: Level) -> String {
    let hint = match level {
        Level::Fix => String::new(),
        Level::Line => " --hint".into(),
        _ => format!(" --hint={}", level.id()),
    };
    format!("shark judge {}{hint}", shell_word(file))
}

pub fn stderr(lang: Lang, source: Option<&Source>, run: &Run) -> Section {
    let said = place::in_traceback(source, &run.stderr);
    let block = (!said.trim().is_empty()).then(|| {
        // Python names its exception last, and Java first.
        let (before, thrown) = said.split_at(said.rfind("Exception in thread").unwrap_or(0));
        let parts = [before, thrown]
            .into_iter()
            .filter(|part| !part.trim().is_empty());
        Vec::from_iter(parts.map(|part| excerpt(lang, part, STDERR_LINES)))
    });
    Section::new(lang.stderr_heading(), block.unwrap_or_default())
}

/// The first and last lines of a program's output.
pub fn excerpt(lang: Lang, output: &str, (head, tail): (usize, usize)) -> Block {
    let lines = || output.trim_end().lines();
    let count = lines().count();
    let shown =
        |line| Tone::Plain.of(shortened(line, LONGEST_LINE).replace('\u{feff}', r"\u{feff}"));
    let lines = if count <= head + tail + 1 {
        lines().map(shown).collect()
    } else {
        let gap = Tone::Faint.of(lang.lines_left_out(thousands((count - head - tail) as u64)));
        let last = lines().skip(count - tail).map(shown);
        lines()
            .take(head)
            .map(shown)
            .chain([gap])
            .chain(last)
            .collect()
    };
    let is_cut = count > head + tail + 1 || output.lines().any(|line| line.len() > LONGEST_LINE);
    Block::Output {
        lines,
        whole: is_cut.then(|| shortened(output, LONGEST_WHOLE)),
    }
}

/// At most `most` characters from the two ends.
pub fn shortened(text: &str, most: usize) -> String {
    let head = text.char_indices().nth(most / 2).map(|(index, _)| index);
    let tail = text
        .char_indices()
        .nth_back(most / 2 - 1)
        .map(|(index, _)| index);
    match head.zip(tail) {
        Some((head, tail)) if head < tail => format!("{}…{}", &text[..head], &text[tail..]),
        _ => text.to_owned(),
    }
}

pub fn outcome(outcome: &Outcome) -> String {
    outcome
        .answer
        .map_or(outcome.verdict.code().into(), |answer| answer.to_string())
}

/// A tool's words, on the line that they are about.
pub fn snippet(source: &Source, message: &Message) -> Option<Block> {
    let note = shortened(&message.text, LONGEST_LINE);
    Snippet::of(source, message.line, "", note).map(Block::Source)
}

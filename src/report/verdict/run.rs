//! How a run ended, and what it printed.

use crate::diagnose::{Attempt, Ending, Exit, Limits, Run};
use crate::report::blocks::{Block, Section, Tone};
use crate::report::{Lang, thousands};

const LONGEST_LINE: usize = 200;
const LONGEST_NUMBER: usize = 40;

/// None for a clean exit.
pub fn ending(lang: Lang, Attempt { run, seen }: &Attempt, limits: &Limits) -> Option<String> {
    let mut sentences = vec![match &run.ending {
        Ending::Exited(Exit::Status(0)) => return None,
        Ending::Exited(Exit::Status(status)) => lang.exits_with(status),
        Ending::Exited(Exit::Killed(signal)) => lang.killed_by(signal),
        Ending::OutOfCpu => lang.out_of_cpu(limits.cpu.as_secs_f64()),
        Ending::OutOfWallTime => lang.out_of_wall_time(limits.wall.as_secs_f64()),
        Ending::OutOfMemory => lang.out_of_memory(limits.memory >> 20),
        Ending::TooMuchOutput => lang.too_much_output(limits.output >> 20),
        Ending::FileTooLarge => lang.file_too_large(Limits::FILE_BYTES >> 20),
        Ending::StillPrinting => lang.still_printing(),
    }];
    if let Ending::Exited(Exit::Killed(signal)) = &run.ending
        && ["SIGSEGV", "SIGBUS", "STATUS_ACCESS_VIOLATION"].contains(&signal.as_str())
    {
        sentences.push(lang.bad_access_hint());
    }
    if run.stdout.trim() == seen.expected.to_string() {
        sentences.push(lang.fails_after_answer());
    }
    Some(sentences.join(" "))
}

/// The last number printed.
pub fn got(run: &Run) -> Option<String> {
    run.last_number()
        .map(|number| shortened(&number, LONGEST_NUMBER))
}

/// Standard error if the run died, and standard output if it is more than one number.
pub fn output(lang: Lang, run: &Run, with_stdout: bool) -> Vec<Section> {
    let stdout = run.stdout.trim_ascii();
    let shows_stdout =
        with_stdout && !stdout.is_empty() && run.last_number().as_deref() != Some(stdout);
    let shows_stderr = (!run.is_clean() || stdout.is_empty()) && !run.stderr.trim().is_empty();
    let stdout = shows_stdout.then(|| {
        Section::new(
            lang.stdout_heading(),
            vec![excerpt(lang, &run.stdout, 3, 4)],
        )
    });
    // Python names its exception last, and Java first.
    let first_exception = run.stderr.rfind("Exception in thread").unwrap_or(0);
    let stderr = shows_stderr.then(|| {
        Section::new(
            lang.stderr_heading(),
            vec![excerpt(lang, &run.stderr[first_exception..], 6, 8)],
        )
    });
    stdout.into_iter().chain(stderr).collect()
}

/// The first and last lines of a program's output.
pub fn excerpt(lang: Lang, output: &str, head: usize, tail: usize) -> Block {
    let lines = || output.trim_end().lines();
    let (count, shown) = (lines().count(), |line| {
        Tone::Plain.of(shortened(line, LONGEST_LINE))
    });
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
    Block::Output { lines }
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

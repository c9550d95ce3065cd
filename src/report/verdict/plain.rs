//! Causes that have nothing to do with the rules.

use super::failure::snippet;
use super::warning::outcome;
use crate::diagnose::plain::{Plain, SAMPLE};
use crate::diagnose::{Ending, Exit, Failure, Undefined};
use crate::language::Source;
use crate::report::Lang;
use crate::report::blocks::{Block, Section, Snippet, Tone};

/// A title and a paragraph.
pub fn words(lang: Lang, cause: &Plain) -> (String, String) {
    match cause {
        Plain::FailsAfterAnswer { right } => (
            lang.fails_after_answer_title(),
            lang.fails_after_answer(right, SAMPLE),
        ),
        Plain::WritesFile { file, right } => (
            lang.writes_file_title(),
            lang.writes_file(file.line, &file.path, right, SAMPLE),
        ),
        Plain::Unflushed { writer, .. } => (lang.unflushed_title(), lang.unflushed(SAMPLE, writer)),
        Plain::ReadsCount { right } => (lang.reads_count_title(), lang.reads_count(right, SAMPLE)),
        Plain::IgnoresInput { answer } => (
            lang.ignores_input_title(),
            lang.ignores_input(super::run::short_number(answer), SAMPLE),
        ),
    }
}

pub fn section(lang: Lang, source: Option<&Source>, failure: &Failure, cause: &Plain) -> Section {
    let (title, text) = words(lang, cause);
    let run = &failure.counterexample.attempt.run;
    let is_silent_exit =
        matches!(run.ending, Ending::Exited(Exit::Status(_))) && run.stderr.is_empty();
    let at = |line, part, note| Snippet::of(source?, line, part, note).map(Block::Source);
    let more = match cause {
        Plain::FailsAfterAnswer { .. } if is_silent_exit => {
            Some(Block::paragraph(lang.end_with_zero()))
        }
        Plain::WritesFile { file, .. } => at(file.line as u32, &file.path, String::new()),
        Plain::Unflushed { line, writer } => at(*line, writer, lang.unflushed_note()),
        _ => None,
    };
    Section {
        heading: Some(Tone::Warn.of(title)),
        blocks: [Block::paragraph(text)].into_iter().chain(more).collect(),
    }
}

pub fn undefined_sentences(lang: Lang, failure: &Failure, found: &Undefined) -> String {
    let optimised = outcome(&failure.counterexample.attempt.seen.outcome);
    let sentences = [
        found
            .stopped_at
            .as_ref()
            .map(|stop| lang.sanitizer_stops(stop.line)),
        found.unset_variable.as_ref().map(|_| lang.unset_variable()),
        found
            .unoptimised
            .map(|other| lang.optimisation_matters(optimised, outcome(&other))),
    ];
    crate::report::join(sentences.into_iter().flatten(), " ")
}

pub fn undefined(lang: Lang, source: &Source, failure: &Failure, found: &Undefined) -> Section {
    let text = Block::paragraph(undefined_sentences(lang, failure, found));
    let place = found.message().and_then(|message| snippet(source, message));
    Section {
        heading: Some(Tone::Warn.of(lang.undefined_title())),
        blocks: [text].into_iter().chain(place).collect(),
    }
}

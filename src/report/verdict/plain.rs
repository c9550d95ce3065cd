//! Causes that have nothing to do with the rules.

use super::run::{outcome, snippet};
use crate::diagnose::plain::{Plain, SAMPLE};
use crate::diagnose::{Disagreement, Failure, Undefined};
use crate::execution::{Ending, Exit};
use crate::language::{Mode, Source};
use crate::report::blocks::{Block, Section, Snippet, Tone};
use crate::report::{Lang, place};

/// A title and a paragraph.
pub fn words(lang: Lang, source: Option<&Source>, cause: &Plain) -> (String, String) {
    let at = |line| place::in_words(lang, source, line);
    match cause {
        Plain::FailsAfterAnswer { right } => (
            lang.fails_after_answer_title(),
            lang.fails_after_answer(right, SAMPLE),
        ),
        Plain::WritesFile { file, right } => (
            lang.writes_file_title(),
            lang.writes_file(at(file.line as u32), &file.path, right, SAMPLE),
        ),
        Plain::Unflushed { writer, .. } => (lang.unflushed_title(), lang.unflushed(SAMPLE, writer)),
        Plain::ReadsCount { right } => (lang.reads_count_title(), lang.reads_count(right, SAMPLE)),
        Plain::IgnoresInput {
            answer: Some(answer),
        } => (
            lang.ignores_input_title(),
            lang.ignores_input(super::run::short_number(answer), SAMPLE),
        ),
        Plain::IgnoresInput { answer: None } => {
            (lang.never_reads_title(), lang.never_reads(SAMPLE))
        }
        Plain::Refused(refusal) => lang.refusal(refusal, refusal.line.map(at)),
        Plain::PrintsNothing => (lang.prints_nothing_title(), lang.prints_nothing(SAMPLE)),
        Plain::NoAnswer => (lang.no_answer_title(), lang.no_answer(SAMPLE)),
        Plain::Thrown {
            line,
            has_answer: false,
        } => (lang.thrown_title(), lang.thrown(at(*line))),
        Plain::Thrown {
            line,
            has_answer: true,
        } => (
            lang.thrown_before_answer_title(),
            lang.thrown_before_answer(at(*line)),
        ),
        Plain::PointerSize(uses) => (lang.pointer_size_title(), lang.pointer_size(&uses[0].1)),
        Plain::SeveralReaders { line } => (
            lang.several_readers_title(),
            lang.several_readers(at(*line)),
        ),
        Plain::MixedReaders { line, reader } => (
            lang.mixed_readers_title(),
            lang.mixed_readers(at(*line), reader),
        ),
        Plain::Undefined(found) => (
            lang.undefined_title(),
            format!(
                "{} {}",
                lang.right_by_luck(),
                undefined_sentences(lang, found)
            ),
        ),
        Plain::HashOrder(order) => (
            lang.hash_order_title(),
            lang.hash_order(outcome(&order.usual), order.seed, outcome(&order.other)),
        ),
    }
}

pub fn section(lang: Lang, source: Option<&Source>, failure: &Failure, cause: &Plain) -> Section {
    let (title, text) = words(lang, source, cause);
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
        Plain::SeveralReaders { line } => at(*line, "", lang.several_readers_note()),
        Plain::MixedReaders { line, .. } => at(*line, "sync_with_stdio", String::new()),
        Plain::Refused(refusal) => refusal.line.and_then(|line| at(line, "", String::new())),
        Plain::Thrown { .. } => (failure.exception.as_ref()).and_then(|it| snippet(source?, it)),
        Plain::Undefined(found) => found.message().and_then(|it| snippet(source?, it)),
        _ => None,
    };
    let sets = match cause {
        Plain::HashOrder(order) => &order.lines[..],
        _ => &[],
    };
    let sets = sets
        .iter()
        .filter_map(|&line| at(line, "", lang.hash_order_note()));
    let sizes = match cause {
        Plain::PointerSize(uses) => &uses[..],
        _ => &[],
    };
    let sizes =
        (sizes.iter()).filter_map(|(line, name)| at(*line, "sizeof", lang.pointer_size_note(name)));
    Section {
        heading: Some(Tone::Warn.of(title)),
        blocks: [Block::paragraph(text)]
            .into_iter()
            .chain(more)
            .chain(sets)
            .chain(sizes)
            .collect(),
    }
}

pub fn undefined_sentences(lang: Lang, found: &Undefined) -> String {
    let difference = |Disagreement {
                          optimised,
                          mode,
                          other,
                      }| match mode {
        Mode::Quick => lang.optimisation_matters(outcome(&optimised), outcome(&other)),
        _ => lang.filling_matters(outcome(&optimised), outcome(&other)),
    };
    let sentences = [
        (found.stopped_at.as_ref()).map(|stop| lang.sanitizer_stops(stop.line)),
        (found.failed_check.as_ref()).map(|words| lang.check_fails(words)),
        found.unset_variable.as_ref().map(|_| lang.unset_variable()),
        found.difference.map(difference),
    ];
    crate::report::join(sentences.into_iter().flatten(), " ")
}

pub fn undefined(lang: Lang, source: &Source, found: &Undefined) -> Section {
    let text = Block::paragraph(undefined_sentences(lang, found));
    let place = found.message().and_then(|message| snippet(source, message));
    Section {
        heading: Some(Tone::Warn.of(lang.undefined_title())),
        blocks: [text].into_iter().chain(place).collect(),
    }
}

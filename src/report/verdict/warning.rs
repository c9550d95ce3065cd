//! Warnings about a program.

use super::plain;
use super::run::{self, outcome};
use crate::diagnose::cause::Cause;
use crate::diagnose::plain::Plain;
use crate::diagnose::{Level, Report, Undefined, Warning};
use crate::language::{Invisible, Remark, Source};
use crate::report::blocks::{Block, Tone};
use crate::report::{Lang, join, place};

/// Those that its cause does not already tell.
pub fn news(report: &Report) -> impl Iterator<Item = &Warning> {
    let cause = report.failure().map(|failure| &failure.cause);
    let is_mixed = matches!(cause, Some(Cause::Plain(Plain::MixedReaders { .. })));
    let is_told =
        move |it: &Warning| is_mixed && matches!(it, Warning::Build(Remark::MixedReaders(..)));
    report.warnings.iter().filter(move |it| !is_told(it))
}

pub fn blocks(lang: Lang, report: &Report) -> Vec<Block> {
    let mut blocks = Vec::new();
    for warning in news(report) {
        blocks.push(Block::labelled(
            Tone::Warn.of(lang.warning_label()),
            sentence(lang, report.source.as_ref(), warning),
        ));
        if let (Warning::Undefined(found), Some(source)) = (warning, &report.source) {
            blocks.extend(found.message().and_then(|it| run::snippet(source, it)));
        }
    }
    blocks
}

/// Why it did not compile, in one sentence, and the line. An invisible character says more.
pub fn typo(lang: Lang, report: &Report, said: &str) -> Option<(u32, String)> {
    let is_invisible = |warning: &Warning| matches!(warning, Warning::Invisible(_));
    let source = (report.source.as_ref()).filter(|_| !report.warnings.iter().any(is_invisible))?;
    let (line, typo) = source.typo(said)?;
    let words = place::in_words(lang, Some(source), line);
    Some((line, lang.typo(&typo, &words)))
}

/// What must be done about them before an accepted program is submitted, in a few words each.
pub fn to_do(lang: Lang, report: &Report) -> String {
    let line = |warning: &Warning| line_of(lang, report.source.as_ref(), warning);
    let step = |warning: &Warning| match warning {
        Warning::Build(remark) => Some(lang.remedy(remark, &line(warning))),
        Warning::ReadsFile(_) | Warning::OutsidePath(_) => Some(lang.remedy_file(line(warning))),
        Warning::Undefined(found) => Some(match found.message() {
            Some(message) => lang.remedy_undefined(message.line),
            None if found.failed_check.is_some() => lang.remedy_check(),
            None => lang.remedy_unset(),
        }),
        // Only a rejected program has these.
        Warning::Undecodable | Warning::Unsteady(..) | Warning::Invisible(_) => None,
    };
    join(report.warnings.iter().filter_map(step), "; ")
}

/// For each, the id, which is promised, then the sentence. JSON is the same in every language. It
/// counts as warnings some causes that have sections of their own in the report.
pub fn tagged(report: &Report) -> Vec<String> {
    if !report.tells(Level::Line) {
        return Vec::new();
    }
    let source = report.source.as_ref();
    let mut tagged: Vec<(&str, String)> = Vec::new();
    for warning in news(report) {
        let id = match warning {
            Warning::ReadsFile(_) => "reads-file",
            Warning::OutsidePath(_) => "outside-path",
            Warning::Build(remark) => remark.id(),
            Warning::Undecodable => "undecodable",
            Warning::Unsteady(..) => "unsteady",
            Warning::Invisible(_) => "invisible-character",
            Warning::Undefined(found) => {
                tagged.push(undefined(found));
                continue;
            }
        };
        tagged.push((id, sentence(Lang::En, source, warning)));
    }
    if let Some(failure) = report.failure() {
        if let Cause::Plain(cause) = &failure.cause {
            tagged.push(plain_cause(source, cause));
        }
        tagged.extend(failure.undefined.as_ref().map(undefined));
    }
    tagged
        .into_iter()
        .map(|(id, text)| format!("{id}: {text}"))
        .collect()
}

fn plain_cause(source: Option<&Source>, cause: &Plain) -> (&'static str, String) {
    let id = match cause {
        Plain::FailsAfterAnswer { .. } => "fails-after-answer",
        Plain::WritesFile { .. } => "writes-file",
        Plain::Unflushed { .. } => "unflushed-output",
        Plain::ReadsCount { .. } => "reads-count",
        Plain::IgnoresInput { .. } => "ignores-input",
        Plain::PrintsNothing => "prints-nothing",
        Plain::Refused(_) => "refused",
        Plain::NoAnswer => "no-answer",
        Plain::Thrown { .. } => "hidden-exception",
        Plain::PointerSize(_) => "size-of-pointer",
        Plain::SeveralReaders { .. } => "several-readers",
        Plain::MixedReaders { .. } => "mixed-readers",
        Plain::HashOrder(_) => "hash-order",
        Plain::Undefined(found) => return undefined(found),
    };
    (id, plain::words(Lang::En, source, cause).1)
}

fn undefined(found: &Undefined) -> (&'static str, String) {
    let place = found
        .message()
        .map(|it| format!("Line {}: {}. ", it.line, it.text));
    let text = place.unwrap_or_default() + &plain::undefined_sentences(Lang::En, found);
    ("undefined-behaviour", text)
}

fn invisible(lang: Lang, found: &Invisible, line: &str) -> String {
    let kind = match found.character {
        '\u{a0}' | '\u{202f}' => lang.no_break_space(),
        '\u{3000}' => lang.full_width_space(),
        '\u{200b}' => lang.zero_width_space(),
        '\u{feff}' => lang.byte_order_mark_name(),
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => lang.hangul_filler(),
        other if other.is_control() => lang.control_character(),
        other if other.is_whitespace() || other == '\u{2800}' => lang.special_space(),
        _ => lang.format_character(),
    };
    let name = format!("U+{:04X} ({kind})", u32::from(found.character));
    lang.invisible_character(found.count, line, found.column, name)
}

fn line_of(lang: Lang, source: Option<&Source>, warning: &Warning) -> String {
    place::in_words(lang, source, warning.line().unwrap_or_default())
}

pub fn sentence(lang: Lang, source: Option<&Source>, warning: &Warning) -> String {
    let line = line_of(lang, source, warning);
    match warning {
        Warning::ReadsFile(file) => lang.reads_file(line, &file.path),
        Warning::OutsidePath(file) => lang.outside_path(line, &file.path),
        Warning::Build(remark) => lang.remark(remark, &line),
        Warning::Undecodable => lang.undecodable(),
        Warning::Invisible(found) => invisible(lang, found, &line),
        Warning::Undefined(found) => {
            format!(
                "{} {}",
                lang.undefined_but_right(),
                plain::undefined_sentences(lang, found)
            )
        }
        Warning::Unsteady(first, second) => lang.unsteady(outcome(first), outcome(second)),
    }
}

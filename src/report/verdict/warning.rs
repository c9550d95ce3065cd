//! Warnings about a program.

use super::plain;
use crate::diagnose::cause::Cause;
use crate::diagnose::plain::Plain;
use crate::diagnose::{Outcome, Report, Warning};
use crate::report::Lang;
use crate::report::blocks::{Block, Tone};

pub fn block(lang: Lang, warning: &Warning) -> Block {
    Block::labelled(Tone::Warn.of(lang.warning_label()), sentence(lang, warning))
}

/// For each, the id, which is promised, then the sentence. JSON is the same in every language. It
/// counts as warnings some causes that have sections of their own in the report.
pub fn tagged(report: &Report) -> Vec<String> {
    let mut tagged: Vec<(&str, String)> = Vec::new();
    for warning in &report.warnings {
        let id = match warning {
            Warning::ReadsFile(_) => "reads-file",
            Warning::OutsidePath(_) => "outside-path",
            Warning::Build(remark) => remark.id(),
            Warning::Undecodable => "undecodable",
            Warning::Unsteady(..) => "unsteady",
        };
        tagged.push((id, sentence(Lang::En, warning)));
    }
    if let Some(failure) = report.failure() {
        if let Cause::Plain(cause) = &failure.cause {
            let id = match cause {
                Plain::FailsAfterAnswer { .. } => "fails-after-answer",
                Plain::WritesFile { .. } => "writes-file",
                Plain::Unflushed { .. } => "unflushed-output",
                Plain::ReadsCount { .. } => "reads-count",
                Plain::IgnoresInput { .. } => "ignores-input",
            };
            tagged.push((id, plain::words(Lang::En, cause).1));
        }
        if let Some(found) = &failure.undefined {
            let mut text = plain::undefined_sentences(Lang::En, failure, found);
            if let Some(message) = found.message() {
                text = format!("Line {}: {}. {text}", message.line, message.text);
            }
            tagged.push(("undefined-behaviour", text));
        }
    }
    tagged
        .into_iter()
        .map(|(id, text)| format!("{id}: {text}"))
        .collect()
}

pub fn outcome(outcome: &Outcome) -> String {
    outcome
        .answer
        .map_or(outcome.verdict.code().into(), |answer| answer.to_string())
}

pub fn sentence(lang: Lang, warning: &Warning) -> String {
    match warning {
        Warning::ReadsFile(file) => lang.reads_file(file.line, &file.path),
        Warning::OutsidePath(file) => lang.outside_path(file.line, &file.path),
        Warning::Build(remark) => lang.remark(remark),
        Warning::Undecodable => lang.undecodable(),
        Warning::Unsteady(first, second) => lang.unsteady(outcome(first), outcome(second)),
    }
}

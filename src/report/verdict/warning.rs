//! Warnings about a program.

use crate::diagnose::{Outcome, Warning};
use crate::report::Lang;
use crate::report::blocks::{Block, Tone};

pub fn block(lang: Lang, warning: &Warning) -> Block {
    Block::labelled(Tone::Warn.of(lang.warning_label()), sentence(lang, warning))
}

/// The id, which is promised, then the sentence. JSON is the same in every language.
pub fn tagged(warning: &Warning) -> String {
    let id = match warning {
        Warning::ReadsFile(_) => "reads-file",
        Warning::OutsidePath(_) => "outside-path",
        Warning::Build(remark) => remark.id(),
        Warning::Undecodable => "undecodable",
        Warning::Unsteady(..) => "unsteady",
    };
    format!("{id}: {}", sentence(Lang::En, warning))
}

pub fn sentence(lang: Lang, warning: &Warning) -> String {
    let outcome = |outcome: &Outcome| {
        outcome
            .answer
            .map_or(outcome.verdict.code().into(), |answer| answer.to_string())
    };
    match warning {
        Warning::ReadsFile(file) => lang.reads_file(file.line, &file.path),
        Warning::OutsidePath(file) => lang.outside_path(file.line, &file.path),
        Warning::Build(remark) => lang.remark(remark),
        Warning::Undecodable => lang.undecodable(),
        Warning::Unsteady(first, second) => lang.unsteady(outcome(first), outcome(second)),
    }
}

//! Warnings about a program.

use crate::judge::{Outcome, Warning};
use crate::report::layout::wrap;
use crate::report::style::{WARN, paint};
use crate::report::{Lang, disarm};

pub fn text(lang: Lang, warning: &Warning) -> String {
    wrap(
        &format!("{}: ", paint(WARN, lang.warning_label())),
        &disarm(&sentence(lang, warning)),
    )
}

/// The id, which is promised, then the sentence. JSON is the same in every language.
pub fn tagged(warning: &Warning) -> String {
    let id = match warning {
        Warning::ReadsFile(_) => "reads-file",
        Warning::OutsidePath(_) => "outside-path",
        Warning::JavaPackage => "java-package",
        Warning::JavaClass(_) => "java-class",
        Warning::CompiledAsCpp => "compiled-as-cpp",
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
        Warning::JavaPackage => lang.java_package(),
        Warning::JavaClass(name) => lang.java_class(name),
        Warning::CompiledAsCpp => lang.compiled_as_cpp(),
        Warning::Undecodable => lang.undecodable(),
        Warning::Unsteady(first, second) => lang.unsteady(outcome(first), outcome(second)),
    }
}

//! Errors and warnings for the terminal, pointing at the input where there is a place.

use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::style::{BAD, WARN, paint};
use super::{Lang, disarm};
use crate::game::ParseBoardError;

pub fn error(lang: Lang, message: &str) -> String {
    format!("{}: {message}", paint(BAD, lang.error_label()))
}

pub fn warning(lang: Lang, message: &str) -> String {
    format!("{}: {message}", paint(WARN, lang.warning_label()))
}

/// Why a file operation failed; the system's own words where we have no translation.
pub fn io_reason(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => lang.no_such_file(),
        io::ErrorKind::PermissionDenied => lang.no_permission(),
        io::ErrorKind::IsADirectory => lang.is_a_folder(),
        _ => disarm(&error.to_string()),
    }
}

/// The cause, then `file:line:column`, then the line with the place underlined.
pub fn bad_board(lang: Lang, file: &str, fault: &ParseBoardError) -> String {
    let cause = lang.bad_board(fault);
    let Some(place) = &fault.place else {
        return error(lang, &format!("{file}: {cause}"));
    };
    let [before, marked, after] =
        [&place.before, &place.marked, &place.after].map(|text| disarm(text));
    // Spaces stand in for the part of a long line that was not kept, so that the column is true.
    let before = " ".repeat((place.column - 1).saturating_sub(before.chars().count())) + &before;
    let excerpt = Snippet::source(format!("{before}{marked}{after}"))
        .path(file)
        .line_start(place.line as usize)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
    let title = Level::ERROR
        .with_name(lang.error_label())
        .primary_title(cause);
    Renderer::styled().render(&[Group::with_title(title).element(excerpt)])
}

/// The same in one sentence, to stand beside the text itself.
#[cfg(feature = "internals")]
pub fn bad_board_briefly(lang: Lang, fault: &ParseBoardError) -> String {
    match &fault.place {
        Some(place) => lang.at_line(place.line, lang.bad_board(fault)),
        None => lang.bad_board(fault),
    }
}

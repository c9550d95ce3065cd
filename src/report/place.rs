//! A line of the learner's file, as its author would find it. In a notebook that takes a cell too.

use regex_lite::Captures;

use super::Lang;
use crate::language::Source;
use crate::syntax::regex;

/// What stands for the line's number in a sentence.
pub fn in_words(lang: Lang, source: Option<&Source>, line: u32) -> String {
    match source.map(|source| source.place(line)) {
        Some((Some(cell), line)) => lang.line_of_cell(line, cell),
        _ => line.to_string(),
    }
}

/// What comes before and after the colon of `file:line`.
pub fn file_and_line(source: &Source, line: u32) -> (String, u32) {
    match source.place(line) {
        (Some(cell), line) => (format!("{}:cell {cell}", source.name), line),
        (None, line) => (source.name.clone(), line),
    }
}

/// What Python `said`, with the places of a notebook's traceback given by cell.
pub fn in_traceback(source: Option<&Source>, said: &str) -> String {
    let Some(source) = source.filter(|source| source.notebook.is_some()) else {
        return said.to_owned();
    };
    let frame = regex(&format!(
        r#"(File "{}", )line (\d+)"#,
        regex_lite::escape(&source.name)
    ));
    let by_cell = |found: &Captures<'_>| match found[2].parse().map(|line| source.place(line)) {
        Ok((Some(cell), line)) => format!("{}cell {cell}, line {line}", &found[1]),
        _ => found[0].to_owned(),
    };
    frame.replace_all(said, by_cell).into_owned()
}

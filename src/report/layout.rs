//! Fitting coloured, mixed-width text into the terminal.

use std::sync::OnceLock;

use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

/// Longer lines are harder to read, however wide the terminal.
const MOST_COLUMNS: usize = 80;
/// One grid with its margin. Nothing can be done for a terminal narrower than this.
const LEAST_COLUMNS: usize = 24;
const GUTTER: usize = 3;

static COLUMNS: OnceLock<usize> = OnceLock::new();

/// Tells how wide the terminal is, before anything is laid out.
pub fn set_columns(columns: usize) {
    COLUMNS.get_or_init(|| columns);
}

/// None where there is no terminal.
pub fn terminal_columns() -> Option<usize> {
    COLUMNS.get().copied()
}

pub fn columns() -> usize {
    terminal_columns().map_or(MOST_COLUMNS, |it| it.clamp(LEAST_COLUMNS, MOST_COLUMNS))
}

/// The columns that one line takes on a terminal.
pub fn width(line: &str) -> usize {
    anstream::adapter::strip_str(line)
        .map(UnicodeWidthStr::width)
        .sum()
}

/// `line` with spaces after it, up to `columns`.
pub fn pad(line: &str, columns: usize) -> String {
    format!("{line}{}", " ".repeat(columns.saturating_sub(width(line))))
}

/// Each line of `text` moved right, and ended by a newline.
pub fn indent(text: &str, columns: usize) -> String {
    let margin = " ".repeat(columns);
    text.lines()
        .map(|line| format!("{margin}{line}").trim_end().to_owned() + "\n")
        .collect()
}

/// A paragraph broken at spaces: `lead` starts its first line, and the others align under the text.
pub fn wrap(lead: &str, text: &str) -> String {
    wrap_to(columns(), lead, text)
}

/// [`wrap`] for a narrower block.
pub fn wrap_to(columns: usize, lead: &str, text: &str) -> String {
    let margin = " ".repeat(width(lead));
    let options = Options::new(columns)
        .initial_indent(lead)
        .subsequent_indent(&margin)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&super::join(text.split_ascii_whitespace(), " "), options) + "\n"
}

/// Blocks of lines next to each other, aligned at the top. Those that do not fit in the terminal go
/// underneath.
pub fn side_by_side(blocks: &[String]) -> String {
    fitting(columns(), blocks)
}

/// [`side_by_side`] in less room.
pub fn fitting(columns: usize, blocks: &[String]) -> String {
    let mut used = 0;
    let fits = blocks.iter().take_while(|block| {
        used += block.lines().map(width).max().unwrap_or(0) + GUTTER;
        used <= columns + GUTTER
    });
    match fits.count().max(1) {
        count if count >= blocks.len() => in_one_row(blocks),
        count => in_one_row(&blocks[..count]) + &fitting(columns, &blocks[count..]),
    }
}

fn in_one_row(blocks: &[String]) -> String {
    let height = blocks
        .iter()
        .map(|block| block.lines().count())
        .max()
        .unwrap_or(0);
    let mut lines = vec![String::new(); height];
    let mut left = 0;
    for block in blocks {
        for (line, part) in lines.iter_mut().zip(block.lines()) {
            *line = pad(line, left) + part;
        }
        left += block.lines().map(width).max().unwrap_or(0) + GUTTER;
    }
    indent(&lines.join("\n"), 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::style::{BAD, paint};

    #[test]
    fn colour_takes_no_room_and_hangul_takes_two_columns() {
        assert_eq!(width(&paint(BAD, "상어 1")), 6);
    }

    #[test]
    fn wrapped_lines_hang_under_the_lead() {
        let word = "가".repeat(20);
        assert_eq!(
            wrap("- ", &format!("a {word} {word}")),
            format!("- a {word}\n  {word}\n")
        );
    }

    #[test]
    fn blocks_that_do_not_fit_go_underneath() {
        let blocks = ["aa", "bb", "cc"].map(String::from);
        assert_eq!(fitting(7, &blocks), "aa   bb\ncc\n");
        assert_eq!(fitting(1, &blocks), "aa\nbb\ncc\n");
    }

    #[test]
    fn blocks_keep_their_columns() {
        assert_eq!(
            side_by_side(&["상어\na".into(), "1\n2\n3".into()]),
            "상어   1\na      2\n       3\n"
        );
    }
}

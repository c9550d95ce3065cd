//! Fitting coloured, mixed-width text into 80 columns.

use unicode_width::UnicodeWidthStr;

pub const COLUMNS: usize = 80;
const GUTTER: usize = 3;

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
    let margin = width(lead);
    let mut wrapped = lead.to_owned();
    let mut used = margin;
    for word in text.split_ascii_whitespace() {
        if used > margin && used + 1 + width(word) > COLUMNS {
            wrapped.push('\n');
            wrapped.push_str(&" ".repeat(margin));
            used = margin;
        } else if used > margin {
            wrapped.push(' ');
            used += 1;
        }
        wrapped.push_str(word);
        used += width(word);
    }
    wrapped + "\n"
}

/// Blocks of lines next to each other, as many to a row as fit, with an empty line between rows.
pub fn side_by_side(blocks: &[String]) -> String {
    let block_width = blocks
        .iter()
        .flat_map(|block| block.lines())
        .map(width)
        .max()
        .unwrap_or(0);
    let across = ((COLUMNS + GUTTER) / (block_width + GUTTER)).max(1);
    let rows = blocks.chunks(across).map(|row| {
        let height = row
            .iter()
            .map(|block| block.lines().count())
            .max()
            .unwrap_or(0);
        let line = |n: usize| {
            let part =
                |block: &String| pad(block.lines().nth(n).unwrap_or(""), block_width + GUTTER);
            row.iter()
                .map(part)
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        (0..height).map(line).collect::<String>()
    });
    super::join(rows, "\n")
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
    fn blocks_that_do_not_fit_start_a_new_row() {
        let block = "x".repeat(30);
        let text = side_by_side(&[block.clone(), block.clone(), block.clone()]);
        assert_eq!(text, format!("{block}   {block}\n\n{block}\n"));
    }
}

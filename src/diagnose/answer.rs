//! Finding the answer among all that a program prints.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Only this much of a line is searched, from the end that matters: a line can be megabytes long.
const LINE_BYTES: usize = 4096;

/// Which of the numbers printed is a program's answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerAt {
    /// With this many numbers after it.
    FromEnd(usize),
    First,
}

impl Default for AnswerAt {
    fn default() -> Self {
        Self::LAST
    }
}

impl AnswerAt {
    pub const LAST: Self = Self::FromEnd(0);
    /// Enough for a grid of ids and headings to follow the answer.
    const MOST_AFTER: usize = 32;

    /// Where else it may be, if it is not last.
    pub fn others() -> impl Iterator<Item = Self> {
        std::iter::once(Self::First).chain((1..=Self::MOST_AFTER).map(Self::FromEnd))
    }

    /// As it was printed. The digits of a colour code are no number.
    pub fn find(self, output: &str) -> Option<String> {
        let lines = output
            .lines()
            .map(|line| anstream::adapter::strip_str(line).to_string());
        match self {
            Self::First => lines
                .filter_map(|line| {
                    let start = line.find(|c: char| c.is_ascii_digit())?;
                    let around = line.floor_char_boundary(start.saturating_sub(2))
                        ..line.floor_char_boundary(start + LINE_BYTES);
                    numbers(&line[around]).into_iter().next()
                })
                .next(),
            Self::FromEnd(after) => lines
                .rev()
                .filter_map(|line| {
                    let end = line.rfind(|c: char| c.is_ascii_digit())? + 1;
                    let start = line.ceil_char_boundary(end.saturating_sub(LINE_BYTES));
                    Some(numbers(&line[start..end]).into_iter().rev())
                })
                .flatten()
                .nth(after),
        }
    }
}

/// A dash is a minus sign only where it follows neither a word nor another dash.
fn numbers(text: &str) -> Vec<String> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:^|[^\w-])(-\d+(?:\.\d+)?)|(\d+(?:\.\d+)?)").expect("it is valid")
    });
    let found = NUMBER.captures_iter(text);
    found
        .filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str().to_owned()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_counted_across_lines_from_either_end() {
        let output = "답: -43\n\x1b[32mtime\x1b[0m 0.25 s, 7 MB\ndone\n";
        let found = [
            AnswerAt::First,
            AnswerAt::LAST,
            AnswerAt::FromEnd(1),
            AnswerAt::FromEnd(2),
            AnswerAt::FromEnd(3),
        ];
        assert_eq!(
            found.map(|at| at.find(output)),
            [Some("-43"), Some("7"), Some("0.25"), Some("-43"), None]
                .map(|text| text.map(String::from))
        );
    }

    #[test]
    fn an_answer_is_found_before_any_number_of_others() {
        for count in [1, AnswerAt::MOST_AFTER, 99] {
            let output = format!("43{}", " 7".repeat(count));
            let found = AnswerAt::others().filter(|at| at.find(&output).as_deref() == Some("43"));
            let ways = if count > AnswerAt::MOST_AFTER { 1 } else { 2 };
            assert_eq!(found.count(), ways, "{count}");
        }
    }
}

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
    /// The last whole number that has a line to itself.
    Alone,
}

/// A number taken from a program's output.
pub struct Picked<'a> {
    /// As it was printed.
    pub number: String,
    output: &'a str,
    line: &'a str,
    /// Where it is in its line, once that has lost its colours.
    at: usize,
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
        [Self::Alone, Self::First]
            .into_iter()
            .chain((1..=Self::MOST_AFTER).map(Self::FromEnd))
    }

    pub fn find(self, output: &str) -> Option<String> {
        Some(self.pick(output)?.number)
    }

    /// The digits of a colour code are no number.
    pub fn pick(self, output: &str) -> Option<Picked<'_>> {
        let in_line = |line| {
            let plain = without_colours(line);
            let is_digit = |c: char| c.is_ascii_digit();
            let span = if self == Self::First {
                let start = plain.find(is_digit)?;
                plain.floor_char_boundary(start.saturating_sub(2))
                    ..plain.floor_char_boundary(start + LINE_BYTES)
            } else {
                let end = plain.rfind(is_digit)? + 1;
                plain.ceil_char_boundary(end.saturating_sub(LINE_BYTES))..end
            };
            let picked = |(at, number): (usize, &str)| Picked {
                number: number.to_owned(),
                output,
                line,
                at: span.start + at,
            };
            Some(Vec::from_iter(numbers(&plain[span.clone()]).map(picked)))
        };
        let lines = output.lines();
        match self {
            Self::First => lines.filter_map(in_line).flatten().next(),
            Self::FromEnd(after) => lines.filter_map(in_line).flatten().rev().nth(after),
            Self::Alone => lines
                .filter(|line| is_lone_answer(line))
                .filter_map(in_line)
                .flatten()
                .next_back(),
        }
    }
}

impl Picked<'_> {
    fn line_start(&self) -> usize {
        self.line.as_ptr().addr() - self.output.as_ptr().addr()
    }

    /// From 1.
    pub fn line_number(&self) -> usize {
        self.output[..self.line_start()].matches('\n').count() + 1
    }

    pub fn line(&self) -> String {
        without_colours(self.line).trim().to_owned()
    }

    /// Whether it is an item between brackets, as in `[3, 12]`.
    pub fn is_in_list(&self) -> bool {
        let line = without_colours(self.line);
        let (before, after) = line.split_at(self.at);
        let (before, after) = (before.trim_end(), after[self.number.len()..].trim_start());
        let is_open =
            before.matches(['[', '(', '{']).count() > before.matches([']', ')', '}']).count();
        let is_item = before.ends_with(['[', '(', '{', ',', ':']) || after.starts_with([']', ',']);
        is_open && is_item && numbers(&line).nth(1).is_some()
    }

    /// Whether it is in a list, or on a line that could be a row of a grid.
    pub fn is_in_data(&self) -> bool {
        self.is_in_list() || numbers(&self.line()).nth(3).is_some()
    }

    /// Whether it has other text on its line, while a later line holds only a number. Whoever
    /// removed the debug prints from such a program would be left with that later number.
    pub fn is_overruled(&self) -> bool {
        self.line() != self.number
            && self.output[self.line_start()..]
                .lines()
                .skip(1)
                .any(is_lone_answer)
    }
}

fn without_colours(line: &str) -> String {
    anstream::adapter::strip_str(line).to_string()
}

/// A fraction is a timing, and so is `0.0`.
fn is_lone_answer(line: &str) -> bool {
    let line = without_colours(line);
    let text = line.trim();
    text != "0.0" && text.trim_end_matches(".0").parse::<i64>().is_ok()
}

/// Each with where it starts. A dash is a minus sign only where it follows neither a word nor
/// another dash.
fn numbers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:^|[^\w-])(-\d+(?:\.\d+)?)|(\d+(?:\.\d+)?)").expect("it is valid")
    });
    let found = NUMBER
        .captures_iter(text)
        .filter_map(|found| found.get(1).or(found.get(2)));
    found.map(|number| (number.start(), number.as_str()))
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
    fn a_number_is_known_by_what_stands_around_it() {
        let last = |output| AnswerAt::LAST.pick(output).unwrap();
        for listed in ["[3, 12]", "[[1, 2], [3]]", "{1: 5}", "(1, 2)", "[ 1  2]"] {
            assert!(last(listed).is_in_list(), "{listed}");
        }
        for free in ["[12]", "[1, 2] 12", "1 (best is 12)", "3, 12"] {
            assert!(!last(free).is_in_data(), "{free}");
        }
        assert!(last("1 2 3 4").is_in_data());
        let first = |output| AnswerAt::First.pick(output).unwrap();
        assert!(first("best 18\n17\ndone").is_overruled());
        assert!(!first("best 18\n0.25").is_overruled() && !first("18\n17").is_overruled());
        let alone = AnswerAt::Alone.pick("7\n\n 9\r\n[1, 2]\n0.0").unwrap();
        assert_eq!((&*alone.number, alone.line_number()), ("9", 3));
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

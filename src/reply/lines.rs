//! Putting lines of a reply where the learner's program has the most like them. A reply's line numbers
//! and comments are seldom the file's, so they count for nothing.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::language::Source;
use crate::syntax::regex;

/// Lines that share less of their words than this are not one line changed.
const LEAST_LIKENESS: f32 = 0.5;
/// What a line that only one side has takes from a match.
const SKIPPED: f32 = 0.05;

/// A program that is being pieced together.
#[derive(Clone)]
pub struct Lines {
    pub all: Vec<String>,
    comment: &'static str,
}

/// Where some lines stand, and how much further in than they were given.
#[derive(Clone)]
pub struct Found {
    pub lines: Range<usize>,
    pub shift: isize,
    is_exact: bool,
}

pub fn is_diff(block: &str) -> bool {
    let marked = regex(r"(?m)^(@@|[-+]([^-+\d]|$)|[-+]{3} )");
    marked.is_match(block)
        && block
            .lines()
            .filter(|it| it.starts_with(char::is_alphabetic))
            .count()
            <= 2 + block.matches("\n@@").count()
}

/// Whether it stands for code that is left out.
pub fn is_ellipsis(line: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"(?i)^\s*(\.\.\.|…|(#|//|/\*)\s*\(?(\.\.\.|…|.*(생략|중략|나머지.*(동일|그대로)|기존.*(동일|그대로)|unchanged|rest of|same as before)))",
        )
    });
    PATTERN.is_match(line)
}

fn indent(line: &str) -> usize {
    let blank = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    blank.len() + 3 * blank.matches('\t').count()
}

fn shifted(line: &str, by: isize) -> String {
    " ".repeat(indent(line).saturating_add_signed(by)) + line.trim_start_matches([' ', '\t'])
}

pub fn unindented(text: &str) -> String {
    let least = text
        .lines()
        .filter(|it| !it.trim().is_empty())
        .map(indent)
        .min();
    text.lines()
        .map(|it| shifted(it, -(least.unwrap_or(0) as isize)) + "\n")
        .collect()
}

impl Lines {
    pub fn new(own: &Source) -> Self {
        Self {
            all: own.text.lines().map(|it| shifted(it, 0)).collect(),
            comment: own.language.dialect.map_or("//", |it| it.comment),
        }
    }

    pub fn text(&self) -> String {
        self.all.join("\n") + "\n"
    }

    /// Whether a text has the same code, however it is commented.
    pub fn is_same(&self, text: &str) -> bool {
        let code = |lines: &[&str]| {
            Vec::from_iter(
                self.code(lines)
                    .into_iter()
                    .map(|(at, words)| (indent(lines[at]), words.concat())),
            )
        };
        code(&Vec::from_iter(text.lines()))
            == code(&Vec::from_iter(self.all.iter().map(String::as_str)))
    }

    /// The lines that have any code, by index, each as its words.
    fn code<'a>(&self, lines: &'a [impl AsRef<str>]) -> Vec<(usize, Vec<&'a str>)> {
        static WORD: LazyLock<Regex> = LazyLock::new(|| regex(r"\w+|\S"));
        let words = |line: &'a str| {
            let code = line.split(self.comment).next().unwrap_or(line);
            Vec::from_iter(WORD.find_iter(code).map(|it| it.as_str()))
        };
        let all = lines.iter().map(|it| words(it.as_ref())).enumerate();
        all.filter(|it| !it.1.is_empty()).collect()
    }

    /// The run of lines that is most like these. Of equals, the first from line `from` on.
    pub fn find(&self, wanted: &[&str], from: usize) -> Option<Found> {
        let (own, given) = (self.code(&self.all), self.code(wanted));
        // For each given line and the last own one: the best score of a match that ends there, and where it begins.
        let mut above = vec![(0.0_f32, (0, 0)); given.len() + 1];
        let mut best: Option<(f32, (usize, usize), usize)> = None;
        for (row, (at, line)) in own.iter().enumerate() {
            let mut cells = vec![(0.0, (0, 0))];
            for (col, (_, other)) in given.iter().enumerate() {
                let gain = likeness(line, other) - LEAST_LIKENESS;
                let (sum, start) = Some(above[col])
                    .filter(|it| it.0 > 0.0)
                    .unwrap_or((0.0, (row, col)));
                let score = sum + gain + if *at >= from { 0.001 } else { 0.0 };
                if gain > 0.0 && best.is_none_or(|it| score > it.0) {
                    best = Some((score, start, row));
                }
                let skipped =
                    [above[col + 1], cells[col]].map(|(sum, start)| (sum - SKIPPED, start));
                let ways = skipped
                    .into_iter()
                    .chain((gain > 0.0).then_some((sum + gain, start)));
                cells.extend(ways.max_by(|one, other| one.0.total_cmp(&other.0)));
            }
            above = cells;
        }
        let (_, (first, its), last) = best?;
        Some(Found {
            lines: own[first].0..own[last].0 + 1,
            shift: indent(&self.all[own[first].0]) as isize - indent(wanted[given[its].0]) as isize,
            is_exact: own[first..=last]
                .iter()
                .map(|it| &it.1)
                .eq(given.iter().map(|it| &it.1)),
        })
    }

    /// Whether some of `given` has what a line has before its `=`, so that it is no new constant.
    pub fn declare_alike(&self, line: usize, given: &[&str]) -> bool {
        let head = |line: &str| line.split('=').next().map(|it| it.replace(' ', ""));
        given.iter().any(|it| head(it) == head(&self.all[line]))
    }

    pub fn replace(&mut self, lines: Range<usize>, new: &[&str], shift: isize) {
        self.all
            .splice(lines, new.iter().map(|it| shifted(it, shift)));
    }

    /// Puts in a diff, or lines that take the place of a `quote` or of those most like them. If the block is
    /// itself a quote, nothing changes, and its place is given.
    pub fn put(&mut self, block: &str, quote: Option<Found>) -> Option<Found> {
        let lines = Vec::from_iter(block.lines());
        if is_diff(block) {
            self.put_diff(&lines);
            return None;
        }
        let found = self.find(&lines, quote.as_ref().map_or(0, |it| it.lines.start));
        let is_at = |quote: &Found| {
            found.as_ref().is_none_or(|it| {
                it.lines.start <= quote.lines.end && quote.lines.start <= it.lines.end
            })
        };
        match quote.filter(is_at) {
            Some(quote) if !lines.iter().any(|it| is_ellipsis(it)) => {
                self.replace(quote.lines, &lines, quote.shift)
            }
            _ if found.as_ref().is_some_and(|it| it.is_exact) => return found,
            _ => self.put_runs(&lines, 0),
        }
        None
    }

    /// Each run between ellipses, from line `from` on.
    pub fn put_runs(&mut self, lines: &[&str], mut from: usize) {
        for run in lines.split(|it| is_ellipsis(it)) {
            if let Some(found) = self.find(run, from) {
                from = found.lines.start + run.len();
                self.replace(found.lines, run, found.shift);
            }
        }
    }

    fn put_diff(&mut self, lines: &[&str]) {
        let is_header = |line: &&str| {
            ["@@", "--- ", "+++ ", "diff ", "index ", "\\ "]
                .iter()
                .any(|it| line.starts_with(it))
        };
        let mut from = 0;
        for hunk in lines.split(|it| is_header(it) || is_ellipsis(it)) {
            let side = |other: char| {
                let kept = hunk.iter().filter(|it| !it.starts_with(other));
                Vec::from_iter(kept.map(|it| it.strip_prefix([' ', '+', '-']).unwrap_or(it)))
            };
            let (old, new) = (side('+'), side('-'));
            if let Some(found) = self.find(&old, from).filter(|_| old != new) {
                from = found.lines.start + new.len();
                self.replace(found.lines, &new, found.shift);
            }
        }
    }
}

fn likeness(one: &[&str], other: &[&str]) -> f32 {
    let shared = |one: &[&str], other: &[&str]| one.iter().filter(|it| other.contains(it)).count();
    // Brackets alone make no two lines alike, and the very same line is better than any that has its words.
    let is_word = |it: &&str| it.starts_with(char::is_alphanumeric);
    match one == other {
        true => 1.0,
        false if !one.iter().any(|it| is_word(it) && other.contains(it)) => 0.0,
        false => {
            0.9 * (shared(one, other) + shared(other, one)) as f32
                / (one.len() + other.len()) as f32
        }
    }
}

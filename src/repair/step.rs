//! One change on the way to a fix.

use std::ops::Range;

use similar::{DiffTag, TextDiff};

use crate::blame::{Broken, Stage};
use crate::syntax::{Splice, spliced};

#[derive(Clone)]
pub struct Step {
    /// The id of the rule that proposed it.
    pub rule: &'static str,
    /// The whole file, with this change and those before it.
    pub text: String,
    /// The learner's lines that it changes, or that it adds a statement beside.
    pub lines: Vec<u32>,
    /// None in a program that cannot be followed.
    pub stage: Option<Stage>,
    /// The rule that the program broke before this change, and breaks no longer or less often with it.
    pub mends: Option<Broken>,
    /// The events of its stage that were checked with it, if that stage is then right.
    pub settles: Option<usize>,
    /// It was seen to help on boards that it was not chosen by, and to harm none.
    pub is_proved: bool,
    /// The change to the text before, in order.
    pub(super) splices: Vec<Splice>,
}

impl Step {
    pub(super) fn new(rule: &'static str, before: &str, mut splices: Vec<Splice>) -> Self {
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        Self {
            rule,
            text: spliced(before, 0..before.len(), splices.clone()),
            lines: Vec::new(),
            stage: None,
            mends: None,
            settles: None,
            is_proved: false,
            splices,
        }
    }
}

/// The lines of `first` that change between two later versions of it.
pub fn changed_lines(first: &str, before: &str, after: &str) -> Vec<u32> {
    let changes = TextDiff::from_lines(before, after);
    let differing = changes.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
    let (removed, added): (Vec<Range<usize>>, Vec<_>) = differing
        .map(|op| op.old_range())
        .partition(|old| !old.is_empty());
    let indices = removed
        .into_iter()
        .flatten()
        .chain(added.iter().map(|old| old.start.saturating_sub(1)));
    let mut lines = Vec::new();
    for line in indices.map(|index| first_line(first, before, index as u32 + 1)) {
        lines.extend((!lines.contains(&line)).then_some(line));
    }
    lines
}

/// The line of `first` that a line of a later version stands for, or comes after.
pub fn first_line(first: &str, later: &str, line: u32) -> u32 {
    let (changes, index) = (TextDiff::from_lines(first, later), line as usize - 1);
    let Some(op) = changes
        .ops()
        .iter()
        .find(|op| op.new_range().contains(&index))
    else {
        return line;
    };
    let old = op.old_range();
    (old.start + index - op.new_range().start + 1)
        .min(old.end)
        .max(1) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_change_is_given_in_the_lines_of_the_first_text() {
        let (first, second) = ("a\nb\nc\nd\n", "a\nx\ny\nb\nc\nd\n");
        assert_eq!(changed_lines(first, first, second), [1]);
        assert_eq!(changed_lines(first, second, "a\nx\ny\nb\nC\nd\n"), [3]);
        assert_eq!(changed_lines(first, second, "a\nx\nY\nb\nc\n"), [1, 4]);
    }
}

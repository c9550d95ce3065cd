//! One change on the way to a fix.

use std::ops::Range;
use std::rc::Rc;

use similar::{DiffTag, TextDiff};

use super::{ChangeKind, Fix, Tried, Verified};
use crate::blame::{Broken, Diagnosis, Stage};

#[derive(Clone)]
pub struct Step {
    /// The whole file, with this change and those before it.
    pub text: String,
    /// The learner's lines that it changes, or that it adds a statement beside.
    pub lines: Vec<u32>,
    pub kind: ChangeKind,
    /// None in a program that cannot be followed.
    pub stage: Option<Stage>,
    /// How the program does with all the other steps and not this one, and the rule that it then breaks.
    pub without: Tried,
    pub mends: Option<Broken>,
}

#[derive(Default)]
pub struct Mending {
    /// A whole fix if `verified` is given, and otherwise those that were proved.
    pub steps: Vec<Step>,
    pub verified: Option<Verified>,
    /// With the last of the steps, where they are no whole fix.
    pub rest: Option<Rc<Diagnosis>>,
    /// Time ran out: before a whole fix was found, or before each of its changes was seen to be needed.
    pub is_cut_short: bool,
    /// No edit was tried, since the code that it uses is far larger than any solution's.
    pub is_too_large: bool,
}

impl From<Fix> for Mending {
    fn from(fix: Fix) -> Self {
        Self {
            steps: fix.steps,
            verified: Some(fix.verified),
            is_cut_short: !fix.is_least,
            ..Self::default()
        }
    }
}

impl Mending {
    /// The last step, if the steps are a whole fix.
    pub fn fix(&self) -> Option<(&Step, Verified)> {
        self.steps.last().zip(self.verified)
    }

    /// Each step, with the text that it is made on. `first` is the learner's.
    pub fn in_turn<'a>(&'a self, first: &'a str) -> impl Iterator<Item = (&'a str, &'a Step)> {
        let texts = self.steps.iter().map(|step| step.text.as_str());
        std::iter::once(first).chain(texts).zip(&self.steps)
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

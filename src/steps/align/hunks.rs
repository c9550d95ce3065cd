//! The changes within one statement, and how the other version's tokens are spaced.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::pair::Side;
use crate::syntax::Splice;

/// Below this likeness a statement is rewritten as a whole.
const LEAST_TO_SPLIT: f32 = 0.5;

/// Indices of the learner's tokens, and of the other's that take their place.
pub type Hunk = [Range<usize>; 2];

/// The hunks that turn one part into another, in sets that each leave its brackets balanced.
pub fn between(
    own: &Side<'_, '_>,
    part: usize,
    other: &Side<'_, '_>,
    its: usize,
) -> Vec<Vec<Hunk>> {
    let (old, new) = (own.words(part), other.words(its));
    let starts = [
        own.outline.parts[part].tokens.start,
        other.outline.parts[its].tokens.start,
    ];
    let is_split = own.likeness(part, other, its, false) >= LEAST_TO_SPLIT;
    let opened = |words: &[&str], [open, close]: [&str; 2]| -> isize {
        words
            .iter()
            .map(|&it| isize::from(it == open) - isize::from(it == close))
            .sum()
    };
    let (mut sets, mut set, mut balance) = (Vec::new(), Vec::new(), [0; 4]);
    for op in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, removed, added) = op.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        let brackets = [["(", ")"], ["[", "]"], ["{", "}"], ["?", ":"]];
        let opens =
            brackets.map(|it| opened(&new[added.clone()], it) - opened(&old[removed.clone()], it));
        let is_balanced = |it: [isize; 4]| {
            is_split && it[..3] == [0; 3] && (it[3] == 0 || !own.outline.has_braces)
        };
        let shift = |range: Range<usize>, by: usize| range.start + by..range.end + by;
        let hunk = [shift(removed, starts[0]), shift(added, starts[1])];
        // It stands by itself even between two brackets that are new.
        if is_balanced(opens) {
            sets.push(vec![hunk]);
            continue;
        }
        set.push(hunk);
        balance = std::array::from_fn(|it| balance[it] + opens[it]);
        if is_balanced(balance) {
            sets.push(std::mem::take(&mut set));
        }
    }
    sets.extend((!set.is_empty()).then_some(set));
    sets
}

/// A hunk of a part, as a change to the learner's text.
pub fn splice(
    own: &Side<'_, '_>,
    part: usize,
    other: &Side<'_, '_>,
    its: usize,
    [old, new]: &Hunk,
) -> Splice {
    let (tokens, text) = (&own.outline.tokens, own.outline.text);
    let (part, its) = (&own.outline.parts[part], &other.outline.parts[its].tokens);
    let (has_left, has_right) = (old.start > part.tokens.start, old.end < part.tokens.end);
    let start = match (has_left, part.tokens.is_empty()) {
        (true, _) => tokens[old.start - 1].end,
        (_, false) => tokens[old.start].start,
        (_, true) if part.shape == super::outline::Shape::Head => part.range.start,
        (_, true) => part.range.end,
    };
    let end = match has_right {
        true => tokens[old.end].start,
        false => tokens[old.clone()].last().map_or(start, |it| it.end),
    };
    let is_word = |word: &str| word.starts_with(|c: char| c.is_alphanumeric() || c == '_');
    let is_like_for_like = old.len() == 1
        && new.len() == 1
        && is_word(&own.spelt[old.start]) == is_word(&other.spelt[new.start]);
    // The space before one of the other's tokens, where the learner has this.
    let gap = |token: usize, own: Range<usize>| {
        let is_spaced =
            its.contains(&token) && token > its.start && !other.gap_before(token).is_empty();
        match &text[own] {
            own if is_like_for_like || own.contains('\n') => own,
            _ if is_spaced => " ",
            _ => "",
        }
    };
    let (before, after) = match old.is_empty() {
        true => (start..start, start..end),
        false => (start..tokens[old.start].start, tokens[old.end - 1].end..end),
    };
    let is_inside = has_left && (has_right || !new.is_empty());
    let before = if is_inside {
        gap(new.start, before)
    } else {
        ""
    };
    let after = if has_right && !new.is_empty() {
        gap(new.end, after)
    } else {
        ""
    };
    (
        start..end,
        [before, &other.written(new.clone(), None), after].concat(),
    )
}

impl Side<'_, '_> {
    fn gap_before(&self, token: usize) -> &str {
        &self.outline.text[self.outline.tokens[token - 1].end..self.outline.tokens[token].start]
    }

    /// Tokens as they are spaced, with no comments. They keep their lines only if it is known what
    /// `indent` to take off the later ones.
    pub fn written(&self, tokens: Range<usize>, indent: Option<&str>) -> String {
        let mut text = String::new();
        for token in tokens.clone() {
            let gap = if token > tokens.start {
                self.gap_before(token)
            } else {
                ""
            };
            match indent.filter(|_| gap.contains('\n') && !gap.contains('\\')) {
                Some(indent) => {
                    let own = super::outline::indent_of_last_line(gap);
                    text = text + "\n" + own.strip_prefix(indent).unwrap_or(own);
                }
                None if gap.is_empty() => {}
                None => text.push(' '),
            }
            text += &self.spelt[token];
        }
        text
    }
}

//! Which changes belong together, as far as their text shows.

use std::ops::RangeInclusive;

use similar::{DiffTag, TextDiff};

use super::ChangeKind;
use super::align::{Alignment, Change, Chosen};

/// Statements that work only together are seldom further apart than this.
pub const NEAR: usize = 8;

/// Joins each two groups that belong together, until no two do.
fn join(mut groups: Vec<Chosen>, belong: impl Fn(&Chosen, &Chosen) -> bool) -> Vec<Chosen> {
    let mut index = 0;
    while index < groups.len() {
        match (index + 1..groups.len()).find(|&it| belong(&groups[index], &groups[it])) {
            Some(other) => {
                let other = groups.remove(other);
                groups[index].extend(other);
            }
            None => index += 1,
        }
    }
    groups
}

/// By the statement that they are in, and by what they need of each other.
pub fn joined(alignment: &Alignment<'_>, chosen: &Chosen) -> Vec<Chosen> {
    let changes = &alignment.changes;
    let is_tied = |one: usize, other: usize| {
        changes[one].place == changes[other].place
            || changes[one].needs.contains(&other)
            || changes[other].needs.contains(&one)
    };
    let singles = chosen.iter().map(|&it| Chosen::from([it])).collect();
    join(singles, |one, other| {
        one.iter()
            .any(|&it| other.iter().any(|&that| is_tied(it, that)))
    })
}

/// The same, and by the lines that they write, so that no group touches another's.
pub fn groups(alignment: &Alignment<'_>, chosen: &Chosen) -> Vec<Chosen> {
    let mut groups = joined(alignment, chosen);
    let text_without = |group: &Chosen| alignment.text(&(chosen - group));
    while let Some(index) = groups.iter().position(|it| text_without(it).is_none()) {
        let group = groups.remove(index);
        let nearest = by_nearness(alignment, &group, &groups)[0];
        groups[nearest].extend(group);
    }
    let whole = alignment.text(chosen).unwrap_or_default();
    let written = Vec::from_iter(groups.iter().map(|group| {
        // Whole statements that are added or deleted side by side are one piece of code.
        let is_within = group
            .iter()
            .all(|&it| !alignment.changes[it].within.is_empty());
        let lines = lines_written(
            &text_without(group).unwrap_or_default(),
            &whole,
            usize::from(!is_within),
        );
        (group.clone(), lines)
    }));
    let lines = |group: &Chosen| {
        let own = written.iter().filter(|it| it.0.is_subset(group));
        Vec::from_iter(own.flat_map(|it| it.1.clone()))
    };
    let meet = |one: &RangeInclusive<usize>, other: &RangeInclusive<usize>| {
        *one.start() <= other.end() + 1 && *other.start() <= one.end() + 1
    };
    // These have reasons of their own, whatever stands beside them.
    let own_kind = |group: &Chosen| {
        let changes = Vec::from_iter(group.iter().map(|&it| &alignment.changes[it]));
        let is_print = |&it: &&Change| ChangeKind::of(&[it]) == ChangeKind::DeletesPrints;
        let deletes_prints =
            changes.iter().all(|it| it.added.is_empty()) && changes.iter().any(is_print);
        (
            deletes_prints,
            ChangeKind::of(&changes) == ChangeKind::Breaks,
        )
    };
    join(groups, |one, other| {
        own_kind(one) == own_kind(other)
            && lines(one)
                .iter()
                .any(|it| lines(other).iter().any(|that| meet(it, that)))
    })
}

/// In half lines of `after`, so that a place between two lines has a number. `margin` widens each.
fn lines_written(before: &str, after: &str, margin: usize) -> Vec<RangeInclusive<usize>> {
    let diff = TextDiff::from_lines(before, after);
    let changed = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
    let halves = |lines: std::ops::Range<usize>| match lines.is_empty() {
        true => 2 * lines.start..=2 * lines.start,
        false => (2 * lines.start + 1).saturating_sub(margin)..=2 * lines.end - 1 + margin,
    };
    changed.map(|op| halves(op.new_range())).collect()
}

/// In statements.
pub fn distance(alignment: &Alignment<'_>, one: &Chosen, other: &Chosen) -> usize {
    let place = |&change: &usize| alignment.changes[change].place;
    let all = one.iter().flat_map(|it| {
        other
            .iter()
            .map(move |that| place(it).abs_diff(place(that)))
    });
    all.min().unwrap_or(usize::MAX)
}

/// The indices of `others`, the nearest to `group` first.
pub fn by_nearness<'a>(
    alignment: &Alignment<'_>,
    group: &Chosen,
    others: impl IntoIterator<Item = &'a Chosen>,
) -> Vec<usize> {
    let distances = others
        .into_iter()
        .map(|other| distance(alignment, group, other));
    let mut order = Vec::from_iter(distances.zip(0..));
    order.sort_unstable();
    order.into_iter().map(|it| it.1).collect()
}

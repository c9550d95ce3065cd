//! The same slip in more than one place: for the row and again for the column, or throughout a function.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Change, Cost, Proposals};
use crate::syntax::variables::INTEGER;

/// Only edits as likely as this are tried in two places.
const DEAREST: Cost = 24;
/// Twin places are at most this many lines apart.
const NEAR: u32 = 3;
const IN_TWIN_PLACES: Cost = 9;
const THROUGHOUT: Cost = 14;

struct Place {
    range: Range<usize>,
    line: u32,
    cost: Cost,
}

impl Proposals<'_, '_> {
    pub fn repeat_in_twin_places(&mut self) {
        let code = self.code;
        // By function, old text and new text.
        let mut alike: BTreeMap<(Option<usize>, &str, String), Vec<Place>> = BTreeMap::new();
        for edit in self.edits.iter().filter(|edit| edit.cost <= DEAREST) {
            if let [Change::Replace(range, new)] = &edit.changes[..] {
                let node = code.root.descendant_for_byte_range(range.start, range.end);
                let function = node
                    .and_then(|node| code.function_of(node))
                    .map(|it| it.start_byte());
                let places = alike
                    .entry((function, &code.source[range.clone()], new.clone()))
                    .or_default();
                if places.iter().all(|place| place.range != *range) {
                    let (range, line, cost) = (range.clone(), edit.lines[0], edit.cost);
                    places.push(Place { range, line, cost });
                }
            }
        }
        let change = |place: &Place, new: &str| Change::Replace(place.range.clone(), new.into());
        for ((function, old, new), places) in &alike {
            let (twin_old, twin_new) = (self.roles.mirrored(old), self.roles.mirrored(new));
            let twins = alike.get(&(*function, twin_old.as_str(), twin_new.clone()));
            for place in places {
                let next = |others: &'_ [Place]| {
                    others.iter().position(|other| {
                        other.range.start >= place.range.end && other.line <= place.line + NEAR
                    })
                };
                for (others, text, extra) in [(twins, &twin_new, 0), (Some(places), new, 8)] {
                    if let Some(other) = others.and_then(|others| Some(&others[next(others)?])) {
                        let cost = place.cost.max(other.cost) + IN_TWIN_PLACES + extra;
                        self.push(cost, vec![change(place, new), change(other, text)]);
                    }
                }
            }
            // A function that uses a global where its own was meant does so everywhere.
            let is_object =
                (self.variables.all.iter()).any(|it| it.name == *old && it.type_name != INTEGER);
            if places.len() > 1 && (is_object || old.parse::<i32>().is_ok_and(|size| size > 2)) {
                self.push(
                    places[0].cost + THROUGHOUT,
                    places.iter().map(|place| change(place, new)).collect(),
                );
            }
        }
    }
}

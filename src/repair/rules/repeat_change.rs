//! The same slip in more than one place: for the row and again for the column, or throughout a function.
//! It joins the edits of the rules before it.
//!
//! ```py
//! - if 0 <= nx < 3 and 0 <= ny < 3:
//! + if 0 <= nx < 4 and 0 <= ny < 4:
//!       move(nx, ny)
//! ```

use std::collections::BTreeMap;
use std::ops::Range;

use super::*;

pub const ID: &str = "repeat-change";

/// Only edits as likely as this are tried in two places.
const DEAREST: Cost = OCCASIONAL + DOUBT;
/// A row's slip and its column's are at most this many lines apart.
const NEAR: u32 = 3;

/// Each range where one text could take the place of another, with the cost of that.
type Occurrences = Vec<(Range<usize>, Cost)>;

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    // By function, old text and new text.
    let mut alike: BTreeMap<(Option<usize>, String, String), Occurrences> = BTreeMap::new();
    for edit in out.edits.iter().filter(|edit| edit.cost <= DEAREST) {
        if let [Change::Replace(range, new)] = &edit.changes[..] {
            let function =
                (code.functions.iter()).rposition(|(_, it)| it.byte_range().contains(&range.start));
            let key = (function, code.source[range.clone()].to_owned(), new.clone());
            let occurrences = alike.entry(key).or_default();
            if occurrences.iter().all(|(known, _)| known != range) {
                occurrences.push((range.clone(), edit.cost));
            }
        }
    }
    let change = |range: &Range<usize>, new: &str| Change::Replace(range.clone(), new.into());
    for ((function, old, new), occurrences) in &alike {
        let twin = (
            *function,
            context.roles.mirrored(old),
            context.roles.mirrored(new),
        );
        // One twin for the other, and the other for the one, is an exchange.
        let is_exchange = twin.1 == *new;
        let seconds = [
            (alike.get(&twin), &twin.2, doubt(is_exchange)),
            (Some(occurrences), new, DOUBT + STEP),
        ];
        for (range, cost) in occurrences {
            let is_next = |(other, _): &&(Range<usize>, Cost)| {
                other.start >= range.end
                    && code.line_at(other.start) <= code.line_at(range.start) + NEAR
            };
            for (others, text, extra) in seconds {
                if let Some((other, its_cost)) = others.and_then(|it| it.iter().find(is_next)) {
                    let cost = cost.max(its_cost) + DOUBT + extra;
                    out.push(cost, vec![change(range, new), change(other, text)]);
                }
            }
        }
        // A function that uses a global where its own was meant does so everywhere.
        let is_object = (context.variables.all.iter()).any(|it| it.name == old && !it.is_scalar());
        if occurrences.len() > 1 && (is_object || old.parse().is_ok_and(|size: i32| size > 2)) {
            let changes = occurrences.iter().map(|(range, _)| change(range, new));
            out.push(occurrences[0].1 + DOUBT + STEP, changes.collect());
        }
    }
}

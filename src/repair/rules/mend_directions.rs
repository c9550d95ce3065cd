//! Wrong entries in the tables of directions. The puzzle says what they must hold, so any number of
//! them is one edit.
//!
//! ```py
//!   dx = [-1, -1, 0, 1, 1, 1, 0, -1]
//! - dy = [0, 1, 1, 1, 0, -1, -1, -1]
//! + dy = [0, -1, -1, -1, 0, 1, 1, 1]
//! ```

use super::*;

pub const ID: &str = "mend-directions";

/// Rows, then columns, for headings 1 to 8.
const STEPS: [[i64; 8]; 2] = [[-1, -1, 0, 1, 1, 1, 0, -1], [0, -1, -1, -1, 0, 1, 1, 1]];
/// As many as a mirrored list has.
const MOST_TYPOS: usize = 6;

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let tables = context
        .all(Kind::Table)
        .flat_map(|table| step_lists(code, table));
    for lists in Vec::from_iter(tables).windows(2) {
        // A table may start at heading 8, to be indexed by `heading % 8`.
        let mut ways = [(0, 0), (1, 0), (0, 7), (1, 7)].map(|(first, start)| {
            let mut changes = Vec::new();
            for (list, right) in lists.iter().zip([STEPS[first], STEPS[1 - first]]) {
                for (index, &entry) in list.iter().enumerate() {
                    let step = right[(index + start) % 8];
                    if code.number(entry) != Some(step) {
                        changes.push(Change::replace(entry, step.to_string()));
                    }
                }
            }
            changes
        });
        ways.sort_by_key(Vec::len);
        for (rank, changes) in ways.into_iter().enumerate() {
            // Tables that are further from all of these are in an order of the learner's own.
            let is_certain = rank == 0 && changes.len() <= MOST_TYPOS;
            let cost = LIKELY + steps(changes.len());
            out.push(if is_certain { CERTAIN } else { cost }, changes);
        }
    }
}

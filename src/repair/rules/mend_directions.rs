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

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let tables = context
        .all(Kind::Table)
        .flat_map(|table| step_lists(code, table));
    for lists in Vec::from_iter(tables).windows(2) {
        // A table may start at heading 8, to be indexed by `heading % 8`.
        for (first, start) in [(0, 0), (1, 0), (0, 7), (1, 7)] {
            let mut changes = Vec::new();
            for (list, right) in lists.iter().zip([STEPS[first], STEPS[1 - first]]) {
                for (index, &entry) in list.iter().enumerate() {
                    let step = right[(index + start) % 8];
                    if code.number(entry) != Some(step) {
                        changes.push(Change::replace(entry, step.to_string()));
                    }
                }
            }
            out.push(CERTAIN + steps(changes.len()), changes);
        }
    }
}

//! A row and a column that are both left unassigned.
//!
//! ```py
//!   sx, sy = 0, 0
//!   def move(nx, ny):
//!       return grid[nx][ny] and (nx, ny) != (sx, sy)
//!   def jump(nx, ny):
//! +     global sx, sy
//!       grid[nx][ny] = 0
//! +     sx, sy = nx, ny
//!       move(nx, ny)
//!   jump(1, 1)
//! ```

use super::*;

pub const ID: &str = "add-pair";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, roles) = (context.code, &context.roles);
    for spot in &context.spots {
        let (near, _) = spot.assigned_around(code);
        for row in spot.slots.iter().filter(|it| it.is_integer()) {
            let column = roles.counterpart(&row.text);
            let Some(column) = column.and_then(|text| spot.slots.iter().find(|it| it.text == text))
            else {
                continue;
            };
            let last = |slot: &Slot<'t>| words(&slot.text).last().unwrap_or("").to_owned();
            let is_in_order =
                row.text.ends_with(']') || roles.pairs.contains(&(&last(row), &last(column)));
            let is_counter = spot
                .variable(&row.text)
                .is_some_and(|it| context.is_counter(it));
            if !is_in_order || is_counter {
                continue;
            }
            let names = [&row.text[..], &column.text];
            let sharing = context.sharing(spot.gap.beside(), &names);
            let cost =
                OCCASIONAL + steps(2) + spot.cost + row.cost + 2 * doubt(near.contains(&names[0]));
            let markers = row
                .values
                .iter()
                .filter(|(_, value)| value.parse::<i32>().is_ok());
            let markers = markers.map(|(cost, value)| (cost + STEP, value, value));
            let pairs = spot
                .pairs
                .iter()
                .map(|(cost, one, other)| (*cost, one, other));
            for (distance, one, other) in pairs.chain(markers).filter(|it| *it.1 != row.text) {
                let text = code.assignments(&[(names[0], one), (names[1], other)]);
                let insertion = Change::insert(spot.gap, text);
                out.push(
                    cost + distance,
                    sharing.iter().cloned().chain([insertion]).collect(),
                );
            }
        }
    }
}

//! A missing assignment, like one of the program's own.
//!
//! ```py
//!   def move(grid, x, y, nx, ny):
//!       grid[nx][ny] = grid[x][y]
//! +     grid[x][y] = 0
//!   move(grid, 0, 0, 1, 1)
//! ```

use super::*;

pub const ID: &str = "add-assignment";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for spot in &context.spots {
        let (near, earlier) = spot.assigned_around(code);
        for slot in spot.slots.iter().filter(|it| context.can_assign(it)) {
            let (text, is_integer) = (&slot.text[..], slot.is_integer());
            // What was done before the last call may have to be undone.
            let is_undone = !slot.is_variable() && earlier.contains(&text);
            let cost = OCCASIONAL + STEP + spot.cost + slot.cost;
            let plain = cost + 2 * doubt(near.contains(&text))
                - evidence(is_undone && !near.contains(&text));
            let alike = spot
                .slots
                .iter()
                .filter(|it| !it.is_variable() && it.shape == slot.shape);
            let alike = alike
                .take(LONGEST_RUN)
                .map(|it| (DOUBT + STEP + it.cost, &it.text));
            let values = slot
                .values
                .iter()
                .map(|(cost, value)| (*cost, value))
                .chain(alike);
            let values = values.filter(|(_, value)| *value != text);
            let mut found = Vec::from_iter(
                values.map(|(cost, value)| (plain + cost, format!("{text} = {value}"))),
            );
            if is_integer && context.directions.is_heading(&slot.shape) {
                let turns = ["$1 = ($1 + 1) % 8", "$1 %= 8", "$1 = $1 % 8 + 1", "$1 -= 1"]
                    .iter()
                    .enumerate();
                found.extend(
                    turns.map(|(rank, turn)| (cost + DOUBT + steps(rank), filled(turn, &[text]))),
                );
            } else if is_integer && slot.is_variable() && context.roles.twin(text).is_none() {
                found.push((cost + 2 * DOUBT, format!("{text} += 1")));
            }
            let sharing = slot
                .is_variable()
                .then(|| context.sharing(spot.gap.beside(), &[text]))
                .flatten();
            for (cost, assignment) in found {
                let insertion = Change::insert(spot.gap, code.dialect.statement(&assignment));
                out.push(
                    cost + doubt(sharing.is_some()),
                    sharing.iter().cloned().chain([insertion]).collect(),
                );
            }
        }
    }
}

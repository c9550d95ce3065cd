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
    // Nobody would look for a write in a function that answers yes or no, and has none.
    let only_tests = |spot: &Spot<'_, 't>| {
        code.function_of(spot.gap.beside()).is_some_and(|it| {
            context.variables.result_of(it).as_deref() == Some(BOOLEAN)
                && !spot
                    .visible
                    .iter()
                    .any(|other| !other.is_scalar() && context.effects.changes(&[it], other))
        })
    };
    for spot in &context.spots {
        let only_tests = only_tests(spot);
        let (near, earlier) = spot.assigned_around(code);
        let is_counter = |it: &Slot<'t>| {
            spot.variable(&it.text)
                .is_some_and(|it| context.is_counter(it))
        };
        for slot in spot.slots.iter().filter(|it| {
            context.can_assign(it) && !is_counter(it) && (it.is_variable() || !only_tests)
        }) {
            let (text, is_integer) = (&slot.text[..], slot.is_integer());
            // What was done before the last call or loop may have to be undone.
            let is_undone = !slot.is_variable() && earlier.contains(&text);
            let is_whole_object =
                slot.is_variable() && spot.variable(text).is_some_and(|it| !it.is_scalar());
            // The end of a run of assignments does not stand for a gap before one that reads the slot.
            let is_read_next = !slot.is_variable()
                && spot.gap.before.is_some_and(|it| {
                    code.kind(it) == Kind::Simple && code.text(it).contains(text)
                });
            let place = if is_read_next {
                spot.cost.min(STEP)
            } else {
                spot.cost
            };
            let cost = OCCASIONAL + STEP + place + slot.cost + doubt(is_whole_object);
            // The other parts of the same object are given values here, or one cell of a move is.
            let is_cell = |it: &str| {
                it.strip_prefix(slot.root)
                    .is_some_and(|it| it.matches("][").count() == 1 && it.ends_with(']'))
            };
            let is_left_out = owner(text).is_some()
                && near.iter().any(|it| owner(it) == owner(text))
                || is_cell(text)
                    && !text.contains("[0]")
                    && near.iter().filter(|it| is_cell(it)).count() == 1;
            let plain = match near.contains(&text) {
                true => cost + 2 * DOUBT,
                false => cost - evidence(is_undone || is_left_out),
            };
            let alike = spot
                .slots
                .iter()
                .filter(|it| !it.is_variable() && it.shape == slot.shape);
            let alike = alike
                .take(LONGEST_RUN)
                .map(|it| (steps(2) + it.cost, &it.text));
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
                let turns = [
                    "$1 = ($1 + 1) % 8",
                    "$1 %= 8",
                    "$1 = $1 % 8 + 1",
                    "$1 -= 1",
                    "$1 += 1",
                ]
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

/// The object that has this field, or this part at a fixed index.
fn owner(slot: &str) -> Option<&str> {
    let (owner, part) = slot.split_at(slot.rfind(['.', '['])?);
    let is_fixed = part.trim_matches(['[', ']']).parse::<u8>().is_ok();
    (is_fixed || part.starts_with('.') && !part.ends_with(']')).then_some(owner)
}

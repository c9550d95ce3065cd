//! A swap with the entry of a fish that may have been eaten, which brings that one back to life.
//!
//! ```cpp
//!   struct Cell { int r, c; } at[17];
//!   void run(int fish, int other, int nr, int nc) {
//!       if (at[fish].r < 0) return;
//! -     swap(at[fish], at[other]);
//! +     if (at[other].r >= 0) at[other] = at[fish];
//! +     at[fish] = {nr, nc};
//!   }
//!   int main() {
//!       for (int r = 0; r < 4; r++)
//!           for (int c = 0; c < 4; c++) at[4 * r + c] = {r, c};
//!   }
//! ```

use super::*;

pub const ID: &str = "guard-swap";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for first in context
        .all(Kind::Simple)
        .chain(context.all(Kind::Declaration))
    {
        let Some(((run, sides), spot)) = swap_at(code, first).zip(context.spot_before(first))
        else {
            continue;
        };
        for (mover, other) in [sides, (sides.1, sides.0)] {
            let is_entry = |it: &&Slot<'t>| it.text == mover && !it.shape.contains("[][]");
            let Some(slot) = spot.slots.iter().find(is_entry) else {
                continue;
            };
            // The other entry is tested by itself, by a part of it, or by its index.
            let parts = spot
                .slots
                .iter()
                .filter(|it| it.is_integer() && it.text.starts_with(other));
            let index = other.split_once('[').and_then(|it| it.1.rsplit_once(']'));
            let indices = (index.map(|it| it.0).into_iter())
                .flat_map(|it| [format!("{it} > 0"), format!("{it} >= 0")]);
            let mut tests = Vec::from_iter(
                parts
                    .take(1)
                    .map(|it| format!("{} >= 0", it.text))
                    .chain(indices),
            );
            tests.extend(
                spot.predicates
                    .iter()
                    .filter(|it| it.holds.contains(other))
                    .take(2)
                    .flat_map(|it| it.both_ways().map(String::from)),
            );
            let cells = slot.values.iter().filter(|(_, value)| {
                spot.pairs.iter().any(|(_, row, column)| {
                    value.contains(&format!("{row},")) && value.contains(column)
                })
            });
            for (cost, cell) in cells.take(LONGEST_RUN) {
                for (rank, test) in tests.iter().enumerate() {
                    let guarded = code.guarded(test, &code.assignments(&[(other, mover)]));
                    let text = format!("{guarded}\n{}", code.assignments(&[(mover, cell)]));
                    out.push(COMMON + cost + steps(rank), vec![code.restated(&run, text)]);
                }
            }
        }
    }
}

/// The statements of a swap that begins with `first`, and the two things that they exchange.
fn swap_at<'t>(code: &Code<'t>, first: Node<'t>) -> Option<(Vec<Node<'t>>, (&'t str, &'t str))> {
    let assigned = |it: &Node<'t>| {
        Vec::from_iter(
            code.parts(*it)
                .into_iter()
                .flat_map(|part| code.assigned(part)),
        )
    };
    let texts = |(one, other)| (code.text(one), code.text(other));
    let run = Vec::from_iter(code.rest_from(first).into_iter().take(3));
    let all = Vec::from_iter(run.iter().flat_map(assigned).map(texts));
    let call = code
        .expression_of(first)
        .filter(|&it| code.name_text(it) == "swap");
    match (
        &call.map_or(Vec::new(), |it| code.arguments(it))[..],
        assigned(&first).len(),
        &all[..],
    ) {
        (&[one, other], _, _) => Some((vec![first], texts((one, other)))),
        (_, 2, &[(a, b), second, ..]) if second == (b, a) => Some((vec![first], (a, b))),
        (_, 1, &[(held, one), (a, b), third]) if one == a && third == (b, held) => {
            Some((run, (a, b)))
        }
        _ => None,
    }
}

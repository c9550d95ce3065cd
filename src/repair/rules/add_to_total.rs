//! A meal that is never added to the total.
//!
//! ```py
//!   def search(grid, x, y, total):
//!       global best
//!       meal = grid[x][y]
//! +     total += meal
//!       best = max(best, total)
//!   best = 0
//!   search(grid, 0, 0, 0)
//!   print(best)
//! ```

use super::*;

pub const ID: &str = "add-to-total";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, totals) = (context.code, &context.totals);
    for spot in &context.spots {
        let meals = meals(context, spot);
        for total in spot.visible.iter().filter(|it| context.is_amount(it)) {
            let sharing = context.sharing(spot.gap.beside(), &[total.name]);
            let is_total = totals.has(total.name);
            let cost = OCCASIONAL
                + STEP
                + spot.cost / 2
                + spot.distance(total.name) / 2
                + 3 * doubt(!is_total)
                + doubt(totals.bests.contains(total.name));
            for (distance, meal) in meals.iter().filter(|it| it.1 != total.name) {
                let insertion = Change::insert(
                    spot.gap,
                    code.dialect.statement(&format!("{} += {meal}", total.name)),
                );
                out.push(
                    cost + distance,
                    sharing.iter().cloned().chain([insertion]).collect(),
                );
            }
        }
    }
    let passed = Vec::from_iter(
        context
            .bindings
            .iter()
            .filter(|it| totals.has(code.text(it.0)))
            .map(|it| it.1),
    );
    for &node in context
        .nodes
        .iter()
        .filter(|&&it| !code.is_term(it) && code.is_read(it))
    {
        let is_result = code.callee(node).is_some_and(|it| code.recurses(it))
            && !code.is_under(node, &[Kind::Simple]);
        let is_amount = context
            .variables
            .of(node)
            .is_some_and(|it| context.is_amount(it));
        let is_start = code.text(node) == "0" && passed.contains(&node);
        let is_total =
            is_result || is_start || totals.has(code.text(node)) || totals.answer == Some(node);
        let is_given =
            code.is_under(node, &[Kind::Arguments, Kind::Return]) || passed.contains(&node);
        let Some(spot) = context
            .spot_before(node)
            .filter(|_| is_total && (is_given || is_result) || is_amount && is_given)
        else {
            continue;
        };
        let text = code.lifted(node.byte_range());
        for (distance, meal) in meals(context, spot).into_iter().filter(|it| it.1 != text) {
            let sum = match (is_start, is_result) {
                (true, _) => meal.to_owned(),
                (_, true) => format!("{meal} + {text}"),
                _ => format!("{text} + {meal}"),
            };
            out.replace(
                OCCASIONAL + STEP + distance + 2 * doubt(!is_total),
                node,
                sum,
            );
        }
    }
}

/// What may be the number of a fish, or a total.
fn meals<'s, 't>(context: &Context<'_, 't>, spot: &'s Spot<'_, 't>) -> Vec<(Cost, &'s str)> {
    let meal = |slot: &'s Slot<'t>| {
        let cost = match spot.variable(&slot.text) {
            Some(it) if context.is_amount(it) => {
                spot.distance(it.name) - evidence(context.is_unread(it))
            }
            None if slot.is_integer()
                && !context.directions.is_heading(&slot.shape)
                && (slot.text.ends_with(']')
                    || context.roles.counterpart(&slot.text).is_none()) =>
            {
                slot.cost + steps(2)
            }
            _ => return None,
        };
        Some((cost, &slot.text[..]))
    };
    let mut meals = Vec::from_iter(spot.slots.iter().filter_map(meal));
    meals.sort_unstable();
    meals.truncate(2 * LONGEST_RUN);
    meals
}

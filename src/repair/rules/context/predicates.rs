//! What could be tested at one gap between statements.

use super::spot::cheapest;
use super::{Context, Slot, Spot, renamed};
use crate::repair::rules::weights::{DOUBT, STEP, doubt, steps};
use crate::syntax::variables::BOOLEAN;
use crate::syntax::{Cost, Kind, filled, words};

/// At one gap.
const MOST_PREDICATES: usize = 32;

/// A test, and its opposite.
pub struct Predicate {
    pub cost: Cost,
    pub holds: String,
    pub fails: String,
}

impl Predicate {
    pub fn both_ways(&self) -> [&str; 2] {
        [&self.holds, &self.fails]
    }
}

/// The cheapest first.
pub fn at<'c, 't>(context: &Context<'c, 't>, spot: &Spot<'c, 't>) -> Vec<Predicate> {
    let code = context.code;
    let (and, or) = (code.dialect.and, code.dialect.or);
    let mut found = Vec::new();
    let mut add = |cost, holds, fails| found.push(Predicate { cost, holds, fails });
    for test in &context.stock.tests {
        for (cost, renaming) in spot.renamings(context, &test.needed) {
            let (holds, fails) = (
                code.lifted(test.node.byte_range()),
                code.opposite(test.node),
            );
            add(
                steps(2) + cost,
                renamed(&holds, &renaming),
                renamed(&fails, &renaming),
            );
        }
    }
    for slot in &spot.slots {
        add_for_slot(context, spot, slot, &mut add);
    }
    for (index, (distance, row, column)) in spot.pairs.iter().enumerate() {
        // Only a step can leave the grid.
        let cost = distance + 2 * doubt(!context.directions.is_stepped(row));
        let outside = [row, column]
            .map(|it| [format!("{it} < 0"), format!("{it} >= 4")])
            .concat();
        let inside = [row, column].map(|it| filled(code.dialect.in_range, &[it, "4"]));
        add(
            cost,
            outside.join(&format!(" {or} ")),
            inside.join(&format!(" {and} ")),
        );
        for it in [row, column] {
            add(cost + steps(2), format!("{it} < 0"), format!("{it} >= 0"));
            add(cost + steps(2), format!("{it} >= 4"), format!("{it} < 4"));
        }
        for (further, other_row, other_column) in &spot.pairs[index + 1..] {
            add(
                STEP + (distance + further) / 2,
                format!("{row} == {other_row} {and} {column} == {other_column}"),
                format!("{row} != {other_row} {or} {column} != {other_column}"),
            );
        }
    }
    let key = |it: &Predicate| (&it.holds).min(&it.fails).clone();
    cheapest(found, MOST_PREDICATES, key, |it| it.cost)
}

/// Whether it is set, is null, or holds a marker such as that of an empty cell.
fn add_for_slot<'c, 't>(
    context: &Context<'c, 't>,
    spot: &Spot<'c, 't>,
    slot: &Slot<'t>,
    add: &mut impl FnMut(Cost, String, String),
) {
    let (code, text) = (context.code, &slot.text);
    let is_true = |(_, value): &(Cost, String)| value == code.dialect.booleans[1] && value != "1";
    if slot.type_name.as_deref() == Some(BOOLEAN) || slot.values.iter().any(is_true) {
        return add(
            slot.cost,
            text.clone(),
            format!("{}{text}", code.dialect.not),
        );
    }
    // A number that is read from an element is tested as the element would be.
    let holders = context.roles.holders(&format!("={text}"));
    let is_from_element = slot.is_variable()
        && context.roles.twin(text).is_none()
        && holders
            .iter()
            .any(|&it| code.is(it, &[Kind::Index, Kind::Field]));
    for (cost, value) in slot.values.iter() {
        let is_marker =
            words(value).all(|word| spot.variable(word).is_none_or(|it| it.is_constant));
        let is_comparable =
            slot.is_integer() || !value.contains(['{', '(']) || value.starts_with("make_pair");
        if is_marker && is_comparable {
            let cost = slot.cost + if is_from_element { -steps(2) } else { *cost };
            add(
                cost,
                format!("{text} == {value}"),
                format!("{text} != {value}"),
            );
            if value == "0" {
                add(cost + DOUBT, format!("{text} <= 0"), format!("{text} > 0"));
            }
        }
    }
    if let Some(tests) = code
        .dialect
        .null_tests
        .filter(|_| slot.type_name.is_some() && !slot.is_integer())
    {
        let [holds, fails] = tests.map(|test| filled(test, &[text]));
        add(slot.cost + STEP, holds, fails);
    }
}

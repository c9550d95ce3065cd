//! What could be tested at one gap between statements.

use tree_sitter::Node;

use super::roles::words;
use super::spot::{Spot, Stock};
use super::{Cost, Kind, Proposals};
use crate::syntax::variables::{BOOLEAN, INTEGER, are_among};

const OPPOSITES: [(&str, &str); 5] = [
    ("==", "!="),
    ("<", ">="),
    (">", "<="),
    ("is", "is not"),
    ("in", "not in"),
];
/// At one gap.
const MOST_TESTS: usize = 32;

/// A test, and its opposite.
pub struct Test {
    pub cost: Cost,
    pub holds: String,
    pub fails: String,
}

impl<'t> Proposals<'_, 't> {
    /// Whether it is a condition, or a part of one, with no `and`, `or` or `not` of its own.
    pub fn is_test(&self, node: Node<'t>) -> bool {
        let code = self.code;
        let joins = |node: Node<'t>| match code.kind(node) {
            Kind::Binary | Kind::Unary => {
                [code.dialect.and, code.dialect.or, code.dialect.not.trim()]
                    .contains(&code.operator(node))
            }
            kind => kind == Kind::Parentheses,
        };
        let mut upwards = std::iter::once(node).chain(code.above(node));
        let top = upwards.find(|&it| !it.parent().is_some_and(joins));
        let is_tested = top.is_some_and(|top| {
            top.parent()
                .and_then(|it| it.child_by_field_name("condition"))
                == Some(top)
                && code.is_under(top, &[Kind::If])
                || top != node && code.kind(top) == Kind::Binary
        });
        is_tested && !joins(node) && code.kind(node) != Kind::Assignment
    }

    fn is_read_from_element(&self, name: &str) -> bool {
        let holders = self.roles.holders(&format!("={name}"));
        holders
            .iter()
            .any(|&it| self.code.is(it, &[Kind::Index, Kind::Field]))
    }

    pub fn opposite(&self, test: Node<'t>) -> String {
        let code = self.code;
        let operator = code.operator(test);
        let mut both_ways = OPPOSITES
            .iter()
            .flat_map(|&(one, other)| [(one, other), (other, one)]);
        match (
            both_ways.find(|&(from, _)| from == operator),
            &code.parts(test)[..],
        ) {
            (Some((_, to)), &[left, right]) if code.kind(test) == Kind::Binary => {
                format!("{} {to} {}", code.text(left), code.text(right))
            }
            _ => format!("{}{}", code.dialect.not, self.operand(test)),
        }
    }

    pub fn tests_at(&self, stock: &Stock<'_, 't>, spot: &Spot<'_, 't>) -> Vec<Test> {
        let code = self.code;
        let (and, or) = (code.dialect.and, code.dialect.or);
        let mut tests = Vec::new();
        let mut add = |cost, holds, fails| tests.push(Test { cost, holds, fails });
        for (test, needed) in stock
            .tests
            .iter()
            .filter(|(_, needed)| are_among(needed, &spot.visible))
        {
            let distance = needed
                .iter()
                .map(|it| spot.distance(it.name))
                .max()
                .unwrap_or(0);
            add(
                5 + distance,
                code.lifted(test.byte_range()),
                self.opposite(*test),
            );
        }
        for place in &spot.places {
            let (text, type_name) = (&place.text, place.type_name.as_deref());
            let values = self.values_for(spot, place);
            if type_name == Some(BOOLEAN) || values.iter().any(|(_, value)| value == "True") {
                add(
                    place.cost,
                    text.clone(),
                    format!("{}{text}", code.dialect.not),
                );
                continue;
            }
            for (cost, value) in values {
                let is_marker = words(&value).all(|word| {
                    !spot
                        .visible
                        .iter()
                        .any(|it| it.name == word && !it.is_constant)
                });
                let is_comparable = type_name == Some(INTEGER)
                    || !value.contains(['{', '('])
                    || value.starts_with("make_pair");
                if is_marker && is_comparable {
                    // A number read from an element is tested as the element would be.
                    let cost = match *text == place.shape {
                        true if self.roles.twin(text).is_some() => cost,
                        true if self.is_read_from_element(text) => cost.min(4) - 4,
                        _ => cost,
                    };
                    add(
                        place.cost + cost,
                        format!("{text} == {value}"),
                        format!("{text} != {value}"),
                    );
                }
            }
            if type_name != Some(INTEGER) && type_name.is_some() {
                match code.dialect.compiled.as_ref() {
                    None => add(
                        place.cost + 2,
                        format!("{text} is None"),
                        format!("{text} is not None"),
                    ),
                    Some(it) if it.checks_assignment => add(
                        place.cost + 2,
                        format!("{text} == null"),
                        format!("{text} != null"),
                    ),
                    Some(_) => {}
                }
            }
        }
        for (index, &(row, column)) in spot.pairs.iter().enumerate() {
            // Only a step can leave the sea.
            let steps = self.tables.iter().map(|table| format!("+{table}["));
            let mut statements = code
                .all(Kind::Assignment)
                .chain(code.all(Kind::Declaration));
            let is_stepped = statements.any(|it| {
                let text = code.text(it).replace(' ', "");
                steps
                    .clone()
                    .any(|step| text.contains(&step) || text.contains(&step.replace('+', "+=")))
                    && words(code.text(it).split('=').next().unwrap_or(""))
                        .any(|word| word == row || word == column)
            });
            let cost = spot.distance(row) + if is_stepped { 1 } else { 12 };
            let outside = [row, column]
                .map(|it| [format!("{it} < 0"), format!("{it} >= 4")])
                .concat();
            let inside = [row, column]
                .map(|it| [format!("{it} >= 0"), format!("{it} < 4")])
                .concat();
            add(
                cost,
                outside.join(&format!(" {or} ")),
                inside.join(&format!(" {and} ")),
            );
            for (holds, fails) in outside.into_iter().zip(inside) {
                add(cost + 2, holds, fails);
            }
            for &(other_row, other_column) in &spot.pairs[index + 1..] {
                let cost = 3 + spot.distance(row).min(spot.distance(other_row));
                let holds = format!("{row} == {other_row} {and} {column} == {other_column}");
                add(
                    cost,
                    holds,
                    format!("{row} != {other_row} {or} {column} != {other_column}"),
                );
            }
        }
        tests.sort_by_key(|test| test.cost);
        tests.truncate(MOST_TESTS);
        tests
    }
}

//! An assignment that is missing: one that watching has found, or else one like the program's own.

use tree_sitter::Node;

use super::roles::{Fit, words};
use super::spot::{Place, Spot};
use super::{Cost, Kind, Proposals};
use crate::syntax::gaps::JUMPS;
use crate::syntax::variables::{BOOLEAN, INTEGER, are_among};

const MISSING: Cost = 23;

impl<'t> Proposals<'_, 't> {
    /// In a run of plain assignments one more can go anywhere, so the end of the run stands for all.
    pub fn gap_cost(&self, spot: &Spot<'_, 't>) -> Cost {
        let code = self.code;
        let is_plain = |statement: Node<'t>| {
            code.is(statement, &[Kind::Simple, Kind::Declaration])
                && !self.calls_own_function(statement)
        };
        let braces = if code.kind(spot.gap.body) == Kind::Block {
            0
        } else {
            8
        };
        braces
            + match (spot.gap.after, spot.gap.before) {
                (Some(after), Some(before)) if is_plain(after) && is_plain(before) => 8,
                (None, Some(before)) if is_plain(before) => 8,
                (Some(after), _) if is_plain(after) || code.kind(after) == Kind::Simple => 0,
                (_, Some(before))
                    if code.kind(before) == Kind::Simple || JUMPS.contains(&code.kind(before)) =>
                {
                    3
                }
                _ => 5,
            }
    }

    fn calls_own_function(&self, statement: Node<'t>) -> bool {
        let code = self.code;
        let mut calls = code
            .inside(statement)
            .iter()
            .filter(|&&it| code.kind(it) == Kind::Call);
        calls.any(|&call| {
            code.all(Kind::Function)
                .any(|it| code.name_text(it) == code.name_text(call))
        })
    }

    pub fn add_assignments(&mut self, spot: &Spot<'_, 't>) {
        let code = self.code;
        let base = MISSING + self.gap_cost(spot);
        let statements = code.statements(spot.gap.body);
        // What the block does since its last call, and up to its next, need not be done twice.
        let split = statements.partition_point(|it| it.end_byte() <= spot.gap.at());
        let is_plain = |it: &&Node<'t>| !self.calls_own_function(**it);
        let run = statements[..split]
            .iter()
            .rev()
            .take_while(is_plain)
            .chain(statements[split..].iter().take_while(is_plain));
        let target = |&it: &Node<'t>| Some(code.text(it).split_once('=')?.0.trim());
        let assigned: Vec<&str> = run.filter_map(target).collect();
        // What it did before that call may have to be undone.
        let earlier = statements[..split].iter().rev().skip_while(is_plain);
        let earlier: Vec<&str> = earlier.filter_map(target).collect();
        // Where arrays are not references, they cannot be assigned.
        let has_fixed_arrays = code
            .dialect
            .compiled
            .as_ref()
            .is_some_and(|it| !it.checks_assignment);
        let is_fixed = |place: &Place| {
            has_fixed_arrays && place.type_name.as_ref().is_some_and(|it| it.ends_with(']'))
        };
        for place in spot.places.iter().filter(|place| !is_fixed(place)) {
            let text = &place.text;
            let again = if assigned
                .iter()
                .any(|it| it == text || it.ends_with(&format!(" {text}")))
            {
                14
            } else if *text != place.shape && earlier.contains(&text.as_str()) {
                -10
            } else {
                0
            };
            let is_global = (spot.visible.iter())
                .any(|it| it.name == text && code.function_of(it.declared).is_none());
            let mut found: Vec<(Cost, String)> = (self.values_for(spot, place).into_iter())
                .map(|(cost, value)| (cost + again, format!("{text} = {value}")))
                .collect();
            if place.type_name.as_deref() == Some(INTEGER) {
                if self.headings.contains(&place.shape) {
                    found.push((8, format!("{text} %= 8")));
                    found.push((6, format!("{text} = ({text} + 1) % 8")));
                    found.push((10, format!("{text} = {text} % 8 + 1")));
                    found.push((12, format!("{text} -= 1")));
                }
                if *text == place.shape && self.roles.twin(text).is_none() {
                    found.push((14, format!("{text} += 1")));
                    let is_answer = is_global && self.is_printed(text);
                    for name in spot
                        .numbers()
                        .filter(|&name| name != text && self.roles.twin(name).is_none())
                    {
                        if is_answer {
                            found.push((
                                spot.distance(name) - place.cost
                                    + if self.headings.contains(name) { 12 } else { 0 },
                                format!("{text} = {}", self.larger(text, name)),
                            ));
                        } else if !self.headings.contains(name) {
                            found.push((12 + spot.distance(name), format!("{text} += {name}")));
                        }
                    }
                }
            }
            for (cost, statement) in found {
                self.insert(
                    base + place.cost + cost,
                    spot.gap,
                    code.dialect.statement(&statement),
                );
            }
        }
    }

    fn is_printed(&self, name: &str) -> bool {
        let mut statements = self.code.all(Kind::Simple).map(|it| self.code.text(it));
        statements.any(|text| {
            (text.contains("print") || text.contains("out")) && words(text).any(|word| word == name)
        })
    }

    /// What a place may be set to, or compared with.
    pub fn values_for(&self, spot: &Spot<'_, 't>, place: &Place) -> Vec<(Cost, String)> {
        let (code, variables) = (self.code, self.variables);
        let role = format!("={}", place.shape);
        let is_typed = code.dialect.compiled.is_some();
        let mut values = Vec::new();
        let mut is_flag = place.type_name.as_deref() == Some(BOOLEAN);
        for &holder in self.roles.holders(&role) {
            is_flag |= code.kind(holder) == Kind::Boolean;
            let (needed, own_type) = (variables.needed_by(holder), variables.type_of(holder));
            let is_value = variables.of(holder).is_none_or(|it| it.is_constant)
                && !code.is_frozen(holder)
                && !code.is(
                    holder,
                    &[Kind::Assignment, Kind::Comprehension, Kind::Arguments],
                )
                && (code.kind(holder) != Kind::Call
                    || !is_typed
                    || needed.is_empty()
                    || own_type.is_some() && own_type.as_deref() != Some(INTEGER))
                && (code.kind(holder) != Kind::Name
                    || code.is_under(holder, &[Kind::Assignment, Kind::Binary]))
                && (!is_typed || own_type.is_none() || own_type == place.type_name);
            let is_declared = holder.parent().is_some_and(|it| {
                it.kind().ends_with("_declarator")
                    && (it.named_child(0) == Some(holder) || code.kind(holder) == Kind::Table)
            });
            if is_value && !is_declared && are_among(&needed, &spot.visible) {
                let cost = needed
                    .iter()
                    .filter(|it| !it.is_constant)
                    .map(|it| 5 + spot.distance(it.name))
                    .max();
                values.push((cost.unwrap_or(0), code.lifted(holder.byte_range())));
            }
        }
        for variable in spot.visible.iter().filter(|it| !it.is_constant) {
            let are_headings =
                self.headings.contains(variable.name) && self.headings.contains(&place.shape);
            let fit = match are_headings || place.shape.strip_prefix('.') == Some(variable.name) {
                true => Fit::Seen,
                false => self.roles.fit(code, variable.name, &role),
            };
            let is_alike = Some(&variable.type_name) == place.type_name.as_ref();
            if (is_alike || !is_typed && fit == Fit::Seen)
                && (fit < Fit::Unrelated || is_typed && variable.type_name != INTEGER)
            {
                values.push((
                    fit.cost() + spot.distance(variable.name),
                    variable.name.into(),
                ));
            }
        }
        if is_flag {
            values.extend(code.dialect.booleans.map(|value| (0, value.into())));
        } else if place.type_name.as_deref() == Some(INTEGER) {
            values.extend([(8, "0".into()), (12, "-1".into())]);
        }
        values.retain(|(_, value)| *value != place.text);
        values
    }
}

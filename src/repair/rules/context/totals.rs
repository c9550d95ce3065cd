//! What the program prints, and the variables that its answer passes through.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Directions, Roles};
use crate::syntax::{Code, Kind, Variables};

pub struct Totals<'t> {
    /// The statements that print.
    pub prints: Vec<Node<'t>>,
    /// The number that the last of those in the main code prints.
    pub answer: Option<Node<'t>>,
    /// The names of those that hold the best total so far.
    pub bests: BTreeSet<&'t str>,
    /// The same, and of those that hold the total of one path.
    all: BTreeSet<&'t str>,
}

impl<'t> Totals<'t> {
    pub fn new(
        variables: &Variables<'_, 't>,
        roles: &Roles<'t>,
        directions: &Directions<'t>,
    ) -> Self {
        let code = variables.code;
        let prints = Vec::from_iter(code.all(Kind::Simple).filter(|&it| code.is_print(it)));
        let printed = prints.iter().filter_map(|&it| printed(variables, it));
        let answer = printed.max_by_key(|&it| code.is_in_main(it));

        let returns = (code.all(Kind::Return)).filter(|&it| {
            code.function_of(it)
                .is_some_and(|function| code.recurses(function))
        });
        let results = answer
            .into_iter()
            .chain(returns.filter_map(|it| it.named_child(0)));
        let mut bests: BTreeSet<&str> = results.flat_map(|it| terms(code, it)).collect();
        // A list of every hunt's total, which is sorted at the end.
        let list = answer.filter(|&it| code.kind(it) == Kind::Index);
        bests.extend(
            list.and_then(|it| code.base_name(it))
                .map(|it| code.text(it)),
        );
        let mut all = BTreeSet::new();
        let sums = code
            .all(Kind::Assignment)
            .filter(|&it| code.operator(it) == "+=");
        let sums = sums
            .filter_map(|it| code.sides(it))
            .map(|(target, value)| (target, value, true));
        let bindings = variables
            .bindings()
            .into_iter()
            .map(|(target, value)| (target, value, false));
        for (target, value, is_added) in sums.chain(bindings) {
            let (name, terms) = (code.text(target), terms(code, value));
            let is_larger = code.name_text(value) == "max" && terms.contains(&name);
            let is_sum = is_added || code.operator(value) == "+" && terms.contains(&name);
            let is_counted = code
                .number(code.sides(value).map_or(value, |it| it.1))
                .is_some();
            if is_larger {
                bests.insert(name);
            }
            if bests.contains(name) {
                all.extend(terms);
            } else if is_sum && !is_counted {
                all.insert(name);
            }
        }
        all.extend(&bests);
        all.retain(|name| {
            roles.twin(name).is_none()
                && !directions.is_heading(name)
                && !directions.is_stepped(name)
        });
        bests.retain(|name| all.contains(name));
        Self {
            prints,
            answer,
            bests,
            all,
        }
    }

    /// Whether it is in a statement that only prints something other than the answer.
    pub fn is_aside(&self, code: &Code<'t>, node: Node<'t>) -> bool {
        let holds =
            |print: Node<'t>, inner: Node<'t>| print.byte_range().contains(&inner.start_byte());
        let print = self
            .prints
            .iter()
            .find(|&&it| it != node && holds(it, node) && node.end_byte() <= it.end_byte());
        print.is_some_and(|&it| {
            self.answer.is_some_and(|answer| !holds(it, answer)) && !code.calls_any(it)
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.all.contains(name)
    }
}

/// The first number in a statement that prints.
fn printed<'t>(variables: &Variables<'_, 't>, statement: Node<'t>) -> Option<Node<'t>> {
    let code = variables.code;
    let is_number = |&node: &Node<'t>| match code.kind(node) {
        Kind::Call => code.callee(node).is_some() || ["max", "sum"].contains(&code.name_text(node)),
        Kind::Binary => {
            code.operator(node) == "+" && code.within(node, Kind::Text).next().is_none()
        }
        _ => {
            code.is_assignable(node)
                && variables.is_integer(node)
                && !variables.needed_by(node).is_empty()
        }
    };
    code.inside(statement).iter().copied().find(is_number)
}

/// The variables and fields that a value is the sum or the largest of.
fn terms<'t>(code: &Code<'t>, value: Node<'t>) -> Vec<&'t str> {
    let parts = match code.kind(value) {
        Kind::Name | Kind::Field => return vec![code.text(value)],
        Kind::Binary if code.operator(value) == "+" => code.parts(value),
        Kind::Call if code.name_text(value) == "max" => code.arguments(value),
        _ => Vec::new(),
    };
    parts
        .into_iter()
        .flat_map(|part| terms(code, part))
        .collect()
}

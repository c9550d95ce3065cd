//! Every edit that we know of, and their order.

mod assignments;
mod calls;
mod conditions;
mod copies;
mod expressions;
mod names;
mod numbers;
mod operators;
mod predicates;
mod relocation;
mod roles;
mod spot;
mod statements;
mod tables;
#[cfg(test)]
mod tests;
mod twice;

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::{Change, Code, Cost, Edit, Gap, Kind, Variables};
use roles::Roles;
use spot::{Spot, Stock};

struct Proposals<'c, 't> {
    code: &'c Code<'t>,
    variables: &'c Variables<'c, 't>,
    roles: &'c Roles<'t>,
    /// The functions that nothing calls.
    unused: Vec<Node<'t>>,
    /// The names of the tables of directions, and the shapes of what holds a heading.
    tables: Vec<&'t str>,
    headings: BTreeSet<String>,
    /// The larger of `$1` and `$2`.
    larger: String,
    edits: Vec<Edit<'t>>,
}

/// The `most` likeliest edits, in order.
pub fn propose<'t>(code: &Code<'t>, most: usize) -> Vec<Edit<'t>> {
    let variables = Variables::new(code);
    let roles = Roles::new(&variables);
    let mut proposals = Proposals::new(&variables, &roles);
    for &node in &code.nodes {
        if proposals.is_open(node) {
            proposals.change_expression(node);
            proposals.change_name(node);
            proposals.change_table(node);
            proposals.change_copy(node);
        }
    }
    proposals.repeat_in_twin_places();
    let stock = Stock::new(&proposals);
    let spots = proposals.spots(&stock);
    proposals.change_statements(&spots);
    for spot in &spots {
        proposals.add_assignments(spot);
        proposals.add_conditions(&stock, spot);
    }

    ranked(code, proposals.edits, most)
}

fn ranked<'t>(code: &Code<'t>, mut edits: Vec<Edit<'t>>, most: usize) -> Vec<Edit<'t>> {
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = BTreeSet::new();
    let is_new = |edit: &Edit<'t>| {
        let splices = edit.changes.iter().flat_map(|change| code.splices(change));
        seen.insert(Vec::from_iter(
            splices.map(|(range, text)| (range.start, range.end, text)),
        ))
    };
    edits.into_iter().filter(is_new).take(most).collect()
}

/// The `most` likeliest edits that add or change writes to the variable `target`, in order.
pub fn assignments<'t>(code: &Code<'t>, target: &str, most: usize) -> Vec<Edit<'t>> {
    let writes = |change: &Change<'t>| match change {
        Change::Insert { text, .. } => roles::words(text).next() == Some(target),
        _ => false,
    };
    let mut edits = propose(code, usize::MAX);
    edits.retain(|edit| edit.changes.iter().any(writes));
    edits.truncate(most);
    edits
}

fn unused_functions<'t>(code: &Code<'t>) -> Vec<Node<'t>> {
    let is_unused = |&function: &Node<'t>| {
        let name = code.name_text(function);
        let is_called_for_us = [
            "main",
            "compareTo",
            "compare",
            "equals",
            "hashCode",
            "clone",
            "run",
        ]
        .contains(&name)
            || name.starts_with("__")
            || code
                .name(function)
                .is_none_or(|name| name.kind() == "operator_name");
        let mut mentions = code.nodes.iter().filter(|&&node| {
            !function.byte_range().contains(&node.start_byte()) && code.text(node) == name
        });
        !is_called_for_us && mentions.next().is_none()
    };
    code.all(Kind::Function).filter(is_unused).collect()
}

impl<'c, 't> Proposals<'c, 't> {
    fn new(variables: &'c Variables<'c, 't>, roles: &'c Roles<'t>) -> Self {
        let code = variables.code;
        let tables = tables::direction_tables(code);
        Self {
            code,
            variables,
            roles,
            unused: unused_functions(code),
            headings: tables::headings(code, roles, &tables),
            tables,
            larger: code.idioms(code.dialect.larger, "", &[]).remove(0),
            edits: Vec::new(),
        }
    }

    fn spots(&self, stock: &Stock<'c, 't>) -> Vec<Spot<'c, 't>> {
        let gaps = self.code.gaps().into_iter();
        let gaps = gaps.filter(|gap| self.is_used(gap.beside()));
        gaps.map(|gap| Spot::new(self, stock, gap)).collect()
    }

    fn is_used(&self, node: Node<'t>) -> bool {
        let mut unused = self.unused.iter();
        !unused.any(|function| function.byte_range().contains(&node.start_byte()))
    }

    /// Whether it may be edited, and that could matter.
    fn is_open(&self, node: Node<'t>) -> bool {
        self.is_used(node) && !self.code.is_frozen(node)
    }

    fn push(&mut self, cost: Cost, changes: Vec<Change<'t>>) {
        let text = &self.code.source;
        let line = |change: &Change<'t>| match change {
            Change::Replace(range, _) => {
                let node = self
                    .code
                    .root
                    .descendant_for_byte_range(range.start, range.start + 1);
                node.map_or(1, |node| self.code.line(node))
            }
            Change::Delete(statement) => self.code.line(*statement),
            Change::Insert { gap, .. } => match (gap.after, gap.before) {
                (Some(after), _) if after.start_position().row == after.end_position().row => {
                    self.code.line(after)
                }
                (_, Some(before)) => self.code.line(before),
                _ => gap.beside().end_position().row as u32 + 1,
            },
        };
        let is_same = |change: &Change<'t>| matches!(change, Change::Replace(range, new) if text[range.clone()] == *new);
        if !changes.iter().all(is_same) {
            let mut lines: Vec<u32> = changes.iter().map(line).collect();
            lines.dedup();
            self.edits.push(Edit {
                rule: "slip",
                changes,
                cost,
                lines,
            });
        }
    }

    fn replace(&mut self, cost: Cost, node: Node<'t>, text: impl Into<String>) {
        self.replace_range(cost, node.byte_range(), text);
    }

    fn replace_range(&mut self, cost: Cost, range: Range<usize>, text: impl Into<String>) {
        self.push(cost, vec![Change::Replace(range, text.into())]);
    }

    fn insert(&mut self, cost: Cost, gap: Gap<'t>, text: String) {
        let comment = "";
        self.push(cost, vec![Change::Insert { gap, text, comment }]);
    }

    fn larger(&self, one: &str, other: &str) -> String {
        self.larger.replace("$1", one).replace("$2", other)
    }

    /// Its text, fit to stand beside any operator.
    fn operand(&self, node: Node<'t>) -> String {
        let text = self.code.lifted(node.byte_range());
        let is_compound = self.code.kind(node) == Kind::Binary
            || node.kind().contains("conditional")
            || node.kind().contains("ternary");
        if is_compound {
            format!("({text})")
        } else {
            text
        }
    }
}

//! The tables of directions, and the values that are headings because they index them.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Roles, shape};
use crate::syntax::{Code, Kind, words};

pub struct Directions<'t> {
    /// The names of the variables that hold the tables.
    pub tables: Vec<&'t str>,
    headings: BTreeSet<String>,
    /// The names of what is given a sum with an entry of a table.
    stepped: BTreeSet<&'t str>,
}

impl<'t> Directions<'t> {
    pub fn new(code: &Code<'t>, roles: &Roles<'t>) -> Self {
        let tables = table_names(code);
        let takes_step = |node: Node<'t>| words(code.text(node)).any(|word| tables.contains(&word));
        let mut stepped = BTreeSet::new();
        for &node in &code.nodes {
            let declared = code.assigned(node).into_iter().map(|(target, _)| target);
            let targets = declared.chain(code.targets(node));
            stepped.extend(targets.filter(|_| takes_step(node)).map(|it| code.text(it)));
        }
        Self {
            headings: headings(code, roles, &tables),
            tables,
            stepped,
        }
    }

    pub fn is_heading(&self, shape: &str) -> bool {
        self.headings.contains(shape)
    }

    /// Whether a coordinate is the result of a step, and so may be outside the grid.
    pub fn is_stepped(&self, text: &str) -> bool {
        self.stepped.contains(text) || words(text).any(|word| self.tables.contains(&word))
    }
}

/// The one or two lists of eight steps that a node holds. A ninth entry, first, is a filler.
pub fn step_lists<'t>(code: &Code<'t>, table: Node<'t>) -> Vec<Vec<Node<'t>>> {
    let mut entries = code.parts(table);
    if code.kind(table) != Kind::Table || !(8..=9).contains(&entries.len()) {
        return Vec::new();
    }
    let entries = entries.split_off(entries.len() - 8);
    let numbers = |entry: Node<'t>| {
        let entry = entry.child_by_field_name("value").unwrap_or(entry);
        if code.kind(entry) == Kind::Table {
            code.parts(entry)
        } else {
            vec![entry]
        }
    };
    let is_step = |node: &Node<'t>| code.number(*node).is_some_and(|step| step.abs() <= 2);
    let column = |index| {
        entries
            .iter()
            .map(|&entry| numbers(entry).get(index).copied().filter(is_step))
            .collect()
    };
    (0..2).map_while(column).collect()
}

fn table_names<'t>(code: &Code<'t>) -> Vec<&'t str> {
    let name = |table: Node<'t>| {
        let holder = code.above(table).find(|&above| {
            code.kind(above) == Kind::Assignment || above.kind().ends_with("_declarator")
        })?;
        let names = code
            .inside(*code.parts(holder).first()?)
            .iter()
            .filter(|&&it| code.kind(it) == Kind::Name);
        Some(names.map(|&name| code.text(name)).collect::<Vec<_>>())
    };
    let tables = (code.all(Kind::Table)).filter(|&node| !step_lists(code, node).is_empty());
    tables.filter_map(name).flatten().collect()
}

/// The shapes of what indexes those tables, and of what that is worked out from or stored in.
fn headings<'t>(code: &Code<'t>, roles: &Roles<'t>, tables: &[&str]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut open: Vec<Node<'t>> = tables
        .iter()
        .flat_map(|table| roles.holders(&format!("[{table}")))
        .copied()
        .collect();
    while let Some(node) = open.pop() {
        let node = code.bare(node);
        if code.kind(node) == Kind::Binary {
            open.extend(code.parts(node).first());
        } else if code.is(node, &[Kind::Name, Kind::Index, Kind::Field])
            && found.insert(shape(code, node))
        {
            open.extend(roles.passed_for(code.text(node)));
            // Markers such as `EMPTY` stand opposite everything.
            let others = roles.holders(&format!("={}", shape(code, node))).iter();
            open.extend(others.filter(|&&other| code.text(other).contains(char::is_lowercase)));
        }
    }
    found
}

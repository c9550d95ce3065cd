//! Tables of directions. The rules say what they must hold, so any number of wrong entries is one edit.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::roles::{Roles, shape};
use super::{Change, Code, Cost, Kind, Proposals};

/// Rows, then columns, for headings 1 to 8.
const STEPS: [[i64; 8]; 2] = [[-1, -1, 0, 1, 1, 1, 0, -1], [0, -1, -1, -1, 0, 1, 1, 1]];

/// The one or two lists of eight steps that a node holds. A ninth entry, first, is a filler.
fn columns<'t>(code: &Code<'t>, table: Node<'t>) -> Vec<Vec<Node<'t>>> {
    let mut entries = code.parts(table);
    if !(code.kind(table) == Kind::Table || table.kind() == "dictionary")
        || !(8..=9).contains(&entries.len())
    {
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

/// The variables that hold them.
pub fn direction_tables<'t>(code: &Code<'t>) -> Vec<&'t str> {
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
    let tables = code
        .nodes
        .iter()
        .filter(|&&node| !columns(code, node).is_empty());
    tables.filter_map(|&table| name(table)).flatten().collect()
}

/// The shapes of what indexes those tables, and of what that is worked out from or stored in.
pub fn headings<'t>(code: &Code<'t>, roles: &Roles<'t>, tables: &[&str]) -> BTreeSet<String> {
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

impl<'t> Proposals<'_, 't> {
    pub fn change_table(&mut self, table: Node<'t>) {
        let code = self.code;
        let mut lists = columns(code, table);
        if lists.len() == 1 {
            let later = code
                .nodes
                .iter()
                .filter(|it| it.start_byte() >= table.end_byte());
            lists.extend(later.flat_map(|&node| columns(code, node)).take(1));
        }
        if lists.len() < 2 {
            return;
        }
        // A table may start at heading 8, to be indexed by `heading % 8`.
        for (first, start) in [(0, 0), (1, 0), (0, 7), (1, 7)] {
            let mut changes = Vec::new();
            for (list, steps) in lists.iter().zip([STEPS[first], STEPS[1 - first]]) {
                for (index, &entry) in list.iter().enumerate() {
                    let step = steps[(index + start) % 8];
                    if code.number(entry) != Some(step) {
                        changes.push(Change::Replace(entry.byte_range(), step.to_string()));
                    }
                }
            }
            self.push(2 * changes.len() as Cost, changes);
        }
    }
}

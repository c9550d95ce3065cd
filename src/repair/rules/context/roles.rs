//! What a program uses each of its values for.
//!
//! A role is a place that a value stands in: the second index of `board`, or opposite `.dir` in an
//! assignment or a comparison. A value is likely in a role that it has elsewhere, and fairly likely in
//! one that a value with similar roles has.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tree_sitter::Node;

use crate::repair::rules::weights::{DOUBT, STEP};
use crate::syntax::{Code, Cost, Kind, Variables, words};

/// What rows and columns are called.
const TWIN_PARTS: [(&str, &str); 9] = [
    ("x", "y"),
    ("X", "Y"),
    ("row", "col"),
    ("Row", "Col"),
    ("r", "c"),
    ("R", "C"),
    ("i", "j"),
    ("I", "J"),
    ("first", "second"),
];

/// A longer value is not written again elsewhere.
const LONGEST_VALUE: usize = 80;

#[derive(Default)]
pub struct Roles<'t> {
    /// The role of each node that has one, by id.
    by_node: HashMap<usize, String>,
    /// For each role, the values seen in it, one node for each text.
    holders: BTreeMap<String, Vec<Node<'t>>>,
    /// For each role, its number, and the numbers of all the roles of the variables seen in it.
    numbers: HashMap<String, (usize, BTreeSet<usize>)>,
    /// The numbers of the roles of each value.
    roles: HashMap<&'t str, Vec<usize>>,
    /// The roles that parameters stand for, by name.
    parameters: BTreeMap<&'t str, Vec<String>>,
    twins: BTreeMap<&'t str, &'t str>,
    /// Names that are a cell's two coordinates, in the order of the indices.
    pub pairs: BTreeSet<(&'t str, &'t str)>,
}

/// How far a value is from being seen in a role.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Fit {
    Seen,
    Similar,
    Unrelated,
}

impl Fit {
    pub fn cost(self) -> Cost {
        match self {
            Self::Seen => 0,
            Self::Similar => 2 * STEP,
            Self::Unrelated => 3 * DOUBT,
        }
    }
}

impl<'t> Roles<'t> {
    pub fn new(variables: &Variables<'_, 't>) -> Self {
        let code = variables.code;
        let mut roles = Self::default();
        for &node in &code.nodes {
            if let Some(role) = role(code, node) {
                roles.by_node.insert(node.id(), role.clone());
                roles.add(code, role, node);
            }
        }
        for function in code.all(Kind::Function) {
            for (index, parameter) in variables.parameters(function).iter().enumerate() {
                let role = format!("{}#{index}", code.name_text(function));
                roles
                    .parameters
                    .entry(parameter.name)
                    .or_default()
                    .push(role.clone());
                roles.add(code, role, parameter.declared);
            }
        }
        for (role, (_, related)) in &mut roles.numbers {
            let names = roles
                .holders
                .get(role)
                .into_iter()
                .flatten()
                .filter(|&&it| code.kind(it) == Kind::Name);
            let names = names
                .map(|&it| code.text(it))
                .chain([role.trim_start_matches(['=', '<', '+'])]);
            related.extend(names.filter_map(|name| roles.roles.get(name)).flatten());
        }
        let leaves = (code.nodes.iter()).filter(|node| node.kind().ends_with("identifier"));
        let names: BTreeSet<&str> = leaves.map(|&node| code.text(node)).collect();
        for &name in &names {
            let swaps = TWIN_PARTS
                .iter()
                .flat_map(|&(one, other)| [(one, other), (other, one)]);
            let mut twins = swaps.flat_map(|(from, to)| {
                let places = name.match_indices(from);
                places.map(move |(at, _)| [&name[..at], to, &name[at + from.len()..]].concat())
            });
            if let Some(twin) = twins.find_map(|twin| names.get(twin.as_str())) {
                roles.twins.insert(name, twin);
            }
        }
        roles.find_pairs(code);
        roles
    }

    fn add(&mut self, code: &Code<'t>, role: String, node: Node<'t>) {
        let text = code.text(node);
        let next = self.numbers.len();
        let number = self
            .numbers
            .entry(role.clone())
            .or_insert((next, BTreeSet::new()))
            .0;
        let known = self.roles.entry(text).or_default();
        if text.len() <= LONGEST_VALUE && !known.contains(&number) {
            known.push(number);
            self.holders.entry(role).or_default().push(node);
        }
    }

    fn find_pairs(&mut self, code: &Code<'t>) {
        for (row, column) in code
            .all(Kind::Index)
            .filter_map(|node| coordinates(code, node))
        {
            let (row, column) = match (code.kind(row), code.kind(column)) {
                (Kind::Name, Kind::Name) => (code.text(row), code.text(column)),
                (Kind::Field, Kind::Field) => (code.name_text(row), code.name_text(column)),
                _ => continue,
            };
            if row != column {
                self.pairs.insert((row, column));
            }
        }
        // Twins that index nothing are in the order of others with the same letters, or else in the
        // order in which they first appear.
        let letters = |one: &str, other: &str| {
            let (one, other) = (one.to_lowercase(), other.to_lowercase());
            one.chars().zip(other.chars()).find(|(a, b)| a != b)
        };
        let known = Vec::from_iter(self.pairs.iter().map(|(row, column)| letters(row, column)));
        for name in code.all(Kind::Name).map(|node| code.text(node)) {
            if let Some(twin) = self
                .twin(name)
                .filter(|&twin| !self.pairs.contains(&(twin, name)))
                && (known.contains(&letters(name, twin)) || !known.contains(&letters(twin, name)))
            {
                self.pairs.insert((name, twin));
            }
        }
    }

    /// Empty if it has none.
    pub fn of(&self, node: Node<'t>) -> &str {
        self.by_node.get(&node.id()).map_or("", String::as_str)
    }

    pub fn holders(&self, role: &str) -> &[Node<'t>] {
        self.holders.get(role).map_or(&[], Vec::as_slice)
    }

    /// What is passed for a parameter of this name.
    pub fn passed_for(&self, name: &str) -> impl Iterator<Item = Node<'t>> {
        let roles = self.parameters.get(name).into_iter().flatten();
        roles.flat_map(|role| self.holders(role)).copied()
    }

    pub fn fit(&self, value: &str, role: &str) -> Fit {
        match self.roles.get(value).zip(self.numbers.get(role)) {
            Some((own, (number, _))) if own.contains(number) => Fit::Seen,
            _ if role.strip_prefix('=') == Some(value) => Fit::Unrelated,
            Some((own, (_, related))) if own.iter().any(|it| related.contains(it)) => Fit::Similar,
            None if self.are_alike(value, role.trim_start_matches('=')) => Fit::Similar,
            _ => Fit::Unrelated,
        }
    }

    pub fn are_alike(&self, one: &str, other: &str) -> bool {
        let both = self.roles.get(one).zip(self.roles.get(other));
        both.is_some_and(|(one, other)| one.iter().any(|it| other.contains(it)))
    }

    pub fn twin(&self, name: &str) -> Option<&'t str> {
        self.twins.get(name).copied()
    }

    /// The other coordinate of the same thing: `fish[i].y` for `fish[i].x`, `at[1]` for `at[0]`.
    pub fn counterpart(&self, text: &str) -> Option<String> {
        if let Some(base) = text.strip_suffix("[0]") {
            return Some(format!("{base}[1]"));
        }
        let last = words(text).last()?;
        Some([&text[..text.len() - last.len()], self.twin(last)?].concat())
    }

    /// With columns for rows, and rows for columns.
    pub fn mirrored(&self, text: &str) -> String {
        // Beside other twins, `i` is more often a fish than a row.
        let is_counter = |word| ["i", "j"].contains(&word);
        let has_others = words(text).any(|word| !is_counter(word) && self.twin(word).is_some());
        let twin = |word| {
            self.twin(word)
                .filter(|_| !(has_others && is_counter(word)))
        };
        words(text).map(|word| twin(word).unwrap_or(word)).collect()
    }
}

/// The last two indices of `grid[row][column]`.
pub fn coordinates<'t>(code: &Code<'t>, node: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
    let (base, column) = code
        .sides(node)
        .filter(|_| code.kind(node) == Kind::Index)?;
    let (_, row) = code
        .sides(base)
        .filter(|_| code.kind(base) == Kind::Index)?;
    Some((code.bare(row), code.bare(column)))
}

/// What all the elements like this one have in common: `board[][]`, `cell[][][1]`, `.dir`.
pub fn shape<'t>(code: &Code<'t>, node: Node<'t>) -> String {
    let node = code.bare(node);
    match (code.kind(node), code.sides(node)) {
        (Kind::Field, Some((_, field))) => format!(".{}", code.text(field)),
        (Kind::Index, Some((base, index))) => {
            let is_of_grid =
                coordinates(code, node).is_some_and(|(row, _)| code.number(row).is_some());
            let is_row = code.is_under(node, &[Kind::Index]) && code.is_base(node);
            let is_field = code.number(code.bare(index)).is_some()
                && !is_row
                && (!is_of_grid || coordinates(code, base).is_some());
            let index = if is_field {
                code.text(code.bare(index))
            } else {
                ""
            };
            format!("{}[{index}]", shape(code, base))
        }
        (Kind::Call, _) => format!("{}()", code.name_text(node)),
        _ => code.text(node).into(),
    }
}

fn role<'t>(code: &Code<'t>, node: Node<'t>) -> Option<String> {
    let parent = code.parent(node)?;
    let position = || code.parts(parent).iter().position(|&part| part == node);
    let other = || {
        let (left, right) = code.sides(parent)?;
        Some(if left == node { right } else { left })
    };
    match code.kind(parent) {
        _ if code.kind(node) == Kind::Parentheses => None,
        Kind::Parentheses if parent.kind() == "subscript_argument_list" => Some(format!(
            "[{}",
            shape(code, code.sides(code.parent(parent)?)?.0)
        )),
        Kind::Index if position()? == 1 => Some(format!("[{}", shape(code, other()?))),
        Kind::Arguments => Some(format!(
            "{}#{}",
            code.name_text(code.parent(parent)?),
            position()?
        )),
        Kind::Table => Some(format!("{}#{}", role(code, parent)?, position()?)),
        Kind::Assignment | Kind::Binary => {
            let sign = match code.operator(parent) {
                "=" | "==" | "!=" | "is" | "is not" => '=',
                "<" | "<=" | ">" | ">=" => '<',
                "+" | "-" | "+=" | "-=" => '+',
                "*" => '*',
                "%" | "%=" => '%',
                _ => return None,
            };
            // Every counter starts at 0, and that makes none of them alike.
            let other = other().filter(|&other| sign != '=' || code.number(other).is_none())?;
            Some(format!("{sign}{}", shape(code, other)))
        }
        _ if parent.kind().ends_with("_declarator")
            && parent.child_by_field_name("value").is_some() =>
        {
            Some(format!(
                "={}",
                shape(code, other().filter(|&it| code.number(it).is_none())?)
            ))
        }
        _ => None,
    }
}

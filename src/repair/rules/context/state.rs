//! The variables that one branch of the search changes for the next, and how to put them back.

use tree_sitter::Node;

use super::Context;
use crate::syntax::{Change, Duplicate, Kind, Variable, span};

/// Statements that save some variables, and others that restore them.
#[derive(Default)]
pub struct Backup<'t> {
    pub save: String,
    pub restore: String,
    /// The variables that the restoring assigns as a whole.
    pub assigned: Vec<&'t str>,
    /// The imports and constructors that it needs.
    pub support: Vec<Change<'t>>,
}

impl Backup<'_> {
    pub fn around(&self, statements: &str) -> String {
        [&self.save, statements, "\n", &self.restore]
            .concat()
            .trim_end()
            .to_owned()
    }
}

impl<'c, 't> Context<'c, 't> {
    /// The statements in a loop that make a recursive call.
    pub fn branches(&self) -> Vec<Node<'t>> {
        let code = self.code;
        let calls = code.recursive_calls().into_iter();
        let calls = calls.filter(|&call| code.loop_of(call).is_some() && self.is_used(call));
        let statements = calls.filter_map(|call| code.statement_of(call));
        statements.filter(|&it| !code.is_frozen(it)).collect()
    }

    /// The variables from outside `turn`, which is one turn of a loop, that it may change for the next.
    pub fn state(&self, turn: &[Node<'t>]) -> Vec<&'c Variable<'t>> {
        let mut visible = self.variables.visible(turn[0], turn[0].start_byte());
        visible.retain(|it| {
            !it.is_constant
                && !span(turn).contains(&it.declared.start_byte())
                && !self.directions.tables.contains(&it.name)
                && self.effects.changes(turn, it)
                && self.effects.is_live(turn, it)
        });
        visible.sort_by_key(|it| (it.is_scalar(), it.declared.start_byte()));
        visible
    }

    /// Ways to copy a value into the variable `to`.
    pub fn duplicates(&self, from: &str, to: &str, type_name: &str) -> Vec<Duplicate> {
        (self.code.dialect.copies)(self.variables, from, to, type_name)
    }

    /// An object is copied in the `way`th of the ways that there are. One that has none is left out.
    pub fn backup(&self, variables: &[&Variable<'t>], way: usize) -> Backup<'t> {
        let code = self.code;
        let (mut backup, mut supports) = (Backup::default(), Vec::new());
        let (numbers, objects): (Vec<&Variable<'t>>, Vec<_>) =
            variables.iter().partition(|it| it.is_scalar());
        for object in objects {
            let (name, saved) = (object.name, code.new_name("saved", object.name));
            if let Some(copy) = self
                .duplicates(name, &saved, &object.type_name)
                .into_iter()
                .nth(way)
            {
                backup.assigned.extend(
                    copy.restore
                        .starts_with(&format!("{name} ="))
                        .then_some(name),
                );
                backup.save += &(copy.declaration + "\n");
                backup.restore += &(copy.restore + "\n");
                supports.extend(copy.support);
            }
        }
        for alike in numbers.chunk_by(|one, next| one.type_name == next.type_name) {
            let (names, saved): (Vec<&str>, Vec<String>) = alike
                .iter()
                .map(|it| (it.name, code.new_name("saved", it.name)))
                .unzip();
            let pairs = Vec::from_iter(saved.iter().map(String::as_str).zip(names.iter().copied()));
            let back = Vec::from_iter(pairs.iter().map(|&(saved, name)| (name, saved)));
            let type_name = self.variables.spelling(alike[0]).map_or("", |it| it.0);
            backup.save += &(code.declarations(type_name, &pairs) + "\n");
            backup.restore += &(code.assignments(&back) + "\n");
            backup.assigned.extend(names);
        }
        backup.support = supporting(supports);
        backup
    }

    /// What a function that assigns these variables at `node` needs, so that it makes none of its own.
    pub fn sharing(&self, node: Node<'t>, names: &[&str]) -> Option<Change<'t>> {
        let (code, variables) = (self.code, self.variables);
        let function = code.function_of(node).filter(|_| !code.dialect.has_types)?;
        let lacks = |name: &&str| {
            let mut named = variables.all.iter().filter(|it| it.name == *name);
            named.clone().any(|it| variables.is_global(it))
                && !named.any(|it| code.function_of(it.declared) == Some(function))
                && !self.shared_by(function).any(|it| code.text(it) == *name)
        };
        let names = Vec::from_iter(names.iter().copied().filter(lacks)).join(", ");
        if names.is_empty() {
            return None;
        }
        match self
            .shared_by(function)
            .last()
            .and_then(|it| code.parent(it))
        {
            Some(statement) => Some(Change::replace(
                statement,
                format!("{}, {names}", code.text(statement)),
            )),
            None => Some(Change::insert(
                code.first_gap(function)?,
                format!("global {names}"),
            )),
        }
    }

    /// The names in a function's `global` statements.
    pub fn shared_by(&self, function: Node<'t>) -> impl Iterator<Item = Node<'t>> {
        let statements = self.code.within(function, Kind::Import);
        (statements.filter(|it| it.kind() == "global_statement")).flat_map(|it| self.code.parts(it))
    }
}

/// The changes that add these imports and constructors, each once.
pub fn supporting<'t>(mut supports: Vec<crate::syntax::Splice>) -> Vec<Change<'t>> {
    supports.sort_by_key(|(range, _)| range.start);
    supports.dedup();
    supports
        .into_iter()
        .map(|(range, text)| Change::Replace(range, text))
        .collect()
}

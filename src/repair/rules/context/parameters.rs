//! Turning globals into parameters.

use tree_sitter::Node;

use super::spot::Renaming;
use super::{Context, renamed};
use crate::syntax::{Change, Kind, Variable};

impl<'t> Context<'_, 't> {
    /// The changes by which `owner` hands its own variables, named as these globals are, down to every
    /// function that used the globals, or else what `given` has for them. A global that is then of no use is removed.
    pub fn passing_down(
        &self,
        owner: Node<'t>,
        globals: &[&Variable<'t>],
        given: &Renaming<'_>,
    ) -> Option<Vec<Change<'t>>> {
        let (code, variables) = (self.code, self.variables);
        let mut users = code.reached_from(&[owner]);
        users.retain(|&function| function != owner);
        let (mut changes, mut is_passed_elsewhere) = (Vec::new(), false);
        for &user in &users {
            let below = [vec![user], code.reached_from(&[user])].concat();
            let is_needed = |it: &&&Variable<'t>| {
                below
                    .iter()
                    .any(|&one| !variables.mentions(it, one).is_empty())
            };
            let needed = Vec::from_iter(globals.iter().filter(is_needed).copied());
            if needed.is_empty() {
                continue;
            }
            let names = Vec::from_iter(needed.iter().map(|it| it.name));
            let parameters = needed.iter().map(|it| self.parameter(it));
            changes.push(self.appending(
                code.parameter_list(user)?,
                &Vec::from_iter(parameters).join(", "),
            ));
            changes.extend(self.unsharing(user, &names));
            for call in code
                .all(Kind::Call)
                .filter(|&call| code.callee(call) == Some(user))
            {
                let mut more = names.join(", ");
                if code.function_of(call) == Some(owner) {
                    more = renamed(&more, given);
                }
                changes.push(self.appending(call.child_by_field_name("arguments")?, &more));
                is_passed_elsewhere |= code
                    .function_of(call)
                    .is_none_or(|it| it != owner && !users.contains(&it));
            }
        }
        users.push(owner);
        let is_left = |global: &&Variable<'t>| {
            (variables.mentions(global, code.root).into_iter()).any(|name| {
                name != global.declared
                    && code.function_of(name).is_none_or(|it| !users.contains(&it))
            })
        };
        if !is_passed_elsewhere && !globals.iter().any(is_left) {
            changes.extend(self.undeclaring(globals));
        }
        Some(changes)
    }

    /// A parameter that shares the object of this variable, and has its name.
    pub fn parameter(&self, variable: &Variable<'t>) -> String {
        let is_copied = !variable.is_scalar() && !variable.type_name.ends_with(']');
        let reference = if is_copied && self.code.dialect.has_references {
            "&"
        } else {
            ""
        };
        match self.variables.spelling(variable) {
            Some((base, declarator)) => format!("{base} {reference}{declarator}"),
            None => variable.name.to_owned(),
        }
    }

    /// More at the end of a list in brackets.
    fn appending(&self, list: Node<'t>, more: &str) -> Change<'t> {
        match self.code.parts(list).last() {
            Some(&last) if self.code.text(last) != "void" => {
                Change::Replace(last.end_byte()..last.end_byte(), format!(", {more}"))
            }
            _ => Change::replace(list, format!("({more})")),
        }
    }

    /// Takes these names out of a function's `global` statements.
    pub fn unsharing(&self, function: Node<'t>, names: &[&str]) -> Vec<Change<'t>> {
        let code = self.code;
        let named = self
            .shared_by(function)
            .filter(|&it| names.contains(&code.text(it)));
        let mut statements = Vec::from_iter(named.filter_map(|it| code.parent(it)));
        statements.dedup();
        let without = |statement| {
            self.without(statement, code.parts(statement), |it| {
                names.contains(&code.text(it))
            })
        };
        statements.into_iter().map(without).collect()
    }

    /// Takes out the declarations of these globals.
    fn undeclaring(&self, globals: &[&Variable<'t>]) -> Vec<Change<'t>> {
        let code = self.code;
        let declares = |part: Node<'t>| {
            globals
                .iter()
                .any(|it| part.byte_range().contains(&it.declared.start_byte()))
        };
        let statements = code
            .nodes
            .iter()
            .filter(|&&it| code.is(it, &[Kind::Declaration, Kind::Simple]) && declares(it));
        let without = |&statement: &Node<'t>| match code.expression_of(statement) {
            Some(assignment) => code
                .targets(assignment)
                .into_iter()
                .all(declares)
                .then_some(Change::Delete(statement)),
            None => {
                let declarators = Vec::from_iter(
                    statement.children_by_field_name("declarator", &mut statement.walk()),
                );
                let is_whole = statement
                    .child_by_field_name("type")?
                    .child_by_field_name("body")
                    .is_none();
                (is_whole || !declarators.iter().all(|&it| declares(it)))
                    .then(|| self.without(statement, declarators, declares))
            }
        };
        statements.filter_map(without).collect()
    }

    /// A statement less some of the parts that it lists. It goes if none is left.
    fn without(
        &self,
        statement: Node<'t>,
        parts: Vec<Node<'t>>,
        goes: impl Fn(Node<'t>) -> bool,
    ) -> Change<'t> {
        let left = Vec::from_iter(
            parts
                .iter()
                .filter(|&&it| !goes(it))
                .map(|&it| self.code.text(it)),
        );
        match left.is_empty() {
            true => Change::Delete(statement),
            false => Change::Replace(crate::syntax::span(&parts), left.join(", ")),
        }
    }
}

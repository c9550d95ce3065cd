//! A program's variables: where each may be used, and its type.
//!
//! A type is its text with no spaces, and a `[]` for each dimension. Where the language has none, it
//! is [`INTEGER`] or [`OBJECT`], by how the variable is used.

mod declarations;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use tree_sitter::Node;

use super::{Code, Kind};

pub const INTEGER: &str = "int";
pub const BOOLEAN: &str = "bool";
pub const OBJECT: &str = "object";
/// Only where a function cannot be called above its first mention.
pub const FUNCTION: &str = "function";

#[derive(Clone, Debug)]
pub struct Variable<'t> {
    pub name: &'t str,
    pub type_name: String,
    /// Its name, where it first appears.
    pub declared: Node<'t>,
    pub scope: Range<usize>,
    pub is_constant: bool,
    /// It is declared with no value, and has one only in these ranges.
    pub ready: Option<Vec<Range<usize>>>,
    /// The class whose objects each have one.
    pub owner: Option<Node<'t>>,
}

impl PartialEq for Variable<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.declared == other.declared
    }
}

pub struct Variables<'c, 't> {
    pub code: &'c Code<'t>,
    pub all: Vec<Variable<'t>>,
    /// For each node that reads or writes a variable, by id, the variable's index.
    uses: BTreeMap<usize, usize>,
}

impl<'c, 't> Variables<'c, 't> {
    pub fn new(code: &'c Code<'t>) -> Self {
        let mut variables = Self {
            code,
            all: Vec::new(),
            uses: BTreeMap::new(),
        };
        for &node in &code.nodes {
            match code.dialect.has_types {
                true => variables.declare(node),
                false => variables.bind(node),
            }
        }
        code.all(Kind::Name)
            .for_each(|name| variables.resolve(name));
        if !code.dialect.has_types {
            variables.spread_objects();
        }
        variables.find_constants();
        variables
    }

    /// A global in capitals that is only ever read as a whole is meant as a constant.
    fn find_constants(&mut self) {
        let code = self.code;
        for index in 0..self.all.len() {
            let variable = &self.all[index];
            let is_plain = |name: Node<'t>| {
                name == variable.declared || code.is_read(name) && !code.is_base(name)
            };
            let is_constant = self.is_global(variable)
                && variable.name.contains(char::is_uppercase)
                && !variable.name.contains(char::is_lowercase)
                && self.mentions(variable, code.root).into_iter().all(is_plain);
            self.all[index].is_constant |= is_constant;
        }
    }

    /// With no types to go by, a variable holds an object if it is given, or gives, one that does.
    fn spread_objects(&mut self) {
        let code = self.code;
        let bindings = self.bindings().into_iter();
        let links: Vec<(usize, usize)> = (bindings.filter_map(|(target, value)| {
            let value = code.original_of(value).unwrap_or(value);
            self.index_of(target).zip(self.index_of(value))
        }))
        .collect();
        let is_object = |all: &[Variable<'t>], index: usize| all[index].type_name == OBJECT;
        while let Some(&(one, other)) = (links.iter())
            .find(|&&(one, other)| is_object(&self.all, one) != is_object(&self.all, other))
        {
            self.all[one].type_name = OBJECT.into();
            self.all[other].type_name = OBJECT.into();
        }
    }

    /// Each target of an assignment or a declaration with its value, and each parameter with every
    /// argument that is passed for it.
    pub fn bindings(&self) -> Vec<(Node<'t>, Node<'t>)> {
        let code = self.code;
        let mut bindings = Vec::new();
        for &node in &code.nodes {
            bindings.extend(code.assigned(node));
            if let Some(function) = code.callee(node) {
                let parameters = self.parameters(function).into_iter();
                bindings.extend(parameters.map(|it| it.declared).zip(code.arguments(node)));
            }
        }
        bindings
    }

    fn index_of(&self, name: Node<'t>) -> Option<usize> {
        let declared = || self.all.iter().position(|it| it.declared == name);
        self.uses.get(&name.id()).copied().or_else(declared)
    }

    /// The variable that a name stands for or declares.
    pub fn named(&self, name: Node<'t>) -> Option<&Variable<'t>> {
        self.index_of(name).map(|index| &self.all[index])
    }

    /// The names in `node` that stand for a variable.
    pub fn mentions(&self, variable: &Variable<'t>, node: Node<'t>) -> Vec<Node<'t>> {
        let names = self.code.within(node, Kind::Name);
        names.filter(|&it| self.of(it) == Some(variable)).collect()
    }

    pub fn is_global(&self, variable: &Variable<'t>) -> bool {
        variable.owner.is_none() && self.code.function_of(variable.declared).is_none()
    }

    /// Its type and its declarator as they are written, such as `int` and `grid[4][4]`.
    pub fn spelling(&self, variable: &Variable<'t>) -> Option<(&'t str, &'t str)> {
        let code = self.code;
        let kinds = [Kind::Declaration, Kind::Parameter, Kind::Loop];
        let declarator = (code.upwards(variable.declared)).find(|&it| code.is_under(it, &kinds))?;
        let base = code.parent(declarator)?.child_by_field_name("type")?;
        let base = match base.child_by_field_name("body") {
            Some(body) => &code.source[base.start_byte()..body.start_byte()],
            None => code.text(base),
        };
        let declarator = code.text(declarator).split(['=', '{', '(']).next()?;
        Some((base.trim(), declarator.trim_matches([' ', '&'])))
    }

    fn resolve(&mut self, name: Node<'t>) {
        let code = self.code;
        let Some(parent) = code.parent(name) else {
            return;
        };
        let is = |field| parent.child_by_field_name(field) == Some(name);
        if ["name", "function", "attribute", "field"]
            .into_iter()
            .any(is)
        {
            return;
        }
        let is_typed = code.dialect.has_types;
        let in_function = code.function_of(name).is_some();
        let found = self.all.iter().enumerate().filter(|(_, variable)| {
            variable.name == code.text(name)
                && variable.type_name != FUNCTION
                && (self.is_in_scope(variable, name.start_byte(), in_function)
                    || !is_typed && variable.declared == name)
        });
        let innermost = found.min_by_key(|(_, it)| (it.scope.end, usize::MAX - it.scope.start));
        let Some((index, _)) = innermost else { return };
        if is_typed && self.all.iter().any(|variable| variable.declared == name) {
            return;
        }
        self.uses.insert(name.id(), index);
        let variable = &mut self.all[index];
        let is_base =
            code.is(parent, &[Kind::Index, Kind::Field]) && parent.named_child(0) == Some(name);
        let is_unpacked = is("right")
            && parent.child_by_field_name("left").is_some_and(|left| {
                code.kind(left) == Kind::Table || parent.kind().starts_with("for_")
            });
        if !is_typed && (is_base || is_unpacked) {
            variable.type_name = OBJECT.into();
        }
        if let Some((ready, statement)) = variable.ready.as_mut().zip(code.statement_of(name)) {
            let is_set = is("left") && code.kind(parent) == Kind::Assignment;
            let start = if is_set {
                parent.end_byte()
            } else {
                statement.start_byte()
            };
            let block = code
                .parent(statement)
                .filter(|&block| code.kind(block) == Kind::Block);
            ready.push(start..block.unwrap_or(statement).end_byte());
        }
    }

    /// With no declarations, a function sees even the globals that come after it.
    fn is_in_scope(&self, variable: &Variable<'t>, at: usize, in_function: bool) -> bool {
        let is_later_global = || {
            !self.code.dialect.has_types
                && in_function
                && variable.scope.end == self.code.root.end_byte()
                && self.code.function_of(variable.declared).is_none()
        };
        (variable.scope.start..=variable.scope.end).contains(&at)
            && self.has_not_ended(variable, at)
            || is_later_global()
    }

    /// A scope takes in the offset of its end only if it has no brace to close it.
    fn has_not_ended(&self, variable: &Variable<'t>, at: usize) -> bool {
        at < variable.scope.end || !self.code.dialect.has_braces
    }

    /// The variable that a name stands for.
    pub fn of(&self, name: Node<'t>) -> Option<&Variable<'t>> {
        self.uses.get(&name.id()).map(|&index| &self.all[index])
    }

    /// Those with a value at offset `at`, which is in or beside `node`.
    pub fn visible(&self, node: Node<'t>, at: usize) -> Vec<&Variable<'t>> {
        let is_ready = |ready: &Vec<Range<usize>>| ready.iter().any(|range| range.contains(&at));
        let mut found = self.in_scope(node, at);
        found.retain(|variable| variable.ready.as_ref().is_none_or(is_ready));
        found
    }

    /// The same, and those that have no value yet.
    pub fn in_scope(&self, node: Node<'t>, at: usize) -> Vec<&Variable<'t>> {
        let code = self.code;
        let function = code.function_of(node);
        let is_static = function.is_some_and(|function| {
            code.text(function)
                .split('(')
                .next()
                .is_some_and(|head| head.contains("static "))
        });
        let mut found: Vec<_> = (self.all.iter())
            .filter(|variable| self.is_in_scope(variable, at, function.is_some()))
            .collect();
        found.sort_by_key(|it| (it.scope.end, usize::MAX - it.scope.start));
        let (mut names, class) = (BTreeSet::new(), code.nearest(node, &[Kind::Class]));
        found.retain(|variable| {
            let is_own = |owner| !is_static && class == Some(owner);
            names.insert(variable.name) && variable.owner.is_none_or(is_own)
        });
        found
    }

    /// The field in `this.x`, or the function in a call where functions must come before their use.
    fn implied_by(&self, node: Node<'t>) -> Option<&Variable<'t>> {
        let code = self.code;
        let mut all = self.all.iter();
        match code.kind(node) {
            Kind::Call => {
                all.find(|it| it.type_name == FUNCTION && it.name == code.name_text(node))
            }
            Kind::Field => {
                let (_, field) = code
                    .sides(node)
                    .filter(|&(base, _)| code.text(base) == "this")?;
                let class = code.nearest(node, &[Kind::Class]);
                all.find(|it| it.name == code.text(field) && it.owner == class)
            }
            _ => None,
        }
    }

    /// Whether a function may be called at offset `at`.
    pub fn is_declared(&self, function: &str, at: usize) -> bool {
        let mut all = self.all.iter();
        !all.any(|it| it.type_name == FUNCTION && it.name == function && at < it.scope.start)
    }

    /// The variables that `node` uses and does not itself declare.
    pub fn needed_by(&self, node: Node<'t>) -> Vec<&Variable<'t>> {
        let used = self
            .code
            .inside(node)
            .iter()
            .filter_map(|&part| self.of(part).or_else(|| self.implied_by(part)));
        let is_own = |variable: &Variable<'t>| {
            node.byte_range().contains(&variable.declared.start_byte()) && node != variable.declared
        };
        used.filter(|variable| !is_own(variable)).collect()
    }
}

/// Whether code that needs these variables would mean the same among the `visible`.
pub fn are_among(needed: &[&Variable<'_>], visible: &[&Variable<'_>]) -> bool {
    needed.iter().all(|one| {
        visible.iter().any(|other| {
            one.name == other.name
                && one.type_name == other.type_name
                && (one.owner.is_none() || one.owner == other.owner)
        })
    })
}

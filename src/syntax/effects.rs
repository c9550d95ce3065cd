//! Which variables a piece of code may change.
//!
//! An object is followed from one variable to another by their names, whatever their scopes. That finds
//! too much at times, which costs a wasted edit and no more.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::variables::{BOOLEAN, INTEGER};
use super::{Kind, Variable, Variables};

/// Library functions that only look at what they are given. Any other that stands as a statement is
/// taken to change it.
const READERS: [&str; 4] = ["print", "println", "printf", "sort"];

pub struct Effects<'c, 't> {
    variables: &'c Variables<'c, 't>,
    /// The names through which an element, a field or the contents of an object are written.
    writes: Vec<Node<'t>>,
    /// The name of a variable, and of another that is given its object or a part of it.
    links: BTreeSet<(&'t str, &'t str)>,
}

impl Variable<'_> {
    pub fn is_scalar(&self) -> bool {
        [INTEGER, BOOLEAN].contains(&self.type_name.as_str())
    }
}

impl<'c, 't> Effects<'c, 't> {
    pub fn new(variables: &'c Variables<'c, 't>) -> Self {
        let code = variables.code;
        let mut written = Vec::new();
        for &node in &code.nodes {
            written.extend(
                code.targets(node)
                    .into_iter()
                    .filter(|&it| code.kind(it) != Kind::Name),
            );
            let is_action = code.is_under(node, &[Kind::Simple]);
            match (code.kind(node), code.receiver(node)) {
                (Kind::Index, _) if is_action => written.push(node),
                (Kind::Call, _) if !is_action || READERS.contains(&code.name_text(node)) => {}
                (Kind::Call, Some(object)) if !variables.needed_by(object).is_empty() => {
                    written.push(object);
                }
                (Kind::Call, _) if code.callee(node).is_none() => {
                    written.extend(code.arguments(node))
                }
                _ => {}
            }
        }
        let link = |(target, value): (Node<'t>, Node<'t>)| {
            let target = variables.named(target).filter(|it| !it.is_scalar())?;
            let base = code
                .base_name(value)
                .filter(|_| code.original_of(value).is_none())?;
            Some((code.text(base), target.name))
        };
        Self {
            variables,
            writes: written
                .into_iter()
                .filter_map(|it| code.base_name(it))
                .collect(),
            links: variables.bindings().into_iter().filter_map(link).collect(),
        }
    }

    /// `name`, and the names of the variables that may be given its object or a part of it.
    pub fn aliases<'n>(&self, name: &'n str) -> Vec<&'n str>
    where
        't: 'n,
    {
        let mut names = vec![name];
        while let Some(&(_, alias)) =
            (self.links.iter()).find(|(from, to)| names.contains(from) && !names.contains(to))
        {
            names.push(alias);
        }
        names
    }

    /// Whether these statements, or the functions that they call, may change a variable.
    pub fn changes(&self, run: &[Node<'t>], variable: &Variable<'t>) -> bool {
        let (variables, code) = (self.variables, self.variables.code);
        let called = code.reached_from(run);
        // Another call of a function has its own locals.
        let sharing = called.iter().filter(|_| variables.is_global(variable));
        let mentions: Vec<Node<'t>> = (run.iter().chain(sharing))
            .flat_map(|&node| variables.mentions(variable, node))
            .collect();
        let aliases = self.aliases(variable.name);
        let is_written = |write: &Node<'t>| {
            aliases.contains(&code.text(*write))
                && (run.iter().chain(&called))
                    .any(|it| it.byte_range().contains(&write.start_byte()))
        };
        mentions.iter().any(|&name| !code.is_read(name))
            || !mentions.is_empty() && !variable.is_scalar() && self.writes.iter().any(is_written)
    }

    /// Whether what a variable holds before these statements may be read in them or in what they call.
    pub fn is_live(&self, run: &[Node<'t>], variable: &Variable<'t>) -> bool {
        let (variables, code) = (self.variables, self.variables.code);
        let mentions = |node: &Node<'t>| variables.mentions(variable, *node);
        let is_read_elsewhere = variables.is_global(variable)
            && code
                .reached_from(run)
                .iter()
                .any(|it| !mentions(it).is_empty());
        let is_read_first = run.iter().flat_map(mentions).next().is_some_and(|first| {
            let write = code.nearest(first, &[Kind::Assignment, Kind::Update, Kind::Block]);
            match write.filter(|&it| code.kind(it) != Kind::Block) {
                Some(write) if !code.is_read(first) => {
                    code.assigned(write).is_empty() || mentions(&write).len() > 1
                }
                _ => code.is_read(first),
            }
        });
        is_read_elsewhere || is_read_first
    }
}

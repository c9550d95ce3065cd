//! Finding the smallest piece of code around each change that can be chosen at run time.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::syntax::variables::Variables;
use crate::syntax::{Change, Code, Compiled, Edit, Gap, Kind, Splice, spliced};

#[derive(Clone, Copy, PartialEq)]
pub enum Place<'t> {
    Expression(Node<'t>),
    Statement(Node<'t>),
    Gap(Gap<'t>),
}

impl<'t> Place<'t> {
    pub fn node(self) -> Node<'t> {
        match self {
            Self::Expression(node) | Self::Statement(node) => node,
            Self::Gap(gap) => gap.beside(),
        }
    }
}

/// Why an edit has no place.
pub enum Unplaced {
    /// It changes a type, a size or a constant.
    Declaration,
    /// It would make a statement optional that the compiler insists on.
    Needed,
}

pub struct Placer<'c, 't> {
    code: &'c Code<'t>,
    compiled: &'static Compiled,
    /// The ids of the statements that the compiler insists on.
    needed: BTreeSet<usize>,
}

impl<'c, 't> Placer<'c, 't> {
    pub fn new(code: &'c Code<'t>, compiled: &'static Compiled) -> Self {
        let variables = Variables::new(code);
        let is_needed = |&&node: &&Node<'t>| match code.kind(node) {
            Kind::Return => !code.parts(node).is_empty() && code.is_last(node),
            Kind::Assignment if compiled.checks_assignment && code.operator(node) == "=" => {
                let target = code.parts(node)[0];
                let name = code.text(target).trim_start_matches("this.");
                let is_final = variables
                    .all
                    .iter()
                    .any(|it| it.name == name && it.is_constant && it.owner.is_some());
                let is_first = |ready: &Vec<std::ops::Range<usize>>| {
                    !ready.iter().any(|it| it.contains(&node.start_byte()))
                };
                is_final
                    || variables
                        .of(target)
                        .is_some_and(|it| it.ready.as_ref().is_some_and(is_first))
            }
            _ => code.is_under(node, &[Kind::Label]),
        };
        let mut needed = BTreeSet::new();
        for &node in code.nodes.iter().filter(is_needed) {
            needed.extend(code.above(node).chain([node]).map(|it| it.id()));
        }
        Self {
            code,
            compiled,
            needed,
        }
    }

    /// The places that an edit changes, each with its new text.
    pub fn variants(&self, edit: &Edit<'t>) -> Result<Vec<(Place<'t>, String)>, Unplaced> {
        let code = self.code;
        let mut variants = Vec::new();
        let mut replaced: Vec<(Place<'t>, Vec<Splice>)> = Vec::new();
        for change in &edit.changes {
            let (range, text) = match change {
                Change::Replace(range, text) => (range, text),
                Change::Insert { gap, text, .. } => {
                    variants.push((Place::Gap(*gap), text.clone()));
                    continue;
                }
                Change::Delete(statement) => {
                    variants.push((self.statement(*statement)?, String::new()));
                    continue;
                }
            };
            let node = code
                .root
                .named_descendant_for_byte_range(range.start, range.end);
            let node = node.ok_or(Unplaced::Declaration)?;
            if code.kind(node) == Kind::Block {
                let mut text = text.clone();
                for statement in code
                    .parts(node)
                    .into_iter()
                    .filter(|it| range.contains(&it.start_byte()))
                {
                    variants.push((self.statement(statement)?, std::mem::take(&mut text)));
                }
                continue;
            }
            let (place, splice) = (self.around(node)?, (range.clone(), text.clone()));
            match replaced.iter_mut().find(|(known, _)| *known == place) {
                Some((_, splices)) => splices.push(splice),
                None => replaced.push((place, vec![splice])),
            }
        }
        let whole = |(place, splices): (Place<'t>, _)| {
            (
                place,
                spliced(&code.source, place.node().byte_range(), splices),
            )
        };
        variants.extend(replaced.into_iter().map(whole));
        Ok(variants)
    }

    fn statement(&self, node: Node<'t>) -> Result<Place<'t>, Unplaced> {
        match self.needed.contains(&node.id()) {
            true => Err(Unplaced::Needed),
            false => Ok(Place::Statement(node)),
        }
    }

    fn around(&self, start: Node<'t>) -> Result<Place<'t>, Unplaced> {
        let code = self.code;
        let mut value = None;
        for node in std::iter::once(start).chain(code.above(start)) {
            let Some(parent) = node.parent() else { break };
            let is = |field| parent.child_by_field_name(field) == Some(node);
            let is_whole = match code.kind(parent) {
                _ if code.is(node, &[Kind::Table, Kind::Arguments]) => false,
                Kind::Return | Kind::Table => true,
                Kind::Arguments => parent.parent().is_some_and(|it| {
                    it.kind() == "init_declarator" || code.kind(it) == Kind::Declaration
                }),
                Kind::Loop if is("update") => true,
                Kind::Assignment if is("right") => {
                    value = Some(node);
                    false
                }
                _ => is("value") && parent.kind().ends_with("_declarator"),
            };
            let tested = [Some(parent), parent.parent()].into_iter().flatten();
            let is_condition = tested
                .filter(|&it| code.is(it, &[Kind::If, Kind::Loop]))
                .any(|it| code.condition(it) == Some(node));
            if (is_whole || is_condition) && self.may_vary(node) {
                return Ok(Place::Expression(node));
            }
            match (code.kind(node), value) {
                (Kind::Declaration | Kind::Function | Kind::Parameter, _) => break,
                (Kind::Loop, Some(value)) => return Ok(Place::Expression(value)),
                (Kind::Loop, None)
                    if start != node
                        && !node
                            .child_by_field_name("right")
                            .or(node.child_by_field_name("value"))
                            .is_some_and(|it| it.byte_range().contains(&start.start_byte())) =>
                {
                    return Err(
                        if code.text(start).starts_with('&') || code.is_under(start, &[Kind::Loop])
                        {
                            Unplaced::Declaration
                        } else {
                            Unplaced::Needed
                        },
                    );
                }
                _ if code.is_statement(node) || code.kind(node) == Kind::Simple => {
                    return self
                        .statement(node)
                        .or_else(|why| value.map(Place::Expression).ok_or(why));
                }
                _ => {}
            }
        }
        Err(Unplaced::Declaration)
    }

    /// Whether the compiler can do without knowing its value.
    fn may_vary(&self, node: Node<'t>) -> bool {
        let code = self.code;
        let Some(declaration) = code
            .nearest(node, &[Kind::Declaration, Kind::Block])
            .filter(|&it| code.kind(it) == Kind::Declaration)
        else {
            return true;
        };
        let head = code.text(declaration).split('=').next().unwrap_or("");
        let is_static = code.function_of(node).is_none() || head.contains("static ");
        let may_be_a_size = head.contains("const ")
            && code.number(node).is_some()
            && !code.is_under(node, &[Kind::Table]);
        !head.contains("constexpr")
            && !may_be_a_size
            && (self.compiled.has_computed_globals || !is_static)
    }
}

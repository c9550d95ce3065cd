//! The places where a statement could be added.

use tree_sitter::Node;

use super::{Code, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap<'t> {
    /// A block, or a body with no braces.
    pub body: Node<'t>,
    /// The statements that it comes after and before. There is at least one.
    pub after: Option<Node<'t>>,
    pub before: Option<Node<'t>>,
}

pub const JUMPS: [Kind; 3] = [Kind::Break, Kind::Continue, Kind::Return];

impl<'t> Gap<'t> {
    pub fn neighbours(&self) -> impl Iterator<Item = Node<'t>> + use<'t> {
        self.after.into_iter().chain(self.before)
    }

    pub fn beside(&self) -> Node<'t> {
        self.after.or(self.before).unwrap_or(self.body)
    }

    /// Its offset in the text.
    pub fn at(&self) -> usize {
        (self.after).map_or(self.beside().start_byte(), |after| after.end_byte())
    }
}

impl<'t> Code<'t> {
    /// Those that are worth a new statement.
    pub fn gaps(&self) -> Vec<Gap<'t>> {
        let mut gaps = self.all_gaps();
        gaps.retain(|gap| {
            let is_definition = |next| self.is(next, &[Kind::Function, Kind::Class, Kind::Import]);
            !(gap.before.or(gap.after)).is_some_and(is_definition)
                && !gap.neighbours().any(|one| one.has_error())
        });
        gaps
    }

    /// All that a run could reach and that can hold a statement, in the order of their bodies.
    pub fn all_gaps(&self) -> Vec<Gap<'t>> {
        let mut gaps = Vec::new();
        for &body in &self.nodes {
            let is_else_if = self.kind(body) == Kind::If
                && body
                    .prev_sibling()
                    .is_some_and(|word| word.kind() == "else");
            let holds_statements = self.holds_statements(body) || self.is_body(body) && !is_else_if;
            if !holds_statements || self.is_under(body, &[Kind::Class]) {
                continue;
            }
            let statements = self.statements(body);
            for index in 0..=statements.len() {
                let gap = Gap {
                    body,
                    after: index.checked_sub(1).map(|index| statements[index]),
                    before: statements.get(index).copied(),
                };
                let is_reached = gap.after.is_none_or(|after| self.can_finish(after));
                // Some statements must come first.
                let is_too_early = gap.before.is_some_and(|next| {
                    self.is(next, &[Kind::Import])
                        || next.kind() == "explicit_constructor_invocation"
                }) || statements[index..]
                    .iter()
                    .any(|it| it.kind() == "future_import_statement");
                let is_unread = gap.neighbours().any(|one| one.is_error());
                let is_too_late = gap.before.is_none() && self.is_value(body);
                if is_reached
                    && !is_too_early
                    && !is_too_late
                    && !is_unread
                    && !statements.is_empty()
                {
                    gaps.push(gap);
                }
            }
        }
        gaps
    }

    /// Whether it is a block in brackets, whose last statement gives it a value.
    pub fn is_value(&self, block: Node<'t>) -> bool {
        self.kind(block) == Kind::Block && self.is_under(block, &[Kind::Parentheses])
    }

    /// The gap that comes straight after a statement.
    pub fn gap_after(&self, statement: Node<'t>) -> Gap<'t> {
        let block = self.parent(statement);
        let body = (block.filter(|&it| self.kind(it) == Kind::Block)).unwrap_or(statement);
        Gap {
            body,
            after: Some(statement),
            before: self.rest_from(statement).get(1).copied(),
        }
    }

    /// The gap at the top of a function's body, or after its documentation.
    pub fn first_gap(&self, function: Node<'t>) -> Option<Gap<'t>> {
        let body = function.child_by_field_name("body")?;
        let first = *self.parts(body).first()?;
        if self.is_documentation(first) || self.kind(first) == Kind::Import {
            return Some(self.gap_after(first));
        }
        Some(Gap {
            body,
            after: None,
            before: Some(first),
        })
    }

    /// Whether a statement is a string alone.
    pub fn is_documentation(&self, statement: Node<'t>) -> bool {
        self.kind(statement) == Kind::Simple
            && matches!(self.parts(statement)[..], [only] if self.kind(only) == Kind::Text)
    }

    /// A statement and those after it in its block.
    pub fn rest_from(&self, statement: Node<'t>) -> Vec<Node<'t>> {
        let mut siblings = self.siblings(statement);
        siblings.retain(|it| it.start_byte() >= statement.start_byte());
        siblings
    }

    /// The statements of a statement's block, or itself if it is a body with no braces.
    pub fn siblings(&self, statement: Node<'t>) -> Vec<Node<'t>> {
        match self.parent(statement) {
            Some(block) if self.kind(block) == Kind::Block => self.parts(block),
            _ => vec![statement],
        }
    }

    /// The innermost loop around it, within its function.
    pub fn loop_of(&self, node: Node<'t>) -> Option<Node<'t>> {
        let nearest = self.nearest(node, &[Kind::Loop, Kind::Function, Kind::Lambda]);
        nearest.filter(|&it| self.kind(it) == Kind::Loop)
    }

    /// The loop or the switch that a `break` at this node would leave.
    pub fn broken_by(&self, node: Node<'t>) -> Option<Node<'t>> {
        match self.nearest(
            node,
            &[Kind::Switch, Kind::Loop, Kind::Function, Kind::Lambda],
        ) {
            Some(switch) if self.dialect.has_braces && self.kind(switch) == Kind::Switch => {
                self.is_statement(switch).then_some(switch)
            }
            _ => self.loop_of(node),
        }
    }

    /// Whether a run can go on to the statement after it.
    pub fn can_finish(&self, statement: Node<'t>) -> bool {
        let field = |name| statement.child_by_field_name(name);
        match self.kind(statement) {
            kind if JUMPS.contains(&kind) => false,
            Kind::Block | Kind::Else => {
                (self.parts(statement).last()).is_none_or(|&last| self.can_finish(last))
            }
            Kind::If => [field("consequence"), field("alternative")]
                .iter()
                .any(|branch| branch.is_none_or(|branch| self.can_finish(branch))),
            Kind::Loop if self.is_endless(statement) => {
                self.inside(statement).iter().any(|&inner| {
                    // One with a label may leave any loop around it.
                    self.kind(inner) == Kind::Break
                        && (inner.named_child_count() > 0
                            || self.broken_by(inner) == Some(statement))
                })
            }
            _ => true,
        }
    }

    /// Whether it holds every `break` of the endless loop that it is in, and there is one.
    pub fn is_only_exit(&self, statement: Node<'t>) -> bool {
        self.loop_of(statement).is_some_and(|around| {
            let mut exits = self
                .within(around, Kind::Break)
                .filter(|&it| self.loop_of(it) == Some(around))
                .peekable();
            self.is_endless(around)
                && exits.peek().is_some()
                && exits.all(|it| statement.byte_range().contains(&it.start_byte()))
        })
    }

    /// Whether it is a loop that only a jump can leave.
    pub fn is_endless(&self, node: Node<'t>) -> bool {
        let is_range = ["right", "value"]
            .iter()
            .any(|field| node.child_by_field_name(field).is_some());
        let is_constant = |condition| self.is(condition, &[Kind::Boolean, Kind::Number]);
        self.kind(node) == Kind::Loop && !is_range && self.condition(node).is_none_or(is_constant)
    }

    /// Whether nothing in its function comes after it.
    pub fn is_last(&self, statement: Node<'t>) -> bool {
        let upwards = std::iter::once(statement).chain(self.above(statement));
        let mut upwards = upwards.take_while(|&node| self.kind(node) != Kind::Function);
        upwards.all(|node| {
            let block = self
                .parent(node)
                .filter(|&parent| self.kind(parent) == Kind::Block);
            block.is_none_or(|block| self.parts(block).last() == Some(&node))
        })
    }
}

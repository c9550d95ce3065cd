//! A syntax tree, read in the same way for every language.

use std::collections::BTreeSet;

use tree_sitter::{Node, Tree};

use super::{Dialect, Idiom, Kind, regex};

/// Far deeper than people write. Types and shapes are found by recursion.
const DEEPEST: usize = 100;

pub struct Code<'t> {
    pub source: &'t str,
    pub dialect: &'static Dialect,
    pub root: Node<'t>,
    /// The named nodes in the order of the text, less comments and what is in imports and strings.
    pub nodes: Vec<Node<'t>>,
    /// By the grammar's number for a kind.
    kinds: Vec<Kind>,
    /// The ids of nodes that name a file or a command, hold one that does, or decide if it runs.
    frozen: BTreeSet<usize>,
}

impl<'t> Code<'t> {
    /// None for a source that cannot be edited.
    pub fn new(source: &'t str, dialect: &'static Dialect, tree: &'t Tree) -> Option<Self> {
        let grammar = tree.language();
        let kinds = (0..grammar.node_kind_count() as u16).map(|id| {
            let name = grammar.node_kind_for_id(id);
            let name = name.filter(|_| grammar.node_kind_is_named(id));
            name.map_or(Kind::Other, |name| dialect.kind(name))
        });
        let mut code = Self {
            source,
            dialect,
            root: tree.root_node(),
            nodes: Vec::new(),
            kinds: kinds.collect(),
            frozen: BTreeSet::new(),
        };
        let mut open = vec![(code.root, 0)];
        while let Some((node, depth)) = open.pop() {
            if depth > DEEPEST {
                return None;
            }
            code.nodes.push(node);
            if !code.is(node, &[Kind::Import, Kind::Text]) {
                let parts = code.parts(node).into_iter().rev();
                open.extend(parts.map(|part| (part, depth + 1)));
            }
        }
        code.freeze();
        Some(code)
    }

    fn freeze(&mut self) {
        let outside = regex(self.dialect.outside);
        // A string that is kept, or is handed to a function that opens things, may become a path.
        let is_kept = |node: Node<'t>| {
            let holders = [
                Kind::Assignment,
                Kind::Declaration,
                Kind::Return,
                Kind::Simple,
                Kind::Call,
            ];
            let is_for_us = |call| {
                self.all(Kind::Function).any(|it| {
                    self.name_text(it) == self.name_text(call) && outside.is_match(self.text(it))
                })
            };
            let mut above = self.above(node).filter(|&above| self.is(above, &holders));
            self.text(node).contains(char::is_alphabetic)
                && above.any(|above| match self.kind(above) {
                    Kind::Simple => false,
                    Kind::Call => is_for_us(above),
                    _ => true,
                })
        };
        let is_outside = |&node: &Node<'t>| match self.kind(node) {
            Kind::Call | Kind::Declaration => outside.is_match(&format!(" {}", self.text(node))),
            Kind::Text => is_kept(node),
            _ => false,
        };
        let mut frozen = BTreeSet::new();
        for node in self.nodes.iter().copied().filter(is_outside) {
            frozen.extend(
                self.inside(self.statement_of(node).unwrap_or(node))
                    .iter()
                    .map(Node::id),
            );
            for above in self.above(node) {
                frozen.insert(above.id());
                if let Some(condition) = above.child_by_field_name("condition") {
                    frozen.extend(self.inside(condition).iter().map(Node::id));
                }
            }
        }
        self.frozen = frozen;
    }

    /// Whether it must stay as it is, where it is.
    pub fn is_frozen(&self, node: Node<'t>) -> bool {
        node.has_error() || self.frozen.contains(&node.id()) || self.kind(node) == Kind::Import
    }

    pub fn imports_at(&self, line: u32) -> bool {
        self.all(Kind::Import).any(|node| self.line(node) == line)
    }

    pub fn kind(&self, node: Node<'t>) -> Kind {
        let kind = self.kinds.get(usize::from(node.kind_id()));
        kind.copied().unwrap_or(Kind::Other)
    }

    pub fn is(&self, node: Node<'t>, kinds: &[Kind]) -> bool {
        kinds.contains(&self.kind(node))
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        let nodes = self.nodes.iter().copied();
        nodes.filter(move |&node| self.kind(node) == kind)
    }

    pub fn text(&self, node: Node<'t>) -> &'t str {
        &self.source[node.byte_range()]
    }

    pub fn line(&self, node: Node<'t>) -> u32 {
        node.start_position().row as u32 + 1
    }

    /// Its named children.
    pub fn parts(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut cursor = node.walk();
        let parts = node.named_children(&mut cursor);
        parts
            .filter(|&part| self.kind(part) != Kind::Comment)
            .collect()
    }

    /// Its other children.
    pub fn operators(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut cursor = node.walk();
        let children = node.children(&mut cursor);
        children.filter(|child| !child.is_named()).collect()
    }

    pub fn operator(&self, node: Node<'t>) -> &'t str {
        (self.operators(node).first()).map_or("", |&operator| self.text(operator))
    }

    /// The two sides of an assignment or an operator, or the base and the index or field.
    pub fn sides(&self, node: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
        match self.parts(node)[..] {
            [left, .., right] => Some((left, right)),
            _ => None,
        }
    }

    /// `node` and all of [`Self::nodes`] that is below it.
    pub fn inside(&self, node: Node<'t>) -> &[Node<'t>] {
        let before = |at| self.nodes.partition_point(|one| one.start_byte() < at);
        let span = &self.nodes[before(node.start_byte())..before(node.end_byte())];
        let own = span.iter().position(|&one| one == node);
        &span[own.unwrap_or(span.len())..]
    }

    pub fn above(&self, node: Node<'t>) -> impl Iterator<Item = Node<'t>> + use<'t> {
        std::iter::successors(node.parent(), Node::parent)
    }

    pub fn nearest(&self, node: Node<'t>, kinds: &[Kind]) -> Option<Node<'t>> {
        self.above(node).find(|&above| self.is(above, kinds))
    }

    pub fn function_of(&self, node: Node<'t>) -> Option<Node<'t>> {
        self.nearest(node, &[Kind::Function])
    }

    pub fn is_in_main(&self, node: Node<'t>) -> bool {
        (self.function_of(node)).is_none_or(|function| self.name_text(function) == "main")
    }

    pub fn is_under(&self, node: Node<'t>, kinds: &[Kind]) -> bool {
        node.parent().is_some_and(|parent| self.is(parent, kinds))
    }

    /// Without the brackets around it.
    pub fn bare(&self, node: Node<'t>) -> Node<'t> {
        match self.parts(node)[..] {
            [inner] if self.kind(node) == Kind::Parentheses => self.bare(inner),
            _ => node,
        }
    }

    pub fn number(&self, node: Node<'t>) -> Option<i64> {
        let is_number = self.is(node, &[Kind::Number, Kind::Unary]) || node.kind() == "preproc_arg";
        let number: i32 = self.text(node).trim().parse().ok().filter(|_| is_number)?;
        Some(number.into())
    }

    /// Whether it is a block's statement, or a body with no braces.
    pub fn is_statement(&self, node: Node<'t>) -> bool {
        self.is_under(node, &[Kind::Block]) || self.is_body(node) && self.kind(node) != Kind::Block
    }

    /// Whether it is what a loop, an `if` or an `else` runs.
    pub fn is_body(&self, node: Node<'t>) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        let is = |field| parent.child_by_field_name(field) == Some(node);
        match self.kind(parent) {
            Kind::Loop => is("body"),
            Kind::Else => true,
            Kind::If => {
                is("consequence")
                    || is("alternative")
                        && self.dialect.compiled.is_some()
                        && self.kind(node) != Kind::Else
            }
            _ => false,
        }
    }

    pub fn statement_of(&self, node: Node<'t>) -> Option<Node<'t>> {
        let mut upwards = std::iter::once(node).chain(self.above(node));
        upwards.find(|&one| self.is_statement(one))
    }

    /// A block's, or a body with no braces by itself.
    pub fn statements(&self, body: Node<'t>) -> Vec<Node<'t>> {
        match self.kind(body) {
            Kind::Block => self.parts(body),
            _ => vec![body],
        }
    }

    pub fn condition(&self, node: Node<'t>) -> Option<Node<'t>> {
        let condition = node.child_by_field_name("condition")?;
        let is_bracketed =
            self.dialect.compiled.is_some() && self.kind(condition) == Kind::Parentheses;
        match self.parts(condition)[..] {
            [inner] if is_bracketed => Some(inner),
            _ => Some(condition).filter(|_| !is_bracketed),
        }
    }

    /// The name of a function, or of the one that a call calls.
    pub fn name(&self, node: Node<'t>) -> Option<Node<'t>> {
        let fields = [
            "name",
            "function",
            "declarator",
            "attribute",
            "field",
            "type",
        ];
        let mut inner = fields
            .iter()
            .filter_map(|field| node.child_by_field_name(field));
        match inner.next() {
            Some(inner) if inner.child_count() == 0 => Some(inner),
            inner => self.name(inner?),
        }
    }

    pub fn name_text(&self, node: Node<'t>) -> &'t str {
        self.name(node).map_or("", |name| self.text(name))
    }

    pub fn arguments(&self, call: Node<'t>) -> Vec<Node<'t>> {
        (call.child_by_field_name("arguments")).map_or(Vec::new(), |list| self.parts(list))
    }

    /// Those that suit this program and a value of type `of`, filled with `values`.
    pub fn idioms(&self, idioms: &[Idiom], of: &str, values: &[&str]) -> Vec<String> {
        let suits = |idiom: &&Idiom| {
            (idiom.of.is_empty() || regex(idiom.of).is_match(of))
                && (idiom.needs.is_empty() || regex(idiom.needs).is_match(self.source))
        };
        let fill = |idiom: &Idiom| {
            (values.iter().zip(["$1", "$2"])).fold(idiom.text.to_owned(), |text, (value, hole)| {
                text.replace(hole, value)
            })
        };
        idioms.iter().filter(suits).map(fill).collect()
    }
}

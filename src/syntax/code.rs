//! A syntax tree, read in the same way for every language.

use std::collections::{BTreeSet, HashMap};

use tree_sitter::{Node, Tree};

use super::writing::Style;
use super::{Dialect, Kind};

/// Far deeper than people write. Types and shapes are found by recursion.
pub const DEEPEST: usize = 100;
/// Twice what a long solution has, or more. They bound the work of finding edits.
pub const MOST_NODES: usize = 6000;
pub const MOST_FUNCTIONS: usize = 80;
/// A table of more nodes than this is data, and is not looked into.
const LARGEST_TABLE: usize = 600;

pub struct Code<'t> {
    pub source: &'t str,
    pub dialect: &'static Dialect,
    pub root: Node<'t>,
    /// The named nodes in the order of the text, less comments and what is in imports, strings and
    /// large tables. In a source that is too large, less the definitions that are not used.
    pub nodes: Vec<Node<'t>>,
    /// The functions, with their names.
    pub functions: Vec<(&'t str, Node<'t>)>,
    /// For each call of one of them, by id, that function.
    pub(super) callees: HashMap<usize, Node<'t>>,
    pub(super) style: Style<'t>,
    /// By the grammar's number for a kind.
    kinds: Vec<Kind>,
    /// For each of the nodes, by id, its parent and its parts. The tree itself finds a parent by a
    /// walk from the root.
    family: HashMap<usize, (Option<Node<'t>>, Vec<Node<'t>>)>,
    /// The offsets of the line ends.
    line_ends: Vec<usize>,
    /// The ids of the nodes that no edit may touch.
    pub(super) frozen: BTreeSet<usize>,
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
            functions: Vec::new(),
            callees: HashMap::new(),
            style: Style::default(),
            kinds: kinds.collect(),
            family: HashMap::new(),
            line_ends: source.match_indices('\n').map(|(at, _)| at).collect(),
            frozen: BTreeSet::new(),
        };
        let mut open = vec![(code.root, None, 0)];
        while let Some((node, parent, depth)) = open.pop() {
            if depth > DEEPEST {
                return None;
            }
            let parts = match code.is_large_table(node) {
                true => Vec::new(),
                false => code.parts(node),
            };
            if !code.is(node, &[Kind::Import, Kind::Text]) {
                open.extend(parts.iter().rev().map(|&it| (it, Some(node), depth + 1)));
            }
            code.nodes.push(node);
            code.family.insert(node.id(), (parent, parts));
        }
        if code.is_too_large() {
            let unused = code.unused_definitions();
            let is_unused = |node: &Node<'t>| {
                let before = unused.partition_point(|it| it.start_byte() <= node.start_byte());
                (unused[..before].last()).is_some_and(|it| node.end_byte() <= it.end_byte())
            };
            code.nodes
                .retain(|node| *node == tree.root_node() || !is_unused(node));
        }
        let functions = code.all(Kind::Function).map(|it| (code.name_text(it), it));
        code.functions = functions.collect();
        code.callees = code.find_callees();
        code.style = Style::of(&code);
        code.frozen = code.find_frozen();
        Some(code)
    }

    /// Whether it is far larger than any solution.
    pub fn is_too_large(&self) -> bool {
        self.nodes.len() > MOST_NODES || self.all(Kind::Function).count() > MOST_FUNCTIONS
    }

    pub(super) fn is_large_table(&self, node: Node<'t>) -> bool {
        self.kind(node) == Kind::Table && node.descendant_count() > LARGEST_TABLE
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

    /// The line that holds this offset.
    pub fn line_at(&self, at: usize) -> u32 {
        self.line_ends.partition_point(|&end| end < at) as u32 + 1
    }

    /// The text of the line that holds this offset.
    pub fn line_text(&self, at: usize) -> &'t str {
        let index = self.line_at(at) as usize - 1;
        let start = index
            .checked_sub(1)
            .map_or(0, |above| self.line_ends[above] + 1);
        &self.source[start
            ..self
                .line_ends
                .get(index)
                .copied()
                .unwrap_or(self.source.len())]
    }

    /// How many lines it has after its first.
    pub fn height(&self, node: Node<'t>) -> usize {
        node.end_position().row - node.start_position().row
    }

    pub fn parent(&self, node: Node<'t>) -> Option<Node<'t>> {
        (self.family.get(&node.id())).map_or_else(|| node.parent(), |(parent, _)| *parent)
    }

    /// Whether it is what its parent has in the field of this name.
    pub fn fills(&self, node: Node<'t>, field: &str) -> bool {
        (self.parent(node)).is_some_and(|parent| parent.child_by_field_name(field) == Some(node))
    }

    /// Its named children. Those of a `case` are its statements.
    pub fn parts(&self, node: Node<'t>) -> Vec<Node<'t>> {
        if let Some((_, parts)) = self.family.get(&node.id()) {
            return parts.clone();
        }
        let mut cursor = node.walk();
        let is_case = self.is_case(node);
        let children = node.children(&mut cursor);
        children
            .skip_while(|part| is_case && part.kind() != ":")
            .filter(|&part| part.is_named() && self.kind(part) != Kind::Comment)
            .collect()
    }

    /// Whether it is a block that begins with a `case` or a `default`, and not with a brace.
    pub fn is_case(&self, node: Node<'t>) -> bool {
        self.dialect.has_braces
            && self.kind(node) == Kind::Block
            && !self.text(node).starts_with('{')
    }

    /// Whether it is a block, and not the list of a switch's cases.
    pub fn holds_statements(&self, node: Node<'t>) -> bool {
        self.kind(node) == Kind::Block && !self.is_under(node, &[Kind::Switch])
    }

    /// Its other children.
    pub fn operators(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut cursor = node.walk();
        let children = node.children(&mut cursor);
        children.filter(|child| !child.is_named()).collect()
    }

    pub fn operator(&self, node: Node<'t>) -> &'t str {
        let mut children = (0..node.child_count()).filter_map(|index| node.child(index as _));
        (children.find(|child| !child.is_named())).map_or("", |operator| self.text(operator))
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

    pub fn above(&self, node: Node<'t>) -> impl Iterator<Item = Node<'t>> {
        self.upwards(node).skip(1)
    }

    /// `node`, and then all that is above it.
    pub fn upwards(&self, node: Node<'t>) -> impl Iterator<Item = Node<'t>> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Those of [`Self::inside`] that are of one kind.
    pub fn within(&self, node: Node<'t>, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        let inside = self.inside(node).iter().copied();
        inside.filter(move |&inner| self.kind(inner) == kind)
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
        (self.parent(node)).is_some_and(|parent| self.is(parent, kinds))
    }

    /// Without the brackets around it.
    pub fn bare(&self, node: Node<'t>) -> Node<'t> {
        if self.kind(node) != Kind::Parentheses {
            return node;
        }
        match self.parts(node)[..] {
            [inner] => self.bare(inner),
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
        self.parent(node)
            .is_some_and(|it| self.holds_statements(it))
            || self.is_body(node) && self.kind(node) != Kind::Block
    }

    /// Whether it is what a loop, an `if`, an `else` or the arrow of a switch statement runs.
    pub fn is_body(&self, node: Node<'t>) -> bool {
        let Some(parent) = self.parent(node) else {
            return false;
        };
        let is = |field| parent.child_by_field_name(field) == Some(node);
        match self.kind(parent) {
            Kind::Loop => is("body"),
            Kind::Else => true,
            Kind::If => {
                is("consequence")
                    || is("alternative") && self.dialect.has_braces && self.kind(node) != Kind::Else
            }
            _ => {
                parent.kind() == "switch_rule"
                    && self.kind(node) != Kind::Import
                    && (self.nearest(parent, &[Kind::Switch]))
                        .is_some_and(|it| self.is_statement(it))
            }
        }
    }

    pub fn statement_of(&self, node: Node<'t>) -> Option<Node<'t>> {
        self.upwards(node).find(|&one| self.is_statement(one))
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
        let is_bracketed = self.dialect.has_braces && self.kind(condition) == Kind::Parentheses;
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
}

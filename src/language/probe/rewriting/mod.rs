//! What the probes that are made by adding calls to a source have in common.

#[cfg(all(test, feature = "runner"))]
mod tests;

use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::{descendants, replaced};

/// The rewriters recurse. A chain of 100 `else if`s is half as deep.
const DEEPEST_TREE: usize = 400;

/// Changes to a text, given in any order. Those at one place keep the order they were given in.
pub struct Rewriter<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Rewriter<'a> {
    /// None for a tree that is too deep to recurse over.
    pub fn new(text: &'a str, root: Node<'_>) -> Option<Self> {
        let mut open = Vec::new();
        for node in descendants(root).filter(|node| node.child_count() > 0) {
            open.retain(|&end| end > node.start_byte());
            open.push(node.end_byte());
            if open.len() > DEEPEST_TREE {
                return None;
            }
        }
        Some(Self {
            text,
            changes: Vec::new(),
        })
    }

    pub fn text(&self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    pub fn before(&mut self, node: Node<'_>, added: impl Into<String>) {
        self.insert(node.start_byte(), added);
    }

    pub fn after(&mut self, node: Node<'_>, added: impl Into<String>) {
        self.insert(node.end_byte(), added);
    }

    pub fn insert(&mut self, at: usize, added: impl Into<String>) {
        self.changes.push((at..at, added.into()));
    }

    /// Nothing else may change inside `node`.
    pub fn replace(&mut self, node: Node<'_>, text: impl Into<String>) {
        self.changes.push((node.byte_range(), text.into()));
    }

    pub fn finish(mut self) -> String {
        self.changes.sort_by_key(|(span, _)| (span.start, span.end));
        replaced(self.text, self.changes)
    }
}

/// From 1.
pub fn line(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

/// Its named children, but for comments.
pub fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    let mut cursor = node.walk();
    let children = node.named_children(&mut cursor);
    children.filter(|child| !child.is_extra()).collect()
}

pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk())
        .collect()
}

/// Its first child of this kind. A keyword or a bracket is its own kind.
pub fn child<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.children(&mut node.walk())
        .find(|child| child.kind() == kind)
}

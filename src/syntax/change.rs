//! An edit, as changes to the syntax tree.

use std::ops::Range;

use tree_sitter::Node;

use super::Gap;

/// How unlikely an edit is to be the one that a person would make. Ten more is about a third as
/// likely.
pub type Cost = i32;

#[derive(Clone, Debug)]
pub struct Edit<'t> {
    /// The id of the rule that proposed it.
    pub rule: &'static str,
    pub changes: Vec<Change<'t>>,
    pub cost: Cost,
    /// Those that it changes, or adds a statement beside.
    pub lines: Vec<u32>,
}

impl Edit<'_> {
    pub fn only_adds_statements(&self) -> bool {
        (self.changes.iter()).all(|change| matches!(change, Change::Insert { .. }))
    }
}

#[derive(Clone, Debug)]
pub enum Change<'t> {
    /// A part of one statement, or some whole statements.
    Replace(Range<usize>, String),
    /// `comment` follows it if it gets a line of its own.
    Insert {
        gap: Gap<'t>,
        text: String,
        comment: &'t str,
    },
    Delete(Node<'t>),
}

impl<'t> Change<'t> {
    pub fn replace(node: Node<'t>, text: impl Into<String>) -> Self {
        Self::Replace(node.byte_range(), text.into())
    }

    pub fn insert(gap: Gap<'t>, text: String) -> Self {
        let comment = "";
        Self::Insert { gap, text, comment }
    }
}

//! Small edits to a source, likeliest first, and one program that can run as any of them.
//!
//! One mechanism serves every language: a [`Dialect`] says what the grammar's nodes are. Each module
//! of [`propose`] offers edits of some kinds, made of the program's own names and values, and each
//! with a [`Cost`]. [`Combined`] then lets thousands of them share a build.

mod code;
mod combined;
mod dialect;
mod expansion;
mod gaps;
mod layout;
mod propose;
mod roles;
#[cfg(test)]
mod tests;
mod types;
mod variables;

use std::ops::Range;

use tree_sitter::Node;

pub use code::Code;
pub use combined::Combined;
pub use dialect::{Compiled, Dialect, Idiom, Kind};
pub use expansion::Expansion;
use gaps::Gap;
pub use propose::{Hints, first_hinted, propose};

/// How unlikely an edit is to be the one that a person would make. Ten more is about a third as
/// likely. The values are estimates, adjusted on wrong programs.
pub type Cost = i32;

#[derive(Clone, Debug)]
pub struct Edit<'t> {
    changes: Vec<Change<'t>>,
    cost: Cost,
    /// Those that it changes, or adds a statement beside.
    lines: Vec<u32>,
}

impl Edit<'_> {
    pub fn only_adds_statements(&self) -> bool {
        (self.changes.iter()).all(|change| matches!(change, Change::Insert { .. }))
    }
}

#[derive(Clone, Debug)]
enum Change<'t> {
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

//! Everything a person or a program reads: terminal, HTML and JSON, in English and Korean.

pub mod answers;
pub mod blocks;
pub mod departure;
pub mod diagnosis;
pub mod diff;
pub mod difference;
pub mod grid;
pub mod hunt;
pub mod hunt_json;
pub mod layout;
pub mod mistakes;
pub mod page;
pub mod repair;
pub mod snippet;
pub mod stages;
pub mod stats;
pub mod style;
pub mod terminal;
pub mod text;
pub mod tree;
pub mod verdict;
mod wrong_move;

pub use crate::display::{disarm, join, thousands};
pub use text::Lang;

/// A path, safe to print on one line.
pub fn path_name(path: &std::path::Path) -> String {
    disarm(&path.to_string_lossy()).replace('\n', "\\n")
}

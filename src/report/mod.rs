//! Everything a person or a program reads: terminal, HTML and JSON, in English and Korean.

pub mod answers;
pub mod blocks;
pub mod broken;
mod clip;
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
pub mod place;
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

/// A file's name as any shell takes it, or else a word to put it in place of.
pub fn shell_word(file: &str) -> String {
    let is_bare = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    match file {
        // Shells disagree on how to quote these.
        _ if file.contains(['"', '$', '`', '%', '!', '<']) || file.starts_with('-') => {
            "FILE".into()
        }
        _ if file.chars().all(is_bare) => file.to_owned(),
        _ => format!("\"{file}\""),
    }
}

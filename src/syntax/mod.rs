//! Reading and changing source text, in the same way for every language. It knows no puzzle.
//!
//! A [`Dialect`] says what a grammar's nodes are. [`Code`] is the tree read through it, [`Variables`]
//! are its scopes and types, and an [`Edit`] becomes text through [`spliced`].

mod calls;
mod change;
mod code;
mod dialect;
mod effects;
mod expressions;
mod frozen;
pub mod gaps;
mod layout;
mod sizes;
mod splice;
mod tree;
mod types;
mod unused;
pub mod variables;
mod writing;

pub use change::{Change, Cost, Edit};
pub use code::{Code, DEEPEST, MOST_FUNCTIONS, MOST_NODES};
pub use dialect::{Dialect, Duplicate, Idiom, Kind};
pub use effects::Effects;
pub use expressions::{mentions, words};
pub use gaps::Gap;
pub use layout::shifted;
pub use splice::{Splice, replaced, spliced};
pub use tree::{descendants, field_text, is_inside, parse};
pub use variables::{Variable, Variables};
pub use writing::{filled, span};

pub fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("it is valid")
}

//! Mending a program, a broken rule at a time.
//!
//! The [`rules`] propose edits of a [`version`] of the program. A [`visit`] takes the next of them in
//! [`order`], and [`sift`]s them for those that make a wrong fact right. The [`search`] goes on from the best.
//! A version that gets every board right, or else one that is proved to clear some rules, is then made
//! into [`crate::steps`].

mod finish;
mod order;
pub mod rules;
mod search;
mod sift;
mod tasks;
mod version;
mod visit;

pub use finish::{Case, without_prints};
pub use search::mend;

//! Mending a program, step by step.
//!
//! A learner mends the first difference from the rules, then the next. So does the [`search`]: it
//! examines a [`version`] of the program, [`sift`]s the edits that the [`rules`] propose for those that
//! make the run keep the rules for longer, and goes on from the best. A version that gets every board
//! right, or else the best that was found, is then made into [`crate::steps`].

mod baseline;
mod expand;
mod order;
pub mod rules;
mod search;
mod sift;
mod step;
mod version;

pub use search::{Case, mend};
use step::Step;

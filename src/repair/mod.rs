//! Mending a program, step by step.
//!
//! A learner mends the first difference from the rules, then the next. So does the [`search`]: it
//! examines a [`version`] of the program, [`sift`]s the edits that the [`rules`] propose for those that
//! make the run keep the rules for longer, and goes on from the best. Once a version gets every board
//! right, it is made to [`minimise`] its steps and must pass [`verify`].

mod baseline;
mod expand;
mod minimise;
mod order;
pub mod rules;
mod search;
mod sift;
mod step;
mod verify;
mod version;

pub use search::{Case, Mending, mend};
#[cfg(feature = "internals")]
pub use step::changed_lines;
pub use step::{Step, first_line};
pub use verify::Verified;

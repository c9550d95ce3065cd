//! One build of a program that can run as any of many edits, record its variables at chosen sites,
//! and stop at a checkpoint. A request tells each run which: see [`crate::language::probe`].
//!
//! Edited programs often loop for ever. This one counts the turns of its loops and its calls, and
//! stops when they pass the number that the request allows.

mod budget;
mod build;
mod expansion;
mod loaded;
mod sites;
mod spans;
mod switched;
#[cfg(all(test, feature = "runner"))]
mod tests;
mod trace;
mod value;
mod wraps;

pub use budget::Budget;
pub use build::{Instrumented, Recording, Trial, Watch};
pub use expansion::Expansion;
pub use sites::{Call, Loop, Site, Sites};
pub use trace::{Trace, Visit};
pub use value::{Key, Value};

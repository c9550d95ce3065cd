//! From facts to faults: which rules a program breaks, in which stage, and at which lines.
//!
//! A rule is a fact in a situation, and is [`broken`] at a rate over the runs on many boards. Where a
//! fault shows is kept apart from where it is caused, which only [`stages`] decides.

pub mod boards;
mod broken;
mod diagnosis;
mod difference;
mod lines;
mod replay;
mod stages;
mod watcher;

pub use broken::Broken;
pub use diagnosis::{Diagnosis, MOST_SOURCE_BYTES, Trying, Unwatched};
pub use difference::Difference;
pub use replay::Snapshot;
pub use stages::{Stage, Stages, Status};
pub use watcher::Watcher;

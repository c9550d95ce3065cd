//! Code of ours that runs in a program's process.

pub mod guard;
pub mod host;
pub mod probe;
pub mod rewriting;

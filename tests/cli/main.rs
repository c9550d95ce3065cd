//! The `shark` binary, run as a user runs it.

mod explain;
mod harness;
mod solve;
mod usage;

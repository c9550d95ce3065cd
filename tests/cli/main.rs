//! The `shark` binary, run as a user runs it.

mod harness;
mod solve;
mod usage;

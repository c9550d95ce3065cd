//! The `shark` binary, run as a user runs it.

mod cases;
mod diff;
#[cfg(unix)]
mod docs;
mod explain;
mod harness;
mod judge;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
mod mistakes;
mod solve;
mod usage;

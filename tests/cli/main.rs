//! The `shark` binary, run as a user runs it.

mod advice;
mod against;
#[cfg(unix)]
mod assistant;
mod broken;
mod cases;
mod diff;
#[cfg(unix)]
mod docs;
mod explain;
mod export;
mod group;
mod harness;
mod judge;
mod languages;
mod learner;
#[cfg(target_os = "linux")]
mod limits;
mod mistakes;
mod notebooks;
mod repair;
mod search;
mod solve;
mod toolchains;
mod usage;
mod verdicts;
mod warm;
mod written;

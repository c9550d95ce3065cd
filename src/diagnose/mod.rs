//! Judging a learner's program, and finding out what is wrong with it.
//!
//! It touches no process and no file: [`judge`] asks a runner for batches of builds and runs,
//! and returns one complete [`Report`].

mod against;
mod caught;
pub mod cause;
pub mod debug_prints;
mod failure;
mod input_files;
mod judge;
mod own;
pub mod plain;
mod pointer_size;
pub mod recheck;
pub mod refusal;
mod report;
mod suite_run;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod undefined;

pub use against::{Against, Assistant, Trouble, Worth, against};
pub use failure::{Failure, Reason};
pub use judge::{Given, Level, Plan, Submission, judge};
pub use own::{OwnBoards, RightRun};
pub use report::{Counterexample, Detail, Report, Surplus, Warning};
pub use suite_run::{EXTRA_MEALS, Most};
pub use undefined::{Disagreement, Undefined};

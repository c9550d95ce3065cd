//! Judging a learner's program, and finding out what is wrong with it.
//!
//! It touches no process and no file: [`judge`] asks a [`Runner`] for batches of builds and runs,
//! and returns one complete [`Report`].

pub mod cause;
pub mod debug_prints;
mod input_files;
mod judge;
mod outcome;
mod program;
pub mod repair;
mod report;
mod runner;
mod suite_run;
#[cfg(test)]
pub mod testing;
pub mod watch;

pub use judge::{Plan, Submission, judge};
pub use outcome::{Ending, Exit, Outcome, Run, Verdict};
pub use program::{Attempt, Observation, Program};
pub use report::{Counterexample, Detail, Failure, Headline, Report, Warning};
pub use runner::{Build, Job, Limits, Phase, ProgramId, Runner, Step};
pub use suite_run::EXTRA_MEALS;

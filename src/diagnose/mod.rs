//! Judging a learner's program, and finding out what is wrong with it.
//!
//! It touches no process and no file: [`judge`] asks a [`Runner`] for batches of builds and runs,
//! and returns one complete [`Report`].

mod answer;
mod builds;
pub mod cause;
pub mod debug_prints;
mod failure;
pub mod hash_order;
mod input_files;
mod judge;
mod outcome;
pub mod plain;
mod program;
pub mod recheck;
pub mod refusal;
pub mod repair;
mod report;
mod runner;
mod suite_run;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod undefined;
pub mod watch;

pub use answer::{AnswerAt, Picked};
pub use builds::Checks;
pub use failure::Failure;
pub use judge::{Plan, Submission, judge};
pub use outcome::{Ending, Exit, Outcome, Run, Verdict};
pub use program::{Attempt, Observation, Program};
pub use report::{Counterexample, Detail, Headline, Report, Surplus, Warning};
pub use runner::{Build, Job, Limits, Phase, ProgramId, Runner, Step};
pub use suite_run::EXTRA_MEALS;
pub use undefined::{Difference, Undefined};

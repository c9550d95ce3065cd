//! A program as board in, outcome out. It asks a [`Runner`] for builds and runs, and itself touches no
//! process and no file.

mod answer;
pub mod builds;
pub mod checks;
pub mod hash_order;
mod headline;
mod outcome;
mod program;
mod runner;

pub use answer::{AnswerAt, Picked};
pub use builds::Checks;
pub use headline::Headline;
pub use outcome::{Ending, Exit, Outcome, Peak, Run, Verdict};
pub use program::{Attempt, Observation, Program};
pub use runner::{Build, Job, Limits, Phase, ProgramId, Progress, Runner};

//! All that a diagnosis asks of the world. The command answers with processes; the site answers
//! from a worker, and so every request is a future and a whole batch.

use std::ops::ControlFlow;
use std::time::Duration;

use super::{Headline, Run};
use crate::language::{File, Recipe, System};

// The futures need not be `Send`: a browser's are not.
#[allow(async_fn_in_trait)]
pub trait Runner {
    /// A fault of the machine, which ends the diagnosis with no verdict.
    type Error;

    const SYSTEM: System;

    /// One result for each recipe. They may be built at the same time.
    async fn build(&self, recipes: &[&Recipe]) -> Result<Vec<Build>, Self::Error>;

    /// What `read` makes of each job's run, in order, up to the first at which it breaks. It is given
    /// the job's index, and may be called in any order, or for a few jobs past the break.
    async fn run<T: Send>(
        &self,
        jobs: &[Job],
        read: impl Fn(usize, Run) -> ControlFlow<T, T> + Sync,
    ) -> Result<Vec<T>, Self::Error>;

    /// The error for a recipe that was needed and gave [`Build::NoTool`].
    fn missing_tool(&self, recipe: &Recipe) -> Self::Error;

    fn progress(&self, step: Progress<'_>);
}

/// A program that a runner has ready.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProgramId(pub usize);

pub enum Build {
    Ready {
        program: ProgramId,
        /// The compiler's warnings.
        messages: String,
    },
    /// The compiler's run, with all its words in `stderr`.
    Failed(Run),
    /// None of the recipe's tools is to be had.
    NoTool,
}

/// One run that is wanted.
#[derive(Clone)]
pub struct Job {
    pub program: ProgramId,
    pub input: String,
    /// Put in the program's folder for this run alone.
    pub files: Vec<File>,
    /// Paths in that folder to bring back in [`Run::files`], up to the limit on output.
    pub collect: Vec<String>,
    pub limits: Limits,
    /// It may share a process with other runs, where the runner knows how.
    pub may_be_warm: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    /// Both in bytes.
    pub memory: u64,
    pub output: usize,
}

impl Limits {
    /// The problem's own for CPU time and memory.
    pub const DEFAULT: Self = Self {
        cpu: Duration::from_secs(1),
        wall: Duration::from_secs(5),
        memory: 512 << 20,
        output: 16 << 20,
    };
    /// The largest file that a program may write, where the system can limit that.
    pub const FILE_BYTES: u64 = 256 << 20;
}

/// What is going on, for a progress bar.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    /// A phase begins, and will take at most about this many runs.
    Begin(Phase, u64),
    /// The runner itself tells this, after each run.
    Ran,
    /// The verdict is settled. The rest of the report is still to come.
    Verdict(&'a Headline),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Suite,
    Cause,
    Watch,
    Repair,
    /// Finding which of another version's changes are needed.
    Compare,
}

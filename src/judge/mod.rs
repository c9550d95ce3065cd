//! Judging a learner's program: building it, running it, and finding out what is wrong with it.
//!
//! Past `launch`, everything sees a [`Program`] only as board in, outcome out.

pub mod diff;
pub mod inquiry;
mod judgement;
mod launch;
mod outcome;
pub mod platform;
mod program;
pub mod source;
mod supervise;
mod trial;

use std::io;

pub use judgement::{Entrant, Judgement, Stage, Step};
pub use outcome::{Ending, Exit, Outcome, Run, Verdict};
pub use program::Program;
pub use supervise::Limits;
pub use trial::{EXTRA_MEALS, Failure, Plan, Trial};

/// Why there is no verdict.
#[derive(Debug)]
pub enum Trouble {
    /// We were told to stop.
    Interrupted,
    NoToolchain(source::Language),
    CannotStart(std::ffi::OsString, io::Error),
    /// The scratch folder or a pipe failed.
    System(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// Something to know about a program, whatever its verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// It needs this file, which we supplied.
    ReadsFile(source::InputFile),
    /// It names this file, which we could not supply.
    OutsidePath(source::InputFile),
    JavaPackage,
    /// The class with `main` has this name.
    JavaClass(String),
    CompiledAsCpp,
    /// It did not compile, and some of it was not text in the encoding used.
    Undecodable,
    /// It ended differently on the same board.
    Unsteady(Outcome, Outcome),
}

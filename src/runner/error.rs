//! Why there is no verdict: the fault is the machine's or ours, and not the program's.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use crate::language::{Language, Tool};

pub enum Error {
    /// We were told to stop.
    Interrupted,
    NoToolchain(&'static Language, &'static Tool),
    /// The tool at this path does not work, and said this.
    BrokenTool(&'static Tool, PathBuf, String),
    CannotStart(OsString, io::Error),
    /// What was built in the scratch folder may not be run there.
    CannotRunBuilt(io::Error),
    /// The scratch folder or a pipe failed.
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

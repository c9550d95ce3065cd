//! Standard output, standard error, and how a command ends.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::lang;
use crate::report::{path_name, snippet};

/// How a command that did its job ends.
pub enum Status {
    Success = 0,
    /// A solution was rejected, or a difference found.
    Rejected = 1,
    /// Part of the job could not be done, and that has been told.
    Failed = 2,
}

/// Why a command ends early.
pub enum Stop {
    /// Nothing is wrong: help was printed, or the reader of our output has gone.
    Quietly,
    /// Bad usage, bad input or a missing tool, in a sentence.
    Error(String),
    /// The same, just as it is to be printed.
    Failed(String),
}

impl Stop {
    pub fn error(message: String) -> Self {
        Self::Error(message)
    }

    pub fn into_message(self) -> String {
        match self {
            Self::Quietly => String::new(),
            Self::Error(message) | Self::Failed(message) => message,
        }
    }

    pub fn print(&self) {
        match self {
            Self::Quietly => {}
            Self::Error(message) => note(&snippet::error(lang(), message)),
            Self::Failed(message) => note(message),
        }
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::error(lang().cannot_write(path_name(path), snippet::io_reason(lang(), error)))
    }
}

/// The status for a finding that has been `printed`. It stands even if nobody read to the end.
pub fn conclude(printed: Result<(), Stop>, is_right: bool) -> Result<Status, Stop> {
    match printed {
        Ok(()) | Err(Stop::Quietly) if is_right => Ok(Status::Success),
        Ok(()) | Err(Stop::Quietly) => Ok(Status::Rejected),
        Err(stop) => Err(stop),
    }
}

pub fn exit_code(result: Result<Status, Stop>) -> ExitCode {
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(Stop::Quietly) => ExitCode::SUCCESS,
        Err(stop) => {
            stop.print();
            ExitCode::from(Status::Failed as u8)
        }
    }
}

/// Prints a report, with its colours only where they are wanted.
pub fn print(report: &str) -> Result<(), Stop> {
    write(anstream::stdout(), report.as_bytes())
}

/// Prints bytes that have no colours to strip.
pub fn print_plain(bytes: &[u8]) -> Result<(), Stop> {
    write(io::stdout(), bytes)
}

/// Prints one line of JSON.
pub fn print_json(value: &serde_json::Value) -> Result<(), Stop> {
    print_plain(format!("{value}\n").as_bytes())
}

/// Prints a line on standard error. If that fails there is nowhere left to say so.
pub fn note(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

fn write(mut stream: impl Write, bytes: &[u8]) -> Result<(), Stop> {
    let written = stream.write_all(bytes).and_then(|()| stream.flush());
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Stop::Quietly,
        _ => Stop::error(lang().cannot_print(error)),
    })
}

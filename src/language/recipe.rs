//! How to build and start a program, as data for a runner.
//!
//! A recipe builds a UTF-8 copy with an ASCII name, in a folder of its own. Each run then takes
//! place in a folder directly inside that one.

use super::{File, Host, Language, Names, Source};

#[derive(Clone, Copy)]
pub struct Settings {
    pub mode: Mode,
    pub system: System,
    /// The limit on a run, in bytes.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// As an online judge would.
    Judge,
    /// In as little time as can be, and so with no optimisation.
    Quick,
    /// With the toolchain's checks for undefined behaviour. Most languages have no such mode.
    Sanitized,
}

/// Where the program runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Unix,
    Windows,
    Browser,
}

pub struct Recipe {
    pub language: &'static Language,
    /// Written before the build. The copy of the source is the first.
    pub files: Vec<File>,
    /// The first whose tool is installed is used.
    pub commands: Vec<Commands>,
    pub names: Names,
    /// What to tell the learner, if this is the recipe that builds.
    pub remarks: Vec<Remark>,
}

impl Recipe {
    /// One that saves `text` as `file`, beside the source's siblings.
    pub(super) fn new(source: &Source, file: &str, text: &str, commands: Vec<Commands>) -> Self {
        let mut files = vec![File::new(file, text)];
        files.extend(source.siblings.iter().cloned());
        Self {
            language: source.language,
            files,
            commands,
            names: Names(vec![(file.to_owned(), source.name.clone())]),
            remarks: Vec::new(),
        }
    }
}

#[derive(Clone)]
pub struct Commands {
    pub tool: &'static Tool,
    /// The tool's arguments. For an interpreter, they check the syntax.
    pub build: Vec<String>,
    pub start: Start,
    pub arguments: Vec<String>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Memory for a runtime that enforces the limit itself, in bytes.
    pub memory_allowance: u64,
    pub host: Option<Host>,
}

impl Commands {
    pub(super) fn new(
        tool: &'static Tool,
        build: &[&str],
        start: Start,
        arguments: &[&str],
    ) -> Self {
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        Self {
            tool,
            build: owned(build),
            start,
            arguments: owned(arguments),
            environment: &[],
            memory_allowance: 0,
            host: None,
        }
    }
}

/// What a run starts.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// The tool itself. The recipe's files are copied to each run's folder, as a script may look
    /// for its input beside itself.
    Interpreter,
    /// The program of this name that was installed with the tool.
    Companion(&'static str),
    /// The file of this name that the build made.
    Built(String),
}

/// A compiler or an interpreter.
pub struct Tool {
    /// What it may be called on the PATH, best first.
    pub names: &'static [&'static str],
    pub windows_names: &'static [&'static str],
    /// Arguments that make an interpreter print where it really is: a version manager's shim can
    /// triple its start-up.
    pub where_is: &'static [&'static str],
    /// An argument that succeeds wherever the tool works at all.
    pub version: &'static str,
    /// How to get it on Windows, macOS and Debian.
    pub install: [&'static str; 3],
}

/// Something about a source that we put up with, and an online judge may not.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    JavaPackage,
    /// The class with `main` has this name.
    JavaClass(String),
    CompiledAsCpp,
}

impl System {
    pub(super) fn executable(self) -> String {
        match self {
            Self::Windows => "program.exe".into(),
            Self::Unix | Self::Browser => "program".into(),
        }
    }
}

//! How to build and start a program, as data for a runner.
//!
//! A recipe builds a UTF-8 copy with an ASCII name, in a folder of its own. Each run then takes
//! place in a folder directly inside that one.

use super::host::{Files, Host};
use super::{File, Language, Names, Remark, Source, c_family};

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
    /// As `Quick`, for a program that holds many edits. Nothing is claimed from its runs alone.
    Combined,
    /// With the toolchain's checks for undefined behaviour. It stops at the first, and says where on
    /// standard error. Only C and C++ have this mode and the next.
    Sanitized,
    /// As `Quick`, but a local variable that is never set holds a fixed, unlikely value.
    Poisoned,
    /// As `Judge`, with this seed for the hashes of strings. Only Python has this mode.
    HashSeed(u32),
}

impl Mode {
    pub(super) fn looks_for_undefined_behaviour(self) -> bool {
        matches!(self, Self::Sanitized | Self::Poisoned)
    }

    pub(super) fn is_in_every_language(self) -> bool {
        matches!(self, Self::Judge | Self::Quick | Self::Combined)
    }
}

/// Where the program runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Unix,
    Windows,
    // Only the site's runner says so.
    #[cfg_attr(not(feature = "internals"), allow(dead_code))]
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
            remarks: Vec::from_iter(source.needed_sibling().map(Remark::Sibling)),
        }
    }

    /// The warnings of a build that succeeded, each begun as `file:line:column: warning:`.
    pub fn warnings_in(&self, said: &str) -> String {
        c_family::messages::in_gnu_form(said)
    }

    /// What a failed build said, without its warnings.
    pub fn errors_in(&self, said: &str) -> String {
        if self.language.has_preprocessor() {
            c_family::messages::without_warnings(&self.warnings_in(said))
        } else {
            said.to_owned()
        }
    }
}

#[derive(Clone)]
pub struct Commands {
    pub tool: &'static Tool,
    /// What must be installed besides.
    pub library: Option<&'static Library>,
    /// The tool's arguments. For an interpreter, they check the syntax.
    pub build: Vec<String>,
    /// Files of ours that are not text, written before the build.
    pub support: Files,
    /// Arguments that make the [`Start::Companion`] a compiler that stays running. It speaks as a
    /// [`Host`] does, and its input is a build's folder and then the tool's arguments, one a line.
    pub resident: Option<Vec<String>>,
    pub patch: Option<Patch>,
    pub start: Start,
    pub arguments: Vec<String>,
    /// For the build and for each run.
    pub environment: &'static [(&'static str, &'static str)],
    /// More of the same, which differ from build to build.
    pub variables: Vec<(&'static str, String)>,
    /// Memory for a runtime that enforces the limit itself, in bytes.
    pub memory_allowance: u64,
    /// The stack that it should ask for, in bytes. A [`Start::Built`] file may say so itself.
    pub stack: u64,
    /// A first argument that tells a runtime how much of that stack it really got.
    pub stack_option: Option<fn(u64) -> String>,
    pub host: Option<Host>,
}

impl Commands {
    /// A variable that tells a run's guard that nothing else keeps it from the user's files.
    pub const NO_WALL: &str = "SHARK_NO_WALL";

    pub(super) fn new(
        tool: &'static Tool,
        build: &[&str],
        start: Start,
        arguments: &[&str],
    ) -> Self {
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        Self {
            tool,
            library: None,
            build: owned(build),
            support: &[],
            resident: None,
            patch: None,
            start,
            arguments: owned(arguments),
            environment: &[],
            variables: Vec::new(),
            memory_allowance: 0,
            stack: 0,
            stack_option: None,
            host: None,
        }
    }

    /// A sanitizer finds even its options in `/proc`.
    pub fn reads_own_process(&self) -> bool {
        let has_sanitizer = self.environment.iter().any(|it| it.0 == "ASAN_OPTIONS");
        self.tool.reads_own_process || has_sanitizer
    }
}

/// A folder of files that the tool and the program are given, such as a compiler that is a set of classes.
pub struct Library {
    /// The command that is installed with it. Its places are those of the folder itself.
    pub tool: Tool,
    /// Where the folder may be, from that command's.
    pub from_tool: &'static [&'static str],
    /// One that is in the folder.
    pub file: &'static str,
}

impl Library {
    /// It stands for the folder in any arguments.
    pub const FOLDER: &'static str = "$LIBRARY";
}

/// A change to what a build has made, before any of it runs.
#[derive(Clone, Copy)]
pub struct Patch {
    /// Of the files that `apply` is given.
    pub extension: &'static str,
    pub apply: fn(&mut [Vec<u8>]) -> Patched,
}

#[derive(Debug, PartialEq)]
pub enum Patched {
    Ready {
        may_be_warm: bool,
    },
    /// The build has failed, for this reason.
    Refused(String),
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
    /// Where installers and IDEs put it without adding it to the PATH, best first.
    pub places: &'static [Place],
    /// Arguments that make an interpreter print where it really is, and then each folder of its
    /// packages on a line. A version manager's shim cannot work behind the wall.
    pub where_is: &'static [&'static str],
    /// The same, for a tool that is only asked if it may be a shim.
    pub home: Option<Home>,
    /// The user's variables that it needs, beside those that every tool does.
    pub inherits: &'static str,
    /// Its runtime looks itself up in `/proc`.
    pub reads_own_process: bool,
    /// Arguments that succeed wherever the tool works at all.
    pub version: &'static [&'static str],
    /// What it must then print, where another tool may go by its name.
    pub signature: Option<&'static str>,
    /// How its runtime says that it could not start, through no fault of the program.
    pub start_failures: &'static [&'static str],
    /// How to get it on Windows, macOS and Debian.
    pub install: [&'static str; 3],
}

impl Tool {
    /// One that has the same names everywhere, and is only looked for on the PATH.
    pub(super) const fn new(names: &'static [&'static str], install: [&'static str; 3]) -> Self {
        Self {
            names,
            windows_names: names,
            places: &[],
            where_is: &[],
            home: None,
            inherits: "",
            reads_own_process: false,
            version: &["--version"],
            signature: None,
            start_failures: &[],
            install,
        }
    }
}

/// How to find the folder around the `bin` that a tool is really in.
pub struct Home {
    /// A path that such a folder has.
    pub sign: &'static str,
    /// They make it print the folder, as the first group of `pattern`.
    pub arguments: &'static [&'static str],
    pub pattern: &'static str,
}

#[derive(Clone, Copy)]
pub enum Place {
    /// An absolute path with `/` between its parts. The first may be `~` or a `$VARIABLE`, and the
    /// others may end in `*`.
    Folder(&'static str),
    /// The compiler of the newest Visual Studio, which keeps its own records.
    VisualStudio,
}

impl System {
    pub(super) fn executable(self) -> String {
        match self {
            Self::Windows => "program.exe".into(),
            Self::Unix | Self::Browser => "program".into(),
        }
    }
}

//! How to build and start a program, as data for a runner.
//!
//! A recipe builds a UTF-8 copy with an ASCII name, in a folder of its own. Each run then takes
//! place in a folder directly inside that one.

use super::tool::{Library, Tool};
use crate::language::running::host::{Files, Host};
use crate::language::{File, Language, Names, Remark, Source};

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
    pub(in crate::language) fn looks_for_undefined_behaviour(self) -> bool {
        matches!(self, Self::Sanitized | Self::Poisoned)
    }

    pub(in crate::language) fn is_in_every_language(self) -> bool {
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
    pub(in crate::language) fn new(
        source: &Source,
        file: &str,
        text: &str,
        commands: Vec<Commands>,
    ) -> Self {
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

    /// `words` start the host. They go before a launch's last argument, which names the program, so
    /// that the host has all the same options.
    pub(in crate::language) fn add_host(&mut self, files: Files, words: &[&str]) {
        for commands in &mut self.commands {
            let mut arguments = commands.arguments.clone();
            let program = arguments.pop();
            arguments.extend(words.iter().map(|&word| word.to_owned()).chain(program));
            commands.support = files;
            commands.host = Some(Host {
                arguments,
                ..Host::default()
            });
        }
    }
}

impl Source {
    /// Ways to build it, to be tried in order.
    pub fn recipes(&self, settings: Settings) -> Vec<Recipe> {
        let mut recipes = (self.language.recipes)(self, settings);
        if let Some(known) = &self.built_with {
            let is_about_language = |remark: &&Remark| remark.is_about_language();
            let language = || known.iter().filter(is_about_language);
            recipes.retain(|recipe| {
                recipe
                    .remarks
                    .iter()
                    .filter(is_about_language)
                    .eq(language())
            });
            let adds_headers =
                |all: &[Remark]| all.iter().any(|it| matches!(it, Remark::MissingHeaders(_)));
            recipes.sort_by_key(|recipe| adds_headers(&recipe.remarks) != adds_headers(known));
        }
        recipes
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

    pub(in crate::language) fn new(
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

impl System {
    pub(in crate::language) fn executable(self) -> String {
        match self {
            Self::Windows => "program.exe".into(),
            Self::Unix | Self::Browser => "program".into(),
        }
    }
}

//! What we know about each programming language: how a source is built and started, as data, and
//! how it is read and rewritten. Nothing here touches a process or a file.
//!
//! A language is one file or folder that defines a [`Language`], and one line in [`Language::ALL`].
//! The other folders hold what the languages share.

mod building;
mod habits;
mod messages;
mod running;
mod source;

mod c_family;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::Path;

use crate::syntax::{Dialect, regex};

pub use building::foreign::Foreign;
pub use building::recipe::{Commands, Mode, Patch, Patched, Recipe, Settings, Start, System};
pub use building::remark::Remark;
pub use building::tool::{Library, Place, Tool};
pub use habits::NamedFile;
pub use messages::{Crash, Message, Names, Typo};
pub use running::guard::{Act, Refusal};
pub use running::host::Host;
pub use running::probe;
#[cfg(feature = "internals")]
pub use source::notebook::Notebook;
pub use source::{BadNotebook, File, Invisible, Source, decode};

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    grammar: fn() -> tree_sitter::Language,
    /// Ways to build a source, to be tried in order. None if the language has no such mode.
    recipes: fn(&Source, Settings) -> Vec<Recipe>,
    /// The files that the one at this path would use, if they were there.
    references: fn(&Source, &str) -> Vec<source::siblings::Reference>,
    /// Only a language that has both of these can be followed and repaired.
    pub probe: Option<&'static probe::Probe>,
    pub dialect: Option<&'static Dialect>,
}

impl Language {
    pub const ALL: &'static [&'static Self] = &[
        &python::PYTHON,
        &java::JAVA,
        &c_family::CPP,
        &c_family::C,
        &java::kotlin::KOTLIN,
        &javascript::JAVASCRIPT,
        &rust::RUST,
    ];

    /// By its name or an extension, in any case.
    pub fn named(word: &str) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|language| {
            let mut names = language.extensions.iter().chain([&language.name]);
            names.any(|name| name.eq_ignore_ascii_case(word))
        })
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        Self::named(path.extension()?.to_str()?)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

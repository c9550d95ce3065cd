//! What we know about each programming language: how a source is built and started, as data, and
//! how it is read and rewritten. Nothing here touches a process or a file.
//!
//! A language is one file or folder that defines a [`Language`], and one line in [`Language::ALL`].

mod c_family;
mod crash;
mod diff;
mod errors;
mod foreign;
mod guard;
mod handlers;
mod hashing;
mod host;
mod input_files;
mod invisible;
mod java;
mod javascript;
mod names;
mod notebook;
pub mod probe;
mod python;
mod readers;
mod recipe;
mod remark;
mod rewriting;
mod rust;
mod saving;
mod siblings;
mod source;
mod third_party;
mod unflushed;

use std::path::Path;

use crate::syntax::{Dialect, regex};

pub use crash::Crash;
pub use errors::{Message, Typo};
pub use foreign::Foreign;
pub use guard::{Act, Refusal};
pub use host::Host;
pub use input_files::NamedFile;
pub use invisible::Invisible;
pub use names::Names;
pub use notebook::BadNotebook;
#[cfg(feature = "internals")]
pub use notebook::Notebook;
pub use recipe::{
    Commands, Library, Mode, Patch, Patched, Place, Recipe, Settings, Start, System, Tool,
};
pub use remark::Remark;
pub use source::{File, Source, decode};

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    grammar: fn() -> tree_sitter::Language,
    /// Ways to build a source, to be tried in order. None if the language has no such mode.
    recipes: fn(&Source, Settings) -> Vec<Recipe>,
    /// The files that the one at this path would use, if they were there.
    references: fn(&Source, &str) -> Vec<siblings::Reference>,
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

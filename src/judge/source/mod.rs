//! From a source file, as it was saved, to a command that runs it.

mod build;
mod input_files;
mod java;
mod names;
mod tokens;
mod toolchain;

use std::ffi::OsString;
use std::path::Path;

use encoding_rs::Encoding;

pub use build::build;
pub use input_files::InputFile;
use names::Names;

/// The largest source file.
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    Cpp,
    C,
    JavaScript,
    Rust,
}

impl Language {
    pub const ALL: [Self; 6] = [
        Self::Python,
        Self::Java,
        Self::Cpp,
        Self::C,
        Self::JavaScript,
        Self::Rust,
    ];

    /// The first is the usual one.
    pub const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py", "py3", "pyw"],
            Self::Java => &["java"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::C => &["c"],
            Self::JavaScript => &["js", "cjs", "mjs"],
            Self::Rust => &["rs"],
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::C => "C",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    /// By its name or an extension, in any case.
    pub fn named(word: &str) -> Option<Self> {
        let is_named = |language: &Self| {
            language
                .extensions()
                .iter()
                .chain([&language.name()])
                .any(|name| name.eq_ignore_ascii_case(word))
        };
        Self::ALL.into_iter().find(is_named)
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        Self::named(path.extension()?.to_str()?)
    }
}

pub struct Source {
    /// What messages call it.
    pub name: String,
    pub language: Language,
    text: String,
    /// Some bytes were not text, and became U+FFFD. In a comment that does no harm.
    is_garbled: bool,
}

impl Source {
    /// A byte order mark overrides `encoding`.
    pub fn decode(
        name: String,
        language: Language,
        bytes: &[u8],
        encoding: &'static Encoding,
    ) -> Self {
        let (text, _, is_garbled) = encoding.decode(bytes);
        Self {
            name,
            language,
            text: text.into_owned(),
            is_garbled,
        }
    }

    /// The files that it names and that we cannot supply, since they are outside its folder.
    pub fn outside_files(&self) -> Vec<InputFile> {
        input_files::find(self)
            .into_iter()
            .filter(InputFile::is_outside)
            .collect()
    }
}

/// How to start a program.
#[derive(Default)]
pub struct Built {
    pub command: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    /// A file of the scratch folder that must lie beside the inputs, as it may look for them there.
    pub script: Option<&'static str>,
    pub input_files: Vec<InputFile>,
    /// Memory for a runtime that enforces the limit itself, in bytes.
    pub memory_allowance: u64,
    pub names: Names,
}

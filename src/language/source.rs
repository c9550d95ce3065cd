//! A learner's source file, decoded.

use encoding_rs::Encoding;

use super::{Language, NamedFile, Recipe, Settings, input_files};

/// A text file to put in a program's folder, or found there.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// Relative, and never leaving the folder.
    pub path: String,
    pub text: String,
}

impl File {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }
}

#[derive(Clone)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub language: &'static Language,
    pub text: String,
    /// Some bytes were not text, and became U+FFFD. In a comment that does no harm.
    pub is_garbled: bool,
    /// Modules and headers that are built with it.
    pub siblings: Vec<File>,
}

impl Source {
    /// The largest source file.
    pub const MOST_BYTES: usize = 1 << 20;

    /// A byte order mark overrides `encoding`.
    pub fn decode(
        name: String,
        language: &'static Language,
        bytes: &[u8],
        encoding: &'static Encoding,
    ) -> Self {
        let (text, _, is_garbled) = encoding.decode(bytes);
        Self {
            name,
            language,
            text: text.into_owned(),
            is_garbled,
            siblings: Vec::new(),
        }
    }

    /// The same file with other contents.
    pub fn with_text(&self, text: String) -> Self {
        Self {
            text,
            name: self.name.clone(),
            siblings: self.siblings.clone(),
            ..*self
        }
    }

    /// Ways to build it, to be tried in order.
    pub fn recipes(&self, settings: Settings) -> Vec<Recipe> {
        (self.language.recipes)(self, settings)
    }

    /// A copy that writes a trace, if one can be made.
    pub fn probe(&self) -> Option<Self> {
        self.language.probe?(self)
    }

    /// The files that it seems to read or write.
    pub fn named_files(&self) -> Vec<NamedFile> {
        input_files::find(self)
    }

    pub(super) fn matches(&self, pattern: &str) -> bool {
        super::regex(pattern).is_match(&self.text)
    }
}

#[cfg(test)]
impl Source {
    /// Its extension gives the language.
    pub fn of(name: &str, text: &str) -> Self {
        let language = Language::of_file(name.as_ref()).unwrap();
        Self::decode(name.into(), language, text.as_bytes(), encoding_rs::UTF_8)
    }
}

//! A learner's source file: decoded, with the files beside it, and saved again.

mod diff;
mod invisible;
pub(super) mod notebook;
mod saving;
pub(super) mod siblings;

use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use similar::{ChangeTag, TextDiff};
use tree_sitter::Tree;

use super::{Language, Remark};
use crate::syntax::{self, Code};
pub use invisible::Invisible;
pub use notebook::BadNotebook;
use notebook::Notebook;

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
    /// The file, if `text` is only its code cells.
    pub notebook: Option<Arc<Notebook>>,
    /// What the file is saved in.
    pub encoding: &'static Encoding,
    pub has_byte_order_mark: bool,
    /// Some bytes were not text, and became U+FFFD. In a comment that does no harm.
    pub is_garbled: bool,
    /// The file's text, if some of its lines end in a CR alone. In `text` they end in LF.
    pub(in crate::language) with_returns: Option<Arc<str>>,
    /// Modules and headers that are built with it.
    pub siblings: Vec<File>,
    /// We have instrumented or edited it, so it may run code that the learner never ran.
    pub is_copy: bool,
    /// The remarks of the recipe that built it, once one has. Its copies are built in the same way.
    pub built_with: Option<Vec<Remark>>,
}

impl Source {
    /// The largest source file.
    pub const MOST_BYTES: usize = 1 << 20;

    /// As [`decode`] reads the file.
    pub fn decode(
        name: String,
        language: &'static Language,
        bytes: &[u8],
        encoding: impl Into<Option<&'static Encoding>>,
    ) -> Self {
        let (text, encoding, is_garbled) = decode(bytes, encoding.into());
        // Python, Java and C take that for a line end, and no grammar does.
        let with_feeds = language
            .dialect
            .map(|_| with_line_feeds(&text))
            .filter(|it| *it != text);
        Self {
            name,
            language,
            with_returns: with_feeds.is_some().then(|| text.as_str().into()),
            text: with_feeds.unwrap_or(text),
            notebook: None,
            encoding,
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
            is_garbled,
            siblings: Vec::new(),
            is_copy: false,
            built_with: None,
        }
    }

    /// The whole file with `text` as its program: with its byte order mark, and a notebook's other parts.
    pub fn as_saved(&self, text: &str) -> String {
        let mark = if self.has_byte_order_mark {
            "\u{feff}"
        } else {
            ""
        };
        match (&self.notebook, &self.with_returns) {
            (Some(notebook), _) => format!("{mark}{}", notebook.with_program(text)),
            (None, Some(saved)) => format!("{mark}{}", with_line_ends_of(saved, text)),
            (None, None) => format!("{mark}{text}"),
        }
    }

    /// The same file with other contents.
    pub fn with_text(&self, text: String) -> Self {
        Self {
            text,
            name: self.name.clone(),
            notebook: self.notebook.clone(),
            with_returns: self.with_returns.clone(),
            siblings: self.siblings.clone(),
            built_with: self.built_with.clone(),
            ..*self
        }
    }

    /// An instrumented or edited version.
    pub fn copy(&self, text: String) -> Self {
        Self {
            is_copy: true,
            ..self.with_text(text)
        }
    }

    pub fn parse(&self) -> Tree {
        syntax::parse(&(self.language.grammar)(), &self.text)
    }

    /// None for a source that cannot be edited. `tree` is its own.
    pub fn code<'t>(&'t self, tree: &'t Tree) -> Option<Code<'t>> {
        Code::new(&self.text, self.language.dialect?, tree)
    }

    pub(in crate::language) fn matches(&self, pattern: &str) -> bool {
        super::regex(pattern).is_match(&self.text)
    }
}

/// With LF for each CR that is alone.
fn with_line_feeds(text: &str) -> String {
    Vec::from_iter(text.split("\r\n").map(|part| part.replace('\r', "\n"))).join("\r\n")
}

/// An edit of `saved` whose lines end in LF, with each line that it left alone as it was saved.
fn with_line_ends_of(saved: &str, edited: &str) -> String {
    let with_feeds = with_line_feeds(saved);
    let mut at = 0;
    let line = |change: similar::Change<&str>| {
        let start = at;
        at += change.old_index().map_or(0, |_| change.value().len());
        match change.tag() {
            ChangeTag::Equal => saved[start..at].to_owned(),
            ChangeTag::Delete => String::new(),
            ChangeTag::Insert if saved.contains('\n') => change.value().to_owned(),
            ChangeTag::Insert => change.value().replace('\n', "\r"),
        }
    };
    let changes = TextDiff::from_lines(&*with_feeds, edited);
    changes.iter_all_changes().map(line).collect()
}

/// A file's text, its encoding, and whether some bytes were not text. A byte order mark overrides
/// `encoding`, and with neither it is detected.
pub fn decode(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> (String, &'static Encoding, bool) {
    let encoding = encoding.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A comment of a word or two fits several encodings, and most of our users are Korean.
        detector.guess(Some(b"kr"), Utf8Detection::Allow)
    });
    let (text, encoding, is_garbled) = encoding.decode(bytes);
    (text.into_owned(), encoding, is_garbled)
}

#[cfg(test)]
impl Source {
    /// Its extension gives the language.
    pub fn of(name: &str, text: &str) -> Self {
        let language = Language::of_file(name.as_ref()).unwrap();
        Self::decode(name.into(), language, text.as_bytes(), encoding_rs::UTF_8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_survives_however_it_is_saved() {
        for text in [
            "x = 1 # 맵\n",
            "// 똠방각하\r\n",
            "상어 = '물고기를 먹는다'",
        ] {
            let marked = format!("\u{feff}{text}");
            for (bytes, saved) in [
                (text.as_bytes().to_vec(), text),
                (encoding_rs::EUC_KR.encode(text).0.to_vec(), text),
                (marked.as_bytes().to_vec(), &marked),
                (
                    marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                    &marked,
                ),
            ] {
                let source = Source::decode("a.py".into(), Language::ALL[0], &bytes, None);
                assert_eq!((&*source.text, &*source.as_saved(text)), (text, saved));
            }
        }
    }

    #[test]
    fn a_lone_return_ends_a_line_and_is_saved_as_it_was() {
        for (saved, edited) in [
            ("a\rb\rc\r", "a\rB\rnew\rc\r"),
            ("a\rb\nc\r\r\n", "a\rB\nnew\nc\r\r\n"),
        ] {
            let source = Source::of("a.py", saved);
            assert!(source.text.starts_with("a\nb\nc\n"));
            assert_eq!(source.as_saved(&source.text), saved);
            let text = source.text.replace('b', "B\nnew");
            assert_eq!(
                source.encode(saved.as_bytes(), &text).unwrap(),
                edited.as_bytes()
            );
        }
    }

    #[test]
    fn every_language_has_a_grammar() {
        for language in Language::ALL {
            let source = Source::of(&format!("a.{}", language.extensions[0]), "f(7);");
            let tree = source.parse();
            let nodes = syntax::descendants(tree.root_node());
            let mut texts = nodes.map(|node| &source.text[node.byte_range()]);
            assert!(texts.any(|text| text == "7"), "{}", language.name);
        }
    }
}

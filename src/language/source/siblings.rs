//! The modules, headers and classes that a source takes from beside it.
//!
//! A learner's folder holds hundreds of unrelated solutions, so it is never listed. Each language
//! says which paths a file refers to, and only those are asked for.

use std::collections::BTreeSet;

use crate::language::{File, Language, Source, regex};

/// Together they may be as large as a source. A solution to this puzzle has two or three.
const MOST_FILES: usize = 32;
const MOST_PATHS_TRIED: usize = 1024;

const HEADER_EXTENSIONS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];

/// A path at which a file would be used.
pub struct Reference {
    /// From the main source's folder.
    pub path: String,
    /// The program may well do without it, as with a header under `#ifdef LOCAL`.
    pub is_conditional: bool,
}

impl Reference {
    /// To `name`, as seen from the file at `from`.
    pub fn beside(from: &str, name: &str) -> Self {
        Self {
            path: match from.rsplit_once('/') {
                Some((folder, _)) if !name.starts_with('/') => format!("{folder}/{name}"),
                _ => name.to_owned(),
            },
            is_conditional: false,
        }
    }

    /// Without `.` and `..`. None if it leaves the folder.
    pub fn plain_path(&self) -> Option<String> {
        if self.path.starts_with('/') || self.path.contains([':', '\\']) {
            return None;
        }
        let mut parts = Vec::new();
        for part in self.path.split('/') {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop()?,
                _ => parts.push(part),
            }
        }
        Some(parts.join("/"))
    }
}

impl Source {
    /// Whether the file at `path` is source code. Any other may be private, and a compiler would quote it.
    pub fn is_code(path: &str) -> bool {
        let is_hidden = path.split('/').any(|part| part.starts_with('.'));
        let extension = path.rsplit_once('.').unwrap_or_default().1.to_lowercase();
        !is_hidden
            && (HEADER_EXTENSIONS.contains(&&*extension) || Language::named(&extension).is_some())
    }

    /// Whether it has a `main` or reads its input, and so is more than a part of some program.
    pub fn is_whole_program(text: &str) -> bool {
        regex(r"(?m)\b(_t)?main\s*\(|\binput\s*\(|^[^#\n]*\.stdin|open\(0|readFileSync|fileinput")
            .is_match(text)
    }

    /// Sets its siblings: the files that it refers to, and those that they refer to. `read` gives
    /// the text at a path from the source's folder.
    pub fn gather_siblings(&mut self, mut read: impl FnMut(&str) -> Option<String>) {
        self.siblings.clear();
        let mut siblings: Vec<File> = Vec::new();
        let mut tried = BTreeSet::new();
        let (mut references, mut followed) = (self.references(), 0);
        let mut room = Self::MOST_BYTES;
        let written = |path: &str| self.notebook.as_ref()?.file(path);
        loop {
            for path in references.iter().filter_map(Reference::plain_path) {
                if siblings.len() < MOST_FILES
                    && tried.len() < MOST_PATHS_TRIED
                    && tried.insert(path.clone())
                    && let Some(text) = written(&path).or_else(|| read(&path))
                    && text.len() <= room
                {
                    room -= text.len();
                    siblings.push(File::new(path, text));
                }
            }
            let Some(next) = siblings.get(followed) else {
                break;
            };
            references = (self.language.references)(&self.with_text(next.text.clone()), &next.path);
            followed += 1;
        }
        self.siblings = siblings;
    }

    fn references(&self) -> Vec<Reference> {
        (self.language.references)(self, "")
    }

    fn has_sibling(&self, path: &str) -> bool {
        self.siblings.iter().any(|file| file.path == path)
    }

    /// The first sibling that it surely uses.
    pub(in crate::language) fn needed_sibling(&self) -> Option<String> {
        if self.siblings.is_empty() {
            return None;
        }
        let references = self.references();
        let sure = references.iter().filter(|found| !found.is_conditional);
        sure.filter_map(Reference::plain_path)
            .find(|path| self.has_sibling(path))
    }

    /// A name for our copy that no sibling has.
    pub(in crate::language) fn free_name(&self, extension: &str) -> String {
        self.free_name_from("main", extension)
    }

    pub(in crate::language) fn free_name_from(&self, stem: &str, extension: &str) -> String {
        let mut name = format!("{stem}.{extension}");
        while (self.siblings.iter()).any(|file| file.path.eq_ignore_ascii_case(&name)) {
            name.insert(stem.len(), '_');
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The siblings of the first file, among the others.
    fn gathered(files: &[(&str, &str)]) -> Source {
        let mut source = Source::of(files[0].0, files[0].1);
        source.gather_siblings(|path| {
            let file = files[1..].iter().find(|(name, _)| *name == path)?;
            Some(file.1.to_owned())
        });
        source
    }

    #[test]
    fn only_what_is_referred_to_is_gathered() {
        for (files, expected) in [
            (
                &[
                    (
                        "a.py",
                        "import copy, sea as s\nfrom lib import io\ntry: import local\nexcept: pass\n# import old",
                    ),
                    ("copy.py", ""),
                    ("local.py", ""),
                    ("old.py", ""),
                    ("sea.py", "import sea"),
                    ("lib/io.py", "from .words import split"),
                    ("lib/words.py", ""),
                ][..],
                &["sea.py", "lib/io.py", "lib/words.py"][..],
            ),
            (
                &[
                    (
                        "a.cpp",
                        "#include \"lib/sea.h\"\n#include <vector>\n#include \"../up.h\"\n// #include \"old.h\"",
                    ),
                    ("vector", ""),
                    ("../up.h", ""),
                    ("old.h", ""),
                    ("lib/sea.h", "#include \"../fish.h\""),
                    ("lib/sea.cpp", ""),
                    ("fish.h", ""),
                ],
                &["lib/sea.h", "lib/sea.cpp", "fish.h"],
            ),
            (
                &[
                    (
                        "A.java",
                        "import java.util.*; class A { class Fish {} Fish f; Queue<물고기> q; int n = Rules.SIZE; }",
                    ),
                    ("Fish.java", ""),
                    ("Queue.java", ""),
                    ("물고기.java", ""),
                    ("Rules.java", ""),
                ],
                &["물고기.java", "Rules.java"],
            ),
            (
                &[
                    ("a.js", "require('fs'); require('./sea'); import('x')"),
                    ("fs.js", ""),
                    ("sea.js", "export * from './fish.mjs'"),
                    ("fish.mjs", ""),
                ],
                &["sea.js", "fish.mjs"],
            ),
            (
                &[
                    ("a.rs", "mod sea; mod old {}"),
                    ("old.rs", ""),
                    ("sea.rs", "mod fish;"),
                    ("sea/fish.rs", ""),
                ],
                &["sea.rs", "sea/fish.rs"],
            ),
        ] {
            let source = gathered(files);
            let paths = Vec::from_iter(source.siblings.iter().map(|file| &file.path));
            assert_eq!(paths, expected);
            assert_eq!(source.needed_sibling().as_deref(), Some(expected[0]));
        }
    }

    #[test]
    fn a_header_under_a_condition_is_supplied_but_not_said_to_be_needed() {
        let text = "#ifdef LOCAL\n#include \"debug.h\"\n#endif\n";
        let source = gathered(&[("a.cpp", text), ("debug.h", ""), ("debug.cpp", "")]);
        assert_eq!((source.siblings.len(), source.needed_sibling()), (1, None));
    }

    #[test]
    fn an_endless_chain_ends() {
        let mut source = Source::of("a.py", "import m");
        source.gather_siblings(|path| {
            Some(format!(
                "import {}m",
                path.strip_suffix("m.py")?.to_owned() + "m"
            ))
        });
        assert_eq!(source.siblings.len(), MOST_FILES);
    }
}

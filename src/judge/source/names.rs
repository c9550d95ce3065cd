//! Putting the user's own names back into what a compiler or a runtime says.

use std::path::{MAIN_SEPARATOR, Path};

use regex_lite::{Captures, Regex};

/// Pairs of our name and theirs.
#[derive(Clone, Default)]
pub struct Names(pub Vec<(String, String)>);

impl Names {
    /// `text` with their names, and without the `folder` of ours that it was run in.
    pub fn restore(&self, text: &str, folder: &Path) -> String {
        if self.0.is_empty() {
            return text.to_owned();
        }
        // The longer goes first: on macOS the real path has the other inside it.
        let mut folders = [
            folder.canonicalize().unwrap_or(folder.into()),
            folder.into(),
        ]
        .map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.len()));
        let text = text
            .replace(&format!("file://{}", folders[0]), "")
            .replace(&folders[0], "")
            .replace(&folders[1], "");
        // In one pass, since a name of theirs may hold one of ours.
        let ours: Vec<String> = self
            .0
            .iter()
            .map(|(ours, _)| regex_lite::escape(ours))
            .collect();
        let Ok(ours) = Regex::new(&format!(r"\b(?:{})\b", ours.join("|"))) else {
            return text;
        };
        let theirs = |found: &Captures<'_>| {
            let pair = self.0.iter().find(|(ours, _)| *ours == found[0]);
            pair.map_or(String::new(), |(_, theirs)| theirs.clone())
        };
        ours.replace_all(&text, theirs).into_owned()
    }
}

//! Putting the user's own names back into what a compiler or a runtime says.

use regex_lite::{Captures, Regex};

/// Pairs of our name and theirs.
#[derive(Clone, Default)]
pub struct Names(pub Vec<(String, String)>);

impl Names {
    pub fn restore(&self, text: &str) -> String {
        if self.0.is_empty() {
            return text.to_owned();
        }
        // In one pass, since a name of theirs may hold one of ours.
        let ours: Vec<String> = self
            .0
            .iter()
            .map(|(ours, _)| regex_lite::escape(ours))
            .collect();
        let Ok(ours) = Regex::new(&format!(r"\b(?:{})\b", ours.join("|"))) else {
            return text.to_owned();
        };
        let theirs = |found: &Captures<'_>| {
            let pair = self.0.iter().find(|(ours, _)| *ours == found[0]);
            pair.map_or(String::new(), |(_, theirs)| theirs.clone())
        };
        ours.replace_all(text, theirs).into_owned()
    }
}

//! What each mistake is, why it is wrong, and how it looks in code.

mod backtracking;
mod fish;
mod headings;
mod scoring;
mod shark;

use super::Lang;
use crate::mistakes::Mistake;

pub struct Entry {
    id: &'static str,
    en: Words,
    ko: Words,
    /// The slip and its fix, in Python: most learners read it, whatever they write.
    pub wrong: &'static str,
    pub right: &'static str,
}

pub struct Words {
    pub title: &'static str,
    pub does: &'static str,
    pub why: &'static str,
    pub fix: &'static str,
}

impl Entry {
    pub fn of(mistake: &Mistake) -> &'static Self {
        let groups = [
            shark::ENTRIES,
            backtracking::ENTRIES,
            fish::ENTRIES,
            headings::ENTRIES,
            scoring::ENTRIES,
        ];
        let mut entries = groups.into_iter().flatten();
        entries
            .find(|entry| entry.id == mistake.id)
            .expect("a test checks that every mistake has words")
    }

    pub fn words(&self, lang: Lang) -> &Words {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}

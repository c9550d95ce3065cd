//! A build that asked for a file which it may not read.

use crate::language::{Refusal, Source};
use crate::report::blocks::{Block, Section, Snippet, Tone};
use crate::report::{Lang, place};

pub fn of_build(lang: Lang, source: Option<&Source>, refusal: &Refusal) -> Section {
    let line = refusal.line.map(|line| place::in_words(lang, source, line));
    let text = Block::paragraph(lang.refusal(refusal, line).1);
    let snippet = (refusal.line).and_then(|line| Snippet::of(source?, line, "", String::new()));
    Section {
        heading: Some(Tone::Warn.of(lang.refused_include_title())),
        blocks: [text]
            .into_iter()
            .chain(snippet.map(Block::Source))
            .collect(),
    }
}

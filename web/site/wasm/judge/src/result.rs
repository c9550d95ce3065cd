//! A report, as the page draws it.

use exchange::in_both_languages;
use serde_json::{Value, json};
use teenage_shark::internals::diagnose::Report;
use teenage_shark::internals::report::blocks::{Block, Section, Tone};
use teenage_shark::internals::report::page::PageData;
use teenage_shark::internals::report::{Lang, verdict};

use crate::differences;

pub fn of(report: &Report) -> Value {
    let story = |lang| {
        let (code, title) = verdict::headline(lang, &report.headline);
        json!({ "code": code, "title": title, "sections": sections(lang, report) })
    };
    json!({
        "kind": "report",
        "story": in_both_languages(story),
        "data": PageData::of_report(report),
        "json": verdict::json(Lang::En, None, report),
    })
}

/// The command's sections, less what it says to type: the page has buttons for that.
fn sections(lang: Lang, report: &Report) -> Vec<Section> {
    let mut sections = verdict::sections(lang, report);
    for section in &mut sections {
        section
            .blocks
            .retain(|block| !matches!(block, Block::Command { .. }));
        for block in &mut section.blocks {
            if *block == Block::paragraph(lang.not_a_proof()) {
                *block = Block::paragraph(lang.site_not_a_proof());
            }
        }
    }
    let note = differences::note(lang, report);
    let note = note.map(|text| Block::labelled(Tone::Faint.of(lang.site_in_a_browser()), text));
    sections.push(Section::untitled(Vec::from_iter(note)));
    sections.retain(|section| !section.blocks.is_empty());
    sections
}

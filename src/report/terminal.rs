//! Drawing sections for the terminal. This is where users' text is disarmed.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer};

use super::blocks::{Block, ChangedLine, Section, Snippet};
use super::layout::{columns, fitting, indent, pad, width, wrap};
pub use super::style::label;
use super::style::{BAD, CODE, FAINT, GOOD, paint};
use super::{disarm, grid, join};

/// How far blocks stand in from their heading.
const MARGIN: usize = 2;

/// With an empty line between them.
pub fn sections(sections: &[Section]) -> String {
    let filled = sections.iter().filter(|section| !section.blocks.is_empty());
    join(filled.map(section), "\n")
}

pub fn section(Section { heading, blocks }: &Section) -> String {
    let margin = if heading.is_some() { MARGIN } else { 0 };
    let heading = heading.iter().map(|heading| wrap("", &label(heading)));
    heading
        .chain(blocks.iter().map(|one| block(one, margin)))
        .collect()
}

fn block(block: &Block, margin: usize) -> String {
    match block {
        Block::Paragraph { label: lead, text } => {
            let lead = lead.as_ref().map(|lead| label(lead) + ": ");
            wrap(
                &(" ".repeat(margin) + &lead.unwrap_or_default()),
                &disarm(text),
            )
        }
        Block::Row { labels } => indent(&join(labels.iter().map(label), "   "), margin),
        Block::Output { lines, .. } => indent(&join(lines.iter().map(label), "\n"), MARGIN),
        Block::Source(source) => snippet(source),
        Block::Change { caption, lines } => {
            let caption = caption
                .iter()
                .map(|it| indent(&paint(FAINT, disarm(it)), margin));
            caption.chain([change(lines, margin)]).collect()
        }
        Block::Seas { seas } => {
            let seas: Vec<String> = seas.iter().map(grid::draw).collect();
            indent(&fitting(columns() - margin, &seas), margin)
        }
        // It has no margin, since many programs could not read it with one.
        Block::Board { text, answers } => {
            let widest = answers.iter().map(|(name, _)| width(name)).max();
            let answers = answers.iter().map(|(name, answer)| {
                pad(name, widest.unwrap_or(0) + MARGIN) + &label(answer) + "\n"
            });
            let answers: String = answers.collect();
            format!(
                "{text}\n{}{answers}",
                if answers.is_empty() { "" } else { "\n" }
            )
        }
        Block::Command { lead, text } => {
            format!("{}\n{}\n", paint(FAINT, lead), paint(CODE, disarm(text)))
        }
    }
}

fn snippet(source: &Snippet) -> String {
    let [before, marked, after, note, file] = [
        &source.before,
        &source.marked,
        &source.after,
        &source.note,
        &source.file,
    ]
    .map(|text| disarm(text));
    let span = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    let excerpt = annotate_snippets::Snippet::source(format!("{before}{marked}{after}"))
        .path(file)
        .line_start(source.number.shown as usize)
        .annotation(span.label(Some(note).filter(|note| !note.is_empty())));
    let group = Group::with_level(Level::ERROR).element(excerpt);
    Renderer::styled().term_width(columns()).render(&[group]) + "\n"
}

/// Lines of the learner's own file have their numbers in a gutter, as a snippet's do.
fn change(lines: &[ChangedLine], margin: usize) -> String {
    let gutter = lines
        .iter()
        .filter_map(|line| Some(line.number?.shown))
        .max()
        .map(|most| most.to_string().len());
    let draw = |ChangedLine { sign, number, text }: &ChangedLine| {
        // A tab would reach a stop that the gutter has moved.
        let text = format!("{sign} {}", disarm(text).replace('\t', "    "));
        let text = match sign {
            '-' => paint(BAD, text),
            '+' => paint(GOOD, text),
            _ => text,
        };
        match gutter {
            Some(gutter) => {
                let number = number
                    .map(|number| number.shown.to_string())
                    .unwrap_or_default();
                format!("{} {text}", paint(FAINT, format!("{number:>gutter$}")))
            }
            None => text,
        }
    };
    let margin = if gutter.is_some() {
        margin
    } else {
        margin + MARGIN
    };
    indent(&join(lines.iter().map(draw), "\n"), margin)
}

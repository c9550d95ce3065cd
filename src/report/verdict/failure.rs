//! A failure as one story: what went wrong, the line, the fix, then the board. What is only general
//! is left out where something better is known.

use super::{board, plain, run};
use crate::diagnose::cause::Cause;
use crate::diagnose::{Failure, Report};
use crate::language::{Message, Source};
use crate::report::blocks::{Block, Section, Snippet};
use crate::report::{Lang, diagnosis, diff, join, repair, watch};

/// More of them would bury the cause.
const MOST_COMPILER_WARNINGS: usize = 2;

pub fn sections(lang: Lang, report: &Report, failure: &Failure, warnings: Section) -> Vec<Section> {
    let shown = &failure.counterexample;
    let has_line = failure.has_parting() || failure.is_line_proved;
    let is_explained = has_line || failure.undefined.is_some() || failure.exception.is_some();

    let mut lead = Vec::new();
    match report.source.as_ref().zip(failure.exception.as_ref()) {
        Some((source, exception)) => lead.extend(snippet(source, exception)),
        None => lead.extend(run::ending(lang, shown, &report.plan.limits).map(Block::paragraph)),
    }
    let mut sections = vec![Section::untitled(lead)];
    if failure.exception.is_none() {
        sections.push(run::stderr(lang, &shown.attempt.run));
    }
    match &failure.cause {
        Cause::Plain(cause) => {
            sections.push(plain::section(lang, report.source.as_ref(), failure, cause))
        }
        Cause::Named(naming) if has_line => sections.push(diagnosis::name(lang, naming)),
        Cause::Named(naming) => sections.extend(diagnosis::named(
            lang,
            naming,
            &shown.tree,
            !report.plan.is_hint,
        )),
        _ => {}
    }
    if let Some(source) = &report.source {
        sections.extend(in_source(lang, source, failure));
    }
    if let Cause::Narrowed {
        findings,
        unproven,
        boards,
    } = &failure.cause
        && !is_explained
    {
        sections.extend(diagnosis::narrowed(lang, findings, unproven, *boards));
        if shown.grids.is_none() && shown.attempt.seen.outcome.answer.is_some() {
            sections.push(Section::untitled(vec![Block::paragraph(
                lang.print_your_grid(),
            )]));
        }
    }
    match &shown.grids {
        _ if has_line => {}
        Some(grids) => sections.push(Section::new(
            lang.grids_heading(),
            diff::blocks(lang, grids),
        )),
        None => sections.push(run::stdout(lang, &shown.attempt.run)),
    }
    sections.push(warnings);

    // A cause that lies outside the rules shows on any board, and its hunt is of no interest.
    match &failure.cause {
        Cause::Plain(_) => sections.push(board(lang, shown, lang.board_heading())),
        Cause::NotSought => sections.extend([
            board(lang, shown, lang.board_heading()),
            command(lang, failure),
        ]),
        _ => sections.extend([
            board(lang, shown, lang.simplest_heading()),
            command(lang, failure),
        ]),
    }
    sections
}

fn in_source(lang: Lang, source: &Source, failure: &Failure) -> Vec<Section> {
    let mut sections = Vec::new();
    sections.extend(
        failure
            .undefined
            .iter()
            .map(|found| plain::undefined(lang, source, failure, found)),
    );
    // That it could not be followed is no news beside a fix.
    if failure.has_parting() || !failure.is_line_proved {
        sections.push(watch::story(
            lang,
            source,
            &failure.counterexample,
            &failure.watched,
        ));
    }
    match (&failure.repair, &failure.lines[..]) {
        (Some(fix), _) => sections.push(repair::help(lang, source, fix)),
        (None, &[line, ..]) if failure.is_line_proved => {
            let here = Snippet::of(source, line, "", lang.change_here());
            sections.push(Section::untitled(Vec::from_iter(here.map(Block::Source))));
        }
        (None, lines) => {
            let warned = failure
                .compiler_warnings
                .iter()
                .take(MOST_COMPILER_WARNINGS);
            let warned = warned.filter_map(|warning| snippet(source, warning));
            sections.push(Section::new(lang.compiler_warns(), warned.collect()));
            let drawn = drawn_lines(&sections, failure);
            let others = lines.iter().filter(|line| !drawn.contains(line));
            let places = join(others.map(|line| format!("{}:{line}", source.name)), " ");
            let others = (!places.is_empty() && failure.has_parting())
                .then(|| Block::paragraph(lang.other_lines(places)));
            sections.push(Section::untitled(Vec::from_iter(others)));
        }
    }
    sections
}

fn drawn_lines(sections: &[Section], failure: &Failure) -> Vec<u32> {
    let blocks = sections.iter().flat_map(|section| &section.blocks);
    let snippets = blocks.filter_map(|block| match block {
        Block::Source(snippet) => Some(snippet.line),
        _ => None,
    });
    snippets
        .chain(failure.exception.iter().map(|exception| exception.line))
        .collect()
}

/// A tool's words, on the line that they are about.
pub fn snippet(source: &Source, message: &Message) -> Option<Block> {
    let note = run::shortened(&message.text, run::LONGEST_LINE);
    Snippet::of(source, message.line, "", note).map(Block::Source)
}

fn command(lang: Lang, failure: &Failure) -> Section {
    let board = failure.counterexample.attempt.seen.board.to_string();
    let mut text = format!(
        "echo \"{}\" | shark explain --lang {}",
        board.replace('\n', "/"),
        lang.code()
    );
    if let Cause::Named(naming) = &failure.cause
        && let [mistake] = naming.mistakes[..]
    {
        text = format!("{text} --mistake {}", mistake.id);
    }
    let lead = lang.see_the_hunt();
    Section::untitled(vec![Block::Command { lead, text }])
}

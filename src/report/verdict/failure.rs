//! A failure as one story: what went wrong, the line, the fix, then the board. What is only general
//! is left out where something better is known.

use super::{board, plain, run};
use crate::diagnose::cause::Cause;
use crate::diagnose::{Failure, Report};
use crate::language::{Message, Source};
use crate::report::blocks::{Block, Label, Section, Snippet, Tone};
use crate::report::{Lang, diagnosis, diff, repair, watch};

/// More of them would bury the cause.
const MOST_COMPILER_WARNINGS: usize = 2;
/// What is left of 80 columns after a short `file:line`.
const LONGEST_OTHER_LINE: usize = 60;

pub fn sections(lang: Lang, report: &Report, failure: &Failure, warnings: Section) -> Vec<Section> {
    let shown = &failure.counterexample;
    let has_line = failure.has_parting() || failure.is_line_proved;
    let is_explained = has_line || failure.undefined.is_some() || failure.exception.is_some();

    let exception = report.source.as_ref().zip(failure.exception.as_ref());
    let mut sections = match exception.and_then(|(source, exception)| snippet(source, exception)) {
        Some(place) => vec![
            Section::untitled(Vec::new()),
            Section::untitled(vec![place]),
        ],
        None => {
            let ending = run::ending(lang, shown, &report.plan.limits).map(Block::paragraph);
            vec![
                Section::untitled(Vec::from_iter(ending)),
                run::stderr(lang, &shown.attempt.run),
            ]
        }
    };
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
    if let Some(grids) = shown.grids.as_ref().filter(|_| !has_line) {
        sections.push(Section::new(
            lang.grids_heading(),
            diff::blocks(lang, grids),
        ));
    }
    sections.push(run::stdout(lang, &shown.attempt.run));
    sections.push(warnings);

    // A cause that lies outside the rules shows on any board, and its hunt is of no interest.
    match &failure.cause {
        Cause::Plain(_) => sections.push(board(lang, shown, lang.board_heading())),
        Cause::NotSought => sections.extend([
            board(lang, shown, lang.board_heading()),
            command(lang, report, failure),
        ]),
        _ => sections.extend([
            board(lang, shown, lang.simplest_heading()),
            command(lang, report, failure),
        ]),
    }
    sections
}

fn in_source(lang: Lang, source: &Source, failure: &Failure) -> Vec<Section> {
    let undefined = failure.undefined.as_ref();
    let mut sections = Vec::from_iter(undefined.map(|found| plain::undefined(lang, source, found)));
    let messages = failure
        .exception
        .iter()
        .chain(undefined.and_then(|found| found.message()));
    let mut drawn: Vec<u32> = messages.map(|message| message.line).collect();

    // That it could not be followed is no news beside a line or a cause that is known otherwise.
    let is_plain = matches!(failure.cause, Cause::Plain(_));
    if failure.has_parting() || (!failure.is_line_proved && drawn.is_empty() && !is_plain) {
        // A guess at the line has no place beside a fix.
        let guess = failure
            .lines
            .first()
            .copied()
            .filter(|_| !failure.is_line_proved);
        let mut story = watch::story(
            lang,
            source,
            &failure.counterexample,
            &failure.watched,
            guess,
        );
        story.blocks.retain(|block| is_new(block, &mut drawn));
        sections.push(story);
    }
    if let Some(fix) = &failure.repair {
        sections.push(repair::help(lang, source, fix));
    } else if failure.is_line_proved {
        let here = failure
            .lines
            .first()
            .and_then(|&line| Snippet::of(source, line, "", lang.change_here()));
        sections.push(Section::untitled(Vec::from_iter(here.map(Block::Source))));
    } else {
        let warned = failure
            .compiler_warnings
            .iter()
            .take(MOST_COMPILER_WARNINGS);
        let warned = warned.filter_map(|warning| snippet(source, warning));
        let warned = warned.filter(|block| is_new(block, &mut drawn)).collect();
        sections.push(Section::new(lang.compiler_warns(), warned));
        if failure.has_parting() {
            let others = failure.lines.iter().filter(|line| !drawn.contains(line));
            sections.push(other_lines(lang, source, others));
        }
        sections.push(repair::skipped(lang, source));
    }
    sections
}

/// False for a line of the source that is among those `drawn`, to which any other is added.
fn is_new(block: &Block, drawn: &mut Vec<u32>) -> bool {
    let Block::Source(snippet) = block else {
        return true;
    };
    let is_new = !drawn.contains(&snippet.line);
    drawn.push(snippet.line);
    is_new
}

fn other_lines<'a>(lang: Lang, source: &Source, lines: impl Iterator<Item = &'a u32>) -> Section {
    let lines = lines.filter_map(|&line| Snippet::of(source, line, "", String::new()));
    let lines: Vec<Label> = lines
        .map(
            |Snippet {
                 file, line, marked, ..
             }| {
                Tone::Plain.of(format!(
                    "{file}:{line}  {}",
                    run::shortened(&marked, LONGEST_OTHER_LINE)
                ))
            },
        )
        .collect();
    let block = (!lines.is_empty()).then_some(Block::Output { lines });
    Section::new(lang.other_lines(), Vec::from_iter(block))
}

/// A tool's words, on the line that they are about.
pub fn snippet(source: &Source, message: &Message) -> Option<Block> {
    let note = run::shortened(&message.text, run::LONGEST_LINE);
    Snippet::of(source, message.line, "", note).map(Block::Source)
}

fn command(lang: Lang, report: &Report, failure: &Failure) -> Section {
    if let Some(source) = &report.source {
        let (lead, text) = (
            lang.see_your_run(),
            run::open_command(&source.name, report.plan.is_hint),
        );
        return Section::untitled(vec![Block::Command { lead, text }]);
    }
    let board = failure.counterexample.attempt.seen.board;
    let mut text = format!(
        "echo \"{}\" | shark explain --lang {}",
        board.on_one_line(),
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

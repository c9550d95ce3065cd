//! A failure as one story: what went wrong, the line, the fix, then the board. What is only general
//! is left out where something better is known.

use super::{board, open_command, plain, run, whole_output};
use crate::diagnose::cause::Cause;
use crate::diagnose::plain::Plain;
use crate::diagnose::{Failure, Level, Reason, Report};
use crate::language::{Message, Source};
use crate::repair::{MOST_SOURCE_BYTES, Unobserved};
use crate::report::blocks::{Block, Section, Snippet};
use crate::report::{Lang, diagnosis, diff, difference, repair, stages, thousands};
use crate::syntax::{DEEPEST, MOST_FUNCTIONS, MOST_NODES};

pub fn sections(lang: Lang, report: &Report, failure: &Failure, warnings: Section) -> Vec<Section> {
    let shown = &failure.counterexample;
    let has_line = failure.difference.is_some() || !failure.mending.steps.is_empty();
    let is_explained = has_line
        || failure.is_draft()
        || failure.undefined.is_some()
        || failure.exception.is_some();

    let exception = report.source.as_ref().zip(failure.exception.as_ref());
    let place = exception.and_then(|(source, exception)| snippet(source, exception));
    let ending = run::ending(lang, shown, &report.plan.limits).filter(|_| place.is_none());
    let is_thrown = matches!(failure.cause, Cause::Plain(Plain::Thrown { .. }));
    let mut sections = vec![
        Section::untitled(Vec::from_iter(ending.map(Block::paragraph))),
        stages::section(lang, failure),
        Section::untitled(Vec::from_iter(place.filter(|_| !is_thrown))),
    ];
    match &failure.cause {
        // A draft has no answer to print yet.
        Cause::Plain(Plain::PrintsNothing | Plain::NoAnswer) if failure.is_draft() => {}
        Cause::Plain(cause) => {
            sections.push(plain::section(lang, report.source.as_ref(), failure, cause))
        }
        Cause::Named(naming) if has_line => sections.push(diagnosis::name(lang, naming)),
        Cause::Named(naming) => sections.extend(diagnosis::named(
            lang,
            naming,
            &shown.tree,
            report.tells(Level::Fix),
        )),
        _ => {}
    }
    if let Some(source) = &report.source {
        sections.extend(in_source(lang, source, failure, !report.tells(Level::Fix)));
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
    sections.push(run::stderr(
        lang,
        report.source.as_ref(),
        &shown.attempt.run,
    ));
    sections.push(warnings);

    sections.push(failing_board(lang, report, failure));
    match &failure.cause {
        // A cause that lies outside the rules shows on any board, and the shark's path is of no interest.
        Cause::Plain(_) => sections.extend(whole_output(lang, report, &sections)),
        _ => sections.push(command(lang, report, failure)),
    }
    sections
}

pub fn failing_board(lang: Lang, report: &Report, failure: &Failure) -> Section {
    let heading = match (report.own.and_then(|own| own.first_failed), &failure.cause) {
        (Some(number), _) => lang.own_board_heading(number),
        (None, Cause::Plain(_) | Cause::NotSought) => lang.board_heading(),
        (None, _) => lang.simplest_heading(),
    };
    board(lang, &failure.counterexample, heading)
}

fn in_source(lang: Lang, source: &Source, failure: &Failure, is_hint: bool) -> Vec<Section> {
    let undefined = failure.undefined.as_ref();
    let mut sections = Vec::from_iter(undefined.map(|found| plain::undefined(lang, source, found)));
    let (found, steps) = (failure.difference.as_ref(), &failure.mending.steps);
    let mut seen = found.map_or(Vec::new(), |found| {
        difference::blocks(lang, Some(source), found)
    });
    let has_steps = !is_hint && !steps.is_empty();
    // The first step's section tells of the difference, if that is the one that it mends.
    if let Some(found) = found.filter(|_| !(has_steps && failure.first_step_mends_difference())) {
        sections.push(Section::new(
            difference::title(lang, found),
            std::mem::take(&mut seen),
        ));
    }
    if has_steps {
        sections.extend(repair::steps(lang, source, failure, seen));
    }
    let note = |(line, reason): (u32, Reason)| match reason {
        Reason::Step if !is_hint => None,
        Reason::Step
            if failure.fix().is_some() && steps.len() == 1 && steps[0].lines.len() == 1 =>
        {
            Some((line, lang.hint_only_change()))
        }
        Reason::Step => Some((line, lang.hint_one_change())),
        Reason::Helps => Some((line, lang.line_helps())),
        Reason::Warned => {
            let warning = failure
                .compiler_warnings
                .iter()
                .find(|warning| warning.line == line)?;
            Some((
                line,
                format!(
                    "{}: {}",
                    lang.compiler_warns(),
                    run::shortened(&warning.text, run::LONGEST_LINE)
                ),
            ))
        }
        Reason::Tool | Reason::Writes => None,
    };
    let lines = failure.lines().into_iter().filter_map(note);
    sections.push(Section::untitled(
        lines
            .filter_map(|(line, note)| Snippet::of(source, line, "", note))
            .map(Block::Source)
            .collect(),
    ));
    let notes = [
        unobserved(lang, failure),
        (failure.mending.is_too_large)
            .then(|| lang.too_large_to_mend(MOST_FUNCTIONS, thousands(MOST_NODES as u64))),
        failure
            .mending
            .is_cut_short
            .then(|| lang.search_cut_short()),
    ];
    sections.push(Section::untitled(
        notes.into_iter().flatten().map(Block::paragraph).collect(),
    ));
    sections
}

/// Why the program was not followed. That is no news beside a line that is known otherwise.
fn unobserved(lang: Lang, failure: &Failure) -> Option<String> {
    match &failure.mending.observed {
        Err(Unobserved::LongSource) => Some(lang.unobserved_long_source(MOST_SOURCE_BYTES >> 10)),
        Err(Unobserved::DeepSource) => Some(lang.unobserved_deep_source(DEEPEST)),
        _ if !failure.lines().is_empty()
            || failure.is_draft()
            || matches!(failure.cause, Cause::Plain(_)) =>
        {
            None
        }
        Err(Unobserved::NotBuilt) => Some(lang.unobserved_not_built()),
        Err(Unobserved::Unlike) => Some(lang.unobserved_unlike()),
        Ok(observed) if !observed.layout.has_rounds() => Some(match observed.layout.has_input {
            true => lang.unobserved_no_moves(),
            false => lang.unobserved_no_board(),
        }),
        _ => None,
    }
}

/// A tool's words, on the line that they are about.
pub fn snippet(source: &Source, message: &Message) -> Option<Block> {
    let note = run::shortened(&message.text, run::LONGEST_LINE);
    Snippet::of(source, message.line, "", note).map(Block::Source)
}

fn command(lang: Lang, report: &Report, failure: &Failure) -> Section {
    if let Some(source) = &report.source {
        return open_command(report, source, lang.see_your_run());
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

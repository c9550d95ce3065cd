//! A failure as one story: what went wrong, the line, the fix, then the board. What is only general
//! is left out where something better is known.

use super::ending::{again, board, open_command, whole_output};
use super::run::snippet;
use super::{plain, run};
use crate::blame::{MOST_SOURCE_BYTES, Stages, Unwatched};
use crate::diagnose::cause::Cause;
use crate::diagnose::plain::Plain;
use crate::diagnose::{Failure, Level, Reason, Report};
use crate::language::{Message, Source};
use crate::report::blocks::{Block, ChangedLine, LineNumber, Section, Snippet};
use crate::report::{Lang, broken, diagnosis, diff, difference, repair, stages, thousands};
use crate::syntax::{DEEPEST, MOST_FUNCTIONS, MOST_NODES};

/// What needs no search: how it ends, its stages and its broken rules.
pub fn opening(
    lang: Lang,
    report: &Report,
    failure: &Failure,
    marks: Option<Stages>,
) -> Vec<Section> {
    let ending = run::ending(lang, &failure.counterexample, &report.plan.limits);
    let ending = ending.filter(|_| failure.exception.is_none() && report.tells(Level::Symptom));
    let start = [
        Section::untitled(Vec::from_iter(ending.map(Block::paragraph))),
        stages::section(lang, failure, marks),
    ];
    start
        .into_iter()
        .chain(broken::sections(lang, report, failure))
        .collect()
}

/// What follows that.
pub fn sections(lang: Lang, report: &Report, failure: &Failure, warnings: Section) -> Vec<Section> {
    let shown = &failure.counterexample;
    let has_line =
        failure.broken().is_some_and(|it| !it.is_empty()) || !failure.mending.steps.is_empty();
    let is_explained = has_line
        || failure.is_followed()
        || failure.undefined.is_some()
        || failure.exception.is_some();

    let exception = report.source.as_ref().zip(failure.exception.as_ref());
    let place = exception.and_then(|(source, exception)| snippet(source, exception));
    let is_thrown = matches!(failure.cause, Cause::Plain(Plain::Thrown { .. }));
    let is_stderr_told = place.is_some() && Message::is_all_of(&shown.attempt.run.stderr);
    let mut sections = vec![Section::untitled(Vec::from_iter(
        place.filter(|_| !is_thrown),
    ))];
    match &failure.cause {
        // A draft has no answer to print yet.
        Cause::Plain(Plain::PrintsNothing | Plain::NoAnswer) if failure.is_unfinished() => {}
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
        sections.extend(in_source(lang, source, report, failure));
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
    sections.extend(
        (!is_stderr_told).then(|| run::stderr(lang, report.source.as_ref(), &shown.attempt.run)),
    );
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
    let mut section = board(lang, &failure.counterexample, heading);
    // A draft is not meant to answer yet. Its board is only there for the examples of its broken rules.
    match &mut section.blocks[..] {
        _ if failure.is_draft() => section.blocks.clear(),
        [Block::Board { answers, .. }] if failure.is_unfinished() => answers.clear(),
        _ => {}
    }
    section
}

/// Why a line is worth a look, unless the rest of the report says so.
pub fn reason(
    lang: Lang,
    report: &Report,
    failure: &Failure,
    line: u32,
    reason: Reason,
) -> Option<String> {
    let steps = &failure.mending.steps;
    let said = |messages: &[Message]| {
        Some(run::shortened(
            &messages.iter().find(|it| it.line == line)?.text,
            run::LONGEST_LINE,
        ))
    };
    match reason {
        Reason::Step if report.tells(Level::Fix) => None,
        Reason::Step
            if failure.fix().is_some() && steps.len() == 1 && steps[0].lines.len() == 1 =>
        {
            Some(lang.hint_only_change())
        }
        Reason::Step => Some(lang.hint_one_change()),
        Reason::Tool => said(failure.exception.as_slice()),
        Reason::Rule => {
            let rule = failure
                .broken()?
                .iter()
                .find(|rule| rule.lines.first() == Some(&line))?;
            Some(broken::title(lang, failure, rule))
        }
        Reason::Warned => Some(format!(
            "{}: {}",
            lang.compiler_warns(),
            said(&failure.compiler_warnings)?
        )),
    }
}

fn in_source(lang: Lang, source: &Source, report: &Report, failure: &Failure) -> Vec<Section> {
    let undefined = failure.undefined.as_ref();
    let mut sections = Vec::from_iter(undefined.map(|found| plain::undefined(lang, source, found)));
    let has_steps = report.tells(Level::Fix) && !failure.mending.steps.is_empty();
    let unmended = failure.difference().filter(|(_, rule)| {
        !has_steps || failure.fix().is_none() && failure.step_for(rule).is_none()
    });
    sections.extend(unmended.and_then(|(found, _)| difference::grids(lang, found)));
    sections.extend(repair::steps(lang, report));
    sections.extend(stages::by_steps(lang, failure));
    let (mut of_rules, others): (Vec<_>, Vec<_>) = failure
        .lines()
        .into_iter()
        .partition(|it| it.1 == Reason::Rule);
    let noted = others
        .into_iter()
        .filter(|it| it.1 != Reason::Tool)
        .filter_map(|(line, why)| {
            Snippet::of(source, line, "", reason(lang, report, failure, line, why)?)
                .map(Block::Source)
        });
    sections.push(Section::untitled(noted.collect()));
    of_rules.sort_by_key(|it| it.0);
    let lines = Vec::from_iter(of_rules.into_iter().filter_map(|(line, _)| {
        let text = run::shortened(
            source.text.lines().nth(line as usize - 1)?,
            run::LONGEST_LINE,
        );
        Some(ChangedLine {
            sign: ' ',
            number: Some(LineNumber {
                line,
                shown: source.place(line).1,
            }),
            text,
        })
    }));
    let listing = (!lines.is_empty()).then_some(Block::Change {
        caption: None,
        lines,
    });
    sections.extend(listing.map(|it| Section::new(lang.lines_heading(), vec![it])));
    let is_cut_short = failure.mending.is_cut_short && failure.fix().is_none();
    let longer = is_cut_short.then(|| Block::Command {
        lead: lang.search_longer(),
        text: format!(
            "{} --search-time {}",
            again(report, source, report.plan.tells),
            3 * report.plan.search_time.as_secs().min(1200)
        ),
    });
    let notes = [
        unobserved(lang, failure),
        (failure.mending.is_too_large)
            .then(|| lang.too_large_to_mend(MOST_FUNCTIONS, thousands(MOST_NODES as u64))),
        is_cut_short.then(|| lang.search_cut_short()),
    ];
    sections.push(Section::untitled(
        notes
            .into_iter()
            .flatten()
            .map(Block::paragraph)
            .chain(longer)
            .collect(),
    ));
    sections
}

/// Why the program was not followed. That is no news beside a line that is known otherwise.
fn unobserved(lang: Lang, failure: &Failure) -> Option<String> {
    match &failure.diagnosis {
        Err(Unwatched::LongSource) => Some(lang.unobserved_long_source(MOST_SOURCE_BYTES >> 10)),
        Err(Unwatched::DeepSource) => Some(lang.unobserved_deep_source(DEEPEST)),
        _ if !failure.lines().is_empty()
            || failure.is_draft()
            || matches!(failure.cause, Cause::Plain(_)) =>
        {
            None
        }
        Err(Unwatched::NotBuilt) => Some(lang.unobserved_not_built()),
        Err(Unwatched::Unlike) => Some(lang.unobserved_unlike()),
        Ok(diagnosis) if !diagnosis.layout.has_rounds() => Some(match diagnosis.layout.has_input {
            true => lang.unobserved_no_moves(),
            false => lang.unobserved_no_board(),
        }),
        _ => None,
    }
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

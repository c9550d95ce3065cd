//! A failure told only as far as its stage, or its symptom. Nothing is shown here that is not listed.

use super::failure::failing_board;
use super::{again, lead, run};
use crate::diagnose::{Failure, Level, Report};
use crate::execution::Run;
use crate::report::blocks::{Block, Section, Tone};
use crate::report::{Lang, difference, stages};

pub fn sections(lang: Lang, report: &Report, failure: &Failure) -> Vec<Section> {
    let shown = &failure.counterexample;
    let has_symptom = report.tells(Level::Symptom);
    let mut blocks = Vec::new();
    // The line of stages has already said what is not written.
    let lead = lead::of(lang, report).map(|lead| lead.message);
    let is_told = failure
        .stages
        .and_then(|stages| stages::missing(lang, stages))
        == lead;
    match lead {
        None => blocks.push(Block::paragraph(lang.hint_has_nothing())),
        Some(message) if !is_told => blocks.push(Block::Row {
            labels: vec![Tone::Strong.of(message)],
        }),
        Some(_) => {}
    }
    if has_symptom {
        let ending = run::ending(lang, shown, &report.plan.limits);
        blocks.extend(
            ending
                .filter(|_| failure.exception.is_none())
                .map(Block::paragraph),
        );
        blocks.extend(
            failure
                .difference
                .iter()
                .flat_map(|found| difference::blocks(lang, None, found)),
        );
    }
    let run = Run {
        stderr: stderr(report, &shown.attempt.run),
        ..shown.attempt.run.clone()
    };
    let next = report.source.as_ref().map(|source| {
        let (lead, level) = match has_symptom {
            true => (lang.see_the_line(), Level::Line),
            false => (lang.see_the_symptom(), Level::Symptom),
        };
        Block::Command {
            lead,
            text: again(report, source, level),
        }
    });
    vec![
        Section::untitled(Vec::new()),
        stages::section(lang, failure),
        Section::untitled(blocks),
        run::stdout(lang, &run),
        run::stderr(lang, None, &run),
        failing_board(lang, report, failure),
        Section::untitled(Vec::from_iter(next)),
    ]
}

/// As much of its standard error as may be told. An exception is a symptom, and its traceback gives a line.
pub fn stderr(report: &Report, run: &Run) -> String {
    let thrown = report
        .failure()
        .and_then(|failure| failure.exception.as_ref());
    match thrown {
        _ if report.tells(Level::Line) => run.stderr.clone(),
        Some(thrown) if report.tells(Level::Symptom) => thrown.text.clone(),
        None if run.is_clean() => run.stderr.clone(),
        _ => String::new(),
    }
}

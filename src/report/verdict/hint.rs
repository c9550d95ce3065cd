//! A failure told only as far as its stage, or its symptom. Nothing is shown here that is not listed.

use super::ending::again;
use super::failure::failing_board;
use super::{lead, run};
use crate::diagnose::{Failure, Level, Report};
use crate::execution::Run;
use crate::report::blocks::{Block, Section, Tone};
use crate::report::{Lang, broken, difference, stages};

/// What follows the stages and the broken rules.
pub fn sections(lang: Lang, report: &Report, failure: &Failure) -> Vec<Section> {
    let shown = &failure.counterexample;
    let has_symptom = report.tells(Level::Symptom);
    let lead = lead::of(lang, report).map(|lead| lead.message);
    // The line of stages has already said what is not written, and the rules what is broken.
    let missing = failure
        .stages()
        .and_then(|stages| stages::missing(lang, stages));
    let mut rules = failure
        .broken()
        .into_iter()
        .flatten()
        .map(|rule| broken::title(lang, failure, rule));
    let blocks = match lead {
        None => vec![Block::paragraph(lang.hint_has_nothing())],
        Some(message) if missing.as_ref() == Some(&message) || rules.any(|it| it == message) => {
            Vec::new()
        }
        Some(message) => vec![Block::Row {
            labels: vec![Tone::Strong.of(message)],
        }],
    };
    let grids = failure
        .difference()
        .filter(|_| has_symptom)
        .and_then(|(found, _)| difference::grids(lang, found));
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
        Section::untitled(blocks),
        grids.unwrap_or(Section::untitled(Vec::new())),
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

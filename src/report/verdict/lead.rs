//! A report's cause in one sentence: the heading of its first section that gives one.

use super::{plain, run};
use crate::diagnose::cause::Cause;
use crate::diagnose::{Failure, Level, Report};
use crate::mistakes::Mistake;
use crate::observe::Stage;
use crate::report::text::mistakes::Entry;
use crate::report::{Lang, difference, join, repair, stages};

pub struct Lead {
    pub message: String,
    /// One that belongs to that cause.
    pub line: Option<u32>,
}

/// None unless the program fails, and something is known of why.
pub fn of(lang: Lang, report: &Report) -> Option<Lead> {
    let failure = report.failure()?;
    let (message, line) = match report.tells(Level::Symptom) {
        true => cause(lang, report, failure)?,
        false => (stage(lang, failure)?, None),
    };
    let line = line.filter(|_| report.tells(Level::Line));
    Some(Lead { message, line })
}

/// The title of each fault that it tells of, for comparing with other programs'.
pub fn titles(lang: Lang, report: &Report) -> Vec<String> {
    let mut titles = Vec::new();
    match report.failure().filter(|_| report.tells(Level::Symptom)) {
        Some(Failure {
            cause: Cause::Named(naming),
            ..
        }) => {
            titles.extend(naming.mistakes.iter().map(|mistake| title(lang, mistake)));
        }
        Some(failure) if failure.mending.steps.len() > 1 && report.tells(Level::Fix) => {
            let steps = failure.mending.steps.iter();
            titles.extend(steps.map(|step| repair::title(lang, failure, step)));
        }
        _ => titles.extend(of(lang, report).map(|lead| lead.message)),
    }
    // That two programs each need a change is nothing in common.
    titles.retain(|title| *title != lang.step_untitled());
    titles
}

fn title(lang: Lang, mistake: &Mistake) -> String {
    Entry::of(mistake).words(lang).title.into()
}

fn stage(lang: Lang, failure: &Failure) -> Option<String> {
    let missing = failure
        .stages
        .and_then(|stages| stages::missing(lang, stages));
    missing.or_else(|| Some(lang.wrong_stage(stages::name(lang, failure.stage()?))))
}

fn cause(lang: Lang, report: &Report, failure: &Failure) -> Option<(String, Option<u32>)> {
    let steps = &failure.mending.steps;
    let first_changed = steps.first().and_then(|step| step.lines.first().copied());
    let written = failure
        .difference
        .as_ref()
        .and_then(|it| it.value.as_ref()?.line);
    let thrown = failure.exception.as_ref();
    Some(match &failure.cause {
        _ if failure.is_draft() => (stage(lang, failure)?, None),
        Cause::Plain(cause) => {
            let printing = steps.iter().find(|step| step.stage == Some(Stage::Output));
            let lines = [
                cause.lines(),
                printing.map_or(Vec::new(), |step| step.lines.clone()),
            ];
            let line = lines.concat().first().copied().or(thrown.map(|it| it.line));
            (plain::words(lang, report.source.as_ref(), cause).0, line)
        }
        Cause::Named(naming) => {
            let titles = naming.mistakes.iter().map(|mistake| title(lang, mistake));
            (join(titles, " + "), first_changed.or(written))
        }
        _ if let Some(found) = &failure.undefined => {
            (lang.undefined_title(), found.message().map(|it| it.line))
        }
        _ if let Some(found) = &failure.difference => {
            let mending = first_changed.filter(|_| failure.first_step_mends_difference());
            (difference::title(lang, found), mending.or(written))
        }
        _ if let Some(thrown) = thrown => (
            run::shortened(&thrown.text, run::LONGEST_LINE),
            Some(thrown.line),
        ),
        _ if let Some(step) = steps.first() => (repair::title(lang, failure, step), first_changed),
        _ => (stage(lang, failure)?, None),
    })
}

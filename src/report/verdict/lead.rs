//! A report's cause in one sentence: the heading of its first section that gives one.

use super::{plain, run};
use crate::blame::{Broken, Stage};
use crate::check::Fact;
use crate::diagnose::cause::Cause;
use crate::diagnose::{Failure, Level, Report};
use crate::mistakes::Mistake;
use crate::report::text::mistakes::Entry;
use crate::report::{Lang, broken, join, repair, stages};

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
    let Some(failure) = report.failure().filter(|_| report.tells(Level::Symptom)) else {
        return Vec::from_iter(of(lang, report).map(|lead| lead.message));
    };
    match (failure.broken().unwrap_or_default(), &failure.cause) {
        ([], Cause::Named(naming)) => naming
            .mistakes
            .iter()
            .map(|mistake| title(lang, mistake))
            .collect(),
        // That two programs each need a change is nothing in common.
        ([], _) if !failure.mending.steps.is_empty() && failure.exception.is_none() => Vec::new(),
        // A crash is known by its exception.
        (
            []
            | [
                Broken {
                    fact: Fact::Ends, ..
                },
            ],
            _,
        ) => Vec::from_iter(of(lang, report).map(|lead| lead.message)),
        (rules, _) => rules
            .iter()
            .map(|rule| broken::general_title(lang, failure, rule))
            .collect(),
    }
}

fn title(lang: Lang, mistake: &Mistake) -> String {
    Entry::of(mistake).words(lang).title.into()
}

fn stage(lang: Lang, failure: &Failure) -> Option<String> {
    let missing = failure
        .stages()
        .and_then(|stages| stages::missing(lang, stages));
    let first = missing.or_else(|| Some(lang.wrong_stage(stages::name(lang, failure.stage()?))));
    first.or_else(|| {
        let names = failure
            .broken()?
            .first()?
            .stages
            .iter()
            .map(|it| stages::name(lang, it));
        Some(lang.wrong_stages(join(names, ", ")))
    })
}

fn cause(lang: Lang, report: &Report, failure: &Failure) -> Option<(String, Option<u32>)> {
    let steps = &failure.mending.steps;
    let first_changed = steps.first().and_then(|step| step.lines.first().copied());
    let written = failure.line_written();
    let rule = failure.broken().and_then(<[_]>::first);
    let thrown = failure.exception.as_ref();
    Some(match &failure.cause {
        _ if failure.is_draft() => (stage(lang, failure)?, None),
        Cause::Plain(cause) if rule.is_none() || !cause.is_symptom() => {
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
        _ if let Some(rule) = rule.filter(|it| it.fact != Fact::Ends || thrown.is_none()) => {
            let changed = failure.step_for(rule).and_then(|step| step.lines.first());
            (
                broken::title(lang, failure, rule),
                changed.or(rule.lines.first()).copied(),
            )
        }
        _ if let Some(found) = &failure.undefined => {
            (lang.undefined_title(), found.message().map(|it| it.line))
        }
        _ if let Some(thrown) = thrown => (
            run::shortened(&thrown.text, run::LONGEST_LINE),
            Some(thrown.line),
        ),
        _ if let Some(step) = steps.first() => (repair::title(lang, report, step), first_changed),
        _ => (stage(lang, failure)?, None),
    })
}

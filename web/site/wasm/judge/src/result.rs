//! A report, as the page draws it.

use exchange::in_both_languages;
use serde_json::{Value, json};
use teenage_shark::internals::blame::Stages;
use teenage_shark::internals::diagnose::{Detail, Level, Report};
use teenage_shark::internals::execution::Verdict;
use teenage_shark::internals::report::blocks::{Block, Section, Tone};
use teenage_shark::internals::report::page::PageData;
use teenage_shark::internals::report::{Lang, broken, stages, verdict};
use teenage_shark::internals::steps::changed_lines;

use crate::differences;
use crate::stages::to_ids;

/// `last` has the stages of the try before. It is told at every level, so that a hint needs no new run.
pub fn of(mut report: Report, prompt: Option<Value>, last: Option<Stages>) -> Value {
    let now = stages::of_report(&report);
    let mut levels = Level::ALL.map(|level| {
        report.plan.tells = level;
        let told = json!({
            "story": in_both_languages(|lang| story(lang, &report, last.zip(now))),
            "data": PageData::of_report(&report),
            "lines": report.lines(),
            "steps": steps(&report),
            "mayAsk": verdict::may_ask(&report),
        });
        (level.id(), told)
    });
    // A program that does not compile has no stage or symptom to hold back, but may have a reply's steps.
    let has_hints = report.mending().is_some();
    for index in 0..levels.len() {
        let differs = |later: &&(_, Value)| later.1["story"] != levels[index].1["story"];
        let next = levels[index..].iter().find(differs).map(|it| it.0);
        levels[index].1["next"] = next.filter(|_| has_hints).into();
    }
    json!({
        "kind": "report",
        "levels": Value::from_iter(levels),
        "prompt": prompt,
        "isAccepted": matches!(report.detail, Detail::Accepted(_)),
        "json": verdict::json(Lang::En, None, &report),
        "stages": now.map(to_ids),
    })
}

/// The message for an assistant. None where there is nothing to ask.
pub fn prompt(report: &Report) -> Option<Value> {
    let is_rejected = report.headline.verdict != Verdict::Accepted;
    is_rejected.then(|| in_both_languages(|lang| verdict::prompt(lang, report).into()))
}

pub fn has_useless_reply(report: &Report) -> bool {
    (report.against.as_ref()).is_some_and(|it| it.mending().is_none())
}

/// A failure's stages and broken rules, to show at each level while a fix is looked for.
pub fn before_search(report: &Report) -> Option<Value> {
    let failure = report.failure()?;
    let sections = |lang, level| {
        let mut sections = vec![stages::section(lang, failure, failure.stages_seen())];
        match level {
            Level::Stage => {}
            // A rule's example and lines would tell too much.
            Level::Symptom => {
                let rules = failure.broken().unwrap_or_default().iter();
                let titles = rules.map(|rule| format!("✗ {}", broken::title(lang, failure, rule)));
                sections.push(Section::untitled(titles.map(Block::paragraph).collect()));
            }
            Level::Line | Level::Fix => sections.extend(broken::sections(lang, report, failure)),
        }
        sections.retain(|section| !section.blocks.is_empty());
        json!(sections)
    };
    let levels =
        Level::ALL.map(|level| (level.id(), in_both_languages(|lang| sections(lang, level))));
    Some(json!({ "kind": "beforeSearch", "levels": Value::from_iter(levels) }))
}

fn story(lang: Lang, report: &Report, stages: Option<(Stages, Stages)>) -> Value {
    let (code, title) = match &report.detail {
        Detail::RightOnOwn(right) => (
            Tone::Good.of('✓'),
            lang.site_right_on_input(right.shown.attempt.seen.expected),
        ),
        _ => verdict::headline(lang, &report.headline),
    };
    let mut sections = sections(lang, report);
    // The command ends with why a reply gave no steps. The page has that beside the box for the next.
    let of_reply = sections.pop_if(|_| has_useless_reply(report));
    sections.extend(differences::note(lang, report).map(|text| {
        let label = Tone::Faint.of(lang.site_in_a_browser());
        Section::untitled(vec![Block::labelled(label, text)])
    }));
    if let Some(changes) = stages.and_then(|(last, now)| stages::changes(lang, last, now)) {
        let blocks = vec![Block::paragraph(changes)];
        sections.insert(0, Section::new(lang.site_since_last_try(), blocks));
    }
    json!({ "code": code, "title": title, "sections": sections, "ofReply": of_reply })
}

/// Each step's text, with the lines that it changes as they are numbered before it and after it.
fn steps(report: &Report) -> Vec<Value> {
    let Some((source, mending)) = report.mended() else {
        return Vec::new();
    };
    let lines = |of: &str, other: &str| changed_lines(of, of, other);
    Vec::from_iter(mending.in_turn(&source.text).map(|(old, step)| {
        let new = &step.text;
        json!({ "text": new, "oldLines": lines(old, new), "newLines": lines(new, old) })
    }))
}

/// The command's sections, less what it says to type: the page has buttons for that.
fn sections(lang: Lang, report: &Report) -> Vec<Section> {
    let mut sections = verdict::sections(lang, report);
    for section in &mut sections {
        section
            .blocks
            .retain(|block| !matches!(block, Block::Command { .. }));
    }
    sections.retain(|section| !section.blocks.is_empty());
    sections
}

//! The rules that a program breaks: each with its rate, one example and its lines.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::blocks::{Block, Section};
use super::{Lang, difference, join, place, thousands};
use crate::blame::{Broken, Stage};
use crate::check::{Fact, Situation};
use crate::diagnose::{Failure, Level, Report};

pub fn title(lang: Lang, failure: &Failure, rule: &Broken) -> String {
    lang.rule(rule, failure.crash())
}

/// Its title without what differs between programs that break it alike: from when on, and what a branch loses.
pub fn general_title(lang: Lang, failure: &Failure, rule: &Broken) -> String {
    let mut rule = rule.clone();
    rule.since = None;
    if rule.fact == Fact::Restored {
        rule.manners = Default::default();
    }
    title(lang, failure, &rule)
}

/// A section for each, or none where the report may not tell a symptom.
pub fn sections(lang: Lang, report: &Report, failure: &Failure) -> Vec<Section> {
    let section = |rule: &Broken| {
        let [wrong, checked] = [rule.wrong, rule.checked].map(|count| thousands(count as u64));
        let rate = lang.rule_rate(wrong, checked, lang.rule_events(rule));
        let mut sentences = Vec::from_iter(difference::symptom(lang, &rule.example));
        let is_elsewhere = !sentences.is_empty()
            && rule.example.board != failure.counterexample.attempt.seen.board;
        if report.tells(Level::Line) {
            sentences.extend(difference::value(lang, &rule.example));
        }
        sentences.extend(is_elsewhere.then(|| lang.rule_other_board()));
        let text = rule.example.board.to_string();
        let board = is_elsewhere.then_some(Block::Board {
            text,
            answers: Vec::new(),
        });
        let lines = BTreeSet::from_iter(&rule.lines)
            .into_iter()
            .map(|&line| place::in_words(lang, report.source.as_ref(), line));
        let lines = (report.tells(Level::Line) && !rule.lines.is_empty())
            .then(|| lang.rule_lines(join(lines, ", ")));
        let told = (!sentences.is_empty()).then(|| Block::paragraph(join(sentences, " ")));
        let heading = format!("✗ {} ({rate})", title(lang, failure, rule));
        match Vec::from_iter(
            [told, board, lines.map(Block::paragraph)]
                .into_iter()
                .flatten(),
        ) {
            blocks if blocks.is_empty() => Section::untitled(vec![Block::paragraph(heading)]),
            blocks => Section::new(heading, blocks),
        }
    };
    let broken = failure.broken().filter(|_| report.tells(Level::Symptom));
    broken.unwrap_or_default().iter().map(section).collect()
}

/// None where the program was not watched.
pub fn json(lang: Lang, report: &Report) -> Option<Vec<Value>> {
    let failure = report.failure()?;
    let one = |rule: &Broken| {
        json!({
            "id": rule.fact.id(),
            "situation": rule.situation.or(rule.since).map(Situation::id),
            "stage": rule.stages.only().or(failure.step_for(rule).and_then(|it| it.stage)).map(Stage::id),
            "wrong": rule.wrong,
            "checked": rule.checked,
            "lines": if report.tells(Level::Line) { &rule.lines[..] } else { &[] },
            "message": title(lang, failure, rule),
        })
    };
    Some(
        failure
            .broken()?
            .iter()
            .filter(|_| report.tells(Level::Symptom))
            .map(one)
            .collect(),
    )
}

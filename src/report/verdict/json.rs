//! The verdict for a script.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::headline::milliseconds;
use super::{hint, lead, run, warning};
use crate::blame::{Stage, Stages};
use crate::diagnose::cause::Cause;
use crate::diagnose::{Counterexample, Detail, Failure, Level, Report, Worth};
use crate::execution::{Attempt, Ending, Exit, Peak};
use crate::language::Source;
use crate::report::{Lang, answers, broken, diff, difference, place, repair};
use crate::steps::Step;

/// Characters kept of each stream.
const LONGEST_OUTPUT: usize = 4000;

/// `file` is the path as it was given or found. A command has none.
pub fn json(lang: Lang, file: Option<&Path>, report: &Report) -> Value {
    let failure = report.failure();
    let symptoms = failure.filter(|_| report.tells(Level::Symptom));
    let fixed = report.mended();
    let stages = |stages: Stages| {
        Map::from_iter(Stage::ALL.map(|stage| (stage.id().to_owned(), stages[stage].id().into())))
    };
    let mut json = json!({
        "verdict": report.headline.verdict.code(),
        "runs": report.runs,
        "mistakes": [],
        "evidence": null,
        "findings": [],
        "warnings": warning::tagged(report),
        "counterexample": report.counterexample().map(|shown| counterexample(report, shown)),
        "compiler_output": null,
        "lines": report.lines(),
        "repair": fixed.and_then(|(source, mending)| {
            let (last, verified) = mending.fix()?;
            Some(json!({ "source": source.as_saved(&last.text), "diff": source.diff(&last.text), "boards": verified.boards }))
        }),
        "submittable": report.is_submittable(),
        "stages": failure.and_then(Failure::stages).map(stages),
        "broken": broken::json(lang, report),
        "steps": steps(lang, report),
        "difference": symptoms.and_then(|failure| {
            let (found, rule) = failure.difference()?;
            let stage = failure.step_for(rule).and_then(|step| step.stage).or(rule.stages.first())?;
            Some(difference::json(found, rule, stage, report.tells(Level::Line)))
        }),
        "message": lead::of(lang, report).map(|lead| lead.message),
        "places": report.source.as_ref().and_then(|source| places(source, &report.lines())),
        "input": report.own.map(|own| json!({ "boards": own.given, "tried": own.tried, "passed": own.passed, "first_failed": own.first_failed })),
        "usage": null,
        "file": file.map(Path::to_string_lossy),
        "against": report.against.as_ref().map(|against| json!({
            "verdict": against.report.headline.verdict.code(),
            "counterexample": against.report.counterexample().map(|shown| counterexample(&against.report, shown)),
            "changes": against.changes,
            "needed": match against.worth { Worth::Mends { needed, .. } => Some(needed), _ => None },
        })),
        "assistant": report.assistant.as_ref().map(|it| json!({ "rounds": it.rounds, "error": super::against::trouble(lang, report) })),
    });
    match &report.detail {
        Detail::NotBuilt(compiler) => {
            json["compiler_output"] = stream(report, &compiler.stderr).into()
        }
        Detail::Accepted(most) => {
            let bytes = most
                .memory
                .map(|(Peak::Measured(bytes) | Peak::AtMost(bytes))| bytes);
            json["usage"] = json!({ "milliseconds": milliseconds(most.cpu), "bytes": bytes });
        }
        _ => {}
    }
    match symptoms.map(|failure| &failure.cause) {
        Some(Cause::Named(naming)) => {
            json["mistakes"] = naming.mistakes.iter().map(|mistake| mistake.id).collect();
            json["evidence"] = json!({ "boards": naming.boards, "wrong": naming.wrong });
        }
        Some(Cause::Narrowed { findings, .. }) => {
            json["findings"] = findings.iter().map(|finding| finding.id()).collect();
        }
        _ => {}
    }
    json
}

/// Each one's diff is from the source with the steps before it.
fn steps(lang: Lang, report: &Report) -> Vec<Value> {
    let Some((source, mending)) = report.mended() else {
        return Vec::new();
    };
    let step = |(before, step): (&str, &Step)| {
        json!({
            "stage": step.stage.map(Stage::id),
            "lines": step.lines,
            "places": places(source, &step.lines),
            "diff": source.with_text(before.to_owned()).diff(&step.text),
            "source": source.as_saved(&step.text),
            "title": repair::title(lang, report, step),
            "reason": lang.step_reason(step),
        })
    };
    mending.in_turn(&source.text).map(step).collect()
}

/// None unless it is a notebook.
fn places(source: &Source, lines: &[u32]) -> Option<Vec<Value>> {
    let places = lines.iter().map(|&line| source.place(line));
    let places = places.map(|(cell, line)| json!({ "cell": cell, "line": line }));
    source.notebook.as_ref().map(|_| places.collect())
}

fn stream(report: &Report, text: &str) -> String {
    run::shortened(
        &place::in_traceback(report.source.as_ref(), text),
        LONGEST_OUTPUT,
    )
}

/// For one of several programs that could not be judged.
pub fn error_json(file: &Path, reason: &str) -> Value {
    json!({ "verdict": null, "error": reason, "file": file.to_string_lossy() })
}

fn counterexample(report: &Report, shown: &Counterexample) -> Value {
    let Attempt { seen, run } = &shown.attempt;
    let (status, signal) = match &run.ending {
        Ending::Exited(Exit::Status(status)) => (Some(status), None),
        Ending::Exited(Exit::Killed(signal)) => (None, Some(signal)),
        _ => (None, None),
    };
    json!({
        "board": answers::input(&seen.board),
        "expected": seen.expected,
        "got": run::got(run).unwrap_or_default(),
        "positions": shown.tree.positions().len(),
        "status": status,
        "signal": signal,
        "stdout": run::shortened(&run.stdout, LONGEST_OUTPUT),
        "stderr": stream(report, &hint::stderr(report, run)),
        "diff": shown.grids.as_ref().filter(|_| report.tells(Level::Symptom)).map(diff::json),
    })
}

//! The verdict for a script.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::{run, warning};
use crate::diagnose::cause::Cause;
use crate::diagnose::{Counterexample, Detail, Failure, Report};
use crate::execution::{Attempt, Ending, Exit};
use crate::language::Source;
use crate::observe::{Stage, Stages};
use crate::repair::Step;
use crate::report::{Lang, answers, diff, difference};

/// Characters kept of each stream.
const LONGEST_OUTPUT: usize = 4000;

/// `file` is the path as it was given or found. A command has none.
pub fn json(lang: Lang, file: Option<&Path>, report: &Report) -> Value {
    let failure = report.failure();
    let fixed = failure
        .zip(report.source.as_ref())
        .filter(|_| !report.plan.is_hint);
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
        "counterexample": report.counterexample().map(counterexample),
        "compiler_output": null,
        "lines": Vec::from_iter(failure.iter().flat_map(|failure| failure.lines()).map(|(line, _)| line)),
        "repair": fixed.and_then(|(failure, source)| {
            let (last, verified) = failure.fix()?;
            Some(json!({ "source": source.as_saved(&last.text), "diff": source.diff(&last.text), "boards": verified.boards }))
        }),
        "submittable": report.is_submittable(),
        "stages": failure.and_then(|failure| failure.stages).map(stages),
        "steps": fixed.map_or(Vec::new(), |(failure, source)| steps(source, failure)),
        "difference": failure.and_then(|failure| failure.difference.as_ref()).map(|found| difference::json(found, true)),
        "message": failure.and_then(|failure| super::failure::message(lang, failure)),
        "file": file.map(Path::to_string_lossy),
    });
    if let Detail::NotBuilt(compiler) = &report.detail {
        json["compiler_output"] = run::shortened(&compiler.stderr, LONGEST_OUTPUT).into();
    }
    match report.failure().map(|failure| &failure.cause) {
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
fn steps(source: &Source, failure: &Failure) -> Vec<Value> {
    let mut before = source.clone();
    let step = |step: &Step| {
        let diff =
            std::mem::replace(&mut before, source.with_text(step.text.clone())).diff(&step.text);
        json!({ "stage": step.stage.map(Stage::id), "lines": step.lines, "diff": diff, "source": source.as_saved(&step.text) })
    };
    failure.mending.steps.iter().map(step).collect()
}

/// For one of several programs that could not be judged.
pub fn error_json(file: &Path, reason: &str) -> Value {
    json!({ "verdict": null, "error": reason, "file": file.to_string_lossy() })
}

fn counterexample(shown: &Counterexample) -> Value {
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
        "stderr": run::shortened(&run.stderr, LONGEST_OUTPUT),
        "diff": shown.grids.as_ref().map(diff::json),
    })
}

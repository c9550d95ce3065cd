//! The verdict for a script.

use std::path::Path;

use serde_json::{Value, json};

use super::{run, warning};
use crate::diagnose::cause::Cause;
use crate::diagnose::{Attempt, Counterexample, Detail, Ending, Exit, Report};
use crate::report::{answers, diff};

/// Characters kept of each stream.
const LONGEST_OUTPUT: usize = 4000;

/// `file` is the path as it was given or found. A command has none.
pub fn json(file: Option<&Path>, report: &Report) -> Value {
    let repair = report.failure().and_then(|failure| failure.repair.as_ref());
    let mut json = json!({
        "verdict": report.headline.verdict.code(),
        "runs": report.runs,
        "mistakes": [],
        "evidence": null,
        "findings": [],
        "warnings": warning::tagged(report),
        "counterexample": report.counterexample().map(counterexample),
        "compiler_output": null,
        "lines": report.failure().map_or(&[][..], |failure| &failure.lines),
        "repair": repair.zip(report.source.as_ref()).map(|(repair, source)| {
            let (text, diff) = (source.as_saved(&repair.text), source.diff(&repair.text));
            json!({ "source": text, "diff": diff, "boards": repair.boards })
        }),
        "submittable": report.is_submittable(),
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

//! The verdict for a script.

use serde_json::{Value, json};

use super::{run, warning};
use crate::judge::inquiry::Diagnosis;
use crate::judge::{Ending, Exit, Failure, Judgement, Stage};
use crate::report::{answers, diagnosis, diff};
use crate::search::Tree;

/// Characters kept of each stream.
const LONGEST_OUTPUT: usize = 4000;

pub fn json(judgement: &Judgement) -> Value {
    let mut json = json!({
        "verdict": judgement.verdict().code(),
        "runs": judgement.runs(),
        "mistakes": [],
        "evidence": null,
        "findings": [],
        "warnings": judgement.warnings.iter().map(warning::tagged).collect::<Value>(),
        "counterexample": judgement.failure().map(counterexample),
        "compiler_output": null,
    });
    match &judgement.stage {
        Stage::Unbuilt(compiler) => {
            json["compiler_output"] = run::shortened(&compiler.stderr, LONGEST_OUTPUT).into()
        }
        Stage::Tried(_) => {}
        Stage::Examined(_, inquiry) => match &inquiry.diagnosis {
            Diagnosis::Named(naming) => {
                json["mistakes"] = naming.mistakes.iter().map(|mistake| mistake.id).collect();
                json["evidence"] = json!({ "boards": naming.boards, "wrong": naming.wrong });
            }
            Diagnosis::Narrowed(findings) => {
                json["findings"] = findings.iter().copied().map(diagnosis::id).collect()
            }
            Diagnosis::Unsteady(..) | Diagnosis::NotSought => {}
        },
    }
    json
}

fn counterexample(failure: &Failure) -> Value {
    let (Failure { seen, run }, tree) = (failure, Tree::new(&failure.seen.board));
    let (status, signal) = match &run.ending {
        Ending::Exited(Exit::Status(status)) => (Some(status), None),
        Ending::Exited(Exit::Killed(signal)) => (None, Some(signal)),
        _ => (None, None),
    };
    json!({
        "board": answers::input(&seen.board),
        "expected": seen.expected,
        "got": run::got(run).unwrap_or_default(),
        "positions": tree.positions().len(),
        "status": status,
        "signal": signal,
        "stdout": run::shortened(&run.stdout, LONGEST_OUTPUT),
        "stderr": run::shortened(&run.stderr, LONGEST_OUTPUT),
        "diff": failure.grids(&tree).as_ref().map(diff::json),
    })
}

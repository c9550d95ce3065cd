//! Output that programs read: answers and boards.

use std::path::Path;

use serde_json::{Value, json};

use crate::game::Board;
use crate::mistakes::Prediction;
use crate::search::solve;

/// Each score on a line of its own, bare or as a JSON object.
pub fn lines(scores: &[u8], json: bool) -> Vec<u8> {
    let (open, close): (&[u8], &[u8]) = if json {
        (b"{\"score\":", b"}\n")
    } else {
        (b"", b"\n")
    };
    let mut text = Vec::with_capacity(scores.len() * (open.len() + 3 + close.len()));
    for &score in scores {
        // By hand, because `write!` takes longer than solving the board did.
        let digits = [score / 100, score / 10 % 10, score % 10].map(|digit| b'0' + digit);
        let leading_zeros = usize::from(score < 100) + usize::from(score < 10);
        text.extend_from_slice(open);
        text.extend_from_slice(&digits[leading_zeros..]);
        text.extend_from_slice(close);
    }
    text
}

/// What a mistake does on each board, one a line.
pub fn prediction_lines(predictions: &[Prediction], json: bool) -> String {
    let line = |&outcome: &Prediction| match (outcome, json) {
        (_, false) => format!("{}\n", prediction(outcome)),
        (Prediction::Answer(score), true) => format!("{}\n", json!({ "score": score })),
        (_, true) => format!(
            "{}\n",
            json!({ "score": null, "failure": prediction(outcome) })
        ),
    };
    predictions.iter().map(line).collect()
}

/// A number, `crash` or `endless`. Scripts read these, so they are the same in every language.
pub fn prediction(prediction: Prediction) -> String {
    match prediction {
        Prediction::Answer(score) => score.to_string(),
        Prediction::Crash => "crash".into(),
        Prediction::Endless => "endless".into(),
    }
}

/// A board just as a solution is given it: four lines, single spaces, each ended by LF.
pub fn input(board: &Board) -> String {
    format!("{board}\n")
}

/// One board of `gen`. In text, an empty line sets it apart from the one before.
pub fn generated(board: &Board, is_first: bool, json: bool) -> String {
    match (json, is_first) {
        (true, _) => format!(
            "{}\n",
            json!({ "board": input(board), "score": solve(board) })
        ),
        (false, true) => input(board),
        (false, false) => format!("\n{board}\n"),
    }
}

pub fn exported(cases: usize, folder: &Path) -> Value {
    json!({ "cases": cases, "folder": folder.to_string_lossy() })
}

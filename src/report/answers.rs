//! Output that programs read: answers and boards.

use std::path::Path;

use serde_json::{Value, json};

use crate::game::Board;
use crate::mistakes::Prediction;
use crate::search::solve;

/// Each score on a line of its own, bare or as a JSON object.
pub fn lines(scores: &[u8], json: bool) -> Vec<u8> {
    // Formatting a score takes longer than solving its board did, and so does a copy of unknown
    // length. So each line is made once, padded to one size, copied whole and then cut.
    const PADDED: usize = 16;
    let line = |score| {
        let mut line = match json {
            true => format!("{{\"score\":{score}}}\n").into_bytes(),
            false => format!("{score}\n").into_bytes(),
        };
        let length = line.len();
        line.resize(PADDED, 0);
        (
            <[u8; PADDED]>::try_from(line).expect("it was resized"),
            length,
        )
    };
    let mut made = [None; 256];
    let mut text = Vec::new();
    for &score in scores {
        let (padded, length) = made[usize::from(score)].get_or_insert_with(|| line(score));
        let end = text.len() + *length;
        text.extend_from_slice(padded);
        text.truncate(end);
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

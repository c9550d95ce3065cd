//! What is said of a program before its diagnosis.

use super::{Attempt, Verdict};

/// The verdict, which is known before the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    pub verdict: Verdict,
    /// The first board that failed, from 1.
    pub board: Option<u64>,
    /// For a wrong answer: the right one and the program's, on the board that the report shows.
    pub answers: Option<(u8, String)>,
}

impl Headline {
    pub fn of(verdict: Verdict) -> Self {
        Self {
            verdict,
            board: None,
            answers: None,
        }
    }

    pub fn of_failure(Attempt { seen, run }: &Attempt, board: u64) -> Self {
        let got = run
            .last_number()
            .filter(|_| seen.outcome.verdict == Verdict::WrongAnswer);
        Self {
            verdict: seen.outcome.verdict,
            board: Some(board),
            answers: got.map(|got| (seen.expected, got)),
        }
    }
}

//! The library's own message for text that is not a board. `report` translates it.

use std::fmt;

use super::{Cause, MAX_LINE_BYTES, MAX_LINES_WITHOUT_BOARD, ParseBoardError};
use crate::display::{disarm, join, thousands};

impl ParseBoardError {
    /// The text at fault, safe to print.
    pub(crate) fn word(&self) -> String {
        let word = self.place.as_ref().map(|place| disarm(&place.marked));
        word.unwrap_or_default()
    }

    /// What is wrong, without the place.
    pub(crate) fn message(&self) -> String {
        let word = self.word();
        match &self.cause {
        Cause::NoBoard => "the input holds no board; a board is 4 lines of 4 `id heading` pairs".into(),
        Cause::SeveralBoards => "the input holds several boards, and only one is wanted here".into(),
        Cause::Binary => "this is binary data, not text; save the board as UTF-8 text".into(),
        Cause::LongLine => format!("this line is longer than the limit of {} bytes", thousands(MAX_LINE_BYTES as u64)),
        Cause::TooManyLines => format!("no board within the limit of {} lines", thousands(MAX_LINES_WITHOUT_BOARD)),
        Cause::StrayWord => format!("expected a number, found `{word}`"),
        Cause::TextInsideBoard { numbers } => format!("the word `{word}` cuts a board short, after {numbers} of its 32 numbers"),
        Cause::Negative => format!("{word} is negative; ids are 1 to 16 and headings 1 to 8"),
        Cause::Decimal => format!("{word} is a decimal; ids and headings are whole numbers"),
        Cause::IdOutOfRange => format!("id {word} is out of range; ids are 1 to 16"),
        Cause::ZeroId => "id 0 is out of range; ids are 1 to 16, so if yours are 0-based, add 1 to each".into(),
        Cause::HeadingOutOfRange => format!("heading {word} is out of range; headings are 1 to 8"),
        Cause::ZeroHeading => "heading 0 is out of range; these headings look 0-based, so add 1 to each (1 is ↑, 8 is ↗)".into(),
        Cause::RepeatedId { missing } => format!("id {word} is repeated; missing from this board: {}", join(missing, ", ")),
        Cause::OddRow { numbers } => format!("this row has {numbers} numbers, so an id or a heading is missing or extra; a row has 8"),
        Cause::CutShort { numbers } => format!("the board is cut short after {numbers} of its 32 numbers"),
        Cause::LoneNumber => format!("the lone number {word} is not part of a board; if it is a pasted answer or a count, remove it"),
        }
    }
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.message())
    }
}

impl std::error::Error for ParseBoardError {}

//! Why and where text is not a board.

use std::ops::Range;

use crate::game::FishId;

/// Text that is not exactly one board. It displays the line, the column and the cause, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBoardError {
    pub(crate) cause: Cause,
    /// `None` where the fault lies with the input as a whole.
    pub(crate) place: Option<Box<Place>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoBoard,
    SeveralBoards,
    Binary,
    LongLine,
    TooManyLines,
    StrayWord,
    /// A line of text inside a board, after this many of its numbers.
    TextInsideBoard {
        numbers: usize,
    },
    Negative,
    Decimal,
    IdOutOfRange,
    ZeroId,
    HeadingOutOfRange,
    ZeroHeading,
    RepeatedId {
        missing: Vec<FishId>,
    },
    /// A row with too few numbers or too many, so that those after it are out of place.
    OddRow {
        numbers: usize,
    },
    CutShort {
        numbers: usize,
    },
    LoneNumber,
}

impl Cause {
    pub fn at(self, place: Place) -> ParseBoardError {
        ParseBoardError {
            cause: self,
            place: Some(Box::new(place)),
        }
    }

    pub fn nowhere(self) -> ParseBoardError {
        ParseBoardError {
            cause: self,
            place: None,
        }
    }
}

/// A stretch of one line, with enough of the text around it to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: u64,
    /// From 1, in characters.
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Place {
    /// Characters kept of the marked text, and on each side of it.
    const KEPT: usize = 36;

    pub fn new(line: u64, text: &str, span: Range<usize>) -> Self {
        let head = |text: &str| match text.char_indices().nth(Self::KEPT) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        };
        let before = &text[..span.start];
        Self {
            line,
            column: before.chars().count() + 1,
            before: match before.char_indices().nth_back(Self::KEPT) {
                Some((start, cut)) => format!("…{}", &before[start + cut.len_utf8()..]),
                None => before.to_owned(),
            },
            marked: head(&text[span.clone()]),
            after: head(&text[span.end..]),
        }
    }
}

//! A fault in a board's text, in words.

use std::fmt;

use super::{Lang, disarm, join, thousands};
use crate::game::ParseBoardError;
use crate::game::read::{Cause, MAX_LINE_BYTES, MAX_LINES_WITHOUT_BOARD};

/// What is wrong, without the place.
pub fn cause(lang: Lang, error: &ParseBoardError) -> String {
    let word = error
        .place
        .as_ref()
        .map(|place| disarm(&place.marked))
        .unwrap_or_default();
    match &error.cause {
        Cause::NoBoard => lang.no_board(),
        Cause::SeveralBoards => lang.several_boards(),
        Cause::Binary => lang.binary_input(),
        Cause::LongLine => lang.long_line(thousands(MAX_LINE_BYTES as u64)),
        Cause::TooManyLines => lang.too_many_lines(thousands(MAX_LINES_WITHOUT_BOARD)),
        Cause::StrayWord => lang.stray_word(word),
        Cause::TextInsideBoard { numbers } => lang.text_inside_board(word, numbers),
        Cause::Negative => lang.negative_number(word),
        Cause::Decimal => lang.decimal_number(word),
        Cause::IdOutOfRange => lang.id_out_of_range(word),
        Cause::ZeroId => lang.zero_id(),
        Cause::HeadingOutOfRange => lang.heading_out_of_range(word),
        Cause::ZeroHeading => lang.zero_heading(),
        Cause::RepeatedId { missing } => lang.repeated_id(word, join(missing, ", ")),
        Cause::OddRow { numbers } => lang.odd_row(numbers),
        Cause::CutShort { numbers } => lang.cut_short(numbers),
        Cause::LoneNumber => lang.lone_number(word),
    }
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(
                f,
                "{}: ",
                Lang::En.line_and_column(place.line, place.column)
            )?;
        }
        f.write_str(&cause(Lang::En, self))
    }
}

impl std::error::Error for ParseBoardError {}

//! The forgiving path: 32 numbers make a board, whatever separates them and however they are
//! spread over lines. The layout matters only for naming the likeliest cause of a fault.

use std::ops::Range;

use super::{Cause, ParseBoardError, Place};
use crate::game::{Board, Fish, FishId, Heading};

/// A line of text with this many numbers may hold a row, so it is not skipped as a title.
const NUMBERS_IN_A_ROW: usize = 8;

/// The board being read.
#[derive(Default)]
pub struct Draft {
    fish: Vec<Fish>,
    /// An id still waiting for its heading.
    id: Option<FishId>,
    /// The first id seen twice. It is reported once the board is whole and the missing ids known.
    repeat: Option<Place>,
    /// The first 0. Whether it comes of counting from 0 is known only once the board is whole.
    zero: Option<ParseBoardError>,
    /// The first row that split a pair: the likelier cause of any bad value after it.
    odd_row: Option<ParseBoardError>,
    /// How many rows have had their 8 numbers, and the fault of the first that has not.
    full_rows: usize,
    uneven_row: Option<ParseBoardError>,
    /// The latest line with numbers, and where the last of them is.
    last_row: Row,
    /// Where the board ended if its one empty line was meant to end it.
    cut_at_gap: Option<ParseBoardError>,
    gaps: usize,
}

#[derive(Default)]
struct Row {
    line: u64,
    text: String,
    last_number: Range<usize>,
    numbers: usize,
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.numbers() == 0
    }

    fn numbers(&self) -> usize {
        2 * self.fish.len() + usize::from(self.id.is_some())
    }

    pub fn read_line(
        &mut self,
        line: u64,
        text: &str,
        boards: &mut Vec<Board>,
    ) -> Result<(), ParseBoardError> {
        self.read_numbers(line, text, boards)
            .map_err(|later| self.zero_fault().unwrap_or(later))
    }

    fn read_numbers(
        &mut self,
        line: u64,
        text: &str,
        boards: &mut Vec<Board>,
    ) -> Result<(), ParseBoardError> {
        refuse_binary(line, text)?;
        let place = |span: &Range<usize>| Place::new(line, text, span.clone());
        let spans: Vec<Range<usize>> = words(text).collect();
        let (Some(first), Some(last)) = (spans.first(), spans.last()) else {
            return Ok(());
        };
        if is_title(text, &spans) {
            return match self.numbers() {
                0 => Ok(()),
                1 => Err(self.cut_short()),
                numbers => Err(Cause::TextInsideBoard { numbers }.at(place(first))),
            };
        }
        if self.numbers() == 1 && self.last_row.numbers == 1 && spans.len() > 1 {
            return Err(self.cut_short());
        }
        if !self.is_empty() && line > self.last_row.line + 1 {
            self.gaps += 1;
            self.cut_at_gap = (self.gaps == 1).then(|| self.cut_short());
        }
        let numbers = spans.len();
        let row_fault = || Cause::OddRow { numbers }.at(place(&(first.start..last.end)));
        match numbers {
            NUMBERS_IN_A_ROW => self.full_rows += 1,
            _ => _ = self.uneven_row.get_or_insert_with(row_fault),
        }
        if let 7 | 9 = numbers {
            self.odd_row.get_or_insert_with(row_fault);
        }
        for span in &spans {
            let value = number(&text[span.clone()]).map_err(|cause| cause.at(place(span)))?;
            if self.is_empty() && span == last && value > 16 {
                return Err(Cause::LoneNumber.at(place(span)));
            }
            if let Err(cause) = self.push(value, || place(span)) {
                return Err(self.odd_row.take().unwrap_or_else(|| cause.at(place(span))));
            }
            if self.numbers() == 32 {
                boards.push(self.complete()?);
            }
        }
        if !self.is_empty() {
            self.last_row.text.replace_range(.., text);
            self.last_row.line = line;
            self.last_row.last_number = last.clone();
            self.last_row.numbers = spans.len();
        }
        Ok(())
    }

    /// The input has ended.
    pub fn finish(mut self) -> Result<(), ParseBoardError> {
        if self.is_empty() {
            Ok(())
        } else {
            let fault = self.zero_fault().or_else(|| self.row_fault());
            Err(fault.unwrap_or_else(|| self.cut_short()))
        }
    }

    /// The row that is unlike three full ones, unless the board only ends early in it.
    fn row_fault(&mut self) -> Option<ParseBoardError> {
        let is_among_full = self.full_rows >= 3 && self.last_row.numbers >= NUMBERS_IN_A_ROW;
        self.uneven_row.take().filter(|_| is_among_full)
    }

    /// The fault of its first 0. A board that also holds the highest value does not count from 0.
    fn zero_fault(&mut self) -> Option<ParseBoardError> {
        let mut fault = self.zero.take()?;
        let has_eight =
            (self.fish.iter()).any(|fish| Some(fish.heading) == Heading::from_number(8));
        let has_sixteen = FishId::new(16).is_some_and(|id| self.has(id));
        fault.cause = match fault.cause {
            Cause::ZeroHeading if has_eight => Cause::HeadingOutOfRange,
            Cause::ZeroId if has_sixteen => Cause::IdOutOfRange,
            cause => cause,
        };
        Some(fault)
    }

    fn push(&mut self, value: u8, place: impl Fn() -> Place) -> Result<(), Cause> {
        if value == 0 {
            let cause = self.id.map_or(Cause::ZeroId, |_| Cause::ZeroHeading);
            let fault = self.odd_row.take().unwrap_or_else(|| cause.at(place()));
            self.zero.get_or_insert(fault);
        }
        // Reading goes on past a 0, as if it were 1.
        let value = value.max(1);
        match self.id.take() {
            None => {
                let id = FishId::new(value).ok_or(Cause::IdOutOfRange)?;
                if self.repeat.is_none() && self.has(id) {
                    self.repeat = Some(place());
                }
                self.id = Some(id);
            }
            Some(id) => {
                let heading = Heading::from_number(value).ok_or(Cause::HeadingOutOfRange)?;
                self.fish.push(Fish { id, heading });
            }
        }
        Ok(())
    }

    fn has(&self, id: FishId) -> bool {
        self.fish.iter().any(|fish| fish.id == id)
    }

    fn complete(&mut self) -> Result<Board, ParseBoardError> {
        if let Some(fault) = self.zero_fault() {
            return Err(fault);
        }
        let Some(board) = Board::new(std::array::from_fn(|cell| self.fish[cell])) else {
            let missing = FishId::all().filter(|&id| !self.has(id)).collect();
            let repeated = ParseBoardError {
                cause: Cause::RepeatedId { missing },
                place: self.repeat.take().map(Box::new),
            };
            let layout = self.cut_at_gap.take().or_else(|| self.row_fault());
            return Err(layout.unwrap_or(repeated));
        };
        self.fish.clear();
        (self.odd_row, self.cut_at_gap, self.gaps) = (None, None, 0);
        (self.full_rows, self.uneven_row) = (0, None);
        Ok(board)
    }

    fn cut_short(&self) -> ParseBoardError {
        let Row {
            line,
            text,
            last_number,
            ..
        } = &self.last_row;
        let cause = match self.numbers() {
            1 => Cause::LoneNumber,
            numbers => Cause::CutShort { numbers },
        };
        cause.at(Place::new(*line, text, last_number.clone()))
    }
}

pub fn refuse_binary(line: u64, text: &str) -> Result<(), ParseBoardError> {
    match text.find(|c: char| c.is_ascii_control() && !is_separator(c)) {
        Some(at) => Err(Cause::Binary.at(Place::new(line, text, at..at + 1))),
        None => Ok(()),
    }
}

fn is_separator(c: char) -> bool {
    match c {
        ',' | ';' | '/' | '|' | '，' => true,
        '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`' => true,
        // Invisible: blogs' zero-width space, the BOM of a joined file, DOS's end of file.
        '\u{200b}' | '\u{feff}' | '\u{1a}' => true,
        _ => c.is_whitespace(),
    }
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split(is_separator)
        .filter(|word| !word.is_empty())
        .map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            start..start + word.len()
        })
}

fn is_title(text: &str, words: &[Range<usize>]) -> bool {
    let numbers = || {
        words
            .iter()
            .filter(|&span| number(&text[span.clone()]).is_ok())
            .count()
    };
    let start = &text[words[0].start..];
    // A title in a legacy encoding arrives as replacement characters.
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    start.starts_with('#') || (start.starts_with(is_letter) && numbers() < NUMBERS_IN_A_ROW)
}

/// A whole number, with anything above 255 read as 255: all of those are out of range alike.
fn number(word: &str) -> Result<u8, Cause> {
    let is_numeric =
        |word: &str| word.contains(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok();
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(word.parse().unwrap_or(u8::MAX))
    } else if word.strip_prefix(['-', '−']).is_some_and(is_numeric) {
        Err(Cause::Negative)
    } else if word.contains('.') && is_numeric(word) {
        Err(Cause::Decimal)
    } else {
        Err(Cause::StrayWord)
    }
}

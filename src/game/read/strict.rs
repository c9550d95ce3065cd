//! The fast path: four lines of four pairs with single spaces, ended by LF or CRLF.
//!
//! It is fast because the one thing that cannot be predicted, whether an id has one digit or two,
//! is handled by arithmetic, not by a branch. It never reports a fault: it declines, and the loose
//! reader takes the same bytes.

use crate::game::{Board, Fish, FishId, Heading};

/// The most lines that one call takes: an empty one, then the board.
pub const MAX_LINES: u64 = 5;
/// More than any board in this form needs, so that reads inside it need no bounds checks.
const WINDOW: usize = 128 + 8;

/// The board that `bytes` starts with, the bytes after it, and how many lines it took.
#[inline]
pub fn board(bytes: &[u8]) -> Option<(Board, &[u8], u64)> {
    let window: &[u8; WINDOW] = bytes.first_chunk()?;
    let word = |at: usize| {
        let bytes = window[at % 128..].first_chunk().expect("8 bytes of slack");
        u64::from_le_bytes(*bytes)
    };
    let mut at = line_end(word(0)).unwrap_or(0);
    let lines = if at == 0 { 4 } else { MAX_LINES };
    let mut cells = [Fish {
        id: FishId::FIRST,
        heading: Heading::Up,
    }; 16];
    for (index, fish) in cells.iter_mut().enumerate() {
        let text = word(at);
        // Of the two bytes allowed second, a digit has bit 4 set and a space has not.
        let wide = (text >> 12 & 1) as u8;
        let [units, space, heading, after, ..] = (text >> (8 * wide)).to_le_bytes();
        let units = units.wrapping_sub(b'0');
        let tens_is_one = (wide == 0) | (text as u8 == b'1');
        if !(tens_is_one & (units < 10) & (space == b' ')) {
            return None;
        }
        *fish = Fish {
            id: FishId::new(10 * wide + units)?,
            heading: Heading::from_number(heading.wrapping_sub(b'0'))?,
        };
        at += 3 + usize::from(wide);
        at += match index % 4 {
            3 => line_end(text >> (8 * (3 + wide)))?,
            _ => (after == b' ').then_some(1)?,
        };
    }
    Some((Board::new(cells)?, &bytes[at..], lines))
}

/// The length of the line end, with at most one space before it, that `text` starts with.
#[inline]
fn line_end(text: u64) -> Option<usize> {
    match text.to_le_bytes() {
        [b'\n', ..] => Some(1),
        [b'\r' | b' ', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

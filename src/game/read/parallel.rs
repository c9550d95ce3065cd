//! The fast path on several threads.
//!
//! Nothing in the text marks where a board starts. But every board has the same number of
//! digits, so in a file that a program wrote each takes the same number of bytes. That gives a guess
//! at where to cut. A piece is kept only if the one before it ended just where it starts, so a wrong
//! guess costs time and changes nothing.

use rayon::prelude::*;

use super::strict;
use crate::game::Board;

/// Read first, to learn a board's length: enough boards that an odd first one rounds away.
const SAMPLE_BYTES: usize = 1024;
/// Some 50 µs of work: far more than handing it to a thread, and little to wait for at the end.
pub const PIECE_BOARDS: usize = 512;

struct Piece {
    start: usize,
    end: usize,
    lines: u64,
    boards: Vec<Board>,
}

impl Piece {
    /// The boards from `start` on, as far as `length` bytes or the first that is not in the usual form.
    fn read(bytes: &[u8], start: usize, length: usize) -> Self {
        let limit = bytes.len().min(start + length + strict::LOOKAHEAD);
        let mut boards = Vec::with_capacity(PIECE_BOARDS);
        let (rest, lines) = strict::boards(&bytes[start..limit], &mut boards);
        Self {
            start,
            end: limit - rest.len(),
            lines,
            boards,
        }
    }
}

/// As [`strict::boards`], though it may stop sooner.
pub fn boards<'a>(bytes: &'a [u8], boards: &mut Vec<Board>) -> (&'a [u8], u64) {
    let sample = Piece::read(bytes, 0, SAMPLE_BYTES);
    if sample.boards.is_empty() {
        return (bytes, 0);
    }
    let length = PIECE_BOARDS * sample.end.div_ceil(sample.boards.len());
    let starts = (sample.end..bytes.len()).into_par_iter().step_by(length);
    let pieces: Vec<Piece> = starts
        .map(|start| Piece::read(bytes, start, length))
        .collect();
    let (mut end, mut lines) = (0, 0);
    for piece in std::iter::once(sample).chain(pieces) {
        if piece.start != end {
            break;
        }
        boards.extend(piece.boards);
        (end, lines) = (piece.end, lines + piece.lines);
    }
    (&bytes[end..], lines)
}

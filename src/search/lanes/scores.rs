//! Each board's best score so far.
//!
//! This is the one step that vectors cannot do, since several lanes may belong to one board. So
//! only lanes whose search ends are noted, and the notes are folded in one tight loop later.

use fearless_simd::prelude::*;

use super::count;
use super::stack::{BEST, BOARD_HIGH, BOARD_LOW, Lanes, MAX_LANES};
use crate::search::SHARE;

const MOST_NOTES: usize = 1024;

pub struct Scores {
    by_board: [u8; SHARE],
    /// Board's high byte, board's low byte, score.
    notes: [[u8; MOST_NOTES + MAX_LANES]; 3],
    noted: usize,
}

impl Scores {
    pub fn new() -> Self {
        Self {
            by_board: [0; _],
            notes: [[0; _]; 3],
            noted: 0,
        }
    }

    /// Sets the scores of the boards from `first` on.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, first: usize, scores: S::u8s) {
        scores.store_slice(&mut self.by_board[first..][..S::u8s::LEN]);
    }

    #[inline(always)]
    pub fn note<S: Simd>(&mut self, lanes: &Lanes<S>, ended: S::mask8s) {
        if self.noted > MOST_NOTES {
            self.fold();
        }
        for (notes, column) in self.notes.iter_mut().zip([BOARD_HIGH, BOARD_LOW, BEST]) {
            lanes[column]
                .compress(ended)
                .store_slice(&mut notes[self.noted..][..S::u8s::LEN]);
        }
        self.noted += count::<S>(ended);
    }

    /// Brings the scores up to date, and returns them.
    #[inline(never)]
    pub fn fold(&mut self) -> &[u8] {
        let [high, low, score] = &self.notes;
        let mut boards = [0u16; MOST_NOTES + MAX_LANES];
        for ((board, &high), &low) in boards[..self.noted].iter_mut().zip(high).zip(low) {
            *board = u16::from_be_bytes([high, low]);
        }
        // Neighbouring notes often share a board and would wait on each other, so four far-apart
        // ones are taken at a time. Taking the last one twice does no harm.
        let quarter = self.noted.div_ceil(4);
        for first in 0..quarter {
            for part in 0..4 {
                let note = (first + part * quarter).min(self.noted - 1);
                let best = &mut self.by_board[usize::from(boards[note]) % SHARE];
                *best = score[note].max(*best);
            }
        }
        self.noted = 0;
        &self.by_board
    }
}

//! Positions stored as columns, and the stack of those still to be expanded.

use fearless_simd::prelude::*;

use crate::game::Board;

/// The lanes of the widest vector.
pub const MAX_LANES: usize = 64;
pub const VECTORS_PER_BATCH: usize = 4;

/// One position in each lane, as one vector for each column.
///
/// ```text
///               lane 0     lane 1    …
/// fish 1     │ ehhhcccc │ ehhhcccc │    e: eaten; such a fish stands for the cell it left empty
///   ⋮        │          │          │    h: heading
/// fish 16    │ ehhhcccc │ ehhhcccc │    c: cell
/// BOARD_HIGH │          │          │    which board of the share this position belongs to
/// BOARD_LOW  │          │          │
/// BEST       │ 1..=136  │ 1..=136  │    the best score seen on the way here, side jumps included
/// SHARK      │ 0hhhcccc │ 0hhhcccc │    the fish under it is marked eaten when the round starts
/// SCORE      │ 1..=136  │ 1..=136  │
/// ```
pub type Lanes<S> = [<S as Simd>::u8s; COLUMNS];

pub const BOARD_HIGH: usize = 16;
pub const BOARD_LOW: usize = 17;
pub const BEST: usize = 18;
pub const SHARK: usize = 19;
pub const SCORE: usize = 20;
pub const COLUMNS: usize = 21;

/// A batch pushes at most three times what it popped, all of it deeper than the shallowest position
/// popped. So at most 16 such pushes are on the stack at once. The odd number of cache lines
/// spreads the columns over the cache's sets.
const CAPACITY: usize = (16 * 3 * VECTORS_PER_BATCH + 3) * MAX_LANES;
const SPAN: usize = (COLUMNS - 1) * CAPACITY + MAX_LANES;

pub struct Stack {
    /// Column after column.
    bytes: Vec<u8>,
    len: usize,
}

/// A vector's worth of positions, left in place: there are too few registers for all the columns.
#[derive(Clone, Copy)]
pub struct Popped<'a> {
    bytes: &'a [u8; SPAN],
    /// Lanes after these hold leftovers.
    pub count: usize,
}

impl Popped<'_> {
    #[inline(always)]
    pub fn column<S: Simd>(self, simd: S, column: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.bytes[column * CAPACITY..][..S::u8s::LEN])
    }
}

impl Stack {
    pub fn new() -> Self {
        Self {
            bytes: vec![0; COLUMNS * CAPACITY],
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Writes one column of the positions that the next [`Self::grow`] pushes.
    #[inline(always)]
    pub fn write<S: Simd>(&mut self, column: usize, values: S::u8s) {
        let bytes: &mut [u8; SPAN] = self.bytes[self.len..]
            .first_chunk_mut()
            .expect("see CAPACITY");
        values.store_slice(&mut bytes[column * CAPACITY..][..S::u8s::LEN]);
    }

    #[inline(always)]
    pub fn grow(&mut self, count: usize) {
        self.len += count;
    }

    #[inline(always)]
    pub fn pop(&mut self, most: usize) -> Popped<'_> {
        let count = self.len.min(most);
        self.len -= count;
        Popped {
            bytes: self.bytes[self.len..].first_chunk().expect("see CAPACITY"),
            count,
        }
    }
}

/// The fish of a vector's worth of boards, one board in each lane.
#[inline(always)]
pub fn columns_of<S: Simd>(simd: S, boards: &[Board]) -> [S::u8s; 16] {
    let width = S::u8s::LEN;
    let mut vectors = [S::u8s::splat(simd, 0); 16];
    for (vector, boards) in vectors
        .iter_mut()
        .zip(boards[..width].chunks_exact(width / 16))
    {
        *vector = S::u8s::from_fn(simd, |byte| {
            boards[byte / 16].placements()[byte % 16].bits()
        });
    }
    // Each pass sorts the bytes by one more bit of their fish's index.
    for _ in 0..4 {
        let unsorted = vectors;
        for pair in 0..8 {
            (vectors[pair], vectors[pair + 8]) =
                unsorted[2 * pair].deinterleave(unsorted[2 * pair + 1]);
        }
    }
    vectors
}

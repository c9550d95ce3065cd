//! Positions stored as columns, and the stack of those still to be expanded.

use fearless_simd::prelude::*;

use crate::game::Board;

/// The lanes of the widest vector.
pub const MAX_LANES: usize = 64;
pub const VECTORS_PER_BATCH: usize = 4;

/// A batch pushes at most three times what it popped, all of it one meal deeper than the shallowest
/// position popped. So at most 16 such pushes are on the stack, over the last boards admitted.
/// The odd number of cache lines spreads the columns over the cache's sets.
const CAPACITY: usize = (16 * 3 * VECTORS_PER_BATCH + 3) * MAX_LANES;

/// One position in each lane.
///
/// ```text
///              lane 0     lane 1     …  lane 63
/// fish 1     │ ehhhcccc │ ehhhcccc │ …     e: eaten; such a fish stands for the cell it left empty
///   ⋮        │          │          │       h: heading
/// fish 16    │ ehhhcccc │ ehhhcccc │ …     c: cell
/// shark      │ 0hhhcccc │ 0hhhcccc │ …     the fish under it is marked eaten when the round starts
/// score      │ 1..=136  │ 1..=136  │ …
/// board      │ high     │ high     │ …     which board of the share this position belongs to
///            │ low      │ low      │ …
/// ```
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd> {
    pub fish: [S::u8s; 16],
    pub shark: S::u8s,
    pub score: S::u8s,
    pub board: [S::u8s; 2],
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        let zero = S::u8s::splat(simd, 0);
        Self {
            fish: [zero; 16],
            shark: zero,
            score: zero,
            board: [zero; 2],
        }
    }

    /// Lane `n` of the result is lane `lanes[n]` of this.
    #[inline(always)]
    pub fn picked(&self, lanes: S::u8s) -> Self {
        let mut picked = *self;
        for column in picked.columns_mut() {
            *column = column.swizzle_dyn(lanes);
        }
        picked
    }

    #[inline(always)]
    fn columns_mut(&mut self) -> [&mut S::u8s; COLUMNS] {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = &mut self.fish;
        let [high, low] = &mut self.board;
        [
            a,
            b,
            c,
            d,
            e,
            f,
            g,
            h,
            i,
            j,
            k,
            l,
            m,
            n,
            o,
            p,
            &mut self.shark,
            &mut self.score,
            high,
            low,
        ]
    }
}

const COLUMNS: usize = 20;

pub struct Stack {
    columns: Box<[[u8; CAPACITY]; COLUMNS]>,
    len: usize,
}

impl Stack {
    pub fn new() -> Self {
        // Through a vector, so that it comes zeroed from the system and unused pages cost nothing.
        let columns = vec![0; CAPACITY * COLUMNS];
        let columns: Vec<[u8; CAPACITY]> = columns.as_chunks().0.to_vec();
        Self {
            columns: columns.try_into().expect("the length is COLUMNS"),
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Pushes the first `count` lanes.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, lanes: &Lanes<S>, count: usize) {
        let mut lanes = *lanes;
        let top = self.len;
        for (column, values) in self.columns.iter_mut().zip(lanes.columns_mut()) {
            values.store_slice(&mut column[top..][..S::u8s::LEN]);
        }
        self.len += count;
    }

    /// Pops as many positions as fit, and says how many. Lanes after those hold leftovers.
    #[inline(always)]
    pub fn pop<S: Simd>(&mut self, simd: S) -> (Lanes<S>, usize) {
        let count = self.len.min(S::u8s::LEN);
        self.len -= count;
        let mut lanes = Lanes::<S>::zero(simd);
        for (column, values) in self.columns.iter().zip(lanes.columns_mut()) {
            *values = S::u8s::from_slice(simd, &column[self.len..][..S::u8s::LEN]);
        }
        (lanes, count)
    }
}

/// The fish of up to a vector's worth of boards, one board in each lane.
#[inline(always)]
pub fn columns_of<S: Simd>(simd: S, boards: &[Board]) -> [S::u8s; 16] {
    let width = S::u8s::LEN;
    let mut rows = [[0; 16]; MAX_LANES];
    for (row, board) in rows.iter_mut().zip(boards) {
        *row = board.placements().map(|placement| placement.bits());
    }
    let mut vectors = [S::u8s::splat(simd, 0); 16];
    for (vector, bytes) in vectors
        .iter_mut()
        .zip(rows.as_flattened().chunks_exact(width))
    {
        *vector = S::u8s::from_slice(simd, bytes);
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

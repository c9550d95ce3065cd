//! The best score of one board.
//!
//! It is fast because a whole position is one 16-byte vector, a byte for each fish. A fish's turn
//! and step is one shuffle of a table, and its swap is one compare, so a round has no branch and
//! never waits on memory. A shark that faces a wall is scored without moving the fish.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::tables::{CELL, EATEN, LANES, ROOM, STRIDE, for_each_fish, swim, table};
use crate::game::{Board, Cell, Placement};

/// A fish's byte after its move: by the shark's cell, the byte's high half, then its low half.
/// An eaten fish stays put, and stands for the empty cell it left.
static SWIM: [[[u8; 16]; 16]; 16] = table!(16, |shark| table!(16, |high| table!(16, |cell| {
    let fish = high << 4 | cell;
    if fish >= EATEN {
        fish
    } else {
        swim(Placement::from_bits(fish), Some(Cell::from_bits(shark))).bits()
    }
})));

/// Each meal leaves at most two other jumps waiting, and one more slot is written but not kept.
const MOST_WAITING: usize = 2 * 16;

/// A position in which the shark has room ahead. The fish under it is not yet marked eaten.
#[derive(Clone, Copy)]
struct Waiting {
    fish: [u8; 16],
    shark: Placement,
    score: u8,
}

/// The largest sum of ids that the shark can eat on `board`.
pub fn solve(board: &Board) -> u8 {
    solve_at(Level::new(), board)
}

/// [`solve`] with the vector instructions of `level`.
pub fn solve_at(level: Level, board: &Board) -> u8 {
    dispatch!(level, simd => search(simd, board.placements().map(Placement::bits)))
}

#[inline(always)]
fn search<S: Simd>(simd: S, fish: [u8; 16]) -> u8 {
    let (mut best, shark) = occupant(simd, &fish, Cell::START.index() as u8);
    let shark = Placement::from_bits(shark);
    if ROOM[shark.index()] == 0 {
        return best;
    }
    let mut stack = [Waiting {
        fish,
        shark,
        score: best,
    }; MOST_WAITING];
    let mut waiting = 1;
    while waiting > 0 {
        waiting -= 1;
        let Waiting { fish, shark, score } = stack[waiting];
        let fish = move_fish(simd, &fish, shark.cell());
        let mut target = shark.bits();
        for length in 1..=3 {
            target = target.wrapping_add(STRIDE[shark.heading() as usize]);
            let (id, prey) = occupant(simd, &fish, target & CELL);
            let possible = (length <= ROOM[shark.index()]) & (prey < EATEN);
            let (shark, score) = (Placement::from_bits(prey), score + id * u8::from(possible));
            best = best.max(score);
            stack[waiting] = Waiting { fish, shark, score };
            waiting += usize::from(possible & (ROOM[shark.index()] > 0));
        }
    }
    best
}

/// The id and the byte of the fish in `cell`. Counting the eaten, there is always exactly one.
#[inline(always)]
fn occupant<S: Simd>(simd: S, fish: &[u8; 16], cell: u8) -> (u8, u8) {
    let is_there = (u8x16::from_slice(simd, fish) & CELL).simd_eq(cell);
    let index = is_there.to_bitmask().trailing_zeros() as u8 % 16;
    (index + 1, fish[usize::from(index)])
}

#[inline(always)]
fn move_fish<S: Simd>(simd: S, fish: &[u8; 16], shark: Cell) -> [u8; 16] {
    let lanes = u8x16::from_slice(simd, &LANES[..16]);
    let fish = u8x16::from_slice(simd, fish);
    let mut cells = fish & CELL;
    let mut fish = cells
        .simd_eq(shark.index() as u8)
        .select(fish | EATEN, fish);
    let highs = (fish >> 4).to_array();
    for_each_fish!(|n| {
        let from = cells.swizzle_dyn_within_blocks(u8x16::splat(simd, n as u8));
        let table = u8x16::from_slice(simd, &SWIM[shark.index()][usize::from(highs[n] % 16)]);
        let moved = table.swizzle_dyn_within_blocks(from);
        let to = moved & CELL;
        let is_mover = lanes.simd_eq(n as u8);
        cells = cells.simd_eq(to).select(from, is_mover.select(to, cells));
        fish = is_mover.select(moved, fish);
    });
    (fish & !CELL | cells).to_array()
}

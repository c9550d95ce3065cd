//! The fast path: four lines of eight numbers, with nothing but spaces, LF and CRLF around them.
//!
//! It is fast because it never steps from number to number. Vector compares sort the bytes of two
//! rows at once, bit masks check the layout, and a compress gathers the values. It reports no
//! faults: it declines, and the loose reader takes the same bytes.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x16, u8x64};

use crate::game::{Board, Placement};

/// The most lines that one board takes here: an empty one, then its four.
pub const MAX_LINES: u64 = 5;
/// The most bytes after a board that must be there for it to be taken. No board is this short.
pub const LOOKAHEAD: usize = 64;

/// Adds the boards that `bytes` starts with. Returns the bytes after them and the lines they took.
pub fn boards<'a>(bytes: &'a [u8], boards: &mut Vec<Board>) -> (&'a [u8], u64) {
    dispatch!(Level::new(), simd => scan(simd, bytes, boards))
}

#[inline(always)]
fn scan<'a, S: Simd>(simd: S, mut bytes: &'a [u8], boards: &mut Vec<Board>) -> (&'a [u8], u64) {
    let mut lines = 0;
    loop {
        let (rest, board_lines) = match bytes {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => (rest, MAX_LINES),
            _ => (bytes, 4),
        };
        if let Some((top, rest)) = two_rows(simd, rest)
            && let Some((bottom, rest)) = two_rows(simd, rest)
            && let Some(board) = board(simd, top, bottom)
        {
            boards.push(board);
            lines += board_lines;
            bytes = rest;
        } else {
            return (bytes, lines);
        }
    }
}

/// The 16 numbers of two lines, and the bytes after them.
#[inline(always)]
fn two_rows<S: Simd>(simd: S, bytes: &[u8]) -> Option<(u8x16<S>, &[u8])> {
    let window: &[u8; 65] = bytes.first_chunk()?;
    let this = u8x64::from_slice(simd, &window[..64]);
    let next = u8x64::from_slice(simd, &window[1..]);

    // Each of these has a bit for each byte. Without AVX-512, LLVM works on them a bit at a time,
    // which doubles the cost of a board, unless `black_box` hides that they came from vectors.
    let bits = |mask: mask8x64<S>| black_box(mask.to_bitmask());
    let digits = bits((this - b'0').simd_lt(10));
    let line_feeds = bits(this.simd_eq(b'\n'));
    let blanks = bits(this.simd_eq(b' ')) | bits(this.simd_eq(b'\r')) & line_feeds >> 1;
    let starts = digits & !(digits << 1);
    let refused = !(digits | line_feeds | blanks) | digits & digits >> 1 & digits >> 2;
    let one_row = line_feeds ^ line_feeds.checked_sub(1)?;
    let later_feeds = line_feeds & !one_row;
    let both_rows = later_feeds ^ later_feeds.checked_sub(1)?;
    if refused & both_rows != 0
        || (starts & one_row).count_ones() != 8
        || (starts & both_rows).count_ones() != 16
    {
        return None;
    }

    // Values count from b'0' here. Two digits that do not start with 1 become 0, which no id or
    // heading is.
    let teens = this
        .simd_eq(b'1')
        .select(next + 10, u8x64::splat(simd, b'0'));
    let values = (next - b'0').simd_lt(10).select(teens, this);
    let values = mask8x64::from_bitmask(simd, starts).select(values, u8x64::splat(simd, 0));
    // No two numbers start side by side, so bytes can be merged in pairs. That halves the compress.
    let (low, high) = values.split();
    let (even, odd) = low.deinterleave(high);
    let values = (even | odd).compress((even | odd).simd_ge(b'0'));
    let rest = &bytes[both_rows.count_ones() as usize..];
    Some((values.split().0 - b'0', rest))
}

#[inline(always)]
fn board<S: Simd>(simd: S, top: u8x16<S>, bottom: u8x16<S>) -> Option<Board> {
    const UNPLACED: u8 = u8::MAX;
    let lanes = u8x16::from_fn(simd, |lane| lane as u8);
    let (ids, headings) = top.deinterleave(bottom);
    let (fish, headings) = (ids - 1, headings - 1);
    let by_cell = headings << 4 | lanes;

    // Each lane takes the cell that holds its fish. A wide vector tries four cells at a time for each.
    let (fish, by_cell) = (u8x64::block_splat(fish), u8x64::block_splat(by_cell));
    let mut by_fish = u8x64::splat(simd, UNPLACED);
    for round in 0..4 {
        let cell = u8x64::from_fn(simd, |lane| ((lane + lane / 16 + 4 * round) % 16) as u8);
        let is_here = fish
            .swizzle_dyn_within_blocks(cell)
            .simd_eq(u8x64::block_splat(lanes));
        by_fish = is_here.select(by_cell.swizzle_dyn_within_blocks(cell), by_fish);
    }
    let (upper, lower) = by_fish.split();
    let (even, odd) = upper.min(lower).split();
    let by_fish = even.min(odd);

    // A repeated id, or one out of range, leaves some other fish unplaced.
    if (headings.simd_ge(8) | by_fish.simd_eq(UNPLACED)).any_true() {
        return None;
    }
    Some(Board::from_distinct(
        by_fish.to_array().map(Placement::from_bits),
    ))
}

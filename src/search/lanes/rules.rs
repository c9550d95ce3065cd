//! The rules, on every lane at once.

use fearless_simd::prelude::*;

use super::stack::{Lanes, Popped, SHARK};
use crate::game::{Cell, Heading, Placement};
use crate::search::tables::{CELL, EATEN, LANES, ROOM, STRIDE, for_each_fish, swim, table};

/// Where a fish goes if the shark is not in its way.
const FIRST_CHOICE: [u8; 128] = table!(128, |fish| swim(Placement::from_bits(fish), None).bits());
/// Where it goes if the shark is in that cell. There is one shark, so no third choice is needed.
const SECOND_CHOICE: [u8; 128] = table!(128, |fish| swim(
    Placement::from_bits(fish),
    Some(Cell::from_bits(FIRST_CHOICE[fish as usize]))
)
.bits());

/// The headings that lead from a cell into the sea are consecutive: this is the first of them.
const ARC_START: [u8; 16] = table!(16, |cell| arc_start(Cell::from_bits(cell)));
/// How many they are: 3 in a corner, 5 on a side, 8 inside.
const ARC_LENGTH: [u8; 16] = table!(16, |cell| arc_length(Cell::from_bits(cell)));
/// Indexed like [`STRIDE`]: what turns a cell into the placement one step on.
const MOVE: [u8; 16] = table!(16, |heading| {
    Placement::new(Cell::START, Heading::from_bits(heading))
        .bits()
        .wrapping_add(STRIDE[heading as usize])
});

const fn arc_start(cell: Cell) -> u8 {
    let mut heading = 7;
    while heading > 0
        && !(cell.step(Heading::from_bits(heading)).is_some()
            && cell.step(Heading::from_bits(heading - 1)).is_none())
    {
        heading -= 1;
    }
    heading
}

const fn arc_length(cell: Cell) -> u8 {
    let mut length = 0;
    while length < 8
        && cell
            .step(Heading::from_bits(arc_start(cell) + length))
            .is_some()
    {
        length += 1;
    }
    length
}

/// What one jump leads to.
#[derive(Clone, Copy)]
pub struct Jump<S: Simd> {
    pub shark: S::u8s,
    /// The id eaten, or 0 where there is no such jump.
    pub gain: S::u8s,
    /// There is such a jump, and the shark does not face a wall after it.
    pub goes_on: S::mask8s,
}

pub struct Rules<S: Simd> {
    pub simd: S,
    /// 0, 1, 2, …
    pub lane: S::u8s,
}

impl<S: Simd> Rules<S> {
    /// Whether a 128-entry table fits in two vectors. Otherwise lookups have 16 entries.
    const WIDE: bool = S::u8s::LEN == 64;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            simd,
            lane: S::u8s::from_slice(simd, &LANES[..S::u8s::LEN]),
        }
    }

    #[inline(always)]
    pub fn first_meal(&self, fish: &[S::u8s; 16]) -> Jump<S> {
        let corner = self.splat(0);
        let mut prey = corner;
        for_each_fish!(|n| {
            prey = (fish[n] & CELL)
                .simd_eq(corner)
                .select(fish[n] | n as u8, prey);
        });
        self.eat(prey, corner, S::mask8s::splat(self.simd, true))
    }

    /// Moves every fish into `moved`, then tries jumps of one, two and three cells.
    #[inline(always)]
    pub fn round(&self, popped: Popped<'_>, moved: &mut Lanes<S>) -> [Jump<S>; 3] {
        let shark = popped.column(self.simd, SHARK);
        let shark_cell = shark & CELL;
        let mut cells = [shark; 16];
        for_each_fish!(|n| {
            cells[n] = popped.column(self.simd, n) & CELL;
        });
        for_each_fish!(|n| {
            let (from, fish) = (cells[n], popped.column(self.simd, n));
            let lives = fish.simd_lt(EATEN) & from.simd_ne(shark_cell);
            let fish = lives.select(self.swim(from, fish, shark_cell), from | EATEN);
            let to = fish & CELL;
            // Its cell may change again. Until the round is over, its index takes that place.
            moved[n] = fish & !CELL | n as u8;
            for_each_fish!(|other| {
                cells[other] = if other == n {
                    to
                } else {
                    cells[other].simd_eq(to).select(from, cells[other])
                };
            });
        });

        let stride = self.lookup(&STRIDE, shark >> 4);
        let near = shark_cell + stride;
        let targets = [near, near + stride, near + stride + stride];
        let mut prey = [self.splat(EATEN); 3];
        for_each_fish!(|n| {
            for length in 0..3 {
                prey[length] = cells[n]
                    .simd_eq(targets[length])
                    .select(moved[n], prey[length]);
            }
            moved[n] = moved[n] & !CELL | cells[n];
        });
        let middle_is_inside = self.has_room(shark & !CELL | targets[0] & CELL);
        let far_is_inside = middle_is_inside & self.has_room(shark & !CELL | targets[1] & CELL);
        [
            self.eat(prey[0], targets[0], prey[0].simd_lt(EATEN)),
            self.eat(
                prey[1],
                targets[1],
                prey[1].simd_lt(EATEN) & middle_is_inside,
            ),
            self.eat(prey[2], targets[2], prey[2].simd_lt(EATEN) & far_is_inside),
        ]
    }

    /// `tag` is the prey's byte with its index in place of its cell.
    #[inline(always)]
    fn eat(&self, tag: S::u8s, cell: S::u8s, possible: S::mask8s) -> Jump<S> {
        let shark = tag & !(CELL | EATEN) | cell & CELL;
        let gain = possible.select((tag & CELL) + 1, self.splat(0));
        Jump {
            shark,
            gain,
            goes_on: possible & self.has_room(shark),
        }
    }

    /// The byte of a living fish after its move. `from` stands for the cell in `fish`.
    #[inline(always)]
    fn swim(&self, from: S::u8s, fish: S::u8s, shark_cell: S::u8s) -> S::u8s {
        if Self::WIDE {
            let first = self.wide_lookup(&FIRST_CHOICE, fish & !CELL | from);
            let second = self.wide_lookup(&SECOND_CHOICE, fish & !CELL | from);
            return (first & CELL).simd_eq(shark_cell).select(second, first);
        }
        // Headings are counted along the cell's arc. One past its end turns on to its start.
        let (start, length) = (
            self.lookup(&ARC_START, from),
            self.lookup(&ARC_LENGTH, from),
        );
        let along = self.within_arc(((fish >> 4) - start) & 7, length);
        let meets_shark = (from + self.lookup(&STRIDE, start + along)).simd_eq(shark_cell);
        let along = self.within_arc(along - Self::bytes(meets_shark), length);
        from + self.lookup(&MOVE, start + along)
    }

    #[inline(always)]
    fn within_arc(&self, along: S::u8s, length: S::u8s) -> S::u8s {
        along & Self::bytes(Self::is_less(along, length))
    }

    #[inline(always)]
    fn has_room(&self, shark: S::u8s) -> S::mask8s {
        if Self::WIDE {
            return self.wide_lookup(&ROOM, shark).simd_gt(0);
        }
        let along = ((shark >> 4) - self.lookup(&ARC_START, shark & CELL)) & 7;
        Self::is_less(along, self.lookup(&ARC_LENGTH, shark & CELL))
    }

    /// For values below 128. Signed, because x86 before AVX-512 has no unsigned comparison.
    #[inline(always)]
    fn is_less(a: S::u8s, b: S::u8s) -> S::mask8s {
        a.bitcast::<S::i8s>().simd_lt(b.bitcast::<S::i8s>())
    }

    /// 255 where true and 0 where false.
    #[inline(always)]
    fn bytes(mask: S::mask8s) -> S::u8s {
        mask.to_vector().bitcast()
    }

    #[inline(always)]
    fn lookup(&self, table: &[u8; 16], index: S::u8s) -> S::u8s {
        S::u8s::block_splat(fearless_simd::u8x16::from_slice(self.simd, table))
            .swizzle_dyn_within_blocks(index)
    }

    #[inline(always)]
    fn wide_lookup(&self, table: &[u8; 128], index: S::u8s) -> S::u8s {
        let (low, high) = table.split_at(64);
        S::u8s::from_slice(self.simd, low)
            .concat_swizzle_dyn(S::u8s::from_slice(self.simd, high), index)
    }

    #[inline(always)]
    fn splat(&self, byte: u8) -> S::u8s {
        S::u8s::splat(self.simd, byte)
    }
}

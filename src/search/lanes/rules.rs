//! The rules, on every lane at once.

use fearless_simd::prelude::*;

use crate::game::{Cell, Heading, Placement};
use crate::search::tables::{room_ahead, stride, swim, table};

const CELL: u8 = 0x0f;
const EATEN: u8 = 0x80;

/// Where a fish goes if the shark is not in its way.
const FIRST_CHOICE: [u8; 128] = table!(128, |fish| swim(Placement::from_bits(fish), None).bits());
/// Where it goes if the shark is in that cell. There is one shark, so no third choice is needed.
const SECOND_CHOICE: [u8; 128] = table!(128, |fish| swim(
    Placement::from_bits(fish),
    Some(Cell::from_bits(FIRST_CHOICE[fish as usize]))
)
.bits());
const ROOM: [u8; 128] = table!(128, |shark| room_ahead(Placement::from_bits(shark)));

/// The headings that lead from a cell into the sea are consecutive: this is the first of them.
const ARC_START: [u8; 16] = table!(16, |cell| arc_start(Cell::from_bits(cell)));
/// How many they are: 3 in a corner, 5 on a side, 8 inside.
const ARC_LENGTH: [u8; 16] = table!(16, |cell| arc_length(Cell::from_bits(cell)));
/// By heading, twice round, so that a sum of two headings needs no wrapping.
const STRIDE: [u8; 16] = table!(16, |heading| stride(Placement::new(
    Cell::START,
    Heading::from_bits(heading)
)));
const HEADING_BITS: [u8; 16] = table!(16, |heading| Placement::new(
    Cell::START,
    Heading::from_bits(heading)
)
.bits());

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

/// Repeats `$body` for each fish. Unrolled, the 16 columns can stay in registers.
macro_rules! for_each_fish {
    (|$fish:ident| $body:block) => {
        for_each_fish!($fish $body 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($fish:ident $body:block $($index:literal)*) => {
        $({ let $fish: usize = $index; $body })*
    };
}

impl<S: Simd> Rules<S> {
    /// Whether a 128-entry table fits in two vectors. Otherwise lookups have 16 entries.
    const WIDE: bool = S::u8s::LEN == 64;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        const LANES: [u8; 64] = table!(64, |lane| lane);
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

    /// Moves every fish, then tries jumps of one, two and three cells.
    #[inline(always)]
    pub fn round(&self, fish: &[S::u8s; 16], shark: S::u8s) -> ([S::u8s; 16], [Jump<S>; 3]) {
        let shark_cell = shark & CELL;
        let mut cells = *fish;
        for_each_fish!(|n| {
            cells[n] &= CELL;
        });
        // A fish's heading and eaten bit, over its index.
        let mut tags = *fish;
        for_each_fish!(|n| {
            let from = cells[n];
            let state = from.simd_eq(shark_cell).select(self.splat(EATEN), fish[n]);
            let (to, heading) = self.swim(from, state & !CELL, shark_cell);
            let lives = state.simd_lt(EATEN);
            let to = lives.select(to, from);
            tags[n] = lives.select(heading | n as u8, self.splat(EATEN));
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
                    .select(tags[n], prey[length]);
            }
            cells[n] |= tags[n] & !CELL;
        });
        let middle_is_inside = self.has_room(shark & !CELL | targets[0] & CELL);
        let far_is_inside = middle_is_inside & self.has_room(shark & !CELL | targets[1] & CELL);
        let jumps = [
            self.eat(prey[0], targets[0], prey[0].simd_lt(EATEN)),
            self.eat(
                prey[1],
                targets[1],
                prey[1].simd_lt(EATEN) & middle_is_inside,
            ),
            self.eat(prey[2], targets[2], prey[2].simd_lt(EATEN) & far_is_inside),
        ];
        (cells, jumps)
    }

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

    /// The cell a fish moves to, and its new heading bits. Meaningless for an eaten fish.
    #[inline(always)]
    fn swim(&self, from: S::u8s, heading_bits: S::u8s, shark_cell: S::u8s) -> (S::u8s, S::u8s) {
        if Self::WIDE {
            let first = self.wide_lookup(&FIRST_CHOICE, heading_bits | from);
            let second = self.wide_lookup(&SECOND_CHOICE, heading_bits | from);
            let choice = (first & CELL).simd_eq(shark_cell).select(second, first);
            return (choice & CELL, choice & !CELL);
        }
        // Headings are counted along the cell's arc. One past its end turns on to its start.
        let (start, length) = (
            self.lookup(&ARC_START, from),
            self.lookup(&ARC_LENGTH, from),
        );
        let along = self.within_arc(((heading_bits >> 4) - start) & 7, length);
        let meets_shark = (from + self.lookup(&STRIDE, start + along)).simd_eq(shark_cell);
        let along = self.within_arc(along - Self::bytes(meets_shark), length);
        (
            from + self.lookup(&STRIDE, start + along),
            self.lookup(&HEADING_BITS, start + along),
        )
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

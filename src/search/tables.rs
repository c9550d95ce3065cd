//! The rules as lookup tables, built at compile time.
//!
//! Both fast searches keep a fish as the byte `ehhh_cccc`: a [`Placement`] under an eaten bit.

use crate::game::{Cell, Heading, Placement};

/// `table!(len, |index| value)` is an array of `value` for each `u8` index, usable in a constant.
macro_rules! table {
    ($len:literal, |$index:ident| $value:expr) => {{
        let $index = 0u8;
        let mut table = [$value; $len];
        let mut $index = 1u8;
        while $index < $len {
            table[$index as usize] = $value;
            $index += 1;
        }
        table
    }};
}
pub(super) use table;

/// Repeats `$body` for each fish. Unrolled, a round stays in registers.
macro_rules! for_each_fish {
    (|$fish:ident| $body:block) => {
        for_each_fish!($fish $body 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($fish:ident $body:block $($index:literal)*) => {
        $({ let $fish: usize = $index; $body })*
    };
}
pub(super) use for_each_fish;

pub const CELL: u8 = 0x0f;
pub const EATEN: u8 = 0x80;

/// Each lane's own number.
pub const LANES: [u8; 64] = table!(64, |lane| lane);

/// By placement: how many cells lie between it and the wall it faces.
pub static ROOM: [u8; 128] = table!(128, |shark| room_ahead(Placement::from_bits(shark)));

/// By heading: what one step adds to the cell's number, modulo 256. It goes round twice, so that a
/// sum of two headings needs no wrapping.
pub const STRIDE: [u8; 16] = table!(16, |heading| {
    let (down, right) = Heading::from_bits(heading).offset();
    (4 * down + right).cast_unsigned()
});

/// Where a fish ends up, and facing which way, when it must avoid the walls and `shark`.
pub const fn swim(fish: Placement, shark: Option<Cell>) -> Placement {
    let mut heading = fish.heading();
    loop {
        match (fish.cell().step(heading), shark) {
            (Some(next), Some(shark)) if next.index() == shark.index() => {}
            (Some(next), _) => return Placement::new(next, heading),
            (None, _) => {}
        }
        heading = heading.turned(1);
    }
}

const fn room_ahead(placement: Placement) -> u8 {
    match placement.cell().step(placement.heading()) {
        Some(next) => 1 + room_ahead(Placement::new(next, placement.heading())),
        None => 0,
    }
}

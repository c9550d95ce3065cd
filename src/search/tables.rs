//! The rules as lookup tables, indexed by [`Placement`] and built at compile time.

use crate::game::{Cell, Placement};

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

/// How many cells lie between a placement and the wall it faces.
pub const fn room_ahead(placement: Placement) -> u8 {
    match placement.cell().step(placement.heading()) {
        Some(next) => 1 + room_ahead(placement.moved_to(next)),
        None => 0,
    }
}

/// What one step along a placement's heading adds to the cell number, modulo 256.
pub const fn stride(placement: Placement) -> u8 {
    let (down, right) = placement.heading().offset();
    (4 * down + right).cast_unsigned()
}

/// `table![|index| value]` is an array of `value` for each `u8` index, usable in a constant.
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

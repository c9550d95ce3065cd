//! Mistakes in what a heading means and in how a fish turns.

use crate::game::{Cell, Heading};
use crate::mistakes::Mistake;
use crate::mistakes::habits::{Move, swim};
use crate::mistakes::memory::Memory;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "start-heading-overflow",
        slip: |habits| {
            habits.read =
                |board| (board.cells()[0].heading.number() < 8).then(|| Memory::new(board));
        },
    },
    Mistake {
        id: "heading-off-by-one",
        slip: |habits| {
            habits.read = |board| {
                let memory = Memory::new(board);
                Some(Memory {
                    headings: memory.headings.map(|heading| heading.turned(1)),
                    ..memory
                })
            };
        },
    },
    Mistake {
        id: "mirrored-headings",
        slip: |habits| {
            habits.step = |cell, heading| cell.step(Heading::Up.turned(8 - heading as u8));
        },
    },
    Mistake {
        id: "swapped-axes",
        slip: |habits| {
            habits.step = |cell, heading| {
                let (down, right) = heading.offset();
                Cell::at(cell.row() as i8 + right, cell.col() as i8 + down)
            };
        },
    },
    Mistake {
        id: "wraps-rows",
        slip: |habits| {
            habits.step = |cell, heading| {
                let (down, right) = heading.offset();
                let index = cell.index() as i8 + 4 * down + right;
                Cell::at(index.div_euclid(4), index.rem_euclid(4))
            };
        },
    },
    Mistake {
        id: "turns-clockwise",
        slip: |habits| habits.turn = |faced, attempt| faced.turned(8 - attempt),
    },
    Mistake {
        id: "cumulative-turn",
        slip: |habits| habits.turn = |faced, attempt| faced.turned((0..=attempt).sum()),
    },
    Mistake {
        id: "turns-before-looking",
        slip: |habits| habits.turn = |faced, attempt| faced.turned(attempt + 1),
    },
    Mistake {
        id: "never-turns",
        slip: |habits| habits.turn = |faced, _| faced,
    },
    Mistake {
        id: "turn-forgotten",
        slip: |habits| {
            habits.swim = |memory, way| {
                swim(
                    memory,
                    Move {
                        heading: memory.headings[way.fish.index()],
                        ..way
                    },
                )
            };
        },
    },
];

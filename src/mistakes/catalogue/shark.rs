//! Mistakes in where the shark jumps and in what a jump does.

use crate::mistakes::Mistake;
use crate::mistakes::habits::{Choice, swim};
use crate::mistakes::memory::Slot;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "greedy",
        slip: |habits| {
            habits.consider = |ahead| {
                let biggest = ahead
                    .ray
                    .iter()
                    .filter_map(|&cell| ahead.memory.fish_at(cell))
                    .max();
                Choice::jump_if(biggest.is_some() && ahead.prey() == biggest)
            };
        },
    },
    Mistake {
        id: "nearest-only",
        slip: |habits| {
            habits.consider = |ahead| {
                let nearest = ahead
                    .ray
                    .iter()
                    .position(|&cell| ahead.memory.fish_at(cell).is_some());
                Choice::jump_if(nearest == Some(ahead.index))
            };
        },
    },
    Mistake {
        id: "short-reach",
        slip: |habits| {
            habits.consider = |ahead| Choice::jump_if(ahead.prey().is_some() && ahead.index < 2)
        },
    },
    Mistake {
        id: "empty-blocks-shark",
        slip: |habits| {
            habits.consider = |ahead| ahead.prey().map_or(Choice::Stop, |_| Choice::Jump)
        },
    },
    Mistake {
        id: "lands-on-empty",
        slip: |habits| habits.consider = |_| Choice::Jump,
    },
    Mistake {
        id: "shark-keeps-heading",
        slip: |habits| habits.inherit = |own, _| own,
    },
    Mistake {
        id: "wrong-cell-cleared",
        slip: |habits| {
            habits.leave = |memory, shark, target| {
                if let Some(cell) = target.step(shark.heading.turned(4)) {
                    memory.grid[cell.index()] = Slot::Empty;
                }
            };
            // It swaps two cells of the grid, so a fish that was wiped from it never comes back.
            habits.swim = |memory, way| {
                let mut grid = memory.grid;
                grid.swap(way.from.index(), way.to.index());
                swim(memory, way);
                memory.grid = grid;
            };
        },
    },
];

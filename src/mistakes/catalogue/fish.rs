//! Mistakes in which fish move, where they may go, and how they swap.

use crate::game::Cell;
use crate::mistakes::Mistake;
use crate::mistakes::habits::swim;
use crate::mistakes::memory::Slot;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "empty-blocks-fish",
        slip: |habits| habits.blocks_fish = |slot| !matches!(slot, Slot::Fish(_)),
    },
    Mistake {
        id: "fish-ignore-shark",
        slip: |habits| {
            habits.blocks_fish = |_| false;
            // Such a program marks no cell as the shark's, so it has none to clear.
            habits.leave = |memory, shark, _| {
                if memory.fish_at(shark.cell).is_none() {
                    memory.grid[shark.cell.index()] = Slot::Empty;
                }
            };
        },
    },
    Mistake {
        id: "cell-order",
        slip: |habits| {
            habits.mover = |memory, turn| memory.fish_at(Cell::from_bits(turn.index() as u8))
        },
    },
    Mistake {
        id: "last-fish-skipped",
        slip: |habits| {
            habits.mover = |memory, turn| memory.living(turn).filter(|fish| fish.get() < 16)
        },
    },
    Mistake {
        id: "eaten-fish-swims",
        slip: |habits| habits.mover = |_, turn| Some(turn),
    },
    Mistake {
        id: "stale-position",
        slip: |habits| {
            habits.swim = |memory, way| {
                let was_empty = memory.fish_at(way.to).is_none();
                swim(memory, way);
                if was_empty {
                    memory.cells[way.fish.index()] = way.from;
                }
            };
        },
    },
    Mistake {
        id: "swapped-fish-stale",
        slip: |habits| {
            habits.swim = |memory, way| {
                let mut cells = memory.cells;
                cells[way.fish.index()] = way.to;
                swim(memory, way);
                memory.cells = cells;
            };
        },
    },
    Mistake {
        id: "headings-not-swapped",
        slip: |habits| {
            habits.swim = |memory, way| {
                let other = memory.fish_at(way.to);
                swim(memory, way);
                if let Some(other) = other {
                    memory.headings.swap(way.fish.index(), other.index());
                }
            };
        },
    },
];

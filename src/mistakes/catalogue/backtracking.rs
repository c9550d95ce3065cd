//! Mistakes in undoing a jump. What leaks depends on how a program stores its sea, so each of these
//! is one common form of many.

use crate::mistakes::Mistake;
use crate::mistakes::habits::{Choice, swim};
use crate::mistakes::memory::{Memory, Slot};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "shared-fish",
        slip: |habits| {
            habits.restore = |memory, backups| {
                *memory = Memory {
                    cells: memory.cells,
                    headings: memory.headings,
                    ..*backups.before_jump
                };
            };
            // Fish objects swap their own coordinates, whatever the grid says.
            habits.swim = |memory, way| {
                let Some(other) = memory.fish_at(way.to) else {
                    return swim(memory, way);
                };
                memory.put(way.fish, memory.cells[other.index()]);
                memory.put(other, way.from);
                memory.headings[way.fish.index()] = way.heading;
            };
        },
    },
    Mistake {
        id: "shared-grid",
        slip: |habits| {
            habits.restore = |memory, backups| {
                *memory = Memory {
                    grid: memory.grid,
                    ..*backups.before_jump
                }
            };
        },
    },
    Mistake {
        id: "headings-not-restored",
        slip: |habits| {
            habits.restore = |memory, backups| {
                *memory = Memory {
                    headings: memory.headings,
                    ..*backups.before_jump
                }
            };
        },
    },
    Mistake {
        id: "eaten-not-restored",
        slip: |habits| {
            habits.restore = |memory, backups| {
                *memory = Memory {
                    eaten: memory.eaten,
                    ..*backups.before_jump
                }
            };
        },
    },
    Mistake {
        id: "single-backup",
        slip: |habits| {
            habits.restore = |memory, backups| *memory = *backups.latest;
            // The targets were listed before the first jump, and one may be gone by its turn.
            habits.consider =
                |ahead| match (ahead.at_first.fish_at(ahead.ray[ahead.index]), ahead.prey()) {
                    (None, _) => Choice::Skip,
                    (Some(_), None) => Choice::Crash,
                    (Some(_), Some(_)) => Choice::Jump,
                };
        },
    },
    Mistake {
        id: "early-snapshot",
        slip: |habits| habits.restore = |memory, backups| *memory = *backups.before_fish_moved,
    },
    Mistake {
        id: "no-backtracking",
        slip: |habits| {
            // Only the shark goes back, since its place is an argument of the search.
            habits.restore = |_, _| {};
            habits.leave = |memory, _, _| {
                memory.grid = memory.grid.map(|slot| {
                    if slot == Slot::Shark {
                        Slot::Empty
                    } else {
                        slot
                    }
                });
            };
        },
    },
];

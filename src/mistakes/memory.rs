//! The sea as most solutions store it: a grid of ids beside a table of fish. Unlike a real
//! [`Sea`](crate::game::Sea), its parts can disagree, and many mistakes are just that.

use crate::game::{Board, Cell, FishId, Heading};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Empty,
    Shark,
    Fish(FishId),
}

#[derive(Clone, Copy)]
pub struct Memory {
    /// By cell.
    pub grid: [Slot; 16],
    /// These three are by fish.
    pub cells: [Cell; 16],
    pub headings: [Heading; 16],
    pub eaten: [bool; 16],
}

impl Memory {
    pub fn new(board: &Board) -> Self {
        Self {
            grid: board.cells().map(|fish| Slot::Fish(fish.id)),
            cells: board.placements().map(|placement| placement.cell()),
            headings: board.placements().map(|placement| placement.heading()),
            eaten: [false; 16],
        }
    }

    pub fn fish_at(&self, cell: Cell) -> Option<FishId> {
        match self.grid[cell.index()] {
            Slot::Fish(fish) => Some(fish),
            Slot::Empty | Slot::Shark => None,
        }
    }

    pub fn living(&self, fish: FishId) -> Option<FishId> {
        (!self.eaten[fish.index()]).then_some(fish)
    }

    /// Writes a fish's cell into both the grid and the table.
    pub fn put(&mut self, fish: FishId, cell: Cell) {
        self.grid[cell.index()] = Slot::Fish(fish);
        self.cells[fish.index()] = cell;
    }
}

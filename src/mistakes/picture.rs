//! What a program would show if it printed its sea, so that a wrong one can be set beside the true.

use super::memory::{Memory, Slot};
use crate::game::{Cell, Fish, Heading, Sea, Shark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Empty,
    Fish(Fish),
    Shark(Heading),
    /// Marked as the shark's, though the shark has gone.
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture([Spot; 16]);

impl Picture {
    pub fn of_sea(sea: &Sea) -> Self {
        let mut spots = sea.cells.map(|fish| fish.map_or(Spot::Empty, Spot::Fish));
        spots[sea.shark.cell.index()] = Spot::Shark(sea.shark.heading);
        Self(spots)
    }

    pub(super) fn of_memory(memory: &Memory, shark: Shark) -> Self {
        Self(std::array::from_fn(|cell| match memory.grid[cell] {
            Slot::Empty => Spot::Empty,
            Slot::Fish(id) => Spot::Fish(Fish {
                id,
                heading: memory.headings[id.index()],
            }),
            Slot::Shark if cell == shark.cell.index() => Spot::Shark(shark.heading),
            Slot::Shark => Spot::Blocked,
        }))
    }

    pub fn at(&self, cell: Cell) -> Spot {
        self.0[cell.index()]
    }

    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        Cell::all()
            .filter(|&cell| self.at(cell) != other.at(cell))
            .collect()
    }
}

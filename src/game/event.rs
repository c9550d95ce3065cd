//! What the rules report as they run, so that others can replay a hunt without knowing them.

use super::{Cell, FishId, Heading};

/// The shark eats a fish, and takes its cell and heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Meal {
    pub(crate) fish: FishId,
    pub(crate) cell: Cell,
    pub(crate) heading: Heading,
}

impl Meal {
    /// The id of the fish eaten, 1 to 16.
    pub fn fish(&self) -> u8 {
        self.fish.get()
    }

    /// The row it was eaten in, 0 (top) to 3.
    pub fn row(&self) -> u8 {
        self.cell.row()
    }

    /// The column it was eaten in, 0 (left) to 3.
    pub fn col(&self) -> u8 {
        self.cell.col()
    }
}

/// What made a fish turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Obstacle {
    Wall,
    Shark,
    WallAndShark,
}

/// All that one fish does in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swim {
    pub fish: FishId,
    pub from: Cell,
    pub to: Cell,
    /// Its heading before any turn.
    pub faced: Heading,
    /// The heading it moved along, and keeps.
    pub heading: Heading,
    /// `None` if it did not turn.
    pub blocked_by: Option<Obstacle>,
    /// The fish that was in `to`, and is now in `from`.
    pub swapped: Option<FishId>,
}

/// The smallest steps of a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Meal(Meal),
    Turn {
        fish: FishId,
        from: Heading,
        to: Heading,
        blocked_by: Obstacle,
    },
    Move {
        fish: FishId,
        from: Cell,
        to: Cell,
    },
    Swap {
        fish: FishId,
        from: Cell,
        to: Cell,
        with: FishId,
    },
}

impl Swim {
    /// Its turn, if any, then its move or swap.
    pub fn events(self) -> impl Iterator<Item = Event> {
        let Self { fish, from, to, .. } = self;
        let turn = self.blocked_by.map(|blocked_by| Event::Turn {
            fish,
            from: self.faced,
            to: self.heading,
            blocked_by,
        });
        let step = match self.swapped {
            Some(with) => Event::Swap {
                fish,
                from,
                to,
                with,
            },
            None => Event::Move { fish, from, to },
        };
        turn.into_iter().chain([step])
    }
}

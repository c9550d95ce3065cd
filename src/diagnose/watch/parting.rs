//! The first moment at which a program is seen to do something that the rules do not.

use super::encoding::{Role, Subject};
use super::views::Cells;
use crate::game::{Cell, FishId, Heading};

#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    /// The last moment that it had right: a position's index, and the fish moved since its meal.
    pub position: usize,
    pub moved: usize,
    pub event: Event,
    /// The write in which the event shows.
    pub write: Option<Stored>,
    /// A wrong value that the event goes back to.
    pub cause: Option<Cause>,
    /// Its sea just after the event, and the cells in which that is not the rules'.
    pub cells: Cells,
    pub wrong: Vec<Cell>,
}

impl Parting {
    /// It only leaves out a jump or a total: no wrong move or wrong value is seen.
    pub fn keeps_the_rules(&self) -> bool {
        use Event::{NoRound, NotKept, Skipped, WrongTotal};
        self.cause.is_none() && matches!(self.event, Skipped(_) | NoRound | NotKept | WrongTotal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The fish whose turn it is ends up in this cell.
    WrongWay(Cell),
    /// Its move uses an index that is outside the sea.
    Outside,
    /// Its move leaves a fish lost, doubled or misplaced.
    Garbled,
    /// It does not move.
    Stays,
    /// The fish before it moves once more.
    Again(FishId),
    /// This eaten fish moves in its stead.
    Eaten(FishId),
    /// This other fish moves in its stead.
    OutOfTurn(FishId),
    /// A round starts from a sea that no jump leads to. Another branch may have been tried before.
    WrongStart { is_later: bool },
    /// A round starts with this fish gone, which is out of the shark's reach.
    WrongMeal(FishId),
    /// A round starts with no fish gone, and perhaps with the shark's mark in this empty cell.
    NoMeal(Option<Cell>),
    /// The best hunt goes on to this position, and the program does not.
    Skipped(usize),
    /// The best hunt goes on after this meal, but no fish is seen to move.
    NoRound,
    /// It holds the best total, and prints another.
    NotKept,
    /// It works out a total that no hunt has.
    WrongTotal,
    /// It crashes or runs away here, with no wrong move made.
    Ends { line: u32 },
}

/// A value, in the program's own words.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub element: String,
    /// None if it is gone, or is no number.
    pub value: Option<i32>,
    /// The line that put it there. None if it should have been replaced, and was not.
    pub line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Slip(Slip),
    /// An empty cell that a fish will not enter holds what the shark's cell holds.
    Blocked(Cell, Stored),
    /// A heading is stored as this number, which in a table of steps means another.
    Shifted {
        heading: Heading,
        number: i32,
        table: Stored,
        means: Heading,
    },
    /// A table of steps has a wrong entry.
    Offset {
        heading: Heading,
        stored: Stored,
        right: i32,
    },
}

/// An element that has been wrong since some moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub role: Role,
    pub subject: Subject,
    pub stored: Stored,
    /// None for the program's own mark of an empty cell.
    pub right: Option<i32>,
    /// That moment. With no fish moved it is the start of a branch, or at the root the input.
    pub position: usize,
    pub moved: usize,
    /// Another branch from the same sea was tried before.
    pub is_later: bool,
}

/// Why nothing is claimed about a program that has a probe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfollowed {
    LongSource,
    LongTrace,
    /// The probe could not be made or built.
    NoProbe,
    /// The probe's run did not end as the program's own did.
    Unlike,
    /// No variable was seen to hold the sea, and to change as fish move.
    NoSea,
    /// Every move was right, and what went wrong besides is not understood.
    Unexplained,
}

//! Something that a program was seen to do and that the rules do not. Every field is read from a trace.

use std::ops::Range;

use super::Stage;
use super::view::Role;
use crate::game::{Board, Cell, FishId, Heading, Sea};

/// A program's grid: the fish in each cell, with its heading where that is understood.
pub type Cells = [Option<(FishId, Option<Heading>)>; 16];

#[derive(Clone, Debug)]
pub struct Difference {
    pub stage: Stage,
    /// A fault in that stage would look the same, so this one counts only if that stage has none.
    pub unless: Option<Stage>,
    pub event: Event,
    pub board: Board,
    /// The fish eaten on the way to it, and how many have moved since the last of them.
    pub eaten: Vec<FishId>,
    pub moved: usize,
    /// A wrong value that was there by then.
    pub value: Option<WrongValue>,
    /// The program's grid, and the one that the rules give.
    pub grids: Option<(Cells, Sea)>,
    /// The visits between which it came about.
    pub times: Range<usize>,
    /// The end of the round in which it shows. None if only the whole run shows it.
    pub shown_by: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The next change to the grid takes the fish whose turn it is to the wrong cell.
    WrongCell {
        fish: FishId,
        from: Cell,
        to: Cell,
        expected: Cell,
    },
    /// It is this fish's turn, but a later fish moves next, or none does.
    Stays {
        fish: FishId,
        from: Cell,
        expected: Cell,
    },
    /// This fish has had its turn, and moves next.
    MovesAgain(FishId),
    EatenMoves(FishId),
    /// The next change to the grid is not this fish's move, and fits no one reading.
    WrongMove {
        fish: FishId,
        from: Cell,
        expected: Cell,
    },
    /// Every fish is in its place after the round, but a heading is wrong.
    WrongHeading(FishId),
    /// The run ends before this fish has moved.
    Stops(FishId),
    /// A fish turns away from this empty cell, which holds what the shark's cell holds.
    Blocked(Cell),
    /// The fish move just as they would with the shark in this cell, where it no longer is.
    SharkElsewhere(Cell),
    /// A round starts with no fish gone, and they move as they would with the shark in this cell.
    NoMeal(Option<Cell>),
    /// A round starts with this fish gone, which was out of the shark's reach.
    WrongMeal(FishId),
    /// A round starts from a grid that no jump leads to.
    WrongStart,
    /// The shark never tries this fish, which is in its reach.
    Skipped {
        fish: FishId,
        cell: Cell,
        is_past_empty_cell: bool,
    },
    /// The best of the totals that its shark reached is not what it prints.
    WrongTotal {
        best: u8,
    },
    /// The same, and yet a variable holds that total at the end.
    WrongOutput {
        best: u8,
    },
}

/// What one element is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Fish(FishId),
    Cell(Cell),
}

#[derive(Clone, Debug)]
pub struct WrongValue {
    /// As the program would write it.
    pub name: String,
    pub role: Role,
    pub subject: Subject,
    /// In the program's own numbers. None for what is no number, and for its own mark of an empty cell.
    pub is: Option<i32>,
    pub should: Option<i32>,
    /// What those two mean, counted from 0.
    pub meanings: [Option<u8>; 2],
    /// It was wrong before the event began.
    pub is_earlier: bool,
    /// The line that was seen to give it that value.
    pub line: Option<u32>,
    /// The variable that it is a part of.
    pub variable: String,
    pub(super) path: Vec<crate::instrument::Key>,
}

impl Difference {
    /// The cells in which the two grids hold different fish.
    pub fn wrong_cells(&self) -> Vec<Cell> {
        let differs = |(own, right): &(Cells, Sea), cell: Cell| {
            own[cell.index()].map(|(id, _)| id) != right.fish_at(cell).map(|fish| fish.id)
        };
        Vec::from_iter(Cell::all().filter(|&cell| {
            self.grids
                .as_ref()
                .is_some_and(|grids| differs(grids, cell))
        }))
    }
}

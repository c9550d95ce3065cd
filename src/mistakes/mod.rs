//! The catalogue of mistakes, each a runnable model.
//!
//! `program` is a typical learner's solution whose every decision is one of its [`Habits`]. With the
//! right habits it is a correct solver; a mistake replaces one or two of them.

mod catalogue;
mod habits;
mod memory;
mod parting;
mod picture;
mod program;
#[cfg(test)]
mod tests;

use crate::game::Board;
use crate::search::Position;
pub use habits::Habits;
pub use parting::{Departure, Parting};
pub use picture::{Picture, Spot};
pub use program::Prediction;

pub struct Mistake {
    /// Promised: scripts match on it.
    pub id: &'static str,
    slip: fn(&mut Habits),
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        catalogue::GROUPS.iter().flat_map(|(_, mistakes)| *mistakes)
    }

    pub fn by_group() -> impl Iterator<Item = (Group, &'static [Self])> {
        catalogue::GROUPS.into_iter()
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|mistake| mistake.id == id)
    }

    /// `habits` with this mistake on top, so that mistakes can be combined.
    pub fn added_to(&self, mut habits: Habits) -> Habits {
        (self.slip)(&mut habits);
        habits
    }

    pub fn habits(&self) -> Habits {
        self.added_to(Habits::RIGHT)
    }

    /// What a program with this mistake does on `board`.
    pub fn run(&self, board: &Board) -> Prediction {
        self.habits().run(board)
    }

    pub fn shows_on(&self, board: &Board, answer: u8) -> bool {
        self.run(board) != Prediction::Answer(answer.into())
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The part of a solution that a mistake lies in.
#[derive(Clone, Copy)]
pub enum Group {
    Headings,
    Fish,
    Shark,
    Backtracking,
    Scoring,
}

/// Where the hunt ends that always takes the biggest fish in reach.
pub fn greedy_end(at: Position<'_>) -> Position<'_> {
    at.children()
        .max_by_key(|child| child.meal().fish)
        .map_or(at, greedy_end)
}

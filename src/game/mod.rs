//! The puzzle itself: cells, headings, boards, reading them, and the rules.

mod board;
mod event;
mod fish;
mod geometry;
pub mod read;
mod sea;

pub use board::{Board, Placement};
pub use event::{Event, Meal, Obstacle, Swim};
pub use fish::{Fish, FishId};
pub use geometry::{Cell, Heading};
pub use read::ParseBoardError;
pub use sea::{Sea, Shark};

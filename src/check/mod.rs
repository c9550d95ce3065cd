//! Checking each event of a run by itself, from the state that the program really had just before it.
//!
//! Each file checks one kind of event, with pure functions from states to [`Event`]s: a fish's [`turn`],
//! a [`round`] of turns, a [`jump`], and the [`end`] of a search. A [`Hunt`] is all the events of one
//! run. Nothing here says which fault an event comes of.

mod end;
mod facts;
mod hunt;
mod jump;
mod round;
mod score;
#[cfg(test)]
pub mod testing;
mod turn;

pub use end::Answers;
pub use facts::{Detail, Event, Fact, Grids, Manner, Situation};
pub use hunt::{Hunt, Node};
pub use score::{Effect, FEW, Rule, Score};

//! Finding the board in a program's variables, and following it through the rules.
//!
//! A full trace shows which loop moves the fish and which variables hold the board ([`layout`]). After
//! that a run need only record those variables at that loop's checkpoints. Each run of the loop is a
//! round ([`rounds`]), whose [`moves`] are checked from the board that it really started from, and
//! whose start is checked against the rounds before it ([`jumps`]). One run gives an [`Account`], and the
//! accounts of many boards give the [`Stages`].

mod account;
mod difference;
mod jumps;
mod layout;
mod moves;
mod observer;
mod recognise;
mod replay;
mod rounds;
mod stages;
mod view;

pub use account::Account;
pub use difference::{Cells, Difference, Event, Subject, WrongValue};
pub use layout::Layout;
pub use observer::{Observer, Replay, Survey, boards, snapshots};
pub use replay::Snapshot;
pub use stages::{Seen, Stage, Stages, Status};
pub use view::Role;

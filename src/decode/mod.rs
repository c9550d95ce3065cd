//! From a recording to what the program held: its board at each turn, and its shark.
//!
//! A full trace shows which loop moves the fish and which variables hold the board ([`layout`]). After
//! that a run need only record those variables at a few checkpoints. Each run of the loop is a round
//! ([`rounds`]), and each checkpoint in it gives a [`State`]. Nothing here says what is right.

mod fish_loop;
mod layout;
mod recognise;
mod rounds;
mod shark;
mod state;
mod view;
mod views;

pub use layout::Layout;
pub use rounds::Round;
use shark::small_values;
pub use shark::{Sample, SharkVariables};
pub use state::{Cells, State, Store};
pub use view::Role;
pub use views::{Element, Subject, Views, WrongValue};

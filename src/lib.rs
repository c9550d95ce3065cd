//! An exact solver for the Teenage Shark puzzle (청소년 상어).
//!
//! ```
//! use teenage_shark::{Board, best_hunt, solve, solve_many};
//!
//! let board: Board = "2 7 7 6 15 6 9 4
//!                     6 3 11 7 1 7 12 4
//!                     5 5 4 2 8 2 14 3
//!                     13 7 10 6 16 1 3 3"
//!     .parse()?;
//!
//! assert_eq!(solve(&board), 18);
//! assert_eq!(solve_many(&[board; 3]), [18, 18, 18]);
//! assert_eq!(best_hunt(&board)[0].fish(), 2);
//! # Ok::<(), teenage_shark::ParseBoardError>(())
//! ```
//!
//! With `default-features = false` the crate has no command-line dependencies.

// The solver alone leaves unused what only the command calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
#![cfg_attr(feature = "internals", allow(missing_docs))]

mod display;
mod game;
mod search;

#[cfg(feature = "cases")]
mod mistakes;

#[cfg(feature = "cases")]
mod cases;

#[cfg(feature = "diagnose")]
mod syntax;

#[cfg(feature = "diagnose")]
mod language;

#[cfg(feature = "diagnose")]
mod execution;

#[cfg(feature = "diagnose")]
mod instrument;

#[cfg(feature = "diagnose")]
mod set;

#[cfg(feature = "diagnose")]
mod decode;

#[cfg(feature = "diagnose")]
mod check;

#[cfg(feature = "diagnose")]
mod blame;

#[cfg(feature = "diagnose")]
mod steps;

#[cfg(feature = "diagnose")]
mod reply;

#[cfg(feature = "diagnose")]
mod repair;

#[cfg(feature = "diagnose")]
mod diagnose;

#[cfg(feature = "runner")]
mod runner;

#[cfg(feature = "report")]
mod report;

#[cfg(feature = "cli")]
mod cli;

#[cfg(test)]
mod testing;

pub use game::{Board, Meal, ParseBoardError};
pub use search::{Position, Tree, best_hunt, solve, solve_many};

/// The body of the `shark` binary. Not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

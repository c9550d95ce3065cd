//! A probe is a copy of a source, with its line numbers kept, that also writes what its variables
//! do to the file [`TRACE_FILE`]. Every language writes the same stream, one record a line:
//!
//! | Record | Meaning |
//! |---|---|
//! | `> DEPTH NAME` | A call of the function NAME begins, with no variables yet. Top-level code is depth 0. |
//! | `= DEPTH PATH<tab>VALUE` | A value has appeared or changed. Globals and statics have depth 0. |
//! | `- DEPTH PATH` | PATH, and all under it, is gone. |
//! | `@ LINE DEPTH` | This line is about to run. Deeper calls have returned, and their variables are gone. |
//! | `!` | The program has ended, by itself or by an exception. |
//! | `~` | The trace has reached [`MOST_TRACE_BYTES`] or [`MOST_TRACE_LINES`], and the program is stopped. |
//!
//! The changes before an `@` or a `!` were made since the `@` before. Only the globals and the
//! innermost call's variables are looked at, so what a callee did to its caller's shows on return.
//!
//! A PATH is written as the source would: `fish[3].y`, `sea.get(0)[1].first`, `p->x`, `at[(0, 1)]`.
//! A VALUE is an integer (as are booleans, characters and strings of digits), or `?` for any other
//! leaf: a null, an empty container, a word.

use super::Language;

pub(super) mod rewriting;

pub const TRACE_FILE: &str = "shark-trace";
pub const MOST_TRACE_BYTES: usize = 8 << 20;
/// `@` records. A board of 20 positions takes about 20,000. A probe that is quick need not count them.
pub const MOST_TRACE_LINES: usize = 100_000;

impl Language {
    pub fn has_probe(&self) -> bool {
        self.probe.is_some()
    }
}

//! What a language supplies so that a program in it can be instrumented, and the protocol that its
//! runtime speaks.
//!
//! A *site* is a numbered gap between statements. The runtime reads [`REQUEST_FILE`]:
//!
//! | Line | Holds |
//! |---|---|
//! | 1 | The steps allowed, the visits to record before stopping, and then [`LIMITS`] |
//! | 2 | The sites to record, or `*` |
//! | 3 | The names of the variables to record there, each between spaces, or `*` |
//! | The rest | The edits to run with, as [`Form`] says |
//!
//! It writes [`TRACE_FILE`], a record a line:
//!
//! | Record | Meaning |
//! |---|---|
//! | `@SITE` | The run is at this site. The variables that can be seen from it follow. |
//! | `NAME=VALUE` | A variable and its value |
//! | `NAME` | A variable whose value is the last one given for that name |
//! | `!SITE` | The program that the request brought does not compile, at or just after this site. |
//! | `~` | The runtime has stopped the program, at the last visit or at a limit. |
//!
//! A value is written as a Python literal would be, and may have a comma after its last item. A mark
//! before a bracket says how the language reaches the parts: `.{x:1}` is `a.x`, `>{x:1}` is `a->x`, and
//! `g[1]` is `a.get(0)`. Anything that is no integer and has no parts is `?`, or any other word.

use std::ops::Range;

use tree_sitter::Tree;

use crate::language::{File, Source};
use crate::syntax::{Gap, Variables};

pub const REQUEST_FILE: &str = "shark-request";
pub const TRACE_FILE: &str = "shark-trace";

pub const MOST_TRACE_BYTES: usize = 8 << 20;
/// Of one array or container. A flat grid with a border has 36 cells.
const MOST_ITEMS: usize = 40;
/// Of one variable: enough for a grid for each depth of the search.
const MOST_VALUES: usize = 2048;
/// A queue of states that each hold a grid of objects needs five.
const DEEPEST_VALUE: usize = 8;
pub const LIMITS: [usize; 4] = [MOST_TRACE_BYTES, MOST_ITEMS, MOST_VALUES, DEEPEST_VALUE];

pub struct Probe {
    /// The source as it is instrumented and edited, with no line moved.
    pub expand: fn(&Source) -> Source,
    /// Undoes that for each of these texts, given the one that the learner wrote. The first is its
    /// expansion, and the second is an edit of that.
    pub fold: fn(&str, [&str; 2]) -> [String; 2],
    /// The tree of an expanded source.
    pub parse: fn(&Source) -> Tree,
    /// Paths, and the text to build beside the program.
    pub runtime: &'static [(&'static str, &'static str)],
    /// A function that counts so many steps, and is true or stops the program.
    pub step: &'static str,
    pub form: Form,
}

/// How one build runs as any of many edits.
pub enum Form {
    /// The request ends with the edited program, in pieces with a NUL between them. The runtime
    /// compiles those that it has not seen.
    Loaded(Loader),
    /// Every edit is in the build, behind a switch. The request ends with pairs of a switch and its value.
    Switched(Switcher),
}

pub struct Loader {
    pub program: &'static str,
    /// The function that a site calls with its number.
    pub visit: &'static str,
    /// What a piece needs of the changes that a recipe makes to a source.
    pub adapt: fn(String) -> String,
}

pub struct Switcher {
    /// Put before and after the source, with `$SITES` and `$SWITCHES` for their counts.
    pub prelude: &'static str,
    pub postlude: &'static str,
    pub calls: for<'t> fn(&Source, &Variables<'_, 't>, &[Gap<'t>]) -> Calls,
    /// The array of the switches' values.
    pub chosen: &'static str,
    /// A function that makes a statement of any expression, if one is needed.
    pub discard: &'static str,
    /// The text that edits may add to a function, in bytes.
    pub room_in_function: usize,
    /// A global's first value may be worked out at run time.
    pub has_computed_globals: bool,
}

/// The calls of the runtime that a source needs.
#[derive(Default)]
pub struct Calls {
    /// The lines of each site's call, if it can have one. Each but the first and the last is about one
    /// variable, and can be left out.
    pub at_sites: Vec<Vec<String>>,
    /// Text to put before and after other parts of the source.
    pub around: Vec<(Range<usize>, String, String)>,
    /// Lines that take the place of `$CALLS` in the postlude. Each can be left out.
    pub at_end: Vec<String>,
}

impl Probe {
    /// A copy of `source` that has this text, and the runtime beside it.
    pub fn copy(&self, source: &Source, text: String) -> Source {
        let mut copy = source.copy(text);
        let runtime = self.runtime.iter();
        (copy.siblings).extend(runtime.map(|&(path, text)| File::new(path, text)));
        copy
    }
}

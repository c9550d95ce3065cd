//! Watching a program's variables, to find the first moment at which they part from the rules.

use super::{Counterexample, Observation, Program, Runner};
use crate::game::{Cell, FishId, Heading};
use crate::language::Source;

#[derive(Default)]
pub struct Watched {
    /// Source lines that may hold the fault, likeliest first. It may be long, or empty.
    pub lines: Vec<u32>,
    /// Statements that would give an element the value that it should have, likeliest first.
    pub assignments: Vec<Assignment>,
    /// How many moments of the search it gets right before it parts, if it is seen to part.
    pub reach: Option<usize>,
    /// Its run, for the page to step through. Empty if it could not be followed.
    pub steps: Vec<Snapshot>,
    /// The index of the step at which it parts.
    pub first_difference: Option<usize>,
}

/// The program's sea just after one of its lines has changed it.
pub struct Snapshot {
    pub line: u32,
    /// The moment of the search that it stands at: a position's index, and the fish moved since its meal.
    pub position: usize,
    pub moved: usize,
    /// The fish in each cell, with its heading where the program's are understood.
    pub cells: [Option<(FishId, Option<Heading>)>; 16],
    /// Empty before the first difference, even in the middle of a swap.
    pub wrong: Vec<Cell>,
}

/// `target = value`, in the program's own words.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// It belongs just before or just after this line, or in its place.
    pub line: u32,
    pub target: String,
    pub value: String,
}

/// `seen` is every run of `program` so far. `source` may be an edited version of its own.
pub async fn watch<R: Runner>(
    _program: &Program<'_, R>,
    _source: &Source,
    _shown: &Counterexample,
    _seen: &[Observation],
) -> Result<Watched, R::Error> {
    Ok(Watched::default())
}

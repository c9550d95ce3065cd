//! Looking for a small edit that makes a program right.

use super::watch::Watched;
use super::{Counterexample, Observation, Program, Runner};
use crate::language::Source;

pub struct Repair {
    /// The whole repaired file.
    pub text: String,
    /// Unified, against the learner's file.
    pub diff: String,
    /// The learner's lines that it changes, or that it adds a statement beside.
    pub lines: Vec<u32>,
    /// How many it passed.
    pub boards: usize,
}

/// `seen` is every run of `program` so far. `evident` has the lines that an exception or a sanitizer
/// points at, which may be none.
pub async fn repair<R: Runner>(
    _program: &Program<'_, R>,
    _source: &Source,
    _shown: &Counterexample,
    _seen: &[Observation],
    _watched: &Watched,
    _evident: &[u32],
) -> Result<Option<Repair>, R::Error> {
    Ok(None)
}

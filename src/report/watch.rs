//! Where a watched program parts from the rules.

use super::Lang;
use super::blocks::Section;
use crate::diagnose::Counterexample;
use crate::diagnose::watch::Watched;
use crate::language::Source;

/// What went wrong and the line, or one sentence on why the program could not be followed.
pub fn story(_: Lang, _: &Source, _: &Counterexample, _: &Watched) -> Section {
    Section::untitled(Vec::new())
}

//! A version of the program whose edits are still to be tried.

use std::rc::Rc;

use super::Step;
use super::baseline::Baseline;

#[derive(Default)]
pub struct Version {
    /// From the learner's own.
    pub steps: Vec<Step>,
    /// The version before the last step.
    pub before: Option<Rc<Baseline>>,
    /// Its own, if it has been watched.
    pub baseline: Option<Rc<Baseline>>,
    /// The progress that the steps add.
    pub net: isize,
    /// Its likeliest edits have been tried, and the others are to be.
    pub is_resumed: bool,
}

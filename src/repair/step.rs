//! One edit on the search's way to a version that passes. Users see the steps of [`crate::steps`].

use crate::blame::{Broken, Stage};
use crate::syntax::{Splice, spliced};

#[derive(Clone)]
pub struct Step {
    /// The whole file, with this change and those before it.
    pub text: String,
    /// None in a program that cannot be followed.
    pub stage: Option<Stage>,
    /// The rule that the program broke before this change, and breaks no longer or less often with it.
    pub mends: Option<Broken>,
    /// The events of its stage that were checked with it, if that stage is then right.
    pub settles: Option<usize>,
    /// It was seen to help on boards that it was not chosen by, and to harm none.
    pub is_proved: bool,
}

impl Step {
    pub fn new(before: &str, splices: Vec<Splice>) -> Self {
        Self {
            text: spliced(before, 0..before.len(), splices),
            stage: None,
            mends: None,
            settles: None,
            is_proved: false,
        }
    }
}

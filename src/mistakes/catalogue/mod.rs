//! The models. To add one: an entry here, its words in `report/text/mistakes`, then rebuild the
//! suite (docs/internals/suite.md). Tests fail until all three are done.

mod backtracking;
mod fish;
mod headings;
mod scoring;
mod shark;

use super::{Group, Mistake};

pub const GROUPS: [(Group, &[Mistake]); 5] = [
    (Group::Shark, shark::MISTAKES),
    (Group::Backtracking, backtracking::MISTAKES),
    (Group::Fish, fish::MISTAKES),
    (Group::Headings, headings::MISTAKES),
    (Group::Scoring, scoring::MISTAKES),
];

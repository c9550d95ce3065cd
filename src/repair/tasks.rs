//! What a search has yet to do. Each task has a promise, in the unit of a version's worth.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::version::Version;
use crate::blame::Stage;
use crate::check::Score;
use crate::set::Set;
use crate::syntax::Edit;

/// The promise of a task that comes before all others, and of one that comes after only those.
pub const AT_ONCE: f32 = f32::MAX;
pub const NEXT: f32 = AT_ONCE / 2.0;
/// Taken off a promise: for each visit that has not mended a version, and so on.
pub const VISITED: f32 = 1.0;
pub const IS_ALONE: f32 = 0.5;
pub const IS_RESUMED: f32 = 1.2;
pub const IS_SECOND_BEST: f32 = 1.5;
pub const BREAKS_RULES: f32 = 1.6;
pub const IS_UNLIKELY: f32 = 2.5;
pub const HARMS: f32 = 0.7;
/// It does just what one that was followed does, and so is likely to lead where that did.
pub const IS_REPEATED: f32 = 3.5;
/// Below this, a version has had about as many visits as the learner's own has edits for.
const HOPELESS: f32 = -5.5;

pub enum Task {
    Watch(Lead),
    Visit(Rc<Version>, Tried),
    /// Verifying a text that has been right on every board so far.
    Finish(String),
}

/// A version with one more edit, to code of these stages.
pub struct Lead {
    pub from: Rc<Version>,
    pub text: String,
    pub stages: Set<Stage>,
    pub price: f32,
}

/// What an edit takes off the worth of its effect. Among thousands of unlikely edits some gain by
/// chance, and such gains must not add up. One that is certain takes nothing off.
pub fn price(edit: &Edit<'_>) -> f32 {
    (0.4 + edit.cost as f32 / 20.0).max(-0.1)
}

/// How far a version's edits have been tried.
#[derive(Default)]
pub struct Tried {
    pub visits: usize,
    /// By their place in the order.
    pub edits: BTreeSet<usize>,
}

#[derive(Default)]
pub struct Tasks {
    all: Vec<(f32, Task)>,
    followed: Vec<Score>,
}

impl Tasks {
    pub fn add(&mut self, promise: f32, task: Task) {
        self.all.push((promise, task));
    }

    /// One that `is_certain` is worth having even if another fault hides all that it mends.
    pub fn add_version(&mut self, version: Rc<Version>, is_certain: bool) {
        let promise = version.worth - self.note(&version.score()) * f32::from(!is_certain);
        self.add(promise, Task::Visit(version, Tried::default()));
    }

    pub fn repeats(&self, score: &Score) -> bool {
        !score.are_answers_right() && self.followed.contains(score)
    }

    /// Notes the score of what is being followed. Gives what its promise loses.
    pub fn note(&mut self, score: &Score) -> f32 {
        if self.repeats(score) {
            return IS_REPEATED;
        }
        self.followed.push(score.clone());
        0.0
    }

    /// The most promising of those that are wanted. Of equals, the first.
    pub fn take(&mut self, is_wanted: fn(&Task) -> bool) -> Option<(f32, Task)> {
        let is_open = |(promise, task): &(f32, Task)| {
            is_wanted(task) && (*promise > HOPELESS || matches!(task, Task::Finish(_)))
        };
        let open = self.all.iter().enumerate().filter(|it| is_open(it.1));
        let (index, _) = open.min_by(|one, other| other.1.0.total_cmp(&one.1.0))?;
        Some(self.all.remove(index))
    }
}

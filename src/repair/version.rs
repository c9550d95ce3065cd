//! What one version of a program does, and what that says of a change to it.

use std::cmp::Ordering;

use super::Step;
use crate::execution::Runner;
use crate::game::Board;
use crate::instrument::{Instrumented, Sites};
use crate::observe::{
    Account, Difference, Event, Layout, Observer, Replay, Stage, Status, Survey, boards,
};
use crate::search::Tree;
use crate::syntax::Edit;

/// A gain of one may be only that the program now ends, as it does with the faulty statement deleted.
const REAL_GAIN: usize = 2;
/// An edit that helps by luck does so on one or two of the further boards.
const NO_LUCK: usize = 4;

pub struct Observed {
    pub layout: Layout,
    /// On the boards that edits are compared by, and then on [`boards::further`].
    pub survey: Survey,
    pub boards: Vec<Board>,
    /// The index of the board on which edits are tried first. None if it fails on none.
    pub target: Option<usize>,
    pub replay: Option<Replay>,
    /// What was not seen may have been missed: see [`Instrumented::is_partial`].
    pub is_partial: bool,
}

impl Observed {
    /// `failed` are boards that some version has failed on. The first is the target if it can be.
    pub async fn new<R: Runner>(
        build: &mut Instrumented<'_, '_, R>,
        failed: &[Board],
        is_first: bool,
    ) -> Result<Option<Self>, R::Error> {
        build.calibrate(boards::practice()).await?;
        let Some((layout, _)) = Layout::of(build, &[None]).await?.pop() else {
            return Ok(None);
        };
        let boards = [failed, boards::ladder()].concat();
        let observer = Observer::new(build, &layout);
        let survey = observer
            .survey(None, &[&boards, boards::further()].concat())
            .await?;
        if survey.accounts.len() < boards.len() + boards::further().len() {
            return Ok(None);
        }
        let rank = |&index: &usize| {
            let stage = survey.difference(index).map(|it| it.stage);
            let has_difference = !survey.accounts[index].differences.is_empty();
            (
                stage.is_none(),
                !has_difference,
                !(is_first && index == 0),
                stage,
                Tree::new(&boards[index]).positions().len(),
            )
        };
        let is_amiss = |&index: &usize| {
            !survey.accounts[index].is_answer_right || survey.difference(index).is_some()
        };
        let target = (0..boards.len()).filter(is_amiss).min_by_key(rank);
        let replay = match target {
            Some(target) => {
                observer
                    .replay(boards[target], survey.accounts[target].differences.first())
                    .await?
            }
            None => None,
        };
        Ok(Some(Self {
            layout,
            survey,
            boards,
            target,
            replay,
            is_partial: build.is_partial(),
        }))
    }

    /// The first difference on the target, if nothing else could be the cause of it.
    pub fn difference(&self) -> Option<Difference> {
        let difference = self.survey.difference(self.target?)?.clone();
        let value = self
            .replay
            .as_ref()
            .and_then(|replay| replay.value.clone())
            .or(difference.value);
        Some(Difference {
            value,
            ..difference
        })
    }

    /// A board with a wrong answer, as unlike the target as can be, and small.
    pub fn second_target(&self) -> Option<usize> {
        let event = |board: usize| {
            self.survey.accounts[board]
                .differences
                .first()
                .map(|it| std::mem::discriminant(&it.event))
        };
        let failing =
            (0..self.boards.len()).filter(|&board| !self.survey.accounts[board].is_answer_right);
        failing.min_by_key(|&board| {
            (
                Some(board) == self.target,
                Some(event(board)) == self.target.map(event),
                Tree::new(&self.boards[board]).positions().len(),
            )
        })
    }

    /// All that is written is right, and a part of the search is not written.
    pub fn is_draft(&self) -> bool {
        !self.is_partial && self.lacks_a_stage()
    }

    pub fn lacks_a_stage(&self) -> bool {
        let stages = self.survey.stages;
        (stages.first_bad())
            .is_some_and(|stage| stage <= Stage::Branches && stages[stage] == Status::Missing)
    }

    /// Gives `step` the difference that it puts right, and that one's stage. `after` are the accounts with it.
    pub fn explain(&self, step: &mut Step, edit: &Edit<'_>, sites: &Sites, after: &[Account]) {
        let gains = |&index: &usize| {
            after.get(index).is_some_and(|it| {
                it.is_answer_right && it.progress == 0
                    || it.progress > self.survey.accounts[index].progress
            })
        };
        step.difference = match self.target.filter(gains).and_then(|_| self.difference()) {
            None => (0..self.boards.len())
                .filter(gains)
                .find_map(|index| self.survey.difference(index))
                .cloned(),
            found => found,
        };
        let layout = &self.layout;
        let changed: Vec<usize> = edit
            .changes
            .iter()
            .filter_map(|change| sites.before(change))
            .collect();
        let is_all =
            |is_so: &dyn Fn(&usize) -> bool| !changed.is_empty() && changed.iter().all(is_so);
        let is_between_rounds =
            is_all(&|site| !layout.moving.contains(site) && !layout.setting_up.contains(site));
        let is_of_a_move = step
            .difference
            .as_ref()
            .is_some_and(|it| matches!(it.event, Event::EatenMoves(_) | Event::Blocked(_)));
        step.stage = match step.difference.as_ref().map(|it| it.stage) {
            _ if is_all(&|site| layout.reading.contains(site)) => Some(Stage::Input),
            Some(Stage::FishMoves) if is_between_rounds => Some(Stage::Jumps),
            Some(Stage::Jumps) if is_of_a_move && is_all(&|site| layout.moving.contains(site)) => {
                Some(Stage::FishMoves)
            }
            None if is_all(&|site| layout.moving.contains(site)) => Some(Stage::FishMoves),
            stage => stage,
        };
    }

    /// Notes in `step` what it is seen to do, now that the version with it is `later`.
    pub fn review(&self, step: &mut Step, later: &Survey) {
        let (before, after) = (&self.survey.stages, &later.stages);
        let is_mended =
            |&stage: &Stage| before[stage] != Status::Right && after[stage] == Status::Right;
        step.stage = step.stage.or_else(|| {
            Stage::ALL
                .into_iter()
                .filter(is_mended)
                .min_by_key(|&stage| !before[stage].is_bad())
        });
        step.settles = step
            .stage
            .filter(|&stage| after[stage] == Status::Right)
            .map(|_| later.seen);
        // The boards that failed come first, and the later version may have more of them.
        let count = boards::ladder().len() + boards::further().len();
        let pairs = || {
            self.survey
                .accounts
                .iter()
                .rev()
                .zip(later.accounts.iter().rev())
                .take(count)
        };
        let gains = pairs()
            .take(boards::further().len())
            .filter(|(old, new)| new.progress >= old.progress + REAL_GAIN)
            .count();
        let is_harmless =
            pairs().all(|(old, new)| new.progress.cmp(&old.progress) != Ordering::Less);
        step.is_proved = is_harmless && (gains >= NO_LUCK || gains > 0 && step.settles.is_some());
    }
}

//! What one version of a program does, and what that says of a change to it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Step;
use crate::blame::{Broken, Diagnosis, Difference, Stage, Status, boards};
use crate::check::Score;
use crate::game::Board;
use crate::instrument::Sites;
use crate::search::Tree;
use crate::set::Set;
use crate::syntax::{Change, Edit};

/// A gain of one may be only that the program now ends, as it does with the faulty statement deleted.
const REAL_GAIN: usize = 2;
/// An edit that helps by luck does so on one or two of the further boards.
const NO_LUCK: usize = 4;

pub struct Baseline {
    pub diagnosis: Rc<Diagnosis>,
    /// The boards that edits are compared by. Its scores are on those, and then on [`boards::further`].
    pub boards: Vec<Board>,
    pub scores: Vec<Score>,
    /// The index of the board on which edits are tried first. None if it fails on none.
    pub target: Option<usize>,
    /// The sites visited there before the first difference shows, and those visited as it comes about.
    pub around: Option<[BTreeSet<usize>; 2]>,
}

impl Baseline {
    pub fn new(diagnosis: Rc<Diagnosis>) -> Self {
        let Diagnosis {
            hunts,
            layout,
            broken,
            ..
        } = &*diagnosis;
        let boards = Vec::from_iter(
            hunts[..hunts.len() - boards::further().len()]
                .iter()
                .map(|it| it.board),
        );
        let scores = Vec::from_iter(hunts.iter().map(|hunt| hunt.score(layout)));
        let first = diagnosis
            .difference
            .iter()
            .filter(|it| it.1 == 0)
            .map(|it| &it.0);
        let examples = first.chain(broken.iter().map(|it| &it.example));
        let difference = { examples }.find(|it| it.hunt < boards.len());
        let failing = (0..boards.len()).find(|&board| !scores[board].is_answer_right);
        Self {
            target: difference.map(|it| it.hunt).or(failing),
            around: difference.and_then(|it| diagnosis.sites_around(it)),
            boards,
            scores,
            diagnosis,
        }
    }

    /// A wrong event of the rule that is to be mended first.
    pub fn difference(&self) -> Option<&Difference> {
        self.diagnosis.broken.first().map(|it| &it.example)
    }

    /// A board with a wrong answer, as unlike the target as can be, and small.
    pub fn second_target(&self) -> Option<usize> {
        let fact = |board: usize| self.scores[board].first_wrong;
        let failing = (0..self.boards.len()).filter(|&board| !self.scores[board].is_answer_right);
        failing.min_by_key(|&board| {
            let is_alike = Some(fact(board)) == self.target.map(fact);
            (
                Some(board) == self.target,
                is_alike,
                Tree::new(&self.boards[board]).positions().len(),
            )
        })
    }

    /// Gives `step` the rule that it mends most, and its stage. `after` are the scores with it.
    pub fn explain(&self, step: &mut Step, edit: &Edit<'_>, sites: &Sites, after: &[Score]) {
        let mended = self.diagnosis.broken.iter().filter_map(|rule| {
            let count = |scores: &[Score]| {
                scores
                    .iter()
                    .take(after.len())
                    .filter(|it| it.wrong.has(rule.fact))
                    .count()
            };
            let (before, now) = (count(&self.scores), count(after));
            (now < before).then_some((100 * now / before.max(1), rule))
        });
        step.mends = mended.min_by_key(|it| it.0).map(|it| it.1.clone());
        let Diagnosis {
            site_stages,
            layout,
            ..
        } = &*self.diagnosis;
        let each = Vec::from_iter(edit.changes.iter().filter_map(|change| {
            let site = sites.before(change)?;
            // With no round seen, the new statement may be what moves the fish.
            let is_in_moves = layout.moving.contains(&site) || !layout.has_rounds();
            Some(match change {
                Change::Insert { .. } => Stage::of_new_statement(site_stages[site], is_in_moves),
                _ => site_stages[site],
            })
        }));
        let shared = each
            .iter()
            .fold(Set::from(Stage::ALL), |all, &own| all & own);
        step.stage = Stage::of_change(
            if each.is_empty() {
                Set::default()
            } else {
                shared
            },
            step.mends.as_ref(),
        );
    }

    /// Notes in `step` what it is seen to do, now that the version with it is `later`.
    pub fn review(&self, step: &mut Step, later: &Diagnosis) {
        let (before, after) = (&self.diagnosis.stages, &later.stages);
        let mended = Stage::ALL
            .into_iter()
            .filter(|&it| before[it] != Status::Right && after[it] == Status::Right);
        step.stage = step
            .stage
            .or_else(|| mended.min_by_key(|&stage| !before[stage].is_bad()));
        let settled = step.stage.filter(|&stage| after[stage] == Status::Right);
        step.settles = settled.and_then(|stage| Some(later.count(stage.facts().first()?)));
        // The boards that failed come first, and the later version may have more of them.
        let progress = later
            .hunts
            .iter()
            .map(|hunt| hunt.score(&later.layout).progress);
        let pairs = self
            .scores
            .iter()
            .map(|it| it.progress)
            .rev()
            .zip(progress.rev());
        let pairs = Vec::from_iter(pairs.take(boards::after(&[]).len()));
        let gains = pairs[..boards::further().len()]
            .iter()
            .filter(|(old, new)| *new >= old + REAL_GAIN)
            .count();
        let is_harmless = pairs.iter().all(|(old, new)| new >= old);
        // It must clear its rule from within that rule's stage, and not by leaving few such events.
        let clears = match &step.mends {
            Some(rule) => {
                let is_left = |it: &Broken| {
                    it.fact == rule.fact
                        && it.situation.is_none_or(|own| Some(own) == rule.situation)
                };
                !later.broken.iter().any(is_left)
                    && 2 * later.rate(rule)[1] >= rule.checked
                    && step.stage.is_some_and(|it| rule.stages.has(it))
            }
            None => step.settles.is_some(),
        };
        let was_kept =
            |rule: &Broken| matches!(self.diagnosis.rate(rule), [0, all] if all >= NO_LUCK);
        let clears = clears && !later.broken.iter().any(was_kept);
        step.is_proved =
            clears && is_harmless && (gains >= NO_LUCK || gains > 0 && step.settles.is_some());
    }
}

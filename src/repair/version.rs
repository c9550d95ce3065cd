//! A version of the program that has been watched, and what that says of a change to it.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::blame::{Broken, Diagnosis, Stage, Status, boards};
use crate::check::{Effect, Event, FEW, Fact, Rule, Score};
use crate::game::Board;
use crate::instrument::Sites;
use crate::search::Tree;
use crate::set::Set;
use crate::syntax::{Change, Edit};

pub struct Version {
    /// With the macros written out.
    pub text: String,
    pub diagnosis: Rc<Diagnosis>,
    /// The edits from the learner's own, and their worth.
    pub edits: usize,
    pub worth: f32,
    /// Each of them was seen to clear a rule, and to harm none.
    pub is_proved: bool,
    /// The boards that edits are compared by.
    pub boards: Vec<Board>,
    /// One for each broken rule that an edit can be tried on. None if the copy fails on no board.
    pub targets: Vec<Target>,
}

/// Where an edit is tried first.
pub struct Target {
    pub board: Board,
    /// The end of the round in which the rule's example shows. None if only the whole run shows it.
    pub shown_by: Option<usize>,
    /// The sites visited until then, and those visited as it comes about.
    pub around: Option<[BTreeSet<usize>; 2]>,
    pub rule: Option<Broken>,
}

impl Version {
    /// The learner's own.
    pub fn new(text: String, diagnosis: Rc<Diagnosis>) -> Self {
        let Diagnosis { hunts, layout, .. } = &*diagnosis;
        let compared = &hunts[..hunts.len() - boards::further().len()];
        let mut targets = Vec::new();
        for (index, rule) in diagnosis.broken.iter().enumerate() {
            let first = diagnosis.difference.as_ref().filter(|it| it.1 == index);
            let example = first.map_or(&rule.example, |it| &it.0);
            // What goes wrong only on a spoilt board must wait for the fault that spoils it.
            if index == 0
                || rule.fact >= Fact::SharkRestored
                || hunts[example.hunt].score(layout).breaks(rule.fact)
            {
                targets.push(Target {
                    board: example.board,
                    shown_by: diagnosis.shown_by(example),
                    around: diagnosis.sites_around(example),
                    rule: Some(rule.clone()),
                });
            }
        }
        if targets.is_empty() {
            let failing = hunts.iter().find(|it| !it.is_answer_right());
            targets.extend(failing.map(|it| Target::whole(it.board)));
        }
        let mut boards = Vec::from_iter(compared.iter().map(|it| it.board));
        for target in &targets {
            boards.extend((!boards.contains(&target.board)).then_some(target.board));
            // A rule that is seldom met needs more boards, or a second fault may hide each gain.
            let mut shown = 0;
            for hunt in hunts {
                let is_case = |it: &&Event| {
                    target
                        .rule
                        .as_ref()
                        .is_some_and(|rule| rule.is_broken_by(it))
                };
                let cases = hunt.wrong_events().filter(is_case).count();
                if cases > 0 && shown < FEW && !boards.contains(&hunt.board) {
                    boards.push(hunt.board);
                }
                shown += cases;
            }
        }
        boards.sort_by_cached_key(|it| Tree::new(it).positions().len());
        Self {
            text,
            diagnosis,
            edits: 0,
            worth: 0.0,
            is_proved: true,
            boards,
            targets,
        }
    }

    /// With one more edit, to code of these stages.
    pub fn next(
        &self,
        text: String,
        diagnosis: Diagnosis,
        stages: Set<Stage>,
        price: f32,
    ) -> (Self, Effect) {
        let before = score(&self.diagnosis, &diagnosis);
        let effect = score(&diagnosis, &self.diagnosis).effect_on(&before, &self.rules());
        // A print that no longer crashes has still to give the answer of a whole search.
        let is_silent =
            diagnosis.stages[Stage::Output] == Status::Missing && !diagnosis.is_unfinished();
        let is_cleared = |rule: &Broken| {
            matches!(diagnosis.rate(rule), [0, all] if all >= FEW.min(rule.checked))
                && !(rule.stages & stages).is_empty()
                && !(is_silent && rule.stages.has(Stage::Output))
        };
        // A rule that comes to light in the edit's own stage may be the edit's doing.
        let is_harmless = |rule: &Broken| {
            self.diagnosis
                .broken
                .iter()
                .any(|it| it.fact == rule.fact && it.situation == rule.situation)
                || (rule.stages & stages).is_empty() && !self.diagnosis.keeps(rule)
        };
        // An earlier rule at one of its lines may be its cause, and an edit that leaves that only makes up
        // for it. So may any rule at the very same lines.
        let is_cured = |rule: &Broken| {
            let is_cause = |it: &&Broken| {
                it.lines == rule.lines
                    || it.fact < rule.fact && it.lines.iter().any(|line| rule.lines.contains(line))
            };
            is_cleared(rule)
                && self
                    .diagnosis
                    .broken
                    .iter()
                    .filter(is_cause)
                    .all(is_cleared)
        };
        let is_proved = self.diagnosis.broken.iter().any(is_cured)
            && diagnosis.broken.iter().all(is_harmless)
            && diagnosis.layout.has_rounds()
            && diagnosis.is_unfinished() <= self.diagnosis.is_unfinished()
            && !effect.harms;
        let next = Self {
            edits: self.edits + 1,
            worth: self.worth + effect.worth - price,
            is_proved: self.is_proved && is_proved,
            ..Self::new(text, diagnosis.into())
        };
        (next, effect)
    }

    /// Whether a rule of `own` that `from` seemed to keep is broken again, by an edit to other stages.
    /// The rule was then only out of sight.
    pub fn relapses(&self, own: &Self, from: &Self, stages: Set<Stage>) -> bool {
        own.diagnosis.broken.iter().any(|rule| {
            let [before, after] = [from, self].map(|it| it.diagnosis.rate(rule)[0]);
            before == 0 && after >= FEW && (rule.stages & stages).is_empty()
        })
    }

    pub fn score(&self) -> Score {
        score(&self.diagnosis, &self.diagnosis)
    }

    pub fn rules(&self) -> Vec<Rule> {
        let broken = self.diagnosis.broken.iter();
        broken.map(|it| (it.fact, it.situation)).collect()
    }

    /// The smallest board with a wrong answer, other than the first target's if there is another.
    pub fn second_target(&self) -> Option<Target> {
        let failing = (self.diagnosis.hunts.iter()).filter(|it| !it.is_answer_right());
        let best = failing.map(|it| it.board).min_by_key(|board| {
            let is_first = self.targets.first().is_some_and(|it| it.board == *board);
            (is_first, Tree::new(board).positions().len())
        });
        best.map(Target::whole)
    }

    /// Those of the statements that an edit changes, or adds one before. All, where that is not known.
    pub fn stages_of(&self, edit: &Edit<'_>, sites: &Sites) -> Set<Stage> {
        let Diagnosis {
            site_stages,
            layout,
            ..
        } = &*self.diagnosis;
        let of_change = |change: &Change<'_>| match (sites.before(change), change) {
            (None, _) => Stage::ALL.into(),
            (Some(site), Change::Insert { .. }) => {
                // With no round seen, the new statement may be what moves the fish.
                let is_in_moves = layout.moving.contains(&site) || !layout.has_rounds();
                Stage::of_new_statement(site_stages[site], is_in_moves)
            }
            (Some(site), _) => site_stages[site],
        };
        (edit.changes.iter())
            .flat_map(|it| of_change(it).iter())
            .collect()
    }
}

impl Target {
    fn whole(board: Board) -> Self {
        Self {
            board,
            shown_by: None,
            around: None,
            rule: None,
        }
    }
}

/// On the boards that `other` was watched on too.
fn score(diagnosis: &Diagnosis, other: &Diagnosis) -> Score {
    let shared =
        (diagnosis.hunts.iter()).filter(|it| other.hunts.iter().any(|that| that.board == it.board));
    let scores = Vec::from_iter(shared.map(|it| it.score(&diagnosis.layout)));
    scores.iter().sum()
}

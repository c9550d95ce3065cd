//! Trying a build's edits: each on one board, up to where a rule was broken, and those that do better
//! there on all the boards that edits are compared by.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::version::{Target, Version};
use crate::blame::{Watcher, boards};
use crate::check::{Effect, Score};
use crate::decode::Layout;
use crate::execution::Runner;
use crate::game::Board;
use crate::instrument::{Instrumented, Recording, Trial, Watch};

/// An edit may change how many turns the loop over the fish has.
const SPARE_VISITS: usize = 4;
/// An edit is dropped once it has done this badly on the boards so far.
const HOPELESS: f32 = -1.0;
/// The least worth that is no noise.
pub const LEAST_GAIN: f32 = 0.3;
const BOARDS_AT_ONCE: usize = 3;
/// The edits that go on to more boards are the best so many, divided by the boards so far.
const MOST_COMPARED: usize = 36;
/// Of the edits that reach new code in a program that cannot be followed, so many are looked into.
const MOST_LOOKED_INTO: usize = 8;

/// An edit that has run on all the boards.
pub struct Gain {
    pub edit: usize,
    pub score: Score,
    pub effect: Effect,
}

/// An edit that clears a rule may seem to do harm, because it lets the run reach a second fault.
pub fn is_promising(effect: Effect) -> bool {
    effect.worth >= LEAST_GAIN || effect.clears && effect.worth > HOPELESS
}

impl Gain {
    pub fn is_worth_following(&self) -> bool {
        is_promising(self.effect) || self.score.are_answers_right()
    }
}

pub struct Sieve<'s, 'c, 't, R> {
    pub build: &'s Instrumented<'c, 't, R>,
    version: &'s Version,
    /// With no edit, on each of the version's boards.
    before: Vec<Score>,
}

impl<'s, 'c, 't, R: Runner> Sieve<'s, 'c, 't, R> {
    pub async fn new(
        build: &'s Instrumented<'c, 't, R>,
        version: &'s Version,
    ) -> Result<Self, R::Error> {
        let layout = &version.diagnosis.layout;
        let runs = Vec::from_iter(version.boards.iter().map(|&board| (None, board)));
        Ok(Self {
            before: Watcher { build, layout }.scores(&runs, None).await?,
            build,
            version,
        })
    }

    pub fn watcher(&self) -> Watcher<'s, 'c, 't, R> {
        Watcher {
            build: self.build,
            layout: &self.version.diagnosis.layout,
        }
    }

    /// Those of `edits` that may improve on the version's run there.
    pub async fn aim(&self, edits: &[usize], target: &Target) -> Result<Vec<usize>, R::Error> {
        if edits.is_empty() {
            return Ok(Vec::new());
        }
        let all = [None].into_iter().chain(edits.iter().copied().map(Some));
        let runs = Vec::from_iter(all.map(|edit| (edit, target.board)));
        let visits = target.shown_by.map(|time| time + SPARE_VISITS);
        let scores = self.watcher().scores(&runs, visits).await?;
        let rule = Vec::from_iter(target.rule.iter().map(|it| (it.fact, it.situation)));
        let tried = edits.iter().zip(scores.iter().skip(1));
        let better = tried.filter(|(_, score)| score.may_improve_on(&scores[0], &rule));
        Ok(better.map(|(&edit, _)| edit).collect())
    }

    pub async fn compare(&self, edits: Vec<usize>) -> Result<Vec<Gain>, R::Error> {
        self.compare_with(edits, &self.version.diagnosis.layout)
            .await
    }

    /// Runs `edits` on the boards from the smallest up, and drops each as soon as it is clearly no gain.
    async fn compare_with(
        &self,
        edits: Vec<usize>,
        layout: &Layout,
    ) -> Result<Vec<Gain>, R::Error> {
        let (build, rules, mut done) = (self.build, self.version.rules(), 0);
        let mut left = Vec::from_iter(edits.into_iter().map(|edit| Gain {
            edit,
            score: Score::default(),
            effect: Effect::default(),
        }));
        for boards in self.version.boards.chunks(BOARDS_AT_ONCE) {
            let runs =
                (left.iter()).flat_map(|it| boards.iter().map(|&board| (Some(it.edit), board)));
            let runs = Vec::from_iter(runs);
            let scores = Watcher { build, layout }.scores(&runs, None).await?;
            // The budget may have run out.
            left.truncate(scores.len() / boards.len());
            done += boards.len();
            let before = self.before.iter().take(done).sum();
            for (gain, scores) in left.iter_mut().zip(scores.chunks(boards.len())) {
                gain.score = scores.iter().chain([&gain.score]).sum();
                gain.effect = gain.score.effect_on(&before, &rules);
            }
            left.retain(|it| it.score.are_answers_right() || it.effect.worth > HOPELESS);
            // The larger boards cost the most, above all where the search runs away.
            let mut worths = Vec::from_iter(left.iter().map(|it| it.effect.worth));
            worths.sort_by(|one, other| other.total_cmp(one));
            if let Some(&least) = worths.get(MOST_COMPARED / done) {
                left.retain(|it| it.score.are_answers_right() || it.effect.worth >= least);
            }
        }
        Ok(left)
    }

    /// For a program in which no round is seen: the edits that reach the most new code, each followed with
    /// a layout of its own.
    pub async fn openings(&self, edits: &[usize]) -> Result<Vec<Gain>, R::Error> {
        let (watch, board) = (Watch::COVERAGE, boards::compared()[0]);
        let trial = |edit| Trial {
            edit,
            board,
            watch: &watch,
            visits: 2_500,
        };
        let all = [None].into_iter().chain(edits.iter().copied().map(Some));
        let covered = |_, run: &Recording<'_>| {
            BTreeSet::from_iter(run.trace.visits().map(|visit| visit.site))
        };
        let covered = self
            .build
            .run(&Vec::from_iter(all.map(trial)), covered)
            .await?;
        let news = edits
            .iter()
            .zip(covered.iter().skip(1))
            .map(|(&edit, sites)| (sites - &covered[0], edit));
        let mut news = Vec::from_iter(news.filter(|(sites, _)| !sites.is_empty()));
        news.sort_by_key(|(sites, _)| (Reverse(sites.len()), sites.clone()));
        // Of the edits that open the same code, the likeliest.
        let likeliest = news
            .chunk_by(|one, other| one.0 == other.0)
            .flat_map(|alike| alike.iter().take(3));
        let edits = Vec::from_iter(likeliest.take(MOST_LOOKED_INTO).map(|it| it.1));
        self.with_own_layouts(&edits).await
    }

    /// Compares edits that may change where the board is, or let it be found at all.
    pub async fn with_own_layouts(&self, edits: &[usize]) -> Result<Vec<Gain>, R::Error> {
        let all = Vec::from_iter(edits.iter().copied().map(Some));
        let mut gains = Vec::new();
        for (&edit, layout) in edits.iter().zip(Watcher::layouts(self.build, &all).await?) {
            if layout.has_rounds() || layout.has_input && !self.version.diagnosis.layout.has_input {
                gains.extend(self.compare_with(vec![edit], &layout).await?);
            }
        }
        Ok(gains)
    }

    /// The first of `boards` that an edit gets wrong.
    pub async fn first_failure(
        &self,
        edit: usize,
        boards: &[Board],
    ) -> Result<Option<Board>, R::Error> {
        let watch = Watch::NOTHING;
        for boards in boards.chunks(32) {
            let trials = Vec::from_iter(boards.iter().map(|&board| Trial {
                edit: Some(edit),
                board,
                watch: &watch,
                visits: 0,
            }));
            let failure = |_, run: &Recording<'_>| {
                Some(run.board).filter(|_| run.outcome.verdict.is_failure())
            };
            let failed = self.build.run(&trials, failure).await?;
            if let Some(board) = failed.into_iter().flatten().next() {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }
}

//! Trying a build's edits: each on one board, up to where the program first went wrong, and those that
//! get further there on all the boards that edits are compared by.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::baseline::Baseline;
use crate::blame::{Watcher, boards};
use crate::check::{Fact, Score};
use crate::decode::Layout;
use crate::execution::Runner;
use crate::game::Board;
use crate::instrument::{Instrumented, Recording, Trial, Watch};
use crate::search::Tree;

/// An edit may change how many turns the loop over the fish has.
const SPARE_VISITS: usize = 4;
/// An edit that opens up a branch may meet another fault sooner, but seldom on more boards than this.
const MOST_LOSSES: usize = 2;
/// Of the edits that reach new code in a program that cannot be followed, so many are looked into.
const MOST_LOOKED_INTO: usize = 8;

/// An edit that gains on the target.
pub struct Gain {
    pub edit: usize,
    /// With it, on each of the boards that edits are compared by.
    pub scores: Vec<Score>,
    /// The progress that it adds over them all, and the boards on which it gains and loses.
    pub net: isize,
    pub gains: usize,
    pub losses: usize,
}

impl Gain {
    pub fn new(edit: usize, scores: Vec<Score>, before: &[Score]) -> Self {
        let changes = || {
            scores
                .iter()
                .zip(before)
                .map(|(new, old)| new.progress as isize - old.progress as isize)
        };
        Self {
            edit,
            net: changes().sum(),
            gains: changes().filter(|&change| change > 0).count(),
            losses: changes().filter(|&change| change < 0).count(),
            scores,
        }
    }

    pub fn is_whole(&self) -> bool {
        self.scores.iter().all(|score| score.is_answer_right)
    }

    /// Right answers may come of a second fault that cancels the first.
    pub fn keeps_the_rules(&self) -> bool {
        self.scores.iter().all(|score| score.wrong.is_empty())
    }

    /// Whether it leaves nothing wrong in the part at fault, and so a better edit need not be looked for.
    pub fn settles(&self, baseline: &Baseline) -> bool {
        let part = |fact: Fact| {
            [Fact::TakesTurn, Fact::Eats, Fact::Restored, Fact::BestKept]
                .partition_point(|&first| first <= fact)
        };
        let Some(at_fault) = baseline.difference().map(|it| part(it.fact)) else {
            return false;
        };
        let is_settled = |(new, old): (&Score, &Score)| {
            let has_it = |score: &Score| score.first_wrong.map(part) == Some(at_fault);
            !has_it(new) && (!has_it(old) || new.progress > old.progress + 1)
        };
        self.losses == 0 && self.scores.iter().zip(&baseline.scores).all(is_settled)
    }
}

pub struct Sieve<'s, 'c, 't, R> {
    pub build: &'s Instrumented<'c, 't, R>,
    pub baseline: &'s Baseline,
}

impl<R: Runner> Sieve<'_, '_, '_, R> {
    pub fn watcher(&self) -> Watcher<'_, '_, '_, R> {
        self.with(&self.baseline.diagnosis.layout)
    }

    fn with<'w>(&'w self, layout: &'w Layout) -> Watcher<'w, 'w, 'w, R> {
        Watcher {
            build: self.build,
            layout,
        }
    }

    /// Those of `edits` that get further on this board, or get its answer right for the first time.
    /// Unless `to_the_end`, a run is stopped once it is past the first difference.
    pub async fn gains(
        &self,
        edits: &[usize],
        board: usize,
        to_the_end: bool,
    ) -> Result<Vec<Gain>, R::Error> {
        let before = &self.baseline.scores[board];
        let shown_by = before.shown_by.filter(|_| !to_the_end);
        let runs = Vec::from_iter(
            edits
                .iter()
                .map(|&edit| (Some(edit), self.baseline.boards[board])),
        );
        let scores = self
            .watcher()
            .scores(&runs, shown_by.map(|time| time + SPARE_VISITS))
            .await?;
        let is_better = |score: &Score| {
            score.progress > before.progress
                || score.is_answer_right && (!before.is_answer_right || score.progress == 0)
        };
        let better = edits
            .iter()
            .zip(scores)
            .filter(|(_, score)| is_better(score));
        self.compare(better.map(|(&edit, _)| edit).collect()).await
    }

    /// Runs `edits` on the boards from the smallest up, and drops each as soon as it is clearly no step.
    pub async fn compare(&self, edits: Vec<usize>) -> Result<Vec<Gain>, R::Error> {
        let (boards, before) = (&self.baseline.boards, &self.baseline.scores);
        let mut order: Vec<usize> = (0..boards.len()).collect();
        order.sort_by_cached_key(|&index| Tree::new(&boards[index]).positions().len());
        let mut left = Vec::from_iter(
            edits
                .into_iter()
                .map(|edit| (edit, vec![Score::default(); boards.len()], 0, 0)),
        );
        for indices in order.chunks(2) {
            let runs = left.iter().flat_map(|&(edit, ..)| {
                indices
                    .iter()
                    .map(move |&index| (Some(edit), boards[index]))
            });
            let mut scores = self
                .watcher()
                .scores(&Vec::from_iter(runs), None)
                .await?
                .into_iter();
            left.retain_mut(|(_, own, losses, wrong)| {
                for (&index, score) in indices.iter().zip(&mut scores) {
                    *losses += usize::from(score.progress < before[index].progress);
                    *wrong += usize::from(!score.is_answer_right);
                    own[index] = score;
                }
                *wrong == 0 || *losses <= MOST_LOSSES
            });
        }
        Ok(left
            .into_iter()
            .map(|(edit, scores, ..)| Gain::new(edit, scores, before))
            .collect())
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
        let trials = Vec::from_iter(
            [None]
                .into_iter()
                .chain(edits.iter().copied().map(Some))
                .map(trial),
        );
        let covered = |_, run: &Recording<'_>| {
            BTreeSet::from_iter(run.trace.visits().map(|visit| visit.site))
        };
        let covered = self.build.run(&trials, covered).await?;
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
        let edits = Vec::from_iter(
            likeliest
                .take(MOST_LOOKED_INTO)
                .map(|&(_, edit)| Some(edit)),
        );
        let mut gains = Vec::new();
        for (&edit, layout) in edits
            .iter()
            .zip(Watcher::layouts(self.build, &edits).await?)
        {
            if let Some(edit) = edit.filter(|_| {
                layout.has_rounds() || layout.has_input && !self.baseline.diagnosis.layout.has_input
            }) {
                let runs = Vec::from_iter(
                    self.baseline
                        .boards
                        .iter()
                        .map(|&board| (Some(edit), board)),
                );
                let scores = self.with(&layout).scores(&runs, None).await?;
                gains.extend(
                    (scores.len() == runs.len())
                        .then(|| Gain::new(edit, scores, &self.baseline.scores)),
                );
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
            let failed = self
                .build
                .run(&trials, |_, run| {
                    Some(run.board).filter(|_| run.outcome.verdict.is_failure())
                })
                .await?;
            if let Some(board) = failed.into_iter().flatten().next() {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }
}

//! Looking for a simpler board that still fails.
//!
//! Changing one fish changes the whole hunt, so a failing board cannot be whittled down as a list
//! can. Instead, thousands of candidates are ranked without running the program, by how likely they
//! are to fail (`clues`) and by how much simpler they are, and only the best few are run.

use rayon::prelude::*;

use super::clues::{Belief, Hypotheses};
use super::experiments::Experiments;
use super::pool::Pool;
use crate::cases::Complexity;
use crate::cases::neighbours::neighbour;
use crate::cases::random::{self, Dice};
use crate::execution::Runner;
use crate::game::Board;
use crate::search::{Tree, solve};

/// Boards run between two rankings.
const ROUND: usize = 6;
/// Each round adds the candidates met on this many walks, of this many small changes.
const WALKS: u64 = 4;
const STEPS: usize = 400;
/// It also adds this many of a block of fresh boards, as walks tend to stay with one kind of hunt.
const FRESH: usize = 16;
const SEED: u64 = 0x5417;
/// Of boards that differ from the simplest only in that the shark cannot move, this many are enough.
const STILL_BOARDS: usize = 12;
/// A board this small can be followed by hand, as the suite's first ones can. From there on, the search
/// ends after this many rounds in a row that find no simpler one.
const SMALL_POSITIONS: usize = 5;
const MOST_IDLE_ROUNDS: usize = 2;
/// Only the latest runs are learnt from, as `--extra` can leave a million.
const REMEMBERED: usize = 1000;

#[derive(Clone)]
struct Candidate {
    board: Board,
    complexity: Complexity,
    clues: Vec<usize>,
}

pub async fn run<R: Runner>(
    experiments: &mut Experiments<'_, R>,
    pool: &Pool,
) -> Result<(), R::Error> {
    let hypotheses = Hypotheses::from_failure(&experiments.simplest().seen.board);
    let describe = |board: Board| {
        let tree = Tree::new(&board);
        Candidate {
            board,
            complexity: Complexity::of(&tree),
            clues: hypotheses.present_in(&tree),
        }
    };
    let first = experiments.simplest().shape.complexity;
    let simpler: Vec<Board> = pool.such_that(|shape| shape.complexity < first).collect();
    let mut candidates: Vec<Candidate> = simpler.into_par_iter().map(describe).collect();
    let (mut belief, mut learnt) = (
        hypotheses.first_belief(),
        experiments.records().len().saturating_sub(REMEMBERED),
    );

    let (mut last_best, mut idle_rounds) = (None, 0);
    for round in 0.. {
        for record in &experiments.records()[learnt..] {
            belief.observe(&describe(record.seen.board).clues, record.seen.failed());
        }
        learnt = experiments.records().len();
        let ranking = Ranking {
            belief: &belief,
            best: experiments.simplest().shape.complexity,
        };
        let is_idle = last_best.replace(ranking.best) == Some(ranking.best);
        idle_rounds = if is_idle { idle_rounds + 1 } else { 0 };
        if ranking.best.positions <= SMALL_POSITIONS && idle_rounds >= MOST_IDLE_ROUNDS {
            break;
        }
        let still_boards = experiments
            .records()
            .iter()
            .filter(|record| record.shape.complexity.meals == 1)
            .count();
        let least_meals = if still_boards < STILL_BOARDS { 1 } else { 2 };
        if experiments.runs_left() == 0
            || ranking.best.meals < least_meals
            || ranking.best.positions == 1
        {
            break;
        }

        candidates.extend(ranking.sift(random::block(SEED, round), &describe));
        // Half the walks start from the failure, and half from the most promising candidate.
        let failure = describe(experiments.simplest().seen.board);
        let starts = [
            &failure,
            ranking
                .first(&candidates)
                .map_or(&failure, |index| &candidates[index]),
        ];
        let walk = |number| {
            ranking.walk(
                starts[number as usize % 2],
                Dice::new(round, number),
                &describe,
            )
        };
        let met: Vec<Candidate> = (0..WALKS).into_par_iter().flat_map_iter(walk).collect();
        candidates.extend(met);
        candidates.retain(|candidate| {
            candidate.complexity < ranking.best
                && candidate.complexity.meals >= least_meals
                && experiments.is_new(&candidate.board)
        });
        if candidates.is_empty() {
            break;
        }
        experiments
            .run(ranking.pick(&mut candidates), ROUND)
            .await?;
    }
    Ok(())
}

struct Ranking<'a> {
    belief: &'a Belief,
    /// Of the simplest failure so far.
    best: Complexity,
}

impl Ranking<'_> {
    /// What running it is expected to gain.
    fn worth(&self, candidate: &Candidate) -> f64 {
        let size =
            |complexity: Complexity| complexity.positions as f64 + complexity.meals as f64 / 17.0;
        let ratio = size(self.best) / size(candidate.complexity);
        // A board that is no simpler is worth a little, as a step on the way to one that is.
        let gain = if ratio > 1.0 { 1.0 - 1.0 / ratio } else { 0.0 } + 0.02 * ratio.min(1.0);
        gain * self.belief.chance_of_failure(&candidate.clues)
    }

    fn first(&self, candidates: &[Candidate]) -> Option<usize> {
        let worths = candidates
            .iter()
            .map(|candidate| self.worth(candidate))
            .enumerate();
        worths
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    /// Each is the best if all before it pass, so that a round does not ask one question six times.
    fn pick(&self, candidates: &mut Vec<Candidate>) -> Vec<Board> {
        let mut belief = self.belief.clone();
        let next = |_| {
            let index = Ranking {
                belief: &belief,
                best: self.best,
            }
            .first(candidates)?;
            let picked = candidates.swap_remove(index);
            belief.observe(&picked.clues, false);
            Some(picked.board)
        };
        (0..ROUND).map_while(next).collect()
    }

    /// The most promising of `boards`.
    fn sift(
        &self,
        boards: Vec<Board>,
        describe: &(impl Fn(Board) -> Candidate + Sync),
    ) -> Vec<Candidate> {
        // A simpler tree has no more meals than this one has positions, which bounds its answer.
        let most: usize = (1..=16).rev().take(self.best.positions).sum();
        let may_be_simpler = |board: &Board| {
            let answer = solve(board);
            answer > board.cells()[0].id.get() && usize::from(answer) <= most
        };
        let described = boards.into_par_iter().filter(may_be_simpler).map(describe);
        let mut simpler: Vec<(f64, Candidate)> = described
            .filter(|candidate| candidate.complexity < self.best)
            .map(|candidate| (self.worth(&candidate), candidate))
            .collect();
        simpler.sort_by(|a, b| b.0.total_cmp(&a.0));
        simpler
            .into_iter()
            .take(FRESH)
            .map(|(_, candidate)| candidate)
            .collect()
    }

    /// The boards on a random climb from `start`.
    fn walk(
        &self,
        start: &Candidate,
        mut dice: Dice,
        describe: &impl Fn(Board) -> Candidate,
    ) -> Vec<Candidate> {
        let (mut board, mut worth, mut met) = (start.board, self.worth(start), Vec::new());
        for _ in 0..STEPS {
            let next = describe(neighbour(&board, &mut dice));
            if self.worth(&next) >= worth {
                (board, worth) = (next.board, self.worth(&next));
                met.push(next);
            }
        }
        met
    }
}

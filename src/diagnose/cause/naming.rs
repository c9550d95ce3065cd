//! Naming a mistake. A wrong name costs a learner more than none, so a model is named only after it
//! has foretold every outcome on boards chosen to prove it wrong.

use std::collections::HashSet;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::experiments::{Experiments, Record};
use super::pool::Pool;
use crate::cases::suite;
use crate::execution::Runner;
use crate::game::Board;
use crate::mistakes::{Departure, Habits, Mistake, Parting, Prediction};
use crate::search::{Tree, solve};

/// The fewest boards, and the fewest wrong ones, that a name can rest on.
const LEAST_BOARDS: usize = 60;
const LEAST_WRONG: usize = 12;
/// How many models are put to the test, one after another.
const MOST_LEADERS: usize = 8;
/// Boards of each of the five sorts in the full test.
const EACH_SORT: usize = 16;
/// The part of the pool that models are run on.
const SURVEYED: usize = 4000;

/// Kept, as choosing them runs each pair on some boards.
static MODELS: LazyLock<Vec<Model>> = LazyLock::new(Model::all);

/// One mistake, or two at once.
#[derive(Clone)]
pub struct Model {
    pub mistakes: Vec<&'static Mistake>,
    habits: Habits,
}

pub struct Naming {
    pub mistakes: Vec<&'static Mistake>,
    /// Where the model first leaves the rules on the board that is shown: a position, and how.
    pub departure: Option<(usize, Departure)>,
    /// The model matches on all of these…
    pub boards: usize,
    /// …of which the program gets this many wrong.
    pub wrong: usize,
}

impl Naming {
    /// `tree` is that of the board that is shown.
    pub fn parting<'a>(&self, tree: &'a Tree) -> Option<Parting<'a>> {
        let (index, departure) = self.departure?;
        let at = tree.positions().nth(index)?;
        Some(Parting { at, departure })
    }
}

impl Model {
    pub fn of(mistakes: Vec<&'static Mistake>) -> Self {
        let habits = mistakes
            .iter()
            .fold(Habits::RIGHT, |habits, mistake| mistake.added_to(habits));
        Self { mistakes, habits }
    }

    /// Those of one mistake first.
    fn all() -> Vec<Self> {
        let pairs = Mistake::all().enumerate().flat_map(|(index, first)| {
            Mistake::all()
                .skip(index + 1)
                .map(move |second| vec![first, second])
        });
        let boards = suite::boards();
        // A crash looks like any other, and some pair crashes wherever the shark can jump.
        let pairs = pairs.map(Self::of);
        let pairs = pairs.filter(|pair| boards.iter().any(|board| pair.answers_wrongly(board)));
        let singles = Mistake::all().map(|mistake| Self::of(vec![mistake]));
        singles.chain(pairs).collect()
    }

    fn answers_wrongly(&self, board: &Board) -> bool {
        matches!(self.habits.run(board), Prediction::Answer(total) if total != u32::from(solve(board)))
    }

    /// The latest runs go first, as they are the likeliest to rule it out.
    fn explains(&self, records: &[Record]) -> bool {
        records
            .iter()
            .rev()
            .all(|Record { seen, .. }| seen.outcome.fits(self.habits.run(&seen.board)))
    }

    pub fn proven_by(self, records: &[Record], shown: &Board) -> Option<Naming> {
        let (boards, wrong) = (
            records.len(),
            records.iter().filter(|record| record.seen.failed()).count(),
        );
        let is_proven = boards >= LEAST_BOARDS && wrong >= LEAST_WRONG && self.explains(records);
        let tree = Tree::new(shown);
        let parting = self.habits.parting(shown, &tree);
        is_proven.then_some(Naming {
            mistakes: self.mistakes,
            departure: parting.map(|parting| (parting.at.index(), parting.departure)),
            boards,
            wrong,
        })
    }
}

/// The mistakes of the simplest model that no run has ruled out, or none.
pub fn simplest_fit(records: &[Record]) -> Vec<&'static Mistake> {
    let fit = MODELS
        .par_iter()
        .find_first(|model| model.explains(records));
    fit.map(|model| model.mistakes.clone()).unwrap_or_default()
}

/// The one model that is left after the tests, if one is.
pub async fn find_model<R: Runner>(
    experiments: &mut Experiments<'_, R>,
    pool: &Pool,
) -> Result<Option<Model>, R::Error> {
    let mut candidates = Candidates {
        models: MODELS.clone(),
        checked: 0,
    };
    for _ in 0..MOST_LEADERS {
        let Some(leader) = candidates.update(experiments) else {
            break;
        };
        let forecast = Forecast::new(&leader, pool);
        // The test stops at the first surprise, and most models fall on its first few boards.
        let simplest = leader
            .mistakes
            .iter()
            .map(|mistake| suite::simplest_for(mistake));
        let opening: Vec<Board> = simplest.chain(forecast.wrong().take(2)).collect();
        let mut rest = forecast.sorts(pool).concat();
        // A rare mistake has few wrong boards, which leaves room for more of the suite.
        let mut chosen = HashSet::new();
        rest.extend(forecast.cases.iter().map(|case| case.board));
        rest.retain(|&board| experiments.is_new(&board) && chosen.insert(board));
        rest.truncate(5 * EACH_SORT);
        for boards in std::iter::once(&opening[..]).chain(rest.chunks(EACH_SORT / 2)) {
            if candidates.is_led_by(&leader, experiments) {
                experiments
                    .run(boards.iter().copied(), boards.len())
                    .await?;
            }
        }
        while candidates.is_led_by(&leader, experiments) {
            let Some(rival) = candidates.models.get(1) else {
                return Ok(Some(leader));
            };
            match forecast.separating(rival) {
                Some(board) if experiments.runs_left() > 0 && experiments.is_new(&board) => {
                    experiments.run([board], 1).await?
                }
                // A second mistake that never shows beside the first is no rival.
                None if rival.mistakes.len() > leader.mistakes.len() => {
                    drop(candidates.models.remove(1))
                }
                _ => return Ok(None),
            }
        }
    }
    Ok(None)
}

/// The models that explain every run so far.
struct Candidates {
    models: Vec<Model>,
    /// The records that they have been held against.
    checked: usize,
}

impl Candidates {
    /// Drops those that the new runs rule out, and gives the simplest that is left.
    fn update(&mut self, experiments: &Experiments<'_, impl Runner>) -> Option<Model> {
        let fresh = &experiments.records()[self.checked..];
        self.checked = experiments.records().len();
        self.models = std::mem::take(&mut self.models)
            .into_par_iter()
            .filter(|model| model.explains(fresh))
            .collect();
        self.models.first().cloned()
    }

    fn is_led_by(&mut self, model: &Model, experiments: &Experiments<'_, impl Runner>) -> bool {
        self.update(experiments)
            .is_some_and(|leader| leader.mistakes == model.mistakes)
    }
}

/// What a model does on the pool's boards. Those on which it never ends are too slow to run.
struct Forecast {
    cases: Vec<Case>,
}

#[derive(Clone, Copy)]
struct Case {
    board: Board,
    /// Its place in the pool.
    index: usize,
    prediction: Prediction,
    is_wrong: bool,
}

impl Forecast {
    fn new(model: &Model, pool: &Pool) -> Self {
        let cases = pool.boards[..SURVEYED]
            .par_iter()
            .enumerate()
            .map(|(index, &(board, _))| {
                let prediction = model.habits.run(&board);
                Case {
                    board,
                    index,
                    prediction,
                    is_wrong: prediction != Prediction::Answer(solve(&board).into()),
                }
            });
        Self {
            cases: cases
                .filter(|case| case.prediction != Prediction::Endless)
                .collect(),
        }
    }

    fn wrong(&self) -> impl Iterator<Item = Board> {
        self.cases
            .iter()
            .filter(|case| case.is_wrong)
            .map(|case| case.board)
    }

    /// Boards on which a near variant would part from the model.
    fn sorts(&self, pool: &Pool) -> [Vec<Board>; 5] {
        let size = |case: &Case| pool.boards[case.index].1.complexity.positions as i64;
        let total = |case: &Case| {
            if let Prediction::Answer(total) = case.prediction {
                i64::from(total.min(136))
            } else {
                0
            }
        };
        let first = |is_wrong: bool, rank: &dyn Fn(&Case) -> i64| {
            let mut cases: Vec<&Case> = self
                .cases
                .iter()
                .filter(|case| case.is_wrong == is_wrong)
                .collect();
            cases.sort_by_key(|case| rank(case));
            cases
                .iter()
                .take(EACH_SORT)
                .map(|case| case.board)
                .collect()
        };
        [
            // The suite's, where rare situations decide; then everyday ones, and the smallest.
            first(true, &|case| case.index as i64),
            first(true, &|case| -(case.index as i64)),
            first(true, &size),
            // Its own longest hunts, wrong and right: a second mistake has most room to show there.
            first(true, &|case| -total(case)),
            first(false, &|case| -total(case) - size(case)),
        ]
    }

    fn separating(&self, rival: &Model) -> Option<Board> {
        let differs = |case: &&Case| rival.habits.run(&case.board) != case.prediction;
        self.cases
            .par_iter()
            .find_first(differs)
            .map(|case| case.board)
    }
}

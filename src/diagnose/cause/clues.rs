//! Guessing which boards a program will fail, from those that it has.
//!
//! Each thing that happens on the first failing board is a hypothesis: "it fails, some of the time,
//! just where this happens". Runs move belief among them by Bayes' rule, and a new board is
//! promising if it has the clues that are believed in.

use std::collections::HashMap;

use crate::cases::situation::{Meets, Situation, of_hunt};
use crate::game::{Board, Cell, FishId, Heading, Obstacle};
use crate::search::Tree;

/// The chance of a failure that a hypothesis does not explain.
const STRAY: f64 = 0.01;
/// How much likelier a slip is to lie in a broad clue than in one exact situation.
const BROAD: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Clue {
    Exactly(Situation),
    PositionsAtLeast(usize),
    MealsAtLeast(usize),
    AnswerAtLeast(u8),
    Room(u8),
    Eats(FishId),
    JumpsFrom(Cell),
    JumpsAlong(Heading),
    JumpsBetween(Cell, Cell),
    LandsOn(Cell),
    Jumps {
        length: u8,
        over_gap: bool,
    },
    PassesUpBigger,
    Swims {
        blocked_by: Option<Obstacle>,
        meets: Meets,
    },
    TurnsAt {
        cell: Cell,
        faced: Heading,
        by_shark: bool,
    },
}

fn clues(tree: &Tree) -> Vec<Clue> {
    let (end, positions) = (tree.root().best_end(), tree.positions().len());
    let sizes = std::iter::successors(Some(1), |size| Some(size + 1 + size / 4))
        .take_while(|&size| size <= positions);
    let mut clues: Vec<Clue> = sizes.map(Clue::PositionsAtLeast).collect();
    clues.extend((2..=end.path().len()).map(Clue::MealsAtLeast));
    clues.extend((32..=end.score()).step_by(4).map(Clue::AnswerAtLeast));
    for pair in end.path().windows(2) {
        let (from, to) = (pair[0].meal().cell, pair[1].meal().cell);
        clues.extend([
            Clue::JumpsFrom(from),
            Clue::JumpsBetween(from, to),
            Clue::LandsOn(to),
        ]);
    }
    for situation in of_hunt(end) {
        clues.push(Clue::Exactly(situation));
        match situation {
            Situation::EndingAfter { room, .. } => clues.push(Clue::Room(room)),
            Situation::Eaten { fish, .. } => clues.push(Clue::Eats(fish)),
            Situation::Jump {
                heading,
                length,
                passed,
                ..
            } => {
                let over_gap = passed.count_ones() + 1 < length.into();
                clues.extend([Clue::JumpsAlong(heading), Clue::Jumps { length, over_gap }]);
            }
            Situation::Choice { bigger: 1.., .. } => clues.push(Clue::PassesUpBigger),
            Situation::Swim {
                blocked_by, meets, ..
            } => clues.push(Clue::Swims { blocked_by, meets }),
            Situation::Turn {
                cell,
                faced,
                by_shark,
                ..
            } => clues.push(Clue::TurnsAt {
                cell,
                faced,
                by_shark,
            }),
            _ => {}
        }
    }
    clues
}

/// The hypotheses, by number.
pub struct Hypotheses(HashMap<Clue, usize>);

impl Hypotheses {
    pub fn from_failure(board: &Board) -> Self {
        let mut numbers = HashMap::new();
        for clue in clues(&Tree::new(board)) {
            let next = numbers.len();
            numbers.entry(clue).or_insert(next);
        }
        Self(numbers)
    }

    /// Those whose clue is in `tree`.
    pub fn present_in(&self, tree: &Tree) -> Vec<usize> {
        let mut present: Vec<usize> = clues(tree)
            .iter()
            .filter_map(|clue| self.0.get(clue).copied())
            .collect();
        present.sort_unstable();
        present.dedup();
        present
    }

    pub fn first_belief(&self) -> Belief {
        let mut belief = vec![
            Evidence {
                weight: 1.0,
                failures: 0.0,
                runs: 0.0
            };
            self.0.len()
        ];
        for (_, &number) in self
            .0
            .iter()
            .filter(|(clue, _)| !matches!(clue, Clue::Exactly(_)))
        {
            belief[number].weight = BROAD;
        }
        Belief(belief)
    }
}

/// For each hypothesis.
#[derive(Clone)]
pub struct Belief(Vec<Evidence>);

#[derive(Clone, Copy)]
struct Evidence {
    weight: f64,
    /// Among the boards with its clue.
    failures: f64,
    runs: f64,
}

impl Evidence {
    /// Laplace's rule of succession.
    fn rate(&self) -> f64 {
        (self.failures + 1.0) / (self.runs + 2.0)
    }
}

impl Belief {
    pub fn observe(&mut self, present: &[usize], failed: bool) {
        for (number, evidence) in self.0.iter_mut().enumerate() {
            let is_present = present.binary_search(&number).is_ok();
            let rate = if is_present { evidence.rate() } else { STRAY };
            evidence.weight *= if failed { rate } else { 1.0 - rate };
            evidence.runs += f64::from(is_present);
            evidence.failures += f64::from(is_present && failed);
        }
        let sum: f64 = self.0.iter().map(|evidence| evidence.weight).sum();
        self.0
            .iter_mut()
            .for_each(|evidence| evidence.weight /= sum);
    }

    pub fn chance_of_failure(&self, present: &[usize]) -> f64 {
        present
            .iter()
            .map(|&number| self.0[number].weight * self.0[number].rate())
            .sum()
    }
}

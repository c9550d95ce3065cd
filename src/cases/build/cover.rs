//! Picking the boards.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use rayon::prelude::*;

use super::decisive::is_decisive;
use super::goal::{Goal, goals};
use super::shortcut::Shortcut;
use super::simplest::{complexity, shows};
use crate::game::Board;
use crate::mistakes::Mistake;
use crate::search::solve;

const MOST_BOARDS: usize = 400;
const OPENING_BOARDS: usize = 10;
const OPENING_POSITIONS: usize = 5;
/// A candidate is dropped if this many earlier ones meet each of its goals.
const ENOUGH_CANDIDATES: u32 = 2000;

pub fn choose(candidates: &[Board], simplest: &[(&Mistake, Board)]) -> Vec<Board> {
    let mut suite = opening(candidates);
    for &(mistake, board) in simplest {
        if !suite.iter().any(|board| shows(mistake, board)) {
            suite.push(board);
        }
    }

    let mut ledger = Ledger::of(&suite);
    let mut candidates = ledger.survey(candidates);

    // A candidate's worth only falls, so the best on the heap is the best of all once it is
    // rechecked. That leaves the costly test of decisiveness to the few that get there.
    let worths = candidates
        .iter()
        .enumerate()
        .map(|(index, (_, goals))| (ledger.worth(goals), Reverse(index), false));
    let mut heap: BinaryHeap<_> = worths.collect();
    while suite.len() < MOST_BOARDS
        && let Some((claimed @ 1.., Reverse(index), is_tested)) = heap.pop()
    {
        let (board, goals) = &mut candidates[index];
        if ledger.worth(goals) < claimed {
            heap.push((ledger.worth(goals), Reverse(index), is_tested));
        } else if !is_tested {
            *goals = ledger.decisive(board, goals);
            heap.push((ledger.worth(goals), Reverse(index), true));
        } else if !suite.contains(board) {
            ledger.meet(goals);
            suite.push(*board);
        }
    }
    suite
}

/// For each kind of goal, how many `suite` has at all, how many decisively, and how many twice so.
pub fn table(suite: &[Board]) -> String {
    Ledger::of(suite).table()
}

/// Simple boards that between them expose every common mistake, the simplest first.
fn opening(candidates: &[Board]) -> Vec<Board> {
    let simple = candidates
        .par_iter()
        .take(100_000)
        .filter(|board| complexity(board).positions <= OPENING_POSITIONS);
    let exposed = |board: &Board| {
        Mistake::all()
            .map(|mistake| shows(mistake, board))
            .collect::<Vec<bool>>()
    };
    let mut simple: Vec<(Board, Vec<bool>)> =
        simple.map(|board| (*board, exposed(board))).collect();
    let mut times_exposed = vec![0; Mistake::all().count()];
    let mut opening = Vec::new();
    while opening.len() < OPENING_BOARDS {
        let worth = |exposed: &[bool]| -> u64 {
            exposed
                .iter()
                .zip(&times_exposed)
                .map(|(&exposed, &times)| u64::from(exposed) << (54 - 6 * times))
                .sum()
        };
        let best = (0..simple.len())
            .max_by_key(|&index| worth(&simple[index].1))
            .expect("many boards are simple");
        let (board, exposed) = simple.swap_remove(best);
        times_exposed
            .iter_mut()
            .zip(exposed)
            .for_each(|(times, exposed)| *times += u32::from(exposed));
        opening.push(board);
    }
    opening.sort_by_cached_key(complexity);
    opening
}

/// Every goal seen, by number, and how often the suite meets it so far.
struct Ledger {
    shortcuts: Vec<Shortcut>,
    numbers: HashMap<Goal, u16>,
    entries: Vec<Entry>,
}

struct Entry {
    goal: Goal,
    candidates: u32,
    met: u32,
}

impl Ledger {
    fn of(suite: &[Board]) -> Self {
        let mut ledger = Self {
            shortcuts: Shortcut::all(),
            numbers: HashMap::new(),
            entries: Vec::new(),
        };
        for board in suite {
            let goals = ledger.number(goals(board, &ledger.shortcuts));
            ledger.meet(&ledger.decisive(board, &goals));
        }
        ledger
    }

    fn number(&mut self, goals: Vec<Goal>) -> Vec<u16> {
        let number = |goal: Goal| {
            *self.numbers.entry(goal).or_insert_with(|| {
                self.entries.push(Entry {
                    goal,
                    candidates: 0,
                    met: 0,
                });
                (self.entries.len() - 1) as u16
            })
        };
        goals.into_iter().map(number).collect()
    }

    /// The candidates worth keeping, with their goals. The deepest come last, so they go first.
    fn survey(&mut self, boards: &[Board]) -> Vec<(Board, Vec<u16>)> {
        let mut kept = Vec::new();
        for boards in boards.rchunks(10_000) {
            let surveyed: Vec<Vec<Goal>> = boards
                .par_iter()
                .map(|board| goals(board, &self.shortcuts))
                .collect();
            for (&board, goals) in boards.iter().zip(surveyed) {
                let goals = self.number(goals);
                if goals
                    .iter()
                    .any(|&goal| self.entries[usize::from(goal)].candidates < ENOUGH_CANDIDATES)
                {
                    goals
                        .iter()
                        .for_each(|&goal| self.entries[usize::from(goal)].candidates += 1);
                    kept.push((board, goals));
                }
            }
        }
        kept
    }

    /// Of `goals`, those still wanted that decide the answer.
    fn decisive(&self, board: &Board, goals: &[u16]) -> Vec<u16> {
        let answer = solve(board);
        let decides = |&number: &u16| {
            let Entry { goal, met, .. } = self.entries[usize::from(number)];
            met < goal.wanted() && is_decisive(goal, board, answer)
        };
        goals.par_iter().copied().filter(decides).collect()
    }

    fn worth(&self, goals: &[u16]) -> u64 {
        let entries = goals.iter().map(|&goal| &self.entries[usize::from(goal)]);
        entries
            .filter(|entry| entry.met < entry.goal.wanted())
            .map(|entry| entry.goal.worth(entry.met))
            .sum()
    }

    fn meet(&mut self, goals: &[u16]) {
        goals
            .iter()
            .for_each(|&goal| self.entries[usize::from(goal)].met += 1);
    }

    fn table(&self) -> String {
        let mut kinds: BTreeMap<String, [usize; 3]> = BTreeMap::new();
        for entry in &self.entries {
            let counts = kinds.entry(entry.goal.kind()).or_default();
            (0..3)
                .filter(|&times| entry.met as usize >= times)
                .for_each(|times| counts[times] += 1);
        }
        let rows = kinds
            .iter()
            .map(|(kind, [seen, once, twice])| format!("{kind:<12}{seen:>8}{once:>8}{twice:>8}\n"));
        format!(
            "{:<12}{:>8}{:>8}{:>8}\n{}",
            "kind",
            "seen",
            "met",
            "twice",
            rows.collect::<String>()
        )
    }
}

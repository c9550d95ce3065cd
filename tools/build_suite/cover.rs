//! Picking the boards.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use rayon::prelude::*;
use teenage_shark::internals::game::Board;
use teenage_shark::internals::mistakes::Mistake;
use teenage_shark::internals::search::solve;

use crate::decisive::is_decisive;
use crate::goal::{Goal, goals};
use crate::shortcut::Shortcut;
use crate::simplest::{complexity, shows};

/// The judge may start a process for each board, and this many take some 15 s of Python on two cores.
const MOST_BOARDS: usize = 400;
/// Enough to expose every mistake of the catalogue but the two rarest, as a test of the suite checks.
const OPENING_BOARDS: usize = 10;
/// The first meal, its three jumps and one more: a tree that can be followed by hand.
const OPENING_POSITIONS: usize = 5;
/// The opening is chosen from this many of the first candidates, which are uniform random boards.
const OPENING_CANDIDATES: usize = 100_000;
/// The catalogue has fewer than 2⁶ mistakes. So if each repeat is worth 2⁶ times less, exposing the
/// least exposed mistake outweighs exposing all the others once more.
const BITS_PER_REPEAT: u32 = 6;
/// A candidate is dropped if this many earlier ones meet each of its goals. It bounds the memory, and
/// is far above the five that a goal wants at most because few of them prove decisive.
const ENOUGH_CANDIDATES: u32 = 2000;
/// Candidates whose goals are worked out at a time. It bounds the memory, but it also sets the order
/// in which they are kept, so another value gives another suite.
const CHUNK: usize = 10_000;

pub fn choose(candidates: &[Board], simplest: &[(&Mistake, Board)]) -> Vec<Board> {
    let mut suite = opening(candidates);
    for &(mistake, board) in simplest {
        if !suite.iter().any(|board| shows(mistake, board)) {
            suite.push(board);
        }
    }

    let mut coverage = Coverage::of(&suite);
    let mut candidates = coverage.useful(candidates);

    // A candidate's worth only falls, so the best on the heap is the best of all once it is
    // rechecked. That leaves the costly test of decisiveness to the few that get there.
    let worths = candidates
        .iter()
        .enumerate()
        .map(|(index, (_, goals))| (coverage.worth(goals), Reverse(index), false));
    let mut heap: BinaryHeap<_> = worths.collect();
    while suite.len() < MOST_BOARDS
        && let Some((claimed @ 1.., Reverse(index), is_tested)) = heap.pop()
    {
        let (board, goals) = &mut candidates[index];
        if coverage.worth(goals) < claimed {
            heap.push((coverage.worth(goals), Reverse(index), is_tested));
        } else if !is_tested {
            *goals = coverage.decisive(board, goals);
            heap.push((coverage.worth(goals), Reverse(index), true));
        } else if !suite.contains(board) {
            coverage.meet(goals);
            suite.push(*board);
        }
    }
    suite
}

/// For each kind of goal, how many `suite` has at all, how many decisively, and how many twice so.
pub fn table(suite: &[Board]) -> String {
    Coverage::of(suite).table()
}

/// Simple boards that between them expose every common mistake, the simplest first.
fn opening(candidates: &[Board]) -> Vec<Board> {
    let simple = candidates
        .par_iter()
        .take(OPENING_CANDIDATES)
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
                .map(|(&exposed, &times)| {
                    let repeats_left = OPENING_BOARDS as u32 - 1 - times;
                    u64::from(exposed) << (BITS_PER_REPEAT * repeats_left)
                })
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
struct Coverage {
    shortcuts: Vec<Shortcut>,
    numbers: HashMap<Goal, u16>,
    entries: Vec<Entry>,
}

struct Entry {
    goal: Goal,
    candidates: u32,
    met: u32,
}

impl Coverage {
    fn of(suite: &[Board]) -> Self {
        let mut coverage = Self {
            shortcuts: Shortcut::all(),
            numbers: HashMap::new(),
            entries: Vec::new(),
        };
        for board in suite {
            let goals = coverage.number(goals(board, &coverage.shortcuts));
            coverage.meet(&coverage.decisive(board, &goals));
        }
        coverage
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
    fn useful(&mut self, boards: &[Board]) -> Vec<(Board, Vec<u16>)> {
        let mut kept = Vec::new();
        for boards in boards.rchunks(CHUNK) {
            let their_goals: Vec<Vec<Goal>> = boards
                .par_iter()
                .map(|board| goals(board, &self.shortcuts))
                .collect();
            for (&board, goals) in boards.iter().zip(their_goals) {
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

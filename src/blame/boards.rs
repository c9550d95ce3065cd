//! Random boards to watch a program on, whose values are like nothing else in it.

use std::sync::LazyLock;

use crate::cases::{random::Dice, suite};
use crate::game::Board;
use crate::search::Tree;

/// The counts of states in the boards, from "the shark cannot move" to "a later branch wins". A shark
/// that can move at all has three fish in reach.
const COMPARED: [usize; 8] = [1, 4, 4, 5, 6, 7, 9, 12];
const FURTHER: [usize; 12] = [1, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 15];
/// A total above this is no id and no counter.
const LARGEST_COUNTER: u8 = 17;

fn with_states(counts: &[usize], seed: u64) -> Vec<Board> {
    let mut dice = Dice::new(seed, 0);
    let is_telling = |board: &Board, states: usize| {
        let tree = Tree::new(board);
        let (root, first) = (tree.root(), board.cells()[0].id.get());
        let has_later_best = (root.best_line()).any(|at| {
            at.children()
                .next()
                .is_some_and(|first| first.best() < at.best())
        });
        // With a fish from the middle eaten, a list that closes up is told from one that does not.
        tree.positions().len() == states
            && (4..=12).contains(&first)
            && (states < 4 || has_later_best && root.best() > LARGEST_COUNTER)
    };
    let mut next = |&states: &usize| {
        std::iter::repeat_with(|| dice.board()).find(|board| is_telling(board, states))
    };
    counts.iter().filter_map(&mut next).collect()
}

/// Those on which edits are compared.
pub fn compared() -> &'static [Board] {
    static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| with_states(&COMPARED, 0x1ADDE2));
    &BOARDS
}

/// Those that no edit is chosen by.
pub fn further() -> &'static [Board] {
    static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| with_states(&FURTHER, 0xF2E54));
    &BOARDS
}

/// The suite's first, which catch nearly every mistake and are cheaper than a build.
pub fn quick() -> &'static [Board] {
    static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(suite::boards);
    &BOARDS[..96]
}

/// The one on which a program's layout is learnt.
pub fn practice() -> Board {
    compared()[3]
}

/// All that a program is watched on, given some that it fails on.
pub fn after(failed: &[Board]) -> Vec<Board> {
    [failed, compared(), further()].concat()
}

//! Boards one small change away from a given one.

use super::random::Dice;
use crate::game::{Board, Heading};

/// `board` with one fish turned, two ids exchanged, or two fish exchanged.
pub fn neighbour(board: &Board, dice: &mut Dice) -> Board {
    let mut cells = board.cells();
    let (a, b) = (dice.below(16), dice.below(16));
    match dice.below(3) {
        0 => cells[a].heading = Heading::ALL[dice.below(8)],
        1 => (cells[a].id, cells[b].id) = (cells[b].id, cells[a].id),
        _ => cells.swap(a, b),
    }
    Board::new(cells).expect("no id is added or lost")
}

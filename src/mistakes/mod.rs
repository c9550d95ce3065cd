//! The catalogue of mistakes.

use crate::search::Position;

/// Where the hunt ends that always takes the biggest fish in reach.
pub fn greedy_end(at: Position<'_>) -> Position<'_> {
    at.children()
        .max_by_key(|child| child.meal().fish)
        .map_or(at, greedy_end)
}

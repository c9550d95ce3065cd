//! Where a board's best hunt comes in a search. It tells a leak from a mistake in the rules.

use crate::search::{Position, Tree};

/// A shorter hunt can be got right by luck.
const LEAST_MEALS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    /// Always the nearest fish: the first hunt of a search that starts near.
    Nearest,
    /// Always the farthest.
    Farthest,
    /// Whichever end a search starts from, it has backed out of another branch twice before.
    Buried,
    Other,
}

impl Route {
    pub fn of(tree: &Tree) -> Self {
        let line: Vec<Position<'_>> = tree.root().best_line().collect();
        let jumps = || {
            line.windows(2)
                .map(|pair| (pair[0].children(), Some(pair[1])))
        };
        let not_nearest = jumps()
            .map(|(mut offered, taken)| usize::from(offered.next() != taken))
            .sum();
        let not_farthest = jumps()
            .map(|(offered, taken)| usize::from(offered.last() != taken))
            .sum();
        match (not_nearest, not_farthest) {
            _ if line.len() < LEAST_MEALS => Self::Other,
            (0usize, _) => Self::Nearest,
            (_, 0usize) => Self::Farthest,
            (2.., 2..) => Self::Buried,
            _ => Self::Other,
        }
    }
}

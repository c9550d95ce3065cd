//! Boards to test with: random ones, chosen ones, and the suite.

pub mod neighbours;
pub mod random;
pub mod route;
pub mod sift;
pub mod situation;
pub mod stats;
pub mod suite;

use crate::search::Tree;

/// Every board is the same size, so simple means few positions, then few meals in the best hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    pub positions: usize,
    pub meals: usize,
}

impl Complexity {
    pub fn of(tree: &Tree) -> Self {
        Self {
            positions: tree.positions().len(),
            meals: tree.root().best_line().count(),
        }
    }
}

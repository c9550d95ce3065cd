//! What lies on a board's only best hunt. Where another hunt ties with it nothing counts, since a
//! slip on either would go unnoticed.

use teenage_shark::internals::OpenPosition;
use teenage_shark::internals::cases::situation::{Situation, of_hunt};
use teenage_shark::internals::search::Tree;

/// The situations on the only best hunt, sorted, each once.
pub fn situations(tree: &Tree) -> Vec<Situation> {
    if has_tie(tree) {
        return Vec::new();
    }
    let mut found = of_hunt(tree.root().best_end());
    found.sort_unstable();
    found.dedup();
    found
}

/// Whether several hunts reach the answer.
pub fn has_tie(tree: &Tree) -> bool {
    let answer = tree.root().best();
    tree.positions().filter(|at| at.score() == answer).count() > 1
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use teenage_shark::internals::cases::suite;

    use super::*;

    #[test]
    fn the_suite_covers_every_situation_of_the_countable_kinds() {
        let covered: HashSet<Situation> = suite::boards()
            .iter()
            .flat_map(|board| situations(&Tree::new(board)))
            .collect();
        let count = |kind: fn(&Situation) -> bool| {
            covered.iter().filter(|situation| kind(situation)).count()
        };
        assert_eq!(count(|s| matches!(s, Situation::Opening { .. })), 8);
        assert_eq!(
            count(|s| matches!(s, Situation::Jump { .. })),
            84 + 2 * 48 + 4 * 20
        );
        assert_eq!(count(|s| matches!(s, Situation::Ending { .. })), 128);
        assert_eq!(count(|s| matches!(s, Situation::Landing { .. })), 128);
        assert_eq!(count(|s| matches!(s, Situation::EatenAt { .. })), 16 * 16);
        // Of 512. No candidate had one of the others where it decides the answer.
        assert_eq!(count(|s| matches!(s, Situation::Turn { .. })), 503);
        assert_eq!(count(|s| matches!(s, Situation::Eaten { .. })), 16 * 16);
    }
}

//! What a board is good for.

use teenage_shark::internals::OpenPosition;
use teenage_shark::internals::cases::situation::Situation;
use teenage_shark::internals::game::{Board, Cell, Fish};
use teenage_shark::internals::search::Tree;

use crate::best_hunt::{has_tie, situations};
use crate::detail::{Detail, details};
use crate::shortcut::Shortcut;
use crate::tree_index::TreeIndex;
use crate::wall_jump::{WallJump, wall_jumps};

/// Meeting a goal for the first time. The other worths are fractions of it.
const FULL_WORTH: u64 = 1 << 12;
/// Each repeat is worth this many times less, so that a first time outweighs many repeats.
const REPEAT_DIVISOR: u64 = 16;
/// On a shorter hunt, most fish never matter to the answer.
const START_MEALS: usize = 4;
/// Trees of this many positions or more are goals, in steps that reach the largest known in ten.
const LARGE_TREE: u16 = 100;
const SIZE_STEP: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Situation(Situation),
    /// A fish of the board, other than the first, when the hunt has [`START_MEALS`] or more.
    Start(Cell, Fish),
    /// Only the extremes, and either side of a signed byte's limit.
    Answer(u8),
    Detail(Detail),
    WallJump(WallJump),
    /// The shortcut gives a wrong answer.
    Shortcut(Shortcut),
    /// A tree of at least this many positions.
    Size(u16),
}

impl Goal {
    /// How many boards should meet it. One can be got right by luck.
    pub fn wanted(self) -> u32 {
        match self {
            Self::Situation(
                Situation::Ending { .. }
                | Situation::EndingAfter { .. }
                | Situation::EndingWith { .. },
            ) => 2,
            Self::Situation(Situation::Opening { .. }) => 5,
            Self::Start(..) | Self::Detail(_) | Self::WallJump(_) => 1,
            Self::Situation(_) | Self::Answer(_) | Self::Size(_) => 3,
            Self::Shortcut(_) => 4,
        }
    }

    /// Of meeting it once more.
    pub fn worth(self, met: u32) -> u64 {
        match self {
            // A board on which the shark cannot move meets little else.
            Self::Situation(Situation::Opening { .. }) => FULL_WORTH,
            // There are a thousand or more of each of these, and they would crowd out the rest.
            Self::Start(..) | Self::WallJump(_) => FULL_WORTH / 4,
            Self::Detail(_) => FULL_WORTH / 16,
            _ => FULL_WORTH / REPEAT_DIVISOR.pow(met),
        }
    }

    /// The name of its kind, such as `Jump`.
    pub fn kind(self) -> String {
        let name = match self {
            Self::Situation(situation) => format!("{situation:?}"),
            Self::Detail(detail) => format!("{detail:?}"),
            Self::WallJump(jump) => format!("Wall{jump:?}"),
            _ => format!("{self:?}"),
        };
        name.chars().take_while(char::is_ascii_alphabetic).collect()
    }
}

/// The goals that `board` meets, if its situations prove decisive.
pub fn goals(board: &Board, shortcuts: &[Shortcut]) -> Vec<Goal> {
    let tree = Tree::new(board);
    let (root, index) = (tree.root(), TreeIndex::new(&tree));
    let mut goals: Vec<Goal> = situations(&tree).into_iter().map(Goal::Situation).collect();
    if !has_tie(&tree) {
        if root.best_line().count() >= START_MEALS {
            let start = |cell| Some(Goal::Start(cell, root.after_meal().fish_at(cell)?));
            goals.extend(Cell::all().filter_map(start));
        }
        if matches!(root.best(), 1..=3 | 127..) {
            goals.push(Goal::Answer(root.best()));
        }
    }
    goals.extend(details(&tree).into_iter().map(Goal::Detail));
    goals.extend(wall_jumps(&tree).into_iter().map(Goal::WallJump));
    let failing = shortcuts
        .iter()
        .filter(|shortcut| shortcut.answer(&index) != u32::from(root.best()));
    goals.extend(failing.copied().map(Goal::Shortcut));
    let sizes = (LARGE_TREE..=tree.positions().len() as u16).step_by(SIZE_STEP);
    goals.extend(sizes.map(Goal::Size));
    goals
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::LazyLock;

    use teenage_shark::internals::cases::suite;

    use super::*;
    use crate::candidates;

    fn met_by(boards: &[Board]) -> HashSet<Goal> {
        boards.iter().flat_map(|board| goals(board, &[])).collect()
    }

    fn is_jump(goal: &Goal) -> bool {
        use Detail::{JumpAfter, JumpFrom, JumpWith};
        matches!(
            goal,
            Goal::Detail(JumpWith { .. } | JumpAfter { .. } | JumpFrom { .. })
        )
    }

    fn is_wall_jump(goal: &Goal) -> bool {
        matches!(goal, Goal::WallJump(_))
    }

    /// How many goals of a kind a sample of the candidates has, and how many of those the suite lacks.
    fn sampled_and_missing(kind: fn(&Goal) -> bool) -> (usize, usize) {
        static SAMPLED: LazyLock<HashSet<Goal>> = LazyLock::new(|| met_by(&candidates::sample()));
        let covered = met_by(&suite::boards());
        let missing = SAMPLED.difference(&covered).filter(|goal| kind(goal));
        (
            SAMPLED.iter().filter(|goal| kind(goal)).count(),
            missing.count(),
        )
    }

    #[test]
    fn the_suite_has_nine_in_ten_of_the_jumps_in_a_sample_of_the_candidates() {
        let (sampled, missing) = sampled_and_missing(is_jump);
        assert!(
            sampled > 1000 && 10 * missing < sampled,
            "{missing} of {sampled}"
        );
    }

    #[test]
    fn the_suite_has_every_wall_jump_in_a_sample_of_the_candidates() {
        assert_eq!(sampled_and_missing(is_wall_jump), (541, 0));
    }

    #[test]
    fn the_suite_has_the_counts_that_the_docs_give() {
        let covered = met_by(&suite::boards());
        let count = |kind: fn(&Goal) -> bool| covered.iter().filter(|goal| kind(goal)).count();
        assert_eq!((count(is_jump), count(is_wall_jump)), (1431, 551));
        assert_eq!(count(|goal| matches!(goal, Goal::Start(..))), 15 * 16 * 8);
        for answer in [1, 127, 128, 136] {
            assert!(covered.contains(&Goal::Answer(answer)), "{answer}");
        }
    }
}

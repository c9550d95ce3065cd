//! What a board is good for.

use super::detail::{Detail, details};
use super::lure::{Lure, lures};
use super::shortcut::{Shortcut, Survey};
use crate::cases::situation::{Situation, situations};
use crate::game::Board;
use crate::search::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    Covers(Situation),
    Refines(Detail),
    Tempts(Lure),
    Punishes(Shortcut),
    /// A tree of at least this many positions.
    Size(u16),
}

impl Goal {
    /// How many boards should meet it. One can be got right by luck.
    pub fn wanted(self) -> u32 {
        match self {
            Self::Covers(
                Situation::Ending { .. }
                | Situation::EndingAfter { .. }
                | Situation::EndingWith { .. },
            ) => 2,
            Self::Covers(Situation::Opening { .. }) => 5,
            Self::Covers(Situation::Start { .. }) | Self::Refines(_) | Self::Tempts(_) => 1,
            Self::Covers(_) | Self::Size(_) => 3,
            Self::Punishes(_) => 4,
        }
    }

    /// Of meeting it once more. The first time outweighs many repeats, but a board on which the shark
    /// cannot move meets so little else that its opening always counts in full.
    pub fn worth(self, met: u32) -> u64 {
        match self {
            Self::Covers(Situation::Opening { .. }) => 1 << 12,
            // There are a thousand or more of each of these, and they would crowd out the rest.
            Self::Covers(Situation::Start { .. }) | Self::Tempts(_) => 1 << 10,
            Self::Refines(_) => 1 << 8,
            _ => 1 << (12 - 4 * met),
        }
    }

    /// The name of its kind, such as `Jump`.
    pub fn kind(self) -> String {
        let name = match self {
            Self::Covers(situation) => format!("{situation:?}"),
            Self::Refines(detail) => format!("{detail:?}"),
            Self::Tempts(lure) => format!("Lure{lure:?}"),
            Self::Punishes(_) | Self::Size(_) => format!("{self:?}"),
        };
        name.chars().take_while(char::is_ascii_alphabetic).collect()
    }
}

/// The goals that `board` meets, if its situations prove decisive.
pub fn goals(board: &Board, shortcuts: &[Shortcut]) -> Vec<Goal> {
    let tree = Tree::new(board);
    let (survey, answer) = (Survey::new(&tree), u32::from(tree.root().best()));
    let punished = shortcuts
        .iter()
        .filter(|shortcut| shortcut.answer(&survey) != answer);
    let sizes = (100..=tree.positions().len() as u16).step_by(25);
    let covered = situations(&tree).into_iter().map(Goal::Covers);
    covered
        .chain(details(&tree).into_iter().map(Goal::Refines))
        .chain(lures(&tree).into_iter().map(Goal::Tempts))
        .chain(punished.copied().map(Goal::Punishes))
        .chain(sizes.map(Goal::Size))
        .collect()
}

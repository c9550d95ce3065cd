//! Finer divisions of the jumps and moves on the only best hunt. There are too many to cover them all, so
//! they steer the boards that would otherwise only repeat a situation.

use teenage_shark::internals::game::{Cell, FishId, Heading, Swim};
use teenage_shark::internals::search::Tree;
use teenage_shark::internals::{OpenMeal, OpenPosition};

use crate::best_hunt::has_tie;

/// `fish` and `meal` of a jump are those of the meal before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    JumpWith {
        fish: FishId,
        heading: Heading,
        length: u8,
    },
    JumpAfter {
        meal: u8,
        from: Cell,
        length: u8,
    },
    JumpFrom {
        fish: FishId,
        from: Cell,
        length: u8,
    },
    SwimFrom {
        meal: u8,
        from: Cell,
        degrees: u16,
    },
    SwimBy {
        meal: u8,
        fish: FishId,
        degrees: u16,
    },
}

impl Detail {
    pub fn of_swim(swim: &Swim, meal: u8) -> [Self; 2] {
        let &Swim { fish, from, .. } = swim;
        let degrees = swim.faced.degrees_to(swim.heading);
        [
            Self::SwimFrom {
                meal,
                from,
                degrees,
            },
            Self::SwimBy {
                meal,
                fish,
                degrees,
            },
        ]
    }
}

/// Each once. None if several hunts tie.
pub fn details(tree: &Tree) -> Vec<Detail> {
    if has_tie(tree) {
        return Vec::new();
    }
    let line: Vec<_> = tree.root().best_line().collect();
    let mut found = Vec::new();
    for (meal, step) in (1..).zip(line.windows(2)) {
        let (left, to) = (step[0].meal(), step[1].meal().cell());
        let (fish, from, heading) = (left.id(), left.cell(), left.heading());
        let length = from
            .row()
            .abs_diff(to.row())
            .max(from.col().abs_diff(to.col()));
        found.extend([
            Detail::JumpWith {
                fish,
                heading,
                length,
            },
            Detail::JumpAfter { meal, from, length },
            Detail::JumpFrom { fish, from, length },
        ]);
        found.extend(
            step[0]
                .swims()
                .iter()
                .flat_map(|swim| Detail::of_swim(swim, meal)),
        );
    }
    found.sort_unstable();
    found.dedup();
    found
}

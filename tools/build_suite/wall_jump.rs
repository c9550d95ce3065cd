//! Jumps through a wall that would beat the answer.
//!
//! A program that allows too much is wrong only where that pays, which it seldom does on the long hunts
//! that cover everything else.

use teenage_shark::internals::game::{Cell, FishId, Heading, Meal, Sea, Shark};
use teenage_shark::internals::search::Tree;
use teenage_shark::internals::{OpenMeal, OpenPosition};

/// Where a step out of the sea lands if its check is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wrap {
    /// As with a negative index in Python.
    FarSide,
    /// As in a C array, where a row runs on into its neighbour.
    NextRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WallJump {
    From {
        cell: Cell,
        heading: Heading,
        wrap: Wrap,
    },
    With {
        fish: FishId,
        target: Cell,
        wrap: Wrap,
    },
    After {
        meal: u8,
        length: u8,
        wrap: Wrap,
    },
}

/// Those anywhere in `tree`, each once.
pub fn wall_jumps(tree: &Tree) -> Vec<WallJump> {
    let answer = tree.root().best();
    let mut found = Vec::new();
    for at in tree.positions() {
        let sea = at.after_swims();
        let Shark { cell, heading } = sea.shark;
        let length = sea.shark.ray().count() as u8 + 1;
        for wrap in [Wrap::FarSide, Wrap::NextRow] {
            if let Some(prey) = beyond(sea, length, wrap)
                && at.score() + best_after(*sea, prey, answer - at.score()) > answer
            {
                let (fish, meal) = (at.meal().id(), at.path().len() as u8);
                found.extend([
                    WallJump::From {
                        cell,
                        heading,
                        wrap,
                    },
                    WallJump::With {
                        fish,
                        target: prey.cell(),
                        wrap,
                    },
                    WallJump::After { meal, length, wrap },
                ]);
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// The fish that a jump of `length`, the first to leave the sea, would land on.
fn beyond(sea: &Sea, length: u8, wrap: Wrap) -> Option<Meal> {
    let (down, right) = sea.shark.heading.offset();
    let row = sea.shark.cell.row() as i8 + down * length as i8;
    let col = sea.shark.cell.col() as i8 + right * length as i8;
    let cell = match wrap {
        _ if length > 3 => None,
        Wrap::FarSide => Cell::at(row.rem_euclid(4), col.rem_euclid(4)),
        Wrap::NextRow => Cell::at(row + col.div_euclid(4), col.rem_euclid(4)),
    }?;
    let fish = sea.fish_at(cell)?;
    Some(Meal::of(fish.id, cell, fish.heading))
}

/// The best total from `prey` on, or 0 if all the fish left come to no more than `to_beat`.
fn best_after(mut sea: Sea, prey: Meal, to_beat: u8) -> u8 {
    let left: u8 = sea.cells.iter().flatten().map(|fish| fish.id.get()).sum();
    if left <= to_beat {
        return 0;
    }
    sea.eat(prey);
    sea.move_fish();
    let rest = to_beat.saturating_sub(prey.fish());
    let totals = sea.meals_in_reach().map(|next| best_after(sea, next, rest));
    prey.fish() + totals.max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use teenage_shark::internals::cases::suite;

    use super::*;

    #[test]
    fn a_step_off_the_left_lands_on_the_far_side_or_in_the_row_above() {
        let (mut sea, _) = Sea::enter(&suite::boards()[0]);
        sea.shark = Shark {
            cell: Cell::at(2, 1).unwrap(),
            heading: Heading::Left,
        };
        let lands = |wrap| beyond(&sea, 2, wrap).map(|prey| prey.cell());
        assert_eq!(lands(Wrap::FarSide), Cell::at(2, 3));
        assert_eq!(lands(Wrap::NextRow), Cell::at(1, 3));
    }
}

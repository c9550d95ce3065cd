//! A board's search tree, with every fish's move. A cell is its index in reading order, a heading
//! its number, and a position its index in the tree, where the root is 0.

use serde::Serialize;

use crate::game::{self, Board, Cell, FishId};
use crate::mistakes::greedy_end;
use crate::report::hunt_json;
use crate::search::{Position, Tree};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hunts {
    start: Vec<Placed>,
    positions: Vec<Meal>,
    greedy: Greedy,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Placed {
    fish: u8,
    cell: usize,
    heading: u8,
}

/// A position: a meal, and the round of moves after it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Meal {
    eaten: Placed,
    swims: Vec<Swim>,
    /// The cells that the shark looks along.
    ray: Vec<usize>,
    parent: Option<usize>,
    children: Vec<usize>,
    best_child: Option<usize>,
    /// The biggest fish in reach, where there is a choice.
    biggest_child: Option<usize>,
    score: u8,
    best: u8,
    /// What the jump to here gives away, against the best jump beside it.
    loss: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swim {
    fish: u8,
    from: usize,
    to: usize,
    heading: u8,
    turn: Option<Turn>,
    swapped: Option<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    faced: u8,
    degrees: u16,
    #[cfg_attr(test, ts(type = r#""wall" | "shark" | "wall-and-shark""#))]
    obstacle: &'static str,
}

/// How a shark fares that always takes the biggest fish.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Greedy {
    /// The board has one hunt.
    NoChoice,
    Ties,
    /// Its first jump that gives something away is from `fork` to `biggest`, where `better` does not.
    Loses {
        fork: usize,
        biggest: usize,
        better: usize,
        end: usize,
    },
}

impl Hunts {
    pub fn of(board: &Board, tree: &Tree) -> Self {
        let start = Cell::all().zip(board.cells()).map(|(cell, fish)| Placed {
            fish: fish.id.get(),
            cell: cell.index(),
            heading: fish.heading.number(),
        });
        Self {
            start: start.collect(),
            positions: tree.positions().map(Meal::of).collect(),
            greedy: Greedy::of(tree),
        }
    }
}

impl Meal {
    fn of(at: Position<'_>) -> Self {
        let meal = at.meal();
        let biggest = at.children().max_by_key(|child| child.meal().fish);
        Self {
            eaten: Placed {
                fish: meal.fish(),
                cell: meal.cell.index(),
                heading: meal.heading.number(),
            },
            swims: at.swims().iter().map(Swim::of).collect(),
            ray: at.after_swims().shark.ray().map(Cell::index).collect(),
            parent: at.parent().map(Position::index),
            children: at.children().map(Position::index).collect(),
            best_child: at.best_line().nth(1).map(Position::index),
            biggest_child: biggest.filter(|_| is_fork(at)).map(Position::index),
            score: at.score(),
            best: at.best(),
            loss: loss(at),
        }
    }
}

impl Swim {
    fn of(swim: &game::Swim) -> Self {
        Self {
            fish: swim.fish.get(),
            from: swim.from.index(),
            to: swim.to.index(),
            heading: swim.heading.number(),
            turn: swim.blocked_by.map(|obstacle| Turn {
                faced: swim.faced.number(),
                degrees: swim.faced.degrees_to(swim.heading),
                obstacle: hunt_json::obstacle(obstacle),
            }),
            swapped: swim.swapped.map(FishId::get),
        }
    }
}

impl Greedy {
    fn of(tree: &Tree) -> Self {
        let end = greedy_end(tree.root());
        let losing = end.path().into_iter().find(|&at| loss(at) > 0);
        let loses = losing.and_then(|biggest| {
            let fork = biggest.parent()?;
            Some(Self::Loses {
                fork: fork.index(),
                biggest: biggest.index(),
                better: fork.best_line().nth(1)?.index(),
                end: end.index(),
            })
        });
        match loses {
            Some(loses) => loses,
            None if tree.positions().any(is_fork) => Self::Ties,
            None => Self::NoChoice,
        }
    }
}

fn is_fork(at: Position<'_>) -> bool {
    at.children().len() > 1
}

fn loss(at: Position<'_>) -> u8 {
    at.parent().map_or(0, |parent| parent.best() - at.best())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::suite;

    #[test]
    fn a_biggest_fish_that_ties_with_the_best_jump_is_not_blamed() {
        let text = "6 6 10 2 11 6 8 5 14 5 12 6 3 7 16 1 13 5 7 4 5 3 4 7 1 6 15 3 2 8 9 5";
        let tree = Tree::new(&text.parse().unwrap());
        let Greedy::Loses { fork, biggest, .. } = Greedy::of(&tree) else {
            panic!("greedy gets 43 at most, of 50");
        };
        let at = |index| tree.positions().nth(index).unwrap();
        assert!(tree.root().best_line().all(|best| best != at(fork)));
        assert_eq!((at(fork).meal().fish(), at(biggest).meal().fish()), (15, 8));
    }

    #[test]
    fn greedy_is_blamed_only_for_its_first_jump_that_loses() {
        for board in &suite::boards() {
            let tree = Tree::new(board);
            let (root, at) = (tree.root(), |index| tree.positions().nth(index).unwrap());
            match Greedy::of(&tree) {
                Greedy::NoChoice => assert_eq!(root.best_line().count(), tree.positions().len()),
                Greedy::Ties => {
                    assert_eq!(greedy_end(root).score(), root.best());
                    assert!(root.best_line().count() < tree.positions().len());
                }
                Greedy::Loses {
                    fork,
                    biggest,
                    better,
                    end,
                } => {
                    assert!(at(end).path().contains(&at(biggest)));
                    assert_eq!(at(better).parent(), Some(at(fork)));
                    assert_eq!(at(better).best(), root.best());
                    assert!(at(biggest).best() < root.best());
                }
            }
        }
    }
}

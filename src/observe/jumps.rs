//! The search that a program really made, and the place of each new round in it.
//!
//! Between rounds a program copies, eats and restores as it likes, and nothing is checked. A round may
//! follow any jump from the end of any earlier round, so the order of the search does not matter.

use std::cmp::Reverse;

use super::moves::Played;
use super::rounds::Round;
use super::view::living;
use super::{Event, Stage};
use crate::game::{Cell, FishId, Meal, Sea, Shark};

/// A meal that the program's shark had, and the round after it.
pub struct Node {
    pub parent: Option<usize>,
    /// With this meal.
    pub eaten: Vec<FishId>,
    pub played: Played,
    /// The grid that it ended with, unless that makes no sense.
    pub end: Option<Sea>,
    /// The cells that the shark has jumped to from here.
    pub tried: Vec<Cell>,
}

/// How a round came about.
pub enum Start {
    /// By a jump that the rules allow.
    Right {
        parent: usize,
        meal: Meal,
        played: Played,
    },
    Wrong(WrongStart),
}

pub struct WrongStart {
    pub parent: usize,
    pub stage: Stage,
    pub unless: Option<Stage>,
    pub event: Event,
    /// The grid that it should be, as near as can be told.
    pub expected: Sea,
    /// The grid that it is, if the run can be followed from it.
    pub real: Option<Sea>,
}

impl Node {
    pub fn total(&self) -> u8 {
        self.eaten.iter().map(|fish| fish.get()).sum()
    }

    pub fn untried(&self) -> impl Iterator<Item = Meal> {
        (self.end.iter().flat_map(Sea::meals_in_reach))
            .filter(|meal| !self.tried.contains(&meal.cell))
    }
}

fn after(sea: &Sea, meal: Meal) -> Sea {
    let mut sea = *sea;
    sea.eat(meal);
    sea
}

/// `node`, its parent, and so on.
pub fn path(nodes: &[Node], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |&node| nodes[node].parent)
}

pub fn start(nodes: &[Node], round: &Round<'_>) -> Start {
    let ends = || {
        (nodes.iter().enumerate().rev())
            .filter_map(|(index, node)| Some((index, node.end.as_ref()?)))
    };
    let jumps = ends().flat_map(|(parent, end)| {
        end.meals_in_reach()
            .map(move |meal| (parent, meal, after(end, meal)))
    });
    let fitting = jumps.filter(|(.., sea)| round.shows(0, sea));
    let best = (fitting.map(|(parent, meal, sea)| (parent, meal, Played::new(round, sea))))
        .min_by_key(|(parent, meal, played)| {
            // A grid with few fish left fits by accident.
            let wrong = round.count_wrong(0, &played.seas[0]);
            (
                !played.is_right,
                Reverse(played.swims.len()),
                wrong,
                Reverse(played.right_moves()),
                nodes[*parent].tried.contains(&meal.cell),
            )
        });
    match best {
        Some((parent, meal, played))
            if played.is_right || is_marked(nodes, round, parent, meal) =>
        {
            Start::Right {
                parent,
                meal,
                played,
            }
        }
        // With no mark of the meal, only the moves can tell that it was another.
        best => match (wrong_start(nodes, round), best) {
            (wrong, Some((parent, meal, played)))
                if !wrong
                    .real
                    .is_some_and(|sea| Played::new(round, sea).is_right) =>
            {
                Start::Right {
                    parent,
                    meal,
                    played,
                }
            }
            (wrong, _) => Start::Wrong(wrong),
        },
    }
}

fn is_marked(nodes: &[Node], round: &Round<'_>, parent: usize, meal: Meal) -> bool {
    let fish = nodes[parent].end.and_then(|end| end.fish_at(meal.cell));
    fish.is_some_and(|fish| round.lacks(0, meal.cell, fish))
}

fn wrong_start(nodes: &[Node], round: &Round<'_>) -> WrongStart {
    let last = nodes.len() - 1;
    let ends =
        (nodes.iter().enumerate().rev()).filter_map(|(index, node)| Some((index, node.end?)));
    let gone =
        |end: &Sea| Vec::from_iter(living(end).filter(|&(cell, fish)| round.lacks(0, cell, fish)));
    let (near, end) = (ends.min_by_key(|(_, end)| gone(end).len() + 16 - living(end).count() / 4))
        .expect("the last round has an end");
    let gone = gone(&end);
    let with_shark = |cell: Cell| {
        let heading = end
            .fish_at(cell)
            .map_or(end.shark.heading, |fish| fish.heading);
        let mut sea = Sea {
            shark: Shark { cell, heading },
            ..end
        };
        sea.cells[cell.index()] = None;
        sea
    };
    // Where the shark is, by the fish that is gone or else by how the others move.
    let mut cells = end.shark.ray().chain(Cell::all());
    let landing = match gone[..] {
        [(cell, _)] => Some(cell).filter(|&cell| round.shows(0, &with_shark(cell))),
        [] => cells.find(|&cell| Played::new(round, with_shark(cell)).is_right),
        _ => None,
    };
    // The search goes on from the last node that has a jump left.
    let open = path(nodes, last).find(|&node| nodes[node].untried().next().is_some());
    let is_ahead_of = |node: usize| {
        let (end, tried) = (nodes[node].end, &nodes[node].tried);
        end.zip(landing).is_some_and(|(end, landing)| {
            end.shark.ray().any(|cell| cell == landing) && !tried.contains(&landing)
        })
    };
    let is_from_above =
        path(nodes, near).skip(1).any(is_ahead_of) && nodes[near].untried().next().is_none();
    let is_a_jump = landing.is_some()
        && (is_ahead_of(near)
            && end.fish_at(landing.unwrap_or(Cell::START)).is_none()
            && !is_from_above
            || !is_from_above && near != last)
        || gone.len() <= 1
            && near == last
            && (open.is_none_or(|open| open == last) && !is_from_above);
    if is_a_jump {
        let meal = landing.and_then(|cell| end.fish_at(cell));
        let is_first = near == last && nodes[near].tried.is_empty();
        return WrongStart {
            parent: near,
            stage: if is_first || meal.is_none() {
                Stage::Jumps
            } else {
                Stage::Branches
            },
            unless: Some(if is_first || meal.is_none() {
                Stage::FishMoves
            } else {
                Stage::Jumps
            }),
            event: match meal {
                Some(fish) => Event::WrongMeal(fish.id),
                None if gone.is_empty() => Event::NoMeal(landing),
                None => Event::WrongStart,
            },
            expected: end,
            real: landing.map(with_shark),
        };
    }
    let parent = path(nodes, near)
        .skip(1)
        .find(|&node| is_from_above && is_ahead_of(node))
        .or(open)
        .unwrap_or(near);
    let end = nodes[parent].end.unwrap_or(end);
    let children = end
        .meals_in_reach()
        .map(|meal| (nodes[parent].tried.contains(&meal.cell), after(&end, meal)));
    let expected = children.min_by_key(|(is_tried, sea)| {
        (
            *is_tried,
            Some(sea.shark.cell) != landing,
            round.count_wrong(0, sea),
        )
    });
    let is_later = parent != last;
    WrongStart {
        parent,
        stage: if is_later {
            Stage::Branches
        } else {
            Stage::Jumps
        },
        unless: Some(if is_later {
            Stage::Jumps
        } else {
            Stage::FishMoves
        }),
        event: Event::WrongStart,
        expected: expected.map_or(end, |(_, sea)| sea),
        real: None,
    }
}

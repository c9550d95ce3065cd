//! Where a mistaken search first leaves the true tree.

use super::Habits;
use super::picture::Picture;
use super::program::{Prediction, Visit};
use crate::game::{Board, Cell, FishId};
use crate::search::{Position, Tree};

/// The last position on which the model and the rules agree, and what the model does there.
#[derive(Clone, Copy)]
pub struct Parting<'a> {
    pub at: Position<'a>,
    pub departure: Departure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    /// Its sea is wrong straight after the meal.
    Meal(Picture),
    /// Its sea is wrong after this many fish have moved.
    Swim(usize, Picture),
    /// Its sea is wrong after undoing the jump to this fish.
    Restore(FishId, Picture),
    /// It holds this total after the meal.
    Total(u32),
    SkipsJump(FishId),
    JumpsTo(Cell),
    /// It plays the best hunt to its end here, but that total is not its answer.
    LosesTotal,
    /// It crashes, or never ends, before doing anything else wrong.
    Fails,
}

impl Parting<'_> {
    /// The true sea and the model's, where the departure shows in them.
    pub fn pictures(&self) -> Option<(Picture, Picture)> {
        let (truth, wrong) = match self.departure {
            Departure::Meal(wrong) => (*self.at.after_meal(), wrong),
            Departure::Swim(moved, wrong) => (self.at.seas().nth(moved)?, wrong),
            Departure::Restore(_, wrong) => (*self.at.after_swims(), wrong),
            _ => return None,
        };
        Some((Picture::of_sea(&truth), wrong))
    }
}

impl Habits {
    /// The parting that explains the outcome on `board`, whose tree is given. If the
    /// outcome is right all the same, the first parting, if there is any.
    pub fn parting<'a>(&self, board: &Board, tree: &'a Tree) -> Option<Parting<'a>> {
        let (prediction, visits) = self.trace(board);
        let (root, answer) = (tree.root(), u32::from(tree.root().best()));
        let along = |cells: &[Cell]| first_parting(&visits, 0, root, Some(&cells[1..]));
        let anywhere = || first_parting(&visits, 0, root, None);
        match prediction {
            _ if visits.is_empty() => Some(Parting {
                at: root,
                departure: Departure::Fails,
            }),
            Prediction::Answer(got) if got == answer => anywhere(),
            // Too low: something went wrong on the best hunt. Too high: on the hunt it believes in.
            Prediction::Answer(got) if got < answer => {
                let cells: Vec<Cell> = root.best_line().map(|at| at.meal().cell).collect();
                along(&cells).or(Some(Parting {
                    at: root.best_end(),
                    departure: Departure::LosesTotal,
                }))
            }
            Prediction::Answer(got) => {
                let believed = visits.iter().position(|visit| visit.total == got)?;
                along(&cells_to(&visits, believed))
            }
            Prediction::Crash | Prediction::Endless => anywhere().or(Some(Parting {
                at: root,
                departure: Departure::Fails,
            })),
        }
    }
}

fn cells_to(visits: &[Visit], last: usize) -> Vec<Cell> {
    let indices = std::iter::successors(Some(last), |&index| visits[index].parent);
    let mut cells: Vec<Cell> = indices.map(|index| visits[index].cell).collect();
    cells.reverse();
    cells
}

/// Compares a visit with the position it should be, then follows `route`, or with none every jump.
fn first_parting<'a>(
    visits: &[Visit],
    index: usize,
    at: Position<'a>,
    route: Option<&[Cell]>,
) -> Option<Parting<'a>> {
    // A run that is cut off may name a visit that it never made.
    let visit = visits.get(index)?;
    let parting = |departure| Some(Parting { at, departure });
    if let Some(departure) = round_departure(visit, at) {
        return parting(departure);
    }
    let is_followed = |cell: Cell| route.is_none_or(|route| route.first() == Some(&cell));
    let truth = Picture::of_sea(at.after_swims());
    let mut unrestored = None;
    for &(child, restored) in &visit.jumps {
        let cell = visits.get(child)?.cell;
        let true_child = at.children().find(|child| child.meal().cell == cell);
        if is_followed(cell) {
            let found = match (unrestored, true_child) {
                (Some(departure), _) => parting(departure),
                (None, None) => parting(Departure::JumpsTo(cell)),
                (None, Some(at)) => {
                    first_parting(visits, child, at, route.map(|route| &route[1..]))
                }
            };
            if found.is_some() || route.is_some() {
                return found;
            }
        }
        let wrong = restored.filter(|sea| *sea != truth).zip(true_child);
        unrestored =
            unrestored.or(wrong.map(|(sea, child)| Departure::Restore(child.meal().fish, sea)));
    }
    let was_tried = |cell: Cell| {
        visit
            .jumps
            .iter()
            .any(|&(child, _)| visits[child].cell == cell)
    };
    let skipped = at
        .children()
        .map(Position::meal)
        .find(|meal| is_followed(meal.cell) && !was_tried(meal.cell))?;
    parting(unrestored.unwrap_or(Departure::SkipsJump(skipped.fish)))
}

fn round_departure(visit: &Visit, at: Position<'_>) -> Option<Departure> {
    let truth: Vec<Picture> = at.seas().map(|sea| Picture::of_sea(&sea)).collect();
    // Whichever has fewer moves stands still while the other finishes.
    let nth = |seas: &[Picture], moved: usize| seas[moved.min(seas.len() - 1)];
    let moved = (0..truth.len().max(visit.seas.len()))
        .find(|&moved| nth(&truth, moved) != nth(&visit.seas, moved));
    match moved {
        Some(0) => Some(Departure::Meal(visit.seas[0])),
        _ if visit.total != u32::from(at.score()) => Some(Departure::Total(visit.total)),
        Some(moved) => Some(Departure::Swim(
            moved.min(truth.len() - 1),
            nth(&visit.seas, moved),
        )),
        None => None,
    }
}

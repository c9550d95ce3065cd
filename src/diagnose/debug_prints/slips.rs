//! Explaining a wrong grid as a round in which a few fish moved wrongly.
//!
//! A wrong move drags later, right ones into wrong cells, so the cells alone do not tell which fish
//! slipped. This replays the round with one slip, then two, and so on, keeping the closest replays.

use super::grid::Grid;
use crate::game::{Cell, FishId, Heading, Sea};
use crate::search::Position;

const MOST_SLIPS: usize = 4;
const REPLAYS_KEPT: usize = 60;

#[derive(Clone, Copy)]
struct Slip {
    /// Which move of the round.
    index: usize,
    /// `None` is staying put.
    step: Option<Heading>,
    keeps_old_heading: bool,
}

/// The index of the first slip, and how many there are. The first `trusted` moves are right.
pub fn fewest_slips(grid: &Grid, at: Position<'_>, trusted: usize) -> Option<(usize, usize)> {
    let mut kept: Vec<Vec<Slip>> = vec![Vec::new()];
    for count in 1..=MOST_SLIPS {
        let longer = kept.iter().flat_map(|slips| {
            let later = slips.last().map_or(trusted, |last| last.index + 1)..at.swims().len();
            later
                .flat_map(slips_at)
                .map(move |slip| [slips, &[slip][..]].concat())
        });
        let mut replays: Vec<(usize, Vec<Slip>)> = longer
            .map(|slips| (distance(grid, at, &slips), slips))
            .collect();
        replays.sort_by_key(|&(distance, _)| distance);
        if let Some((0, slips)) = replays.first() {
            return Some((slips[0].index, count));
        }
        kept = replays
            .into_iter()
            .take(REPLAYS_KEPT)
            .map(|(_, slips)| slips)
            .collect();
    }
    None
}

fn slips_at(index: usize) -> impl Iterator<Item = Slip> {
    let steps = Heading::ALL
        .into_iter()
        .flat_map(|heading| [(Some(heading), false), (Some(heading), true)]);
    steps
        .chain([(None, true)])
        .map(move |(step, keeps_old_heading)| Slip {
            index,
            step,
            keeps_old_heading,
        })
}

/// The fewest misplaced fish at any time from the last slip to the end of the round.
fn distance(grid: &Grid, at: Position<'_>, slips: &[Slip]) -> usize {
    let (mut sea, mut least) = (*at.after_meal(), usize::MAX);
    for (index, swim) in at.swims().iter().enumerate() {
        match slips.iter().find(|slip| slip.index == index) {
            Some(&slip) if fumble(&mut sea, swim.fish, slip).is_none() => return usize::MAX,
            Some(_) => {}
            None => drop(sea.swim(swim.fish)),
        }
        if slips.last().is_some_and(|last| index >= last.index) {
            least = least.min(misplaced(grid, &sea));
        }
    }
    least
}

/// `None` if the slip would leave the sea, or is the right move after all.
fn fumble(sea: &mut Sea, id: FishId, slip: Slip) -> Option<()> {
    let mut right = *sea;
    let from = right.swim(id)?.from;
    if let (Some(heading), Some(fish)) = (slip.step, &mut sea.cells[from.index()]) {
        if !slip.keeps_old_heading {
            fish.heading = heading;
        }
        sea.cells.swap(from.index(), from.step(heading)?.index());
    }
    (*sea != right).then_some(())
}

fn misplaced(grid: &Grid, sea: &Sea) -> usize {
    let is_misplaced = |&cell: &Cell| {
        sea.fish_at(cell).is_some_and(|fish| {
            grid.ids[cell.index()] != Some(fish.id)
                || grid
                    .heading(cell)
                    .is_some_and(|heading| heading != fish.heading)
        })
    };
    Cell::all().filter(is_misplaced).count()
}

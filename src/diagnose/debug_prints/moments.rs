//! Every sea that the search passes through, in any order of branches.

use std::collections::{HashMap, HashSet};

use super::grid::{Grid, Ids, Reading, living};
use crate::game::{Board, Cell, FishId, Heading, Sea};
use crate::search::{Position, Tree};

/// More different numbers than there are headings, with room for a marker.
const VARIED: u32 = 10;
/// A slip repeats a fish or two; a grid of anything else repeats far more.
const PRINTED_PER_REPEAT: u32 = 3;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub at: Position<'a>,
    /// How many fish have moved since the meal.
    pub moved: usize,
    pub sea: Sea,
    /// The grid of a program that leaves eaten fish in it, where they stand for empty cells.
    with_eaten: [FishId; 16],
}

impl Moment<'_> {
    /// The cells in which `grid` is wrong.
    pub fn differences(&self, grid: &Grid) -> Vec<Cell> {
        let ids = self.ids_as_in(grid);
        let differs = |&cell: &Cell| {
            let heading = self.sea.fish_at(cell).map(|fish| fish.heading);
            ids[cell.index()] != grid.ids[cell.index()]
                || heading
                    .zip(grid.heading(cell))
                    .is_some_and(|(ours, theirs)| ours != theirs && !self.may_be_turning(cell))
        };
        Cell::all().filter(differs).collect()
    }

    /// Whether a search that was here can reach `other` without backing out of a branch.
    pub fn leads_to(&self, other: &Self) -> bool {
        (other.at == self.at && other.moved >= self.moved)
            || other
                .at
                .path()
                .iter()
                .rev()
                .skip(1)
                .any(|&at| at == self.at)
    }

    /// A program may print between a fish's turn and its step.
    fn may_be_turning(&self, cell: Cell) -> bool {
        self.moved > 0
            && self
                .at
                .swims()
                .get(self.moved)
                .is_some_and(|swim| swim.from == cell)
    }

    fn ids(&self) -> Ids {
        self.sea.cells.map(|fish| fish.map(|fish| fish.id))
    }

    /// Some programs never clear the shark's cell, and some keep every eaten fish.
    fn ways_to_print(&self) -> [Ids; 3] {
        let mut with_prey = self.ids();
        with_prey[self.sea.shark.cell.index()] = Some(self.at.meal().fish);
        [self.ids(), with_prey, self.with_eaten.map(Some)]
    }

    fn ids_as_in(&self, grid: &Grid) -> Ids {
        let [plain, with_prey, with_eaten] = self.ways_to_print();
        let shark = self.sea.shark.cell.index();
        match living(&grid.ids) {
            u16::MAX => with_eaten,
            _ if grid.ids[shark] == with_prey[shark] => with_prey,
            _ => plain,
        }
    }

    fn heading_of(&self, fish: FishId) -> Option<Heading> {
        self.sea.find(fish).map(|(_, heading)| heading)
    }
}

pub struct Moments<'a> {
    all: Vec<Moment<'a>>,
    by_ids: HashMap<Ids, Vec<usize>>,
    /// Each set of fish that is ever left.
    survivors: HashSet<u16>,
}

impl<'a> Moments<'a> {
    pub fn new(board: &Board, tree: &'a Tree) -> Self {
        let mut all = Vec::new();
        let mut after_round = Vec::new();
        for at in tree.positions() {
            let mut with_eaten = at
                .parent()
                .map_or(board.cells().map(|fish| fish.id), |parent| {
                    after_round[parent.index()]
                });
            for (moved, sea) in at.seas().enumerate() {
                if let Some(swim) = moved.checked_sub(1).map(|last| at.swims()[last]) {
                    with_eaten.swap(swim.from.index(), swim.to.index());
                }
                all.push(Moment {
                    at,
                    moved,
                    sea,
                    with_eaten,
                });
            }
            after_round.push(with_eaten);
        }
        let mut by_ids: HashMap<Ids, Vec<usize>> = HashMap::new();
        for (index, moment) in all.iter().enumerate() {
            moment
                .ways_to_print()
                .into_iter()
                .for_each(|ids| by_ids.entry(ids).or_default().push(index));
        }
        Self {
            survivors: all.iter().map(|moment| living(&moment.ids())).collect(),
            all,
            by_ids,
        }
    }

    /// A moment that `grid` shows, if possible one that follows the `last`.
    pub fn find(&self, grid: &Grid, last: Option<Moment<'a>>) -> Option<(Reading, Moment<'a>)> {
        let same_ids = self
            .by_ids
            .get(&grid.ids)?
            .iter()
            .map(|&index| self.all[index]);
        let read = same_ids.map(|moment| {
            (
                grid.learning_headings(|fish| moment.heading_of(fish)),
                moment,
            )
        });
        let right = read.filter(|(grid, moment)| moment.differences(grid).is_empty());
        let found = right.min_by_key(|(_, moment)| !last.is_some_and(|last| last.leads_to(moment)));
        found.map(|(grid, moment)| (grid.reading, moment))
    }

    /// Whether `grid` is a try at a grid of ids that has come out nearly right.
    pub fn is_near_miss(&self, grid: &Grid) -> bool {
        let fish = living(&grid.ids);
        let (distinct, printed) = (fish.count_ones(), grid.ids.iter().flatten().count() as u32);
        // One wrong swap or meal loses a fish and keeps another, but headings get no such benefit.
        let slack = if grid.could_be_headings() { 0 } else { 2 };
        let is_nearly_right = || {
            self.survivors
                .iter()
                .any(|other| (fish ^ other).count_ones() <= slack)
        };
        let is_varied = distinct >= VARIED && !grid.could_be_headings();
        PRINTED_PER_REPEAT * (printed - distinct) <= distinct
            && (is_varied || is_nearly_right())
            && (!grid.is_table || (is_varied && is_nearly_right()))
    }

    /// The moment with the fewest wrong cells and missing fish, and how many that is. A grid that has
    /// lost many fish would look most like the end of some hunt, so it is held against the `last` round.
    pub fn closest(
        &self,
        grid: Grid,
        last: Option<Moment<'a>>,
    ) -> Option<(usize, Grid, Moment<'a>)> {
        let distance = |moment: &Moment<'a>| {
            let missing = living(&grid.ids) ^ living(&moment.ids_as_in(&grid));
            moment.differences(&grid).len() + 2 * missing.count_ones() as usize
        };
        // Among equals, the next thing that could happen, and as late in its round as can be.
        let rank = |moment: &&Moment<'a>| {
            (
                distance(moment),
                !last.is_none_or(|last| last.leads_to(moment)),
                std::cmp::Reverse(moment.moved),
            )
        };
        let round = last.map_or(self.all[0].at, |last| last.at);
        let is_near_miss = self.is_near_miss(&grid);
        let candidates = self
            .all
            .iter()
            .filter(|moment| is_near_miss || moment.at == round);
        let closest = *candidates.min_by_key(rank)?;
        Some((
            distance(&closest),
            grid.learning_headings(|fish| closest.heading_of(fish)),
            closest,
        ))
    }
}

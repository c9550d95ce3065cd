//! Where a wrong grid parts from the closest right one.

use super::grid::{Grid, living};
use super::moments::Moment;
use super::rows::Row;
use super::slips::fewest_slips;
use crate::game::{Cell, FishId, Heading, Sea, Swim};

pub struct WrongGrid {
    /// The log's line that the grid starts on.
    pub line: u64,
    /// Each cell as it was printed, in short, and its heading if those are compared.
    pub printed: [(String, Option<Heading>); 16],
    pub ids: [Option<FishId>; 16],
    /// The closest sea: `moved` fish after the meal at the position with the index `at`.
    pub at: usize,
    pub moved: usize,
    /// The fish eaten on the way there, and those that move in that round.
    pub eaten: Vec<FishId>,
    pub movers: Vec<FishId>,
    pub sea: Sea,
    pub cells: Vec<Cell>,
    pub cause: Explanation,
    /// The grid before it was on another branch.
    pub follows_backtrack: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Explanation {
    Twice(FishId),
    Missing(FishId),
    Uneaten(FishId),
    /// The fewest wrong moves found that give the grid.
    Moves {
        first: Swim,
        count: usize,
    },
    /// This is the first move that touches a wrong cell.
    Near(Swim),
    /// No fish has moved there since the meal.
    BeforeMoves,
}

impl WrongGrid {
    pub(super) fn new<'a>(
        rows: &[&Row],
        grid: &Grid,
        closest: Moment<'a>,
        last: Option<Moment<'a>>,
    ) -> Self {
        let cells = closest.differences(grid);
        let printed = std::array::from_fn(|index| {
            let mark = rows[index / 4].entries[index % 4].mark.clone();
            (
                mark,
                grid.ids[index].and(grid.heading(Cell::from_bits(index as u8))),
            )
        });
        // The moves up to the last right grid are known to be right.
        let trusted = last
            .filter(|last| last.at == closest.at)
            .map_or(0, |last| last.moved);
        let trusted = if trusted == closest.at.swims().len() {
            0
        } else {
            trusted
        };
        Self {
            line: rows[0].line,
            printed,
            ids: grid.ids,
            at: closest.at.index(),
            eaten: closest.at.path().iter().map(|at| at.meal().fish).collect(),
            movers: closest.at.swims().iter().map(|swim| swim.fish).collect(),
            moved: closest.moved,
            sea: closest.sea,
            cause: cause(grid, &closest, &cells, trusted),
            follows_backtrack: last
                .is_some_and(|last| last.at != closest.at && !last.leads_to(&closest)),
            cells,
        }
    }
}

fn cause(grid: &Grid, closest: &Moment<'_>, cells: &[Cell], trusted: usize) -> Explanation {
    let count = |fish: FishId| grid.ids.iter().filter(|&&id| id == Some(fish)).count();
    let is_alive = |fish: FishId| closest.sea.find(fish).is_some();
    // A grid with all sixteen keeps its eaten fish, but even there the last lies under the shark.
    let is_out_of_place = |fish: FishId| match living(&grid.ids) {
        u16::MAX => {
            fish == closest.at.meal().fish && grid.ids[closest.sea.shark.cell.index()] != Some(fish)
        }
        _ => !is_alive(fish),
    };
    let mut marked = cells.iter().filter_map(|cell| grid.ids[cell.index()]);
    let swims = closest.at.swims();
    let touches = |swim: &&Swim| cells.contains(&swim.from) || cells.contains(&swim.to);
    if let Some(fish) = FishId::all().find(|&fish| count(fish) > 1) {
        Explanation::Twice(fish)
    } else if let Some(fish) = FishId::all().find(|&fish| is_alive(fish) && count(fish) == 0) {
        Explanation::Missing(fish)
    } else if let Some(fish) = marked.find(|&fish| is_out_of_place(fish)) {
        Explanation::Uneaten(fish)
    } else if let Some((first, count)) = fewest_slips(grid, closest.at, trusted) {
        Explanation::Moves {
            first: swims[first],
            count,
        }
    } else {
        swims[trusted..]
            .iter()
            .chain(swims)
            .find(touches)
            .map_or(Explanation::BeforeMoves, |&swim| Explanation::Near(swim))
    }
}

//! What sort of board a board is.

use crate::cases::Complexity;
use crate::cases::route::Route;
use crate::cases::situation::room_at;
use crate::game::Board;
use crate::search::{Position, Tree};

#[derive(Clone, Copy)]
pub struct Shape {
    pub complexity: Complexity,
    pub route: Route,
    /// The empty cells ahead when the best hunt ends.
    room: u8,
    jumps_a_gap: bool,
    jumps_three: bool,
    /// After some second meal the shark faces no wall, so moves made beside an empty cell count.
    empties_cells: bool,
    /// A bit for each total that some hunt passes through.
    totals: [u64; 3],
}

/// A kind of board on which alone a program may fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    EndsWithAllEaten,
    EndsFacingThreeEmpty,
    EndsFacingEmpty,
    EndsAtWall,
    JumpsAGap,
    JumpsThree,
    /// The best hunt has at least this many meals.
    Long(usize),
    EmptiesCells,
    SharkMoves,
}

impl Kind {
    /// Those that point at one piece of code, narrowest first.
    pub const TELLING: [Self; 6] = [
        Self::EndsWithAllEaten,
        Self::EndsFacingThreeEmpty,
        Self::EndsFacingEmpty,
        Self::JumpsAGap,
        Self::JumpsThree,
        Self::EndsAtWall,
    ];
}

impl Shape {
    pub fn of(board: &Board) -> Self {
        let tree = Tree::new(board);
        let line: Vec<Position<'_>> = tree.root().best_line().collect();
        // For each jump, whether each cell on the way holds a fish.
        let passed = line.windows(2).map(|pair| {
            let sea = pair[0].after_swims();
            let way = sea
                .shark
                .ray()
                .take_while(|&cell| cell != pair[1].meal().cell);
            way.map(|cell| sea.fish_at(cell).is_some())
                .collect::<Vec<bool>>()
        });
        let passed: Vec<Vec<bool>> = passed.collect();
        let mut totals = [0; 3];
        tree.positions()
            .for_each(|at| totals[usize::from(at.score() / 64)] |= 1 << (at.score() % 64));
        Self {
            complexity: Complexity::of(&tree),
            route: Route::of(&tree),
            room: room_at(tree.root().best_end()),
            jumps_a_gap: passed.iter().any(|way| way.contains(&false)),
            jumps_three: passed.iter().any(|way| way.len() == 2),
            empties_cells: tree.root().children().any(|second| room_at(second) > 0),
            totals,
        }
    }

    pub fn is(&self, kind: Kind) -> bool {
        match kind {
            Kind::EndsWithAllEaten => self.complexity.meals == 16,
            Kind::EndsFacingThreeEmpty => self.room == 3,
            Kind::EndsFacingEmpty => self.room > 0,
            Kind::EndsAtWall => self.room == 0,
            Kind::JumpsAGap => self.jumps_a_gap,
            Kind::JumpsThree => self.jumps_three,
            Kind::Long(meals) => self.complexity.meals >= meals,
            Kind::EmptiesCells => self.empties_cells,
            Kind::SharkMoves => self.complexity.meals > 1,
        }
    }

    /// The share of the numbers up to `best` that some hunt has as its total at some point.
    pub fn share_allowed(&self, best: u8) -> f64 {
        f64::from(
            self.totals
                .iter()
                .map(|bits| bits.count_ones())
                .sum::<u32>(),
        ) / f64::from(best)
    }

    /// Whether some hunt has this total at some point.
    pub fn allows(&self, total: f64) -> bool {
        let whole = total as u8;
        f64::from(whole) == total
            && self
                .totals
                .get(usize::from(whole / 64))
                .is_some_and(|bits| bits >> (whole % 64) & 1 == 1)
    }
}

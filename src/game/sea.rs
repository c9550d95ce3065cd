//! The rules, written once and plainly. Every faster search is tested against this file.

use super::{Board, Cell, Fish, FishId, Heading, Meal, Obstacle, Swim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shark {
    pub cell: Cell,
    pub heading: Heading,
}

impl Shark {
    /// The cells it looks along, nearest first.
    pub fn ray(self) -> impl Iterator<Item = Cell> {
        self.cell.ray(self.heading)
    }
}

/// The sea at one moment of a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sea {
    /// In reading order. The shark's cell holds no fish.
    pub cells: [Option<Fish>; 16],
    pub shark: Shark,
}

impl Sea {
    /// The shark enters by eating the fish in the top left corner.
    pub fn enter(board: &Board) -> (Self, Meal) {
        let cells = board.cells();
        let cell = Cell::START;
        let Fish { id: fish, heading } = cells[cell.index()];
        let mut sea = Self {
            cells: cells.map(Some),
            shark: Shark { cell, heading },
        };
        let meal = Meal {
            fish,
            cell,
            heading,
        };
        sea.eat(meal);
        (sea, meal)
    }

    /// The shark takes the fish's cell and heading. The cell it left is empty.
    pub fn eat(&mut self, meal: Meal) {
        self.cells[meal.cell.index()] = None;
        self.shark = Shark {
            cell: meal.cell,
            heading: meal.heading,
        };
    }

    /// The fish the shark can jump to, nearest first. With none, the hunt is over.
    pub fn meals_in_reach(&self) -> impl Iterator<Item = Meal> {
        self.shark.ray().filter_map(|cell| {
            let Fish { id: fish, heading } = self.fish_at(cell)?;
            Some(Meal {
                fish,
                cell,
                heading,
            })
        })
    }

    /// Every living fish moves once, in id order.
    pub fn move_fish(&mut self) -> Vec<Swim> {
        FishId::all().filter_map(|fish| self.swim(fish)).collect()
    }

    /// One fish turns until its way is open, then swaps with what is there. `None` if it is eaten.
    pub fn swim(&mut self, fish: FishId) -> Option<Swim> {
        let (from, faced) = self.find(fish)?;
        let (heading, to, blocked_by) = self.first_open_heading(from, faced);
        let swapped = self.fish_at(to).map(|other| other.id);
        self.cells[from.index()] = Some(Fish { id: fish, heading });
        self.cells.swap(from.index(), to.index());
        Some(Swim {
            fish,
            from,
            to,
            faced,
            heading,
            blocked_by,
            swapped,
        })
    }

    /// In reading order.
    #[cfg(feature = "diagnose")]
    pub fn living(&self) -> impl Iterator<Item = (Cell, Fish)> {
        Cell::all().filter_map(|cell| Some((cell, self.fish_at(cell)?)))
    }

    pub fn fish_at(&self, cell: Cell) -> Option<Fish> {
        self.cells[cell.index()]
    }

    /// Where a living fish is and which way it faces.
    pub fn find(&self, id: FishId) -> Option<(Cell, Heading)> {
        Cell::all().find_map(|cell| {
            let fish = self.fish_at(cell).filter(|fish| fish.id == id)?;
            Some((cell, fish.heading))
        })
    }

    /// Always ends: even a corner has two neighbours that are not the shark's.
    fn first_open_heading(
        &self,
        from: Cell,
        mut heading: Heading,
    ) -> (Heading, Cell, Option<Obstacle>) {
        let mut blocked_by = None;
        loop {
            let obstacle = match from.step(heading) {
                None => Obstacle::Wall,
                Some(next) if next == self.shark.cell => Obstacle::Shark,
                Some(next) => return (heading, next, blocked_by),
            };
            blocked_by = match blocked_by {
                Some(earlier) if earlier != obstacle => Some(Obstacle::WallAndShark),
                _ => Some(obstacle),
            };
            heading = heading.turned(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{SMALL, board};

    fn cell(row: i8, col: i8) -> Cell {
        Cell::at(row, col).unwrap()
    }

    /// A sea with only these fish, and the shark in the top left corner facing right.
    fn sea_of(fish: &[(u8, Cell, Heading)]) -> Sea {
        let shark = Shark {
            cell: Cell::START,
            heading: Heading::Right,
        };
        let mut sea = Sea {
            cells: [None; 16],
            shark,
        };
        for &(id, cell, heading) in fish {
            sea.cells[cell.index()] = FishId::new(id).map(|id| Fish { id, heading });
        }
        sea
    }

    #[test]
    fn the_shark_enters_with_the_corner_fishs_heading() {
        let (sea, meal) = Sea::enter(&board(SMALL));
        assert_eq!((meal.fish(), meal.row(), meal.col()), (2, 0, 0));
        assert_eq!(sea.shark.heading, Heading::Right);
        assert_eq!(sea.fish_at(Cell::START), None);
    }

    #[test]
    fn a_fish_turns_anticlockwise_past_wall_and_shark_and_keeps_the_heading() {
        let mut sea = sea_of(&[(5, cell(0, 1), Heading::Up)]);
        let swims = sea.move_fish();
        assert_eq!(swims[0].blocked_by, Some(Obstacle::WallAndShark));
        assert_eq!(sea, sea_of(&[(5, cell(1, 0), Heading::DownLeft)]));
    }

    #[test]
    fn a_swapped_fish_keeps_its_heading_and_moves_from_its_new_cell() {
        let mut sea = sea_of(&[
            (1, cell(2, 1), Heading::Right),
            (2, cell(2, 2), Heading::Down),
        ]);
        sea.move_fish();
        assert_eq!(
            sea,
            sea_of(&[
                (1, cell(2, 2), Heading::Right),
                (2, cell(3, 1), Heading::Down)
            ])
        );
    }

    #[test]
    fn the_shark_jumps_over_fish_and_empty_cells() {
        let sea = sea_of(&[(9, cell(0, 1), Heading::Up), (4, cell(0, 3), Heading::Up)]);
        let reach: Vec<u8> = sea.meals_in_reach().map(|meal| meal.fish()).collect();
        assert_eq!(reach, [9, 4]);
    }
}

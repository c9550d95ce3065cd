//! What a program's variables say of the board at one moment. They need not agree.

use crate::game::{Cell, Fish, FishId, Heading, Sea};
use crate::set::{Set, members};

/// A grid to draw: the fish in each cell, with its heading where that is understood.
pub type Cells = [Option<(FishId, Option<Heading>)>; 16];

members! {
    /// The ways in which programs keep the board. Each has some of them.
    Store {
        /// The id in each cell.
        Grid,
        /// Each fish's row and column.
        Places,
        /// The heading in each cell, and that of each fish.
        CellHeadings,
        Headings,
        /// Whether each fish is eaten.
        Flags,
    }
}

/// An element is None where its value means nothing, as the mark of an empty cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    pub stores: Set<Store>,
    pub grid: [Option<FishId>; 16],
    pub places: [Option<Cell>; 16],
    pub cell_headings: [Option<Heading>; 16],
    pub headings: [Option<Heading>; 16],
    pub flagged: Set<FishId>,
    /// The grid's own numbers, as if ids counted from 1. They tell its mark for the shark from that for an
    /// empty cell, which is then 0.
    pub marks: [Option<i32>; 16],
    /// The fish whose heading is stored as a number outside the eight.
    pub unwrapped: Set<FishId>,
}

impl State {
    pub fn has_places(&self) -> bool {
        self.stores.has(Store::Grid) || self.stores.has(Store::Places)
    }

    pub fn has_headings(&self) -> bool {
        self.stores.has(Store::CellHeadings) || self.stores.has(Store::Headings)
    }

    /// The cells of the grid that hold this fish.
    pub fn cells_of(&self, fish: FishId) -> Set<Cell> {
        Set::from_iter(Cell::all().filter(|cell| self.grid[cell.index()] == Some(fish)))
    }

    /// Every cell in which some store has it.
    pub fn claims(&self, fish: FishId) -> Set<Cell> {
        self.cells_of(fish) | Set::from_iter(self.places[fish.index()])
    }

    /// Where it is, if the stores agree.
    pub fn place(&self, fish: FishId) -> Option<Cell> {
        let cell = self.claims(fish).only()?;
        let lacks_it = self.stores.has(Store::Grid) && self.grid[cell.index()] != Some(fish)
            || self.stores.has(Store::Places) && self.places[fish.index()].is_none();
        (!lacks_it).then_some(cell)
    }

    /// What each store of headings has for this fish in this cell.
    pub fn headings_of(
        &self,
        fish: FishId,
        cell: Cell,
    ) -> impl Iterator<Item = (Store, Option<Heading>)> + use<> {
        let stores = self.stores;
        let all = [
            (Store::Headings, self.headings[fish.index()]),
            (Store::CellHeadings, self.cell_headings[cell.index()]),
        ];
        all.into_iter().filter(move |&(store, _)| stores.has(store))
    }

    /// Its heading, if there is a store of them and all agree.
    pub fn heading(&self, fish: FishId, cell: Cell) -> Option<Heading> {
        let mut all = self.headings_of(fish, cell).map(|(_, heading)| heading);
        let first = all.next()?;
        first.filter(|_| all.all(|other| other == first))
    }

    /// Which of the `living` is in a cell, or Some(None) if it is empty. None if the stores disagree.
    pub fn occupant(&self, cell: Cell, living: Set<FishId>) -> Option<Option<FishId>> {
        let listed = FishId::all().filter(|fish| self.places[fish.index()] == Some(cell));
        let claimants = Set::from_iter(listed.chain(self.grid[cell.index()])) & living;
        match claimants.only() {
            Some(fish) => self.place(fish).map(|_| Some(fish)),
            None => claimants.is_empty().then_some(None),
        }
    }

    /// The stores of both states that say something else of this fish in each.
    pub fn changes_to(&self, other: &Self, fish: FishId) -> Set<Store> {
        let (index, cells) = (fish.index(), [self, other].map(|it| it.claims(fish)));
        let turned = |(own, new): (Cell, Cell)| {
            self.cell_headings[own.index()] != other.cell_headings[new.index()]
        };
        let mut changed = Set::default();
        changed.add_if(Store::Grid, self.cells_of(fish) != other.cells_of(fish));
        changed.add_if(Store::Places, self.places[index] != other.places[index]);
        changed.add_if(
            Store::Headings,
            self.headings[index] != other.headings[index],
        );
        changed.add_if(
            Store::CellHeadings,
            cells[0].only().zip(cells[1].only()).is_some_and(turned),
        );
        changed.add_if(
            Store::Flags,
            self.flagged.has(fish) != other.flagged.has(fish),
        );
        changed & self.stores & other.stores
    }

    /// The fish, living or not, of which they say something else.
    pub fn changed_fish(&self, other: &Self) -> Set<FishId> {
        Set::from_iter(FishId::all().filter(|&fish| !self.changes_to(other, fish).is_empty()))
    }

    /// The fish whose cell differs in some store.
    pub fn displaced(&self, other: &Self) -> Set<FishId> {
        let changed = (0..16).filter(|&it| self.grid[it] != other.grid[it]);
        let in_grid = changed
            .flat_map(|it| [self.grid[it], other.grid[it]])
            .flatten();
        let in_table =
            FishId::all().filter(|it| self.places[it.index()] != other.places[it.index()]);
        Set::from_iter(in_grid.chain(in_table))
    }

    /// The stores that do not have this fish in this cell.
    pub fn wrong_stores(&self, cell: Cell, Fish { id, heading }: Fish) -> Set<Store> {
        let turned = self
            .headings_of(id, cell)
            .filter(|&(_, own)| own != Some(heading));
        let mut wrong = Set::from_iter(turned.map(|(store, _)| store));
        wrong.add_if(Store::Grid, self.cells_of(id) != [cell].into());
        wrong.add_if(Store::Places, self.places[id.index()] != Some(cell));
        wrong & self.stores
    }

    /// Whether every store has the living fish of `sea` as it has them. Any mark will do for the rest.
    pub fn shows(&self, sea: &Sea) -> bool {
        (sea.living()).all(|(cell, fish)| self.wrong_stores(cell, fish).is_empty())
    }

    /// The `living` as its grid has them, or else its table.
    pub fn cells(&self, living: Set<FishId>) -> Cells {
        std::array::from_fn(|index| {
            let cell = Cell::from_bits(index as u8);
            let fish = match self.stores.has(Store::Grid) {
                true => self.grid[index].filter(|&fish| living.has(fish)),
                false => living
                    .iter()
                    .find(|it| self.places[it.index()] == Some(cell)),
            }?;
            Some((
                fish,
                self.headings_of(fish, cell)
                    .find_map(|(_, heading)| heading),
            ))
        })
    }

    /// What a right program with these stores would hold.
    #[cfg(test)]
    pub fn of(sea: &Sea, stores: Set<Store>) -> Self {
        let mut state = Self {
            stores,
            ..Self::default()
        };
        for (cell, Fish { id, heading }) in sea.living() {
            state.grid[cell.index()] = stores.has(Store::Grid).then_some(id);
            state.places[id.index()] = stores.has(Store::Places).then_some(cell);
            state.cell_headings[cell.index()] = stores.has(Store::CellHeadings).then_some(heading);
            state.headings[id.index()] = stores.has(Store::Headings).then_some(heading);
        }
        state
    }
}

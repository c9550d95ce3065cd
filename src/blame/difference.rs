//! One wrong event, with all that is needed to tell of it.

use std::ops::Range;

use crate::check::{Detail, Event, Fact, Hunt};
use crate::decode::{Element, WrongValue};
use crate::game::{Board, Cell, FishId};

#[derive(Clone, Debug)]
pub struct Difference {
    pub fact: Fact,
    pub board: Board,
    /// The fish eaten on the way to it, and how many have moved since the last of them.
    pub eaten: Vec<FishId>,
    pub moved: usize,
    pub detail: Detail,
    /// A wrong value that it left.
    pub value: Option<WrongValue>,
    /// The index of its hunt, and the visits between which it came about.
    pub hunt: usize,
    pub(super) times: Range<usize>,
}

impl Difference {
    pub(super) fn new(hunts: &[Hunt], hunt: usize, event: &Event, fact: Fact) -> Self {
        let detail = event.detail.as_deref().cloned().unwrap_or_default();
        let eaten = hunts[hunt]
            .nodes
            .get(event.node)
            .map_or(Vec::new(), |it| it.eaten.clone());
        let has_moved = |fish: &FishId| {
            !eaten.contains(fish)
                && (fact >= Fact::Eats && fact != Fact::PreyGone || Some(*fish) < detail.fish)
        };
        Self {
            fact,
            board: hunts[hunt].board,
            moved: FishId::all().filter(has_moved).count(),
            eaten,
            detail,
            value: None,
            hunt,
            times: event.times.clone(),
        }
    }

    pub(super) fn element(&self) -> Option<Element> {
        let own = self.detail.elements.iter().find(|it| it.0 == self.fact);
        own.map(|it| it.1)
    }

    /// The cells in which the program's grid and the right one differ.
    pub fn wrong_cells(&self) -> Vec<Cell> {
        self.detail
            .grids
            .map_or(Vec::new(), |grids| grids.wrong_cells())
    }
}

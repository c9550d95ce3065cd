//! The views that the moving code uses, read together as a [`State`].

use super::rounds::Pass;
use super::view::{Role, Values, View};
use super::{State, Store, recognise};
use crate::game::{Cell, Fish, FishId, Heading};
use crate::instrument::{Key, Value, Visit};
use crate::set::Set;

/// At most one for each store, but a row and a column for the places, and any number of flags.
#[derive(Clone, Default)]
pub struct Views {
    all: Vec<View>,
    /// Stores that the moves use, and that do not hold the board as they start.
    pub lacking: Set<Store>,
    /// The moves read what may be flags, which say the same of the eaten fish as of the rest.
    pub has_blank_flags: bool,
}

/// What an element is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Fish(FishId),
    Cell(Cell),
}

/// What a store should have for a cell: this fish, or none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Element {
    pub store: Store,
    pub cell: Cell,
    pub fish: Option<Fish>,
}

/// An element that holds something else.
#[derive(Clone, Debug)]
pub struct WrongValue {
    /// As the program would write it.
    pub name: String,
    pub role: Role,
    pub subject: Subject,
    /// In the program's own numbers. None for what is no number, and for its own mark of an empty cell.
    pub is: Option<i32>,
    pub should: Option<i32>,
    /// What those two mean, counted from 0.
    pub meanings: [Option<u8>; 2],
    /// The line that was seen to give it that value.
    pub line: Option<u32>,
    /// The variable that it is a part of, and the way from there.
    pub variable: String,
    pub path: Vec<Key>,
}

impl View {
    fn store(&self) -> Store {
        match self.role {
            Role::Id => Store::Grid,
            Role::Row | Role::Col => Store::Places,
            Role::Heading if self.index.is_by_cell() => Store::CellHeadings,
            Role::Heading => Store::Headings,
            Role::Flag => Store::Flags,
        }
    }

    /// None if it holds what `element` says.
    pub(super) fn wrong_value(
        &self,
        whole: &Value,
        layer: Option<&Key>,
        element: Element,
    ) -> Option<WrongValue> {
        let Element { cell, fish, .. } = element;
        let slot = (self.index).slot(cell, fish.map_or(FishId::FIRST, |fish| fish.id));
        let (path, is) = (
            self.path(whole, layer, slot)?,
            self.read_in(whole, layer)[slot],
        );
        let right = fish.map(|fish| self.role.meaning(cell, fish));
        (self.meaning(is) != right).then(|| WrongValue {
            name: whole.spell(&self.variable, &path),
            role: self.role,
            subject: match fish {
                Some(fish) if self.role != Role::Id => Subject::Fish(fish.id),
                _ => Subject::Cell(cell),
            },
            is,
            should: right.and_then(|right| self.encoding.value(self.role, right)),
            meanings: [self.meaning(is), right],
            line: None,
            variable: self.variable.clone(),
            path,
        })
    }
}

impl Views {
    /// Of those for one store, the first is kept.
    pub(super) fn new(found: impl IntoIterator<Item = View>) -> Self {
        let mut all: Vec<View> = Vec::new();
        for view in found {
            let is_alike = |it: &View| (it.role, it.store()) == (view.role, view.store());
            if view.role == Role::Flag || !all.iter().any(is_alike) {
                all.push(view);
            }
        }
        let is_partial = all.iter().filter(|it| it.store() == Store::Places).count() == 1;
        all.retain(|it| !is_partial || it.store() != Store::Places);
        Self {
            all,
            lacking: Set::from_iter(is_partial.then_some(Store::Places)),
            has_blank_flags: false,
        }
    }

    /// Those that hold `fish` as `pass` starts and that it uses. Backups and stale copies are not among them.
    pub(super) fn of(
        pass: &Pass<'_>,
        fish: &[(Cell, Fish)],
        is_named: impl Fn(&str) -> bool,
    ) -> Self {
        let found = recognise::views(pass.start(), fish, 0).into_iter();
        let mut found = Vec::from_iter(found.map(|view| (pass.changes(&view, None), view)));
        // A global may be the first round's board too, under a name that the moves do not use.
        found.sort_by_key(|(changes, view)| (!changes, !is_named(&view.variable)));
        let changed = || found.iter().filter(|it| it.0).map(|(_, view)| view);
        let layer_of = |view: &View| Some(view.prefix[view.layer_at()?].clone());
        let layer = changed()
            .find(|view| view.role.is_position())
            .and_then(layer_of);
        let eaten = FishId::all().find(|&id| fish.iter().all(|(_, fish)| fish.id != id));
        let is_in_layer =
            |view: &View| layer.is_none() || layer_of(view).is_none_or(|own| Some(own) == layer);
        let is_used = |(changes, view): &&(bool, View)| {
            if view.role != Role::Flag {
                // A row that stays as it is beside a column that changes is a fault, and no stale copy.
                let is_rival = |it: &View| {
                    it.role == view.role || it.role.is_position() && view.role == Role::Id
                };
                return *changes
                    || !changed().any(is_rival) && is_named(&view.variable) && is_in_layer(view);
            }
            // Zeros that say nothing of the first meal may be anything.
            let slot = view.index.slot(Cell::START, eaten.unwrap_or(FishId::FIRST));
            view.meaning(view.read(pass.start(), None)[slot]).is_none()
                && (view.index.is_by_cell() || !changes)
                && is_named(&view.variable)
                && is_in_layer(view)
        };
        let mut views = Self::new(found.iter().filter(is_used).map(|(_, view)| View {
            is_layered: layer.is_some() && layer_of(view) == layer,
            ..view.clone()
        }));
        let is_unfilled = |(name, value): (&str, &Value)| {
            is_named(name)
                && (pass.end().value(name)).is_some_and(|end| is_changed_grid(value, end))
        };
        let has_unfilled =
            !views.stores().has(Store::Grid) && pass.start().variables().any(is_unfilled);
        views.lacking.add_if(Store::Grid, has_unfilled);
        views.has_blank_flags = !views.stores().has(Store::Flags)
            && (found.iter()).any(|(_, it)| it.role == Role::Flag && is_named(&it.variable));
        views
    }

    pub fn stores(&self) -> Set<Store> {
        self.all.iter().map(View::store).collect()
    }

    pub fn without(&self, store: Store) -> Self {
        Self {
            all: self
                .all
                .iter()
                .filter(|it| it.store() != store)
                .cloned()
                .collect(),
            ..*self
        }
    }

    /// Whether they say where each fish is and which way it faces.
    pub fn are_whole(&self) -> bool {
        let state = State {
            stores: self.stores(),
            ..State::default()
        };
        state.has_places() && state.has_headings()
    }

    /// The number that stands for ↑, unless headings are packed with something else.
    pub fn first_heading(&self) -> Option<i32> {
        let headings = self.all.iter().find(|it| it.role == Role::Heading)?;
        (headings.encoding.base.is_none()).then_some(headings.encoding.zero)
    }

    pub(super) fn with_first_heading(mut self, first: Option<i32>) -> Self {
        for view in self.all.iter_mut().filter(|it| it.role == Role::Heading) {
            view.encoding.zero = first.unwrap_or(view.encoding.zero);
        }
        self
    }

    pub fn variables(&self) -> impl Iterator<Item = (Store, &str)> {
        self.all.iter().map(|view| (view.store(), &*view.variable))
    }

    /// The layer that `pass` changes.
    pub(super) fn layer(&self, pass: &Pass<'_>) -> Option<Key> {
        let view = (self.all.iter()).find(|view| view.is_layered && view.role.is_position())?;
        let at = view.layer_at()?;
        let layers = pass.start().value(&view.variable)?.at(&view.prefix[..at])?;
        let layers = layers.parts().iter().map(|(key, _)| key);
        let mut layers = [&view.prefix[at]].into_iter().chain(layers);
        layers
            .find(|&layer| pass.changes(view, Some(layer)))
            .cloned()
    }

    /// None if the visit does not see them all. A turn in another function may know the board by another name.
    pub fn at(&self, visit: Visit<'_>, layer: Option<&Key>) -> Option<State> {
        let sees_all = self.all.iter().all(|it| visit.text(&it.variable).is_some());
        sees_all.then(|| self.state(|name| visit.value(name), layer))
    }

    pub fn state<'v>(
        &self,
        value: impl Fn(&str) -> Option<&'v Value>,
        layer: Option<&Key>,
    ) -> State {
        let mut state = State {
            stores: self.stores(),
            ..State::default()
        };
        let read =
            |view: &View| value(&view.variable).map_or([None; 16], |it| view.read_in(it, layer));
        let all: Vec<(&View, Values)> = self.all.iter().map(|view| (view, read(view))).collect();
        let mut coordinates = [[None; 16]; 2];
        for &(view, values) in &all {
            let meanings = values.map(|value| view.meaning(value));
            match (view.role, view.store()) {
                (Role::Id, _) => {
                    state.grid = meanings.map(|meaning| FishId::new(meaning? + 1));
                    let marks = value(&view.variable).map_or(values, |it| view.marks_in(it, layer));
                    let first = Some(view.encoding).filter(|it| it.base.is_none());
                    let shift = first.map_or(0, |it| 1 - it.zero);
                    state.marks = marks.map(|mark| Some(mark?.wrapping_add(shift)));
                }
                (Role::Row, _) => coordinates[0] = meanings,
                (Role::Col, _) => coordinates[1] = meanings,
                (_, Store::Headings) => {
                    state.headings = meanings.map(|it| it.map(Heading::from_bits))
                }
                (_, Store::CellHeadings) => {
                    state.cell_headings = meanings.map(|it| it.map(Heading::from_bits))
                }
                _ => {}
            }
        }
        let [rows, cols] = coordinates;
        state.places = std::array::from_fn(|fish| Cell::at(rows[fish]? as i8, cols[fish]? as i8));
        for (view, values) in all.iter().filter(|(view, _)| !view.role.is_position()) {
            let is_odd = |&slot: &usize| match view.role {
                Role::Flag => view.meaning(values[slot]).is_none(),
                _ => view.is_unwrapped(values[slot]),
            };
            let fish = (0..16)
                .filter(is_odd)
                .filter_map(|slot| match view.index.is_by_cell() {
                    true => state.grid[slot],
                    false => FishId::new(slot as u8 + 1),
                });
            let fish = Set::from_iter(fish);
            match view.role {
                Role::Flag => state.flagged |= fish,
                _ => state.unwrapped |= fish,
            }
        }
        state
    }

    /// None if the element is right, or the visit does not see it.
    pub fn wrong_value(
        &self,
        visit: Visit<'_>,
        layer: Option<&Key>,
        element: Element,
    ) -> Option<WrongValue> {
        let mut views = self.all.iter().filter(|view| view.store() == element.store);
        views.find_map(|view| view.wrong_value(visit.value(&view.variable)?, layer, element))
    }
}

/// Whether a value is a grid, or a record with one, that has changed by its `end`.
fn is_changed_grid(value: &Value, end: &Value) -> bool {
    let is_row = |(_, row): &(Key, Value)| row.parts().len() >= 4;
    let is_changed_field = |(key, part): &(Key, Value)| {
        !matches!(key, Key::Index(_)) && end.part(key).is_some_and(|end| is_changed_grid(part, end))
    };
    (4..=6).contains(&value.parts().len()) && value.parts().iter().all(is_row) && value != end
        || value.parts().iter().any(is_changed_field)
}

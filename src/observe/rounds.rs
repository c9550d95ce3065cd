//! A run as rounds of fish moves, each seen through the views at the checkpoints of its loop.

use super::view::{Role, Values, View, living};
use super::{Cells, WrongValue, recognise};
use crate::game::{Cell, Fish, FishId, Heading, Sea};
use crate::instrument::{Key, Loop, Trace, Visit};

/// The views that the moving code uses.
#[derive(Clone, Default)]
pub struct Views {
    pub all: Vec<View>,
    /// Each says where the fish are: a grid of ids, or rows with columns. They index `all`.
    pub maps: Vec<Vec<usize>>,
}

/// One run of a loop.
#[derive(Clone)]
pub struct Pass<'a> {
    /// At its checkpoints.
    pub visits: Vec<Visit<'a>>,
    /// The loop was seen to end.
    pub is_closed: bool,
}

pub struct Round<'a> {
    pub views: &'a Views,
    pub pass: Pass<'a>,
    pub layer: Option<Key>,
    /// For each visit, the values of each view.
    pub frames: Vec<Vec<Values>>,
}

/// Each run of these loops in order, with the index of its loop.
pub fn passes<'a>(trace: &'a Trace<'a>, loops: &[&Loop]) -> Vec<(usize, Pass<'a>)> {
    let mut passes: Vec<(usize, Pass<'a>)> = Vec::new();
    for visit in trace.visits() {
        if let Some((own, pass)) = passes.last_mut().filter(|(_, pass)| !pass.is_closed) {
            pass.is_closed = loops[*own].exits.contains(&visit.site);
            // A jump may leave the loop for some other place, and it is then over by its next start.
            if pass.is_closed || visit.site == loops[*own].turn {
                pass.visits.push(visit);
            }
        }
        if let Some(own) = loops.iter().position(|it| it.entry == visit.site) {
            passes
                .iter_mut()
                .rev()
                .take(1)
                .for_each(|(_, pass)| pass.is_closed = true);
            passes.push((
                own,
                Pass {
                    visits: vec![visit],
                    is_closed: false,
                },
            ));
        }
    }
    passes
}

impl<'a> Pass<'a> {
    pub fn start(&self) -> Visit<'a> {
        self.visits[0]
    }

    pub fn end(&self) -> Visit<'a> {
        self.visits[self.visits.len() - 1]
    }

    fn changes(&self, view: &View, layer: Option<&Key>) -> bool {
        let first = view.read(self.start(), layer);
        let mut later = self
            .visits
            .iter()
            .rev()
            .filter(|it| it.text(&view.variable) != self.start().text(&view.variable));
        later.any(|&visit| view.read(visit, layer) != first)
    }
}

impl Views {
    pub fn new(all: Vec<View>) -> Self {
        let views = &all;
        let with = |role| (0..views.len()).filter(move |&it| views[it].role == role);
        let table = |row: usize| {
            let is_apart = |&col: &usize| {
                (&all[col].variable, &all[col].prefix) != (&all[row].variable, &all[row].prefix)
            };
            Some(vec![row, with(Role::Col).min_by_key(is_apart)?])
        };
        let maps = with(Role::Id)
            .map(|id| vec![id])
            .chain(with(Role::Row).filter_map(table))
            .collect();
        Self { all, maps }
    }

    /// Those that hold `fish` as `pass` starts and that it uses. Backups and stale copies are not among them.
    pub fn of(pass: &Pass<'_>, fish: &[(Cell, Fish)], is_named: impl Fn(&str) -> bool) -> Self {
        let found = recognise::views(pass.start(), fish, 0).into_iter();
        let found: Vec<(bool, View)> = found
            .map(|view| (pass.changes(&view, None), view))
            .collect();
        let changed = || {
            found
                .iter()
                .filter(|(changes, _)| *changes)
                .map(|(_, view)| view)
        };
        let layer_of = |view: &View| Some(view.prefix[view.layer_at()?].clone());
        let layer = changed()
            .find(|view| view.role.is_position())
            .and_then(layer_of);
        let is_used = |(changes, view): &&(bool, View)| {
            let is_other_layer =
                layer.is_some() && layer_of(view).is_some_and(|own| Some(own) != layer);
            let has_rival = changed()
                .any(|it| it.role == view.role || it.role.is_position() && view.role == Role::Id);
            match view.role {
                // A mark that says nothing of the first meal, on a cell, may be anything.
                Role::Flag
                    if view.index.is_by_cell()
                        && view.meaning(view.read(pass.start(), None)[0]).is_some() =>
                {
                    false
                }
                Role::Flag => {
                    (view.index.is_by_cell() || !changes)
                        && is_named(&view.variable)
                        && !is_other_layer
                }
                _ => *changes || !has_rival && is_named(&view.variable),
            }
        };
        let in_layer = |(_, view): &(bool, View)| View {
            is_layered: layer.is_some() && layer_of(view) == layer,
            ..view.clone()
        };
        Self::new(found.iter().filter(is_used).map(in_layer).collect())
    }

    pub fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&it| self.all[it].role == role)
    }

    /// Whether they say where each fish is and which way it faces.
    pub fn are_whole(&self) -> bool {
        !self.maps.is_empty() && self.with(Role::Heading).next().is_some()
    }

    /// The layer that `pass` changes.
    fn layer(&self, pass: &Pass<'_>) -> Option<Key> {
        let view = self
            .all
            .iter()
            .find(|view| view.is_layered && view.role.is_position())?;
        let at = view.layer_at()?;
        let layers = pass
            .start()
            .value(&view.variable)?
            .at(&view.prefix[..at])?
            .parts()
            .iter();
        let mut layers = [&view.prefix[at]]
            .into_iter()
            .chain(layers.map(|(key, _)| key));
        layers
            .find(|&layer| pass.changes(view, Some(layer)))
            .cloned()
    }
}

impl<'a> Round<'a> {
    pub fn new(views: &'a Views, mut pass: Pass<'a>) -> Self {
        // A turn that is in another function may not see the board by the same name.
        let start = pass.start().time;
        (pass.visits).retain(|visit| {
            visit.time == start
                || views
                    .all
                    .iter()
                    .all(|view| visit.text(&view.variable).is_some())
        });
        let layer = views.layer(&pass);
        let read = |&visit: &Visit<'_>| {
            views
                .all
                .iter()
                .map(|view| view.read(visit, layer.as_ref()))
                .collect()
        };
        Self {
            views,
            frames: pass.visits.iter().map(read).collect(),
            layer,
            pass,
        }
    }

    pub fn last(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn time(&self, frame: usize) -> usize {
        self.pass.visits[frame].time
    }

    pub fn wrong_cells(&self, view: usize, frame: usize, sea: &Sea) -> impl Iterator<Item = Cell> {
        self.views.all[view].wrong_cells(&self.frames[frame][view], sea)
    }

    pub fn map_shows(&self, map: &[usize], frame: usize, sea: &Sea) -> bool {
        map.iter()
            .all(|&view| self.wrong_cells(view, frame, sea).next().is_none())
    }

    /// Whether some map has every fish in its place. Right programs let the others go stale.
    pub fn places(&self, frame: usize, sea: &Sea) -> bool {
        self.views
            .maps
            .iter()
            .any(|map| self.map_shows(map, frame, sea))
    }

    /// The same, and the headings are right too if they can be seen.
    pub fn shows(&self, frame: usize, sea: &Sea) -> bool {
        let mut headings = self.views.with(Role::Heading).peekable();
        self.places(frame, sea)
            && (headings.peek().is_none()
                || headings.any(|view| self.map_shows(&[view], frame, sea)))
    }

    /// Over all the views.
    pub fn count_wrong(&self, frame: usize, sea: &Sea) -> usize {
        (0..self.views.all.len())
            .map(|view| self.wrong_cells(view, frame, sea).count())
            .sum()
    }

    /// Whether any view says that this fish is not alive in this cell.
    pub fn lacks(&self, frame: usize, cell: Cell, fish: Fish) -> bool {
        (self.views.all.iter().zip(&self.frames[frame]))
            .any(|(view, values)| !view.holds(values, cell, fish))
    }

    /// The fish that are alive in `sea`, where `map` has them.
    pub fn cells(&self, map: &[usize], frame: usize, sea: &Sea) -> Cells {
        cells(self.views, &self.frames[frame], map, |fish| {
            sea.find(fish).is_some()
        })
    }

    /// `sea`'s fish where `map` has them, if it has each once and none under the shark.
    pub fn sea(&self, map: &[usize], frame: usize, sea: &Sea) -> Option<Sea> {
        let fish = |held: Option<(FishId, Option<Heading>)>| {
            let (id, heading) = held?;
            Some(Fish {
                id,
                heading: heading.or(Some(sea.find(id)?.1))?,
            })
        };
        let found = Sea {
            cells: self.cells(map, frame, sea).map(fish),
            ..*sea
        };
        let is_whole = living(&found).count() == living(sea).count()
            && living(sea).all(|(_, fish)| found.find(fish.id).is_some());
        (is_whole && found.fish_at(sea.shark.cell).is_none()).then_some(found)
    }

    /// What a view holds for this cell of `sea`, and what it should.
    pub fn wrong_value(
        &self,
        view: usize,
        frame: usize,
        sea: &Sea,
        cell: Cell,
    ) -> Option<WrongValue> {
        wrong_value(
            &self.views.all[view],
            self.pass.visits[frame],
            self.layer.as_ref(),
            sea,
            cell,
        )
    }
}

pub fn wrong_value(
    view: &View,
    visit: Visit<'_>,
    layer: Option<&Key>,
    sea: &Sea,
    cell: Cell,
) -> Option<WrongValue> {
    let (fish, whole) = (sea.fish_at(cell), visit.value(&view.variable)?);
    let slot = view
        .index
        .slot(cell, fish.map_or(FishId::FIRST, |fish| fish.id));
    let (path, is) = (
        view.path(whole, layer, slot)?,
        view.read_in(whole, layer)[slot],
    );
    let right = fish.map(|fish| view.role.meaning(cell, fish));
    Some(WrongValue {
        name: whole.spell(&view.variable, &path),
        role: view.role,
        subject: view.subject(sea, cell),
        is,
        should: right.and_then(|right| view.encoding.value(view.role, right)),
        meanings: [view.meaning(is), right],
        is_earlier: false,
        line: None,
        variable: view.variable.clone(),
        path,
    })
}

/// The grid that `map` holds, of the fish that are `shown`.
pub fn cells(
    views: &Views,
    values: &[Values],
    map: &[usize],
    is_shown: impl Fn(FishId) -> bool,
) -> Cells {
    let meaning = |view: usize, slot: usize| views.all[view].meaning(values[view][slot]);
    std::array::from_fn(|index| {
        let cell = Cell::from_bits(index as u8);
        let fish = match *map {
            [row, col] => FishId::all().filter(|&fish| is_shown(fish)).find(|fish| {
                [row, col].map(|view| meaning(view, fish.index()))
                    == [cell.row(), cell.col()].map(Some)
            }),
            _ => views.all[map[0]]
                .fish(values[map[0]][index])
                .filter(|&fish| is_shown(fish)),
        }?;
        let heading = views
            .with(Role::Heading)
            .next()
            .and_then(|view| meaning(view, views.all[view].index.slot(cell, fish)));
        Some((fish, heading.map(Heading::from_bits)))
    })
}

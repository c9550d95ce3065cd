//! One run, seen through the arrays that hold the sea.

use std::ops::RangeInclusive;

use super::arrays::{self, Array};
use super::code::{Code, Line};
use super::encoding::{Encoding, Role, Subject};
use super::layout::Layout;
use super::trace::{Time, Trace, Value, words};
use crate::game::{Cell, FishId, Heading, Sea};
use crate::search::{Position, Tree};

/// A program's sea: the fish in each cell, with its heading where that is understood.
pub type Cells = [Option<(FishId, Option<Heading>)>; 16];

/// An array that holds one side of the sea.
pub struct View<'a> {
    pub trace: &'a Trace,
    pub array: &'a Array,
    pub encoding: Encoding,
}

/// A step that changes a view in place. A new copy is none, nor is a caller's seeing what a callee did.
pub struct Write {
    pub time: Time,
    /// The step whose line made it: the call, where a function's result is stored.
    pub site: Time,
    pub view: usize,
    pub elements: Vec<usize>,
}

pub struct Views<'a> {
    pub trace: &'a Trace,
    pub code: &'a Code,
    pub tree: &'a Tree,
    pub arrays: &'a [Array],
    pub all: Vec<View<'a>>,
    /// In order of time.
    pub writes: Vec<Write>,
    /// For each position, the sea after its meal and after each move.
    pub seas: Vec<Vec<Sea>>,
}

impl View<'_> {
    pub fn role(&self) -> Role {
        self.encoding.role
    }

    pub fn element(&self, element: usize, time: Time) -> Value {
        self.array.value(self.trace, element, time)
    }

    pub fn value(&self, subject: Subject, sea: &Sea, time: Time) -> Value {
        let element = self.encoding.element_of(subject, sea);
        element.map_or(Value::Gone, |element| self.element(element, time))
    }

    pub fn is_right(&self, subject: Subject, sea: &Sea, time: Time) -> bool {
        (self.encoding).is_right(subject, self.value(subject, sea, time), sea)
    }

    pub fn differences(&self, sea: &Sea, time: Time) -> impl Iterator<Item = Subject> {
        (self.encoding.subjects()).filter(move |&subject| !self.is_right(subject, sea, time))
    }

    pub fn matches(&self, sea: &Sea, time: Time) -> bool {
        self.differences(sea, time).next().is_none()
    }

    pub fn exists(&self, time: Time) -> bool {
        self.array.exists(self.trace, time)
    }

    pub fn subject(&self, element: usize, sea: &Sea) -> Option<Subject> {
        (self.encoding.subjects()).find(|&one| self.encoding.element_of(one, sea) == Some(element))
    }
}

impl<'a> Views<'a> {
    pub fn new(
        trace: &'a Trace,
        code: &'a Code,
        tree: &'a Tree,
        arrays: &'a [Array],
        layout: &Layout,
    ) -> Self {
        let view = |array| {
            Some(View {
                trace,
                array,
                encoding: layout.encoding(array)?,
            })
        };
        let mut views = Self {
            trace,
            code,
            tree,
            arrays,
            all: arrays.iter().filter_map(view).collect(),
            writes: Vec::new(),
            seas: tree.positions().map(|at| at.seas().collect()).collect(),
        };
        let changed = arrays::changed(trace, views.all.iter().map(|view| view.array));
        for (time, changed) in changed.iter().enumerate().skip(1) {
            let writes = changed.iter().filter_map(|&view| views.write(view, time));
            views.writes.extend(writes.collect::<Vec<_>>());
        }
        views
    }

    fn write(&self, index: usize, time: Time) -> Option<Write> {
        let (view, steps) = (&self.all[index], &self.trace.steps);
        let depth = view.array.depth;
        let is_parameter = (steps.get(time + 1)).is_some_and(|next| {
            depth > 0 && next.depth == depth && self.trace.calls[next.call].began == time
        });
        if is_parameter || !view.exists(time - 1) || !view.exists(time) {
            return None;
        }
        // A callee that was given the array has shown its changes already.
        let is_callees = |other: &&View<'_>| {
            let is_open = (depth + 1..=steps[time].depth).contains(&other.array.depth);
            is_open && other.encoding == view.encoding && other.exists(time - 1)
        };
        let next_call = steps.get(time + 1).map(|next| next.call);
        let may_echo = depth > 0 && next_call != Some(steps[time].call);
        let callees: Vec<_> = (self.all.iter().filter(|_| may_echo).filter(is_callees)).collect();
        let is_new = |&element: &usize| {
            let value = view.element(element, time);
            (callees.iter().copied().chain([view]))
                .all(|seen| seen.element(element, time - 1) != value)
        };
        let elements: Vec<usize> = (0..view.array.slots.len()).filter(is_new).collect();
        let caller = self.trace.returns_to(time);
        let site = caller.filter(|_| !self.mentions_sea(self.line(time)));
        (!elements.is_empty()).then_some(Write {
            time,
            site: site.unwrap_or(time),
            view: index,
            elements,
        })
    }

    pub fn position(&self, index: usize) -> Position<'a> {
        (self.tree.positions().nth(index)).expect("it is this tree's")
    }

    pub fn line(&self, time: Time) -> &'a Line {
        self.code.line(self.number(time))
    }

    pub fn number(&self, time: Time) -> u32 {
        self.trace.steps[time].line
    }

    pub fn mentions_sea(&self, line: &Line) -> bool {
        (self.all.iter()).any(|view| line.mentions(view.array.variable()))
    }

    pub fn writes_in(&self, times: RangeInclusive<Time>) -> &[Write] {
        let start = (self.writes).partition_point(|write| write.time < *times.start());
        let end = (self.writes).partition_point(|write| write.time <= *times.end());
        &self.writes[start..end.max(start)]
    }

    /// The writes from `time` on that change where fish are.
    pub fn moves_from(&self, time: Time) -> impl Iterator<Item = &Write> + Clone {
        let writes = self.writes_in(time..=Time::MAX).iter();
        writes.filter(|write| self.all[write.view].role().is_position())
    }

    /// Whether `view` has every living fish in its place. Rows need their columns for that.
    pub fn shows(&self, view: &View<'_>, sea: &Sea, time: Time) -> bool {
        let other = match view.role() {
            Role::Row => Role::Col,
            Role::Col => Role::Row,
            role => return role.is_position() && view.matches(sea, time),
        };
        let completes = |twin: &View<'_>| {
            twin.role() == other && twin.array.depth == view.array.depth && twin.matches(sea, time)
        };
        view.matches(sea, time) && self.all.iter().any(completes)
    }

    /// The views that the lines which move fish name. Backups and stale copies are not among them.
    pub fn named(&self, layout: &Layout) -> Vec<&View<'a>> {
        let is_named = |word: &str| {
            (layout.round_lines.iter()).any(|&line| self.code.line(line).mentions(word))
        };
        // A pair may be taken apart whole, and `get` may be a loop over the list.
        let is_own = |word: &&str| !["get", "first", "second"].contains(word);
        let all = self.all.iter();
        all.filter(|view| words(&view.array.name).filter(is_own).all(is_named))
            .collect()
    }
}

/// For each encoding, the one of `views` that is in use at `time`: the innermost, then the one in the
/// same layer as the ids, then the nearest to `sea`.
pub fn in_use<'v, 'a>(views: &[&'v View<'a>], sea: &Sea, time: Time) -> Vec<&'v View<'a>> {
    let mut views: Vec<_> = (views.iter().copied().filter(|view| view.exists(time))).collect();
    let place = |view: &View<'_>| (view.encoding, std::cmp::Reverse(view.array.depth));
    views.sort_by_cached_key(|view| (place(view), view.differences(sea, time).count()));
    let layer = views.first().and_then(|first| first.array.layer);
    views.sort_by_key(|view| (place(view), view.array.layer != layer));
    views.dedup_by_key(|view| view.encoding);
    views
}

/// What `views` hold at `time`: by the first that has ids, or else by their table of `sea`'s fish.
pub fn cells(views: &[&View<'_>], sea: &Sea, time: Time) -> Cells {
    let with = |role| views.iter().find(|view| view.role() == role);
    let place = |role, fish| {
        let view = with(role)?;
        (view.encoding).plain(view.value(Subject::Fish(fish), sea, time))
    };
    let is_at = |fish, cell: Cell| match with(Role::Row).and(with(Role::Col)) {
        Some(_) => {
            [Role::Row, Role::Col].map(|role| place(role, fish))
                == [cell.row(), cell.col()].map(Some)
        }
        None => place(Role::Place, fish) == Some(cell.index() as u8),
    };
    std::array::from_fn(|index| {
        let cell = Cell::from_bits(index as u8);
        let is_alive = |&fish: &FishId| sea.find(fish).is_some();
        let fish = match with(Role::Id) {
            Some(ids) => {
                (ids.encoding.fish(ids.value(Subject::Cell(cell), sea, time))).filter(is_alive)
            }
            None => (FishId::all().filter(is_alive)).find(|&fish| is_at(fish, cell)),
        }?;
        let heading = with(Role::Heading).and_then(|view| {
            let value = view.element(view.encoding.element(cell, fish), time);
            view.encoding.heading(value)
        });
        Some((fish, heading))
    })
}

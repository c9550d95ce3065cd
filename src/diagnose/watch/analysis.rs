//! A followed run, and what the search for its parting hands on to the ranking of lines.

use std::ops::RangeInclusive;

use super::encoding::{Role, Subject};
use super::layout::Layout;
use super::parting::{Cause, Event, Parting, Stored};
use super::rounds::Followed;
use super::trace::Time;
use super::views::{View, Views, Write, cells, in_use};
use crate::game::{Cell, Sea};

pub struct Analysis<'v, 'a> {
    pub views: &'v Views<'a>,
    pub layout: &'v Layout,
    pub followed: &'v Followed,
    /// See [`Views::named`].
    pub named: Vec<&'v View<'a>>,
}

pub struct Finding<'v, 'a> {
    pub parting: Parting,
    /// The steps that should have done otherwise. The event shows at the last.
    pub steps: RangeInclusive<Time>,
    /// The step of [`Parting::write`].
    pub site: Option<Time>,
    pub origin: Option<Origin<'v, 'a>>,
}

/// Where a [`Cause`] came about.
pub struct Origin<'v, 'a> {
    pub cause: Cause,
    /// The element at fault, if it is in the sea.
    pub element: Option<(&'v View<'a>, usize)>,
    /// The steps that should have left it right.
    pub steps: RangeInclusive<Time>,
    /// The step that wrote it, if one did.
    pub site: Option<Time>,
}

impl<'v, 'a> Analysis<'v, 'a> {
    pub fn in_use(&self, sea: &Sea, time: Time) -> Vec<&'v View<'a>> {
        in_use(&self.named, sea, time)
    }

    /// One with no cause, no write, and no sea to show.
    pub fn finding(
        &self,
        (position, moved): (usize, usize),
        event: Event,
        steps: RangeInclusive<Time>,
    ) -> Finding<'v, 'a> {
        Finding {
            parting: Parting {
                position,
                moved,
                event,
                write: None,
                cause: None,
                cells: [None; 16],
                wrong: Vec::new(),
            },
            steps,
            site: None,
            origin: None,
        }
    }

    pub fn stored(
        &self,
        view: &View<'_>,
        element: usize,
        time: Time,
        site: Option<Time>,
    ) -> Stored {
        Stored {
            element: view.array.path(&view.array.indices(element)),
            value: view.element(element, time).number(),
            line: site.map(|site| self.views.number(site)),
        }
    }

    /// The elements of `write` that are wrong in `sea`.
    pub fn wrong_in(&self, write: &Write, sea: &Sea) -> Vec<(usize, Subject)> {
        let view = &self.views.all[write.view];
        let subjects = write
            .elements
            .iter()
            .filter_map(|&element| Some((element, view.subject(element, sea)?)));
        subjects
            .filter(|&(_, subject)| !view.is_right(subject, sea, write.time))
            .collect()
    }
}

impl<'v, 'a> Finding<'v, 'a> {
    pub fn caused_by(mut self, origin: Option<Origin<'v, 'a>>) -> Self {
        self.parting.cause = origin.as_ref().map(|origin| origin.cause.clone());
        Self { origin, ..self }
    }

    /// With what `views` hold at `time`, set against `sea`.
    pub fn showing(mut self, views: &[&View<'_>], sea: &Sea, time: Time) -> Self {
        let shown = cells(views, sea, time);
        let differs = |cell: &Cell| {
            shown[cell.index()].map(|(id, _)| id) != sea.fish_at(*cell).map(|fish| fish.id)
        };
        self.parting.wrong = Cell::all().filter(differs).collect();
        self.parting.cells = shown;
        self
    }
}

pub fn with_role<'v, 'a>(views: &[&'v View<'a>], role: Role) -> Option<&'v View<'a>> {
    views.iter().copied().find(|view| view.role() == role)
}

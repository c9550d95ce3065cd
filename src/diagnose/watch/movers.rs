//! Which fish a program has moved, by what its views show.

use super::analysis::{Analysis, with_role};
use super::encoding::{Role, Subject};
use super::parting::Event;
use super::rounds::Round;
use super::trace::Time;
use super::views::{View, Write, cells};
use crate::game::{Cell, FishId, Sea, Swim};

/// The move that a round stops short of.
pub struct Turn<'v> {
    pub round: &'v Round,
    pub swim: Swim,
    /// The fish that moved before.
    pub previous: Option<FishId>,
    pub before: &'v Sea,
    pub after: &'v Sea,
    /// When the move before was over.
    pub since: Time,
}

impl<'v, 'a> Analysis<'v, 'a> {
    /// The views in use at `time`, without a grid that was wrong already while a table is right.
    pub fn lead(&self, turn: &Turn<'_>, time: Time) -> Vec<&'v View<'a>> {
        let then = self.in_use(turn.before, turn.since);
        let is_right =
            |role| with_role(&then, role).is_some_and(|view| view.matches(turn.before, turn.since));
        let mut views = self.in_use(turn.before, time);
        if !is_right(Role::Id) && is_right(Role::Row) && is_right(Role::Col) {
            views.retain(|view| view.role() != Role::Id);
        }
        views
    }

    /// The fish that are not where `sea` has them, if `views` hold a changed sea with no swap half done.
    pub fn displaced(
        &self,
        views: &[&View<'_>],
        sea: &Sea,
        time: Time,
    ) -> Option<Vec<(FishId, Cell)>> {
        let shown = cells(views, sea, time);
        let mut displaced = Vec::new();
        for (home, fish) in super::encoding::living(sea) {
            let mut places =
                Cell::all().filter(|cell| shown[cell.index()].is_some_and(|(id, _)| id == fish.id));
            let (Some(cell), None) = (places.next(), places.next()) else {
                return None;
            };
            if cell != home {
                displaced.push((fish.id, cell));
            }
        }
        Some(displaced).filter(|displaced| !displaced.is_empty())
    }

    pub fn who_moved(&self, turn: &Turn<'_>, displaced: &[(FishId, Cell)]) -> Event {
        let place = |fish| {
            displaced
                .iter()
                .find(|(id, _)| *id == fish)
                .map(|&(_, cell)| cell)
        };
        let ahead = |fish| {
            turn.before
                .find(fish)
                .and_then(|(cell, heading)| cell.step(heading))
        };
        let swims = self.views.position(turn.round.position).swims();
        let next = swims.get(turn.round.moves.len() + 1).map(|swim| swim.fish);
        let goes_ahead = |fish: &FishId| place(*fish).is_some() && place(*fish) == ahead(*fish);
        match (
            place(turn.swim.fish),
            turn.previous.filter(|&fish| place(fish).is_some()),
        ) {
            (_, Some(fish)) if goes_ahead(&fish) => Event::Again(fish),
            (Some(cell), _) if cell == turn.swim.to || displaced.len() > 2 => Event::Garbled,
            (Some(cell), _) => Event::WrongWay(cell),
            (None, _) if next.and_then(place).is_some() => Event::Stays,
            (None, Some(fish)) => Event::Again(fish),
            (None, None) => {
                let mut fish = displaced.iter().map(|&(fish, _)| fish);
                Event::OutOfTurn(fish.find(goes_ahead).unwrap_or(displaced[0].0))
            }
        }
    }

    /// An eaten fish whose turn it would be, and which `writes` put somewhere.
    pub fn eaten_mover(&self, writes: &[&Write], turn: &Turn<'_>) -> Option<FishId> {
        let mut eaten =
            FishId::all().filter(|&fish| turn.previous < Some(fish) && fish < turn.swim.fish);
        eaten.find(|&fish| {
            writes.iter().any(|write| {
                let view = &self.views.all[write.view];
                let is_its = |&element: &usize| match view.role() {
                    Role::Id => view.encoding.fish(view.element(element, write.time)) == Some(fish),
                    _ => view.subject(element, turn.before) == Some(Subject::Fish(fish)),
                };
                write.elements.iter().any(is_its)
            })
        })
    }
}

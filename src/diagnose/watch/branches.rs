//! What a round that is no position's started from.

use std::cmp::Reverse;

use super::analysis::{Analysis, Finding, Origin, with_role};
use super::encoding::{Role, Subject, living};
use super::parting::Event;
use super::rounds::{Failed, Round};
use super::trace::Time;
use super::views::{View, cells};
use crate::game::{Cell, FishId, Sea};
use crate::search::Position;

impl<'v, 'a> Analysis<'v, 'a> {
    pub fn failed_round(&self, failed: &'v Failed) -> Option<Finding<'v, 'a>> {
        let time = failed.start - 1;
        let Some(last) = self.followed.rounds.last() else {
            return Some(self.wrong_move(failed.tries.first()?));
        };
        let gone =
            |round: &Round| self.gone(self.views.position(round.position).after_swims(), time);
        let (parent, gone) = (self
            .followed
            .rounds
            .iter()
            .rev()
            .map(|round| (round, gone(round))))
        .min_by_key(|(round, gone)| {
            let is_start = |child: Position<'_>| {
                self.try_of(failed, child).is_some() && gone.contains(&child.meal().fish)
            };
            let is_right = self.views.position(round.position).children().any(is_start);
            (!is_right, !self.is_caller(round, failed.start), gone.len())
        })?;
        let at = self.views.position(parent.position);
        let has_total = |child: Position<'_>| {
            let is_total = |(_, value): (_, i32)| value == i32::from(child.score());
            let mut callers = self.views.trace.callers(failed.start);
            callers.any(|time| self.views.trace.singles(time).any(is_total))
        };
        let is_eaten = |child: &Position<'_>| {
            gone.contains(&child.meal().fish) || (gone.is_empty() && has_total(*child))
        };
        let tries = at
            .children()
            .filter(is_eaten)
            .filter_map(|child| self.try_of(failed, child));
        if let Some(round) = tries.min_by_key(|round| {
            (
                self.followed.has(round.position),
                Reverse(round.moves.len()),
            )
        }) {
            return Some(self.wrong_move(round));
        }

        let sea = at.after_swims();
        let views = self.in_use(sea, time);
        let shown = cells(&views, sea, time);
        let is_shown = |fish| shown.iter().flatten().any(|&(id, _)| id == fish);
        let strays = |cell: &Cell| {
            shown[cell.index()]
                .is_some_and(|(id, _)| sea.find(id).map(|(home, _)| home) != Some(*cell))
        };
        let is_tidy = !Cell::all().any(|cell| strays(&cell));
        let event = match gone[..] {
            [] if is_tidy => Event::NoMeal(self.marked_empty_cell(&views, sea, parent, time)),
            [fish]
                if is_tidy
                    && at.child(fish).is_none()
                    && (!is_shown(fish) || with_role(&views, Role::Id).is_none()) =>
            {
                Event::WrongMeal(fish)
            }
            _ => Event::WrongStart {
                is_later: last.end() > parent.end(),
            },
        };
        let moment = (parent.position, parent.moves.len());
        let finding = self.finding(moment, event, self.settled(last) + 1..=time);
        if !matches!(event, Event::WrongStart { .. }) {
            return Some(finding.caused_by(self.wrong_course(parent, time)));
        }
        // One meal is as it should be: the next untried, if it can be that.
        let meals = at
            .children()
            .filter(|child| shown[child.meal().cell.index()].is_none());
        let child = meals.min_by_key(|child| self.followed.has(child.index()));
        let mut finding = finding.showing(&views, sea, time);
        (finding.parting.wrong).retain(|&cell| child.is_none_or(|child| child.meal().cell != cell));
        let origin = child.or(at.children().next()).and_then(|child| {
            let view = *views.first()?;
            let is_wrong = |&subject: &Subject| !view.is_right(subject, child.after_meal(), time);
            let round = Round {
                position: child.index(),
                start: failed.start,
                moves: Vec::new(),
            };
            self.slip(
                view,
                view.differences(sea, time).find(is_wrong)?,
                &round,
                time,
            )
        });
        Some(finding.caused_by(origin))
    }

    fn try_of(&self, failed: &'v Failed, position: Position<'_>) -> Option<&'v Round> {
        (failed.tries.iter()).find(|round| round.position == position.index())
    }

    /// Whether a recursion is, at `time`, just below the call that played `round`.
    fn is_caller(&self, round: &Round, time: Time) -> bool {
        let level = |time| self.views.trace.call_at(time).level;
        let mut above = self
            .followed
            .rounds
            .iter()
            .filter(|other| level(other.start) < level(time));
        let is_recursive = self.views.trace.calls.iter().any(|call| call.level > 1);
        // A root that is played before the recursion begins is on its children's level.
        let caller = above
            .next_back()
            .or(self.followed.rounds.first().filter(|_| is_recursive));
        caller.is_some_and(|caller| caller.start == round.start)
    }

    /// The fish of `sea` that the program has moved or marked as eaten by `time`.
    fn gone(&self, sea: &Sea, time: Time) -> Vec<FishId> {
        let views = self.in_use(sea, time);
        let shown = cells(&views, sea, time);
        let is_marked = |fish| {
            views.iter().any(|view| match view.role() {
                Role::Flag => !view.is_right(Subject::Fish(fish), sea, time),
                Role::Heading => view
                    .encoding
                    .heading(view.value(Subject::Fish(fish), sea, time))
                    .is_none(),
                _ => false,
            })
        };
        let is_gone = |cell: Cell, fish| {
            shown[cell.index()].is_none_or(|(id, _)| id != fish) || is_marked(fish)
        };
        let gone = living(sea).filter(|&(cell, fish)| is_gone(cell, fish.id));
        gone.map(|(_, fish)| fish.id).collect()
    }

    /// An empty cell that has taken the shark's mark since `parent`'s round.
    fn marked_empty_cell(
        &self,
        views: &[&View<'_>],
        sea: &Sea,
        parent: &Round,
        time: Time,
    ) -> Option<Cell> {
        let (now, then) = (
            with_role(views, Role::Id)?,
            with_role(&self.in_use(sea, parent.end()), Role::Id)?,
        );
        let old = |cell| then.value(Subject::Cell(cell), sea, parent.end());
        let mark = old(sea.shark.cell);
        let is_marked =
            |&cell: &Cell| now.value(Subject::Cell(cell), sea, time) == mark && old(cell) != mark;
        Cell::all()
            .filter(|&cell| sea.fish_at(cell).is_none())
            .find(is_marked)
    }

    /// Why the shark of `round` may look the wrong way: it ate a fish with a wrong heading, or a step is wrong.
    pub fn wrong_course(&self, round: &Round, now: Time) -> Option<Origin<'v, 'a>> {
        let at = self.views.position(round.position);
        let heading = at.parent().and_then(|parent| {
            let before = self.followed.round_of(parent.index(), round.start)?;
            let (sea, time, fish) = (
                parent.after_swims(),
                self.settled(before),
                Subject::Fish(at.meal().fish),
            );
            let view = with_role(&self.in_use(sea, before.end()), Role::Heading)?;
            let is_right = |time| view.is_right(fish, sea, time);
            (!is_right(time) && !is_right(before.end()))
                .then(|| self.slip(view, fish, before, time))?
        });
        heading.or_else(|| self.offset(&[at.meal().heading], round.end()..=now))
    }
}

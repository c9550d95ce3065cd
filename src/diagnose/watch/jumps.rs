//! A jump of the best hunt that a program leaves out, or after which no fish moves.

use super::analysis::{Analysis, Finding, Origin, with_role};
use super::encoding::{Role, Subject};
use super::parting::{Cause, Event, Slip};
use super::rounds::Round;
use super::trace::Time;
use super::views::{View, in_use};
use crate::search::Position;

impl<'v, 'a> Analysis<'v, 'a> {
    /// Whether the program is seen to eat `at`'s fish.
    pub fn is_entered(&self, at: Position<'_>) -> bool {
        let Some(parent) = at.parent() else {
            return true;
        };
        let (sea, meal) = (parent.after_swims(), at.meal());
        let eats = |view: &View<'_>, time| {
            let subject = match view.role() {
                Role::Id => Subject::Cell(meal.cell),
                _ => Subject::Fish(meal.fish),
            };
            let is_alone = view.role() == Role::Flag || view.matches(at.after_meal(), time);
            view.is_right(subject, sea, time - 1) && !view.is_right(subject, sea, time) && is_alone
        };
        let writes = self
            .views
            .writes_in(self.since_parent(at) + 1..=Time::MAX)
            .iter();
        let mut between = writes.filter(|write| {
            !self
                .layout
                .round_lines
                .contains(&self.views.number(write.site))
        });
        between.any(|write| {
            let view = &self.views.all[write.view];
            view.role() != Role::Flag && view.matches(sea, write.time - 1) && eats(view, write.time)
        }) || self.holder(at).is_some()
    }

    pub fn skipped(&self, at: Position<'_>) -> Option<Finding<'v, 'a>> {
        let round = self.followed.round_of(at.parent()?.index(), Time::MAX)?;
        let steps = self.settled(round) + 1..=self.left(round);
        let origin =
            (self.wrong_course(round, *steps.end())).or_else(|| self.spoiled_meal(at, round));
        let moment = (round.position, round.moves.len());
        Some(
            self.finding(moment, Event::Skipped(at.index()), steps)
                .caused_by(origin),
        )
    }

    /// When the program is done with the position of `round`, as far as can be told.
    fn left(&self, round: &Round) -> Time {
        let (trace, at) = (self.views.trace, self.views.position(round.position));
        let is_elsewhere = |other: &&Round| {
            other.start > round.end() && !self.views.position(other.position).path().contains(&at)
        };
        let next = self
            .followed
            .rounds
            .iter()
            .find(is_elsewhere)
            .map_or(trace.end(), |other| other.start - 1);
        let level = trace.call_at(round.start).level;
        (round.end()..=next)
            .take_while(|&time| trace.call_at(time).level >= level)
            .last()
            .unwrap_or(next)
    }

    /// The cell of `at`'s meal, if an earlier branch has left it wrong for good.
    fn spoiled_meal(&self, at: Position<'_>, round: &Round) -> Option<Origin<'v, 'a>> {
        let (trace, sea) = (self.views.trace, at.parent()?.after_swims());
        let (subject, end) = (Subject::Cell(at.meal().cell), self.left(round));
        let inner = self
            .followed
            .rounds
            .iter()
            .rfind(|other| other.start > round.end() && other.end() <= end)?;
        let first = self
            .followed
            .rounds
            .iter()
            .find(|other| other.start > round.end())?;
        let level = trace.call_at(first.start).level;
        let back = (inner.end()..=end).filter(|&time| trace.call_at(time).level < level);
        let looks: Vec<Time> = back
            .filter(|&time| {
                self.views.line(time).is_test && self.views.mentions_sea(self.views.line(time))
            })
            .collect();
        // The array that the test names, of the call that makes it.
        let looked_at = |time: Time| {
            let all = self
                .views
                .all
                .iter()
                .filter(|view| self.views.line(time).mentions(view.array.variable()));
            with_role(&in_use(&all.collect::<Vec<_>>(), sea, time - 1), Role::Id)
        };
        let (time, view) = looks
            .iter()
            .find_map(|&time| Some((time - 1, looked_at(time)?)))?;
        if view.is_right(subject, sea, time) {
            return None;
        }
        let element = view.encoding.element_of(subject, sea)?;
        let writes = self.views.writes_in(round.end() + 1..=time).iter();
        let write = writes.rev().find(|write| {
            self.views.all[write.view].encoding == view.encoding
                && write.elements.contains(&element)
        });
        let site = write.map(|write| write.site).filter(|_| {
            write.is_some_and(|write| {
                self.views.all[write.view].element(element, write.time)
                    == view.element(element, time)
            })
        });
        Some(Origin {
            cause: Cause::Slip(Slip {
                role: Role::Id,
                subject,
                stored: self.stored(view, element, time, site),
                right: view.encoding.right_value(subject, sea),
                position: at.index(),
                moved: 0,
                is_later: true,
            }),
            element: Some((view, element)),
            steps: round.end() + 1..=time,
            site,
        })
    }

    pub fn no_round(&self, at: Position<'_>) -> Finding<'v, 'a> {
        let since = self
            .holder(at)
            .map_or(self.since_parent(at), |(_, time)| time);
        let next = self
            .followed
            .rounds
            .iter()
            .find(|round| round.start > since);
        let steps = since..=next.map_or(self.views.trace.end(), |round| round.start - 1);
        self.finding((at.index(), 0), Event::NoRound, steps)
    }
}

//! Going back from a wrong move to a wrong value.
//!
//! Right programs keep stale values too. So a value is blamed only if the move that went wrong depends
//! on it, and only in an array that the moving code names.

use super::analysis::{Analysis, Origin, with_role};
use super::encoding::{Role, Subject};
use super::parting::{Cause, Slip};
use super::rounds::Round;
use super::trace::Time;
use super::views::{View, Write};
use crate::game::{Cell, Sea};

/// A moment on the way from the root, and the steps during which a program stands at it.
struct Stay {
    position: usize,
    moved: usize,
    from: Time,
    to: Time,
}

impl<'v, 'a> Analysis<'v, 'a> {
    /// Since when `subject` has been wrong in `view`, as it is at `now`, after `round`'s moves so far.
    pub fn slip(
        &self,
        view: &'v View<'a>,
        subject: Subject,
        round: &Round,
        now: Time,
    ) -> Option<Origin<'v, 'a>> {
        let stays = self.stays(round, now);
        let seen = |stay: &Stay, time| self.same_as(view, stay, time);
        let was_right = |stay: &Stay| {
            let writes = self.views.writes_in(stay.from..=stay.to).iter();
            let mut times = [stay.from, stay.to]
                .into_iter()
                .chain(writes.map(|write| write.time));
            times.any(|time| {
                seen(stay, time).is_some_and(|view| view.is_right(subject, self.sea(stay), time))
            })
        };
        let last_right = stays[..stays.len() - 1].iter().rposition(was_right);
        let index = last_right.map_or(0, |index| index + 1);
        let (stay, sea) = (&stays[index], self.sea(&stays[index]));
        let held = seen(stay, stay.to).unwrap_or(view);
        let element = view.encoding.element_of(subject, sea)?;
        let from = last_right.map_or(0, |index| stays[index].from + 1);
        let value = held.element(element, stay.to);
        let right = view.encoding.right_value(subject, sea);

        let writes = self.views.writes_in(from..=stay.to).iter().filter(|write| {
            let written = &self.views.all[write.view];
            written.encoding == view.encoding
                && write.elements.contains(&element)
                && written.element(element, write.time) == value
        });
        // A line that restores or copies passes on what an earlier one wrote, unless it spoils a right value.
        let rank = |write: &&Write| {
            let written = &self.views.all[write.view];
            let is_named = self.named.iter().any(|named| std::ptr::eq(*named, written));
            let was_right =
                view.encoding
                    .is_right(subject, written.element(element, write.time - 1), sea);
            (is_named, is_named && was_right)
        };
        // A swap that carries an old heading along is no wrong write.
        let is_carried = stay.moved > 0
            && view.role() == Role::Heading
            && view.encoding.is_right(
                subject,
                value,
                &self.views.seas[stay.position][stay.moved - 1],
            );
        let write = writes.max_by_key(rank).filter(|_| !is_carried);
        let stored = match write {
            Some(write) => self.stored(
                &self.views.all[write.view],
                element,
                write.time,
                Some(write.site),
            ),
            None => self.stored(held, element, stay.to, None),
        };
        // The next fish's writes have no part in it.
        let is_next = |&time: &Time| stay.moved > 0 && self.views.line(time).is_loop;
        let end = (stay.from + 1..stay.to).find(is_next).unwrap_or(stay.to);
        let rounds = self.followed.rounds.iter();
        let slip = Slip {
            role: view.role(),
            subject,
            stored,
            right,
            position: stay.position,
            moved: stay.moved,
            is_later: stay.moved == 0
                && rounds
                    .map(Round::end)
                    .any(|end| from < end && end < stay.from),
        };
        Some(Origin {
            cause: Cause::Slip(slip),
            element: Some((held, element)),
            steps: from..=end,
            site: write.map(|write| write.site),
        })
    }

    fn sea(&self, stay: &Stay) -> &'v Sea {
        &self.views.seas[stay.position][stay.moved]
    }

    /// The view that does `view`'s job at `time`. After a round, that may be a copy by another name.
    fn same_as(&self, view: &View<'_>, stay: &Stay, time: Time) -> Option<&'v View<'a>> {
        let sea = self.sea(stay);
        let is_same = |other: &&View<'_>| other.encoding == view.encoding && other.exists(time);
        let named = self.in_use(sea, time).into_iter().find(is_same);
        if named.is_some() && stay.moved + 1 < self.views.seas[stay.position].len() {
            return named;
        }
        let all = named
            .into_iter()
            .chain(self.views.all.iter().filter(is_same));
        all.min_by_key(|other| other.differences(sea, time).count())
    }

    fn stays(&self, last: &Round, now: Time) -> Vec<Stay> {
        let before = |round: &&Round| {
            let parent = self.views.position(round.position).parent()?;
            self.followed.round_of(parent.index(), round.start)
        };
        let (mut stays, mut limit) = (Vec::new(), now);
        for round in std::iter::successors(Some(last), before) {
            for moved in (0..=round.moves.len()).rev() {
                let from = round.time(moved).min(limit);
                let to = match round.moves.get(moved) {
                    _ if stays.is_empty() => now,
                    Some(_) if moved == 0 => from,
                    Some(next) => next - 1,
                    None => self.settled(round).min(limit),
                };
                stays.push(Stay {
                    position: round.position,
                    moved,
                    from,
                    to,
                });
            }
            limit = round.start - 1;
        }
        stays.reverse();
        stays
    }

    pub fn settled(&self, round: &Round) -> Time {
        self.views.settled(round, self.layout)
    }

    /// Whether the empty `cell` holds the shark's mark at `time`, in a program whose fish never enter one.
    pub fn blocked(
        &self,
        cell: Cell,
        sea: &Sea,
        round: &Round,
        time: Time,
    ) -> Option<Origin<'v, 'a>> {
        let ids = with_role(&self.in_use(sea, time), Role::Id)?;
        let mark = |cell| ids.value(Subject::Cell(cell), sea, time);
        let path = self.views.position(round.position).path();
        let left = path.windows(2).rfind(|pair| pair[0].meal().cell == cell)?[1];
        if sea.fish_at(cell).is_some()
            || mark(cell) != mark(sea.shark.cell)
            || self.layout.enters_shark_mark
        {
            return None;
        }
        let element = ids.encoding.element_of(Subject::Cell(cell), sea)?;
        let next = self.followed.round_of(left.index(), time).unwrap_or(round);
        let previous = self
            .followed
            .rounds
            .iter()
            .rfind(|earlier| earlier.end() < next.start)?;
        Some(Origin {
            cause: Cause::Blocked(cell, self.stored(ids, element, time, None)),
            element: Some((ids, element)),
            steps: self.settled(previous) + 1..=next.start - 1,
            site: None,
        })
    }
}

//! What is wrong with a run in which every move is right: a jump left out, or the sums.

use super::analysis::{Analysis, Finding, Origin, with_role};
use super::encoding::{Role, Subject};
use super::parting::{Event, Stored};
use super::rounds::Round;
use super::trace::{Slot, Time, Value};
use super::views::View;
use crate::diagnose::Outcome;
use crate::search::Position;

/// A loop over the fish counts up to this, so a smaller number in a variable need not be a total.
const LARGEST_COUNTER: u8 = 17;

impl<'v, 'a> Analysis<'v, 'a> {
    pub fn wrong_answer(&self, outcome: Outcome, has_ended: bool) -> Option<Finding<'v, 'a>> {
        let (trace, root) = (self.views.trace, self.views.tree.root());
        let last = self.followed.rounds.last();
        let moment = last.map_or((0, 0), |round| (round.position, round.moves.len()));
        if !has_ended {
            let event = Event::Ends {
                line: self.views.number(trace.end()),
            };
            let finding = self.finding(moment, event, last.map_or(0, Round::end)..=trace.end());
            return Some(
                finding.caused_by(last.and_then(|round| self.wrong_course(round, trace.end()))),
            );
        }
        let answer = outcome.answer? as i32;
        let unplayed = root.best_line().find(|at| !self.followed.has(at.index()));
        if answer < i32::from(root.best()) {
            let end = root.best_end();
            match unplayed {
                Some(at) if !self.is_entered(at) => return self.skipped(at),
                Some(at) if at != end => return Some(self.no_round(at)),
                _ => {}
            }
            if let Some((slot, time)) = self.holder(end) {
                let moved = if unplayed.is_some() {
                    0
                } else {
                    end.swims().len()
                };
                return Some(self.total((end.index(), moved), Event::NotKept, slot, time));
            }
        }
        let (slot, time) = self.first_wrong_total(answer)?;
        let round = self
            .followed
            .rounds
            .iter()
            .rfind(|round| round.end() <= time);
        let moment = round.map_or((0, 0), |round| (round.position, round.moves.len()));
        Some(self.total(moment, Event::WrongTotal, slot, time))
    }

    fn total(
        &self,
        moment: (usize, usize),
        event: Event,
        slot: &Slot,
        time: Time,
    ) -> Finding<'v, 'a> {
        // A function's result is stored by the line that called it.
        let caller = self.views.trace.returns_to(time);
        let site = caller
            .filter(|_| !self.views.line(time).mentions(slot.variable()) || slot.depth > 0)
            .unwrap_or(time);
        let mut finding = self.finding(moment, event, site..=site);
        finding.parting.write = Some(Stored {
            element: slot.path.clone(),
            value: slot.at(time).number(),
            line: Some(self.views.number(site)),
        });
        Finding {
            site: Some(site),
            ..finding
        }
    }

    /// The steps from the round before `at` to the end.
    fn since_parent(&self, at: Position<'_>) -> Time {
        let round = at
            .parent()
            .and_then(|parent| self.followed.round_of(parent.index(), Time::MAX));
        round.map_or(0, Round::end)
    }

    /// The first variable to take `at`'s total, of those that have held its parent's.
    fn holder(&self, at: Position<'_>) -> Option<(&'a Slot, Time)> {
        let slots = || {
            self.views
                .trace
                .slots
                .iter()
                .filter(|slot| slot.is_single())
        };
        let takes = |slot: &Slot, total: u8, since: Time| {
            let mut history = slot.history.iter();
            history
                .find(|&&(time, value)| time >= since && value == Value::Number(total.into()))
                .map(|&(time, _)| time)
        };
        let is_counter = |slot: &Slot| {
            self.views
                .code
                .lines()
                .any(|(_, line)| line.is_loop && line.assigns(slot.variable()))
        };
        let is_total = |slot: &&Slot| {
            let held = |earlier: Position<'_>| {
                slots().any(|other| {
                    other.path == slot.path && takes(other, earlier.score(), 0).is_some()
                })
            };
            let is_in_rounds = self
                .layout
                .round_lines
                .iter()
                .any(|&line| self.views.code.line(line).assigns(slot.variable()));
            at.score() > LARGEST_COUNTER
                || (at.parent().is_none_or(held)
                    && !is_counter(slot)
                    && !is_in_rounds
                    && !self.is_named_in_rounds(slot))
        };
        let taken = slots()
            .filter_map(|slot| Some((slot, takes(slot, at.score(), self.since_parent(at))?)));
        taken
            .filter(|(slot, _)| is_total(slot))
            .min_by_key(|&(_, time)| time)
    }

    fn is_named_in_rounds(&self, slot: &Slot) -> bool {
        let field = super::trace::words(&slot.path).last().unwrap_or("");
        (self.layout.round_lines.iter()).any(|&line| self.views.code.line(line).mentions(field))
    }

    /// Whether the program is seen to eat `at`'s fish.
    fn is_entered(&self, at: Position<'_>) -> bool {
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

    fn skipped(&self, at: Position<'_>) -> Option<Finding<'v, 'a>> {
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
            with_role(
                &super::views::in_use(&all.collect::<Vec<_>>(), sea, time - 1),
                Role::Id,
            )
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
            cause: super::parting::Cause::Slip(super::parting::Slip {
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

    fn no_round(&self, at: Position<'_>) -> Finding<'v, 'a> {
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

    /// Of the variables that come to hold `answer`, the first value that is no sum of a hunt's meals in a row.
    fn first_wrong_total(&self, answer: i32) -> Option<(&'a Slot, Time)> {
        let positions = self.views.tree.positions();
        let sums = |at: Position<'a>| {
            at.path()
                .into_iter()
                .map(move |from| at.score() - from.score())
                .chain([at.score()])
        };
        let legal: Vec<i32> = positions.flat_map(sums).map(i32::from).collect();
        let slots = || {
            self.views
                .trace
                .slots
                .iter()
                .filter(|slot| slot.is_single() && !self.is_named_in_rounds(slot))
        };
        let holds = |slot: &&Slot| {
            slot.history
                .iter()
                .any(|&(_, value)| value == Value::Number(answer))
        };
        let paths: Vec<&str> = slots()
            .filter(holds)
            .map(|slot| slot.path.as_str())
            .collect();
        let is_wrong = |value: i32| {
            value > 0
                && !legal.contains(&value)
                && (value > LARGEST_COUNTER.into() || value == answer)
        };
        let wrong = slots()
            .filter(|slot| paths.contains(&slot.path.as_str()))
            .filter_map(|slot| {
                let mut history = slot.history.iter();
                Some((
                    slot,
                    history
                        .find(|(time, value)| *time > 0 && value.number().is_some_and(is_wrong))?
                        .0,
                ))
            });
        wrong.min_by_key(|&(_, time)| time)
    }
}

//! What is wrong with a run in which every move is right, and the totals that it keeps.

use super::analysis::{Analysis, Finding};
use super::parting::{Event, Stored};
use super::rounds::Round;
use super::trace::{Slot, Time, Value};
use super::views::Views;
use crate::diagnose::Outcome;
use crate::search::Position;

/// A loop over the fish counts up to this, so a smaller number in a variable need not be a total.
const LARGEST_COUNTER: i32 = 17;

impl Views<'_> {
    /// The variables that come to hold some hunt's total, or the `answer` printed, where that can be no
    /// fish's id and no count.
    pub fn totals(&self, answer: Option<f64>) -> impl Iterator<Item = String> {
        let scores: Vec<i32> = self.tree.positions().map(|at| at.score().into()).collect();
        let is_total = move |value: i32| {
            value > LARGEST_COUNTER && (scores.contains(&value) || answer == Some(value.into()))
        };
        let holds = move |slot: &&Slot| {
            let mut values = slot.history.iter().filter_map(|(_, value)| value.number());
            slot.is_single() && values.any(&is_total)
        };
        (self.trace.slots.iter().filter(holds)).map(|slot| slot.path.clone())
    }
}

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
    pub fn since_parent(&self, at: Position<'_>) -> Time {
        let round = at
            .parent()
            .and_then(|parent| self.followed.round_of(parent.index(), Time::MAX));
        round.map_or(0, Round::end)
    }

    fn totals(&self) -> impl Iterator<Item = &'a Slot> {
        let slots = self.views.trace.slots.iter();
        slots.filter(|slot| self.layout.totals.contains(&slot.path))
    }

    /// The first variable to take `at`'s total.
    pub fn holder(&self, at: Position<'_>) -> Option<(&'a Slot, Time)> {
        let (since, total) = (self.since_parent(at), Value::Number(at.score().into()));
        let taken = self.totals().filter_map(|slot| {
            let mut history = slot.history.iter();
            let (time, _) = history.find(|&&(time, value)| time >= since && value == total)?;
            Some((slot, *time))
        });
        taken.min_by_key(|&(_, time)| time)
    }

    fn is_named_in_rounds(&self, slot: &Slot) -> bool {
        let field = super::trace::words(&slot.path).last().unwrap_or("");
        (self.layout.round_lines.iter()).any(|&line| self.views.code.line(line).mentions(field))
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
        let slots = || self.totals().filter(|slot| !self.is_named_in_rounds(slot));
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
            value > 0 && !legal.contains(&value) && (value > LARGEST_COUNTER || value == answer)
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

//! The lines behind a wrong value.

use std::collections::BTreeSet;

use super::{Ranking, distinct};
use crate::diagnose::watch::analysis::Origin;
use crate::diagnose::watch::code::Line;
use crate::diagnose::watch::encoding::Role;
use crate::diagnose::watch::parting::{Cause, Slip};
use crate::diagnose::watch::trace::{Steps, Time, words};
use crate::diagnose::watch::views::View;

impl Ranking<'_, '_, '_> {
    pub(super) fn cause(&mut self, origin: &Origin<'_, '_>) {
        let steps = &origin.steps;
        // One statement marks a fish as eaten and one revives it, so any that ran is likely.
        if let Some((view, _)) = origin.element.filter(|(view, _)| view.role() == Role::Flag) {
            let marks = self.run(steps, |line| sets(line, view) && line.constant.is_some());
            self.list(marks, 1.15);
        }
        match (&origin.cause, origin.element) {
            (Cause::Offset { stored, .. }, _) => self.list(stored.line, 2.0),
            (Cause::Shifted { table, .. }, _) => {
                self.list(self.input(), 1.2);
                self.list(table.line, 1.1);
            }
            (Cause::Slip(slip), Some((view, element))) if slip.moved > 0 => {
                self.in_move(origin, view, element)
            }
            (Cause::Slip(slip), Some(_)) if slip.position == 0 => {
                let is_unmarked = slip.role == Role::Flag
                    && slip.right != origin.element.map(|(view, _)| view.encoding.zero);
                self.list(
                    self.meals(*steps.end()),
                    if is_unmarked { 1.1 } else { 0.7 },
                );
                self.list(self.input(), 0.6);
                if let Some(site) = origin.site {
                    self.flow(site, 1.0);
                }
            }
            (Cause::Slip(slip), Some((view, _))) => self.at_start(origin, slip, view),
            (Cause::Blocked(..), Some((view, _))) => {
                let mut meals = self.meals(*steps.end());
                meals.sort_by_key(|&line| {
                    !self.views.code.line(line).assigns(view.array.variable())
                });
                self.list(meals, 1.0);
            }
            (_, None) => {}
        }
    }

    /// For an element that a fish's move left wrong.
    fn in_move(&mut self, origin: &Origin<'_, '_>, view: &View<'_>, element: usize) {
        let (views, steps) = (self.views, &origin.steps);
        let sets = |line: &Line| sets(line, view);
        // A line that indexes the array by the element's own index is the one that was meant to set it.
        let is_aimed = |&time: &Time| {
            let target = &views.line(time).target;
            let is_index = |name: &str| target.iter().any(|word| word == name);
            let is_at_hand = |&index: &usize| {
                views
                    .trace
                    .singles(time)
                    .any(|(slot, value)| value == index as i32 && is_index(slot.variable()))
            };
            views.line(time).assigns(view.array.variable())
                && view.array.indices(element).iter().all(is_at_hand)
        };
        let wrote_other = |time: Time| {
            let writes = views.writes_in(time..=time);
            !writes.is_empty()
                && writes
                    .iter()
                    .all(|write| views.all[write.view].encoding != view.encoding)
        };
        let mut aimed: Vec<Time> = steps.clone().rev().filter(is_aimed).collect();
        aimed.sort_by_key(|&time| (!sets(views.line(time)), wrote_other(time)));
        let is_unaimed = aimed.is_empty();
        self.list(
            distinct(aimed.into_iter().map(|time| views.number(time))),
            if origin.site.is_some() { 0.8 } else { 1.0 },
        );
        if let Some(site) = origin.site {
            self.flow(site, 1.05);
        }
        // The lines that do this job in other moves, and the tests that kept them from running.
        let ran = self.run(steps, |_| true);
        let tests = self.run(steps, |line| line.is_test);
        let rounds = &self.analysis.layout.round_lines;
        let is_near = |line: u32| rounds.range(line.saturating_sub(2)..=line).next().is_some();
        let unrun = views
            .code
            .lines()
            .filter(|&(number, line)| sets(line) && is_near(number));
        let writers = distinct(
            self.writers(view)
                .into_iter()
                .chain(unrun.map(|(number, _)| number)),
        );
        for line in writers.into_iter().filter(|line| !ran.contains(line)) {
            let guard = tests.iter().copied().filter(|&test| test < line).max();
            self.list(guard, if is_unaimed { 0.95 } else { 0.7 });
            self.list([line], 0.6);
        }
        self.list(self.written(steps), 0.78);
        self.list(self.run(steps, sets), 0.7);
        self.list(tests, 0.5);
    }

    /// For an element that is wrong when a branch starts.
    fn at_start(&mut self, origin: &Origin<'_, '_>, slip: &Slip, view: &View<'_>) {
        let steps = &origin.steps;
        let last_round = self
            .analysis
            .followed
            .rounds
            .iter()
            .rfind(|round| round.end() < *steps.end());
        let site = origin
            .site
            .filter(|&site| !self.is_round_line(self.views.number(site)));
        match site {
            // It was written since the last round: by the meal, or in restoring.
            Some(site) if last_round.is_none_or(|round| round.end() < site) => {
                self.flow(site, 1.15)
            }
            Some(site) => self.after_return(site, view),
            None if !slip.is_later => self.list(self.meals(*steps.end()), 1.1),
            None => {}
        }
        self.copies(steps, view, if site.is_none() { 1.0 } else { 0.8 });
    }

    /// The lines that copy and restore what `view` holds.
    pub(super) fn copies(&mut self, steps: &Steps, view: &View<'_>, weight: f32) {
        let views = self.views;
        let twins = || {
            views
                .all
                .iter()
                .filter(|other| other.encoding == view.encoding)
        };
        let names = |line: &Line| {
            twins()
                .filter(|twin| line.mentions(twin.array.variable()))
                .map(|twin| twin.array.variable())
                .collect::<BTreeSet<_>>()
                .len()
        };
        let is_copying = |line: &Line| {
            line.words.iter().any(|word| {
                ["cop", "cpy", "clone"]
                    .iter()
                    .any(|part| word.to_lowercase().contains(part))
            })
        };
        let all = 0..=*steps.end();
        let outside = |lines: Vec<u32>| -> Vec<u32> {
            lines
                .into_iter()
                .filter(|line| !self.is_round_line(*line))
                .collect()
        };
        let copying = outside(self.run(&all, |line| {
            !line.is_test && (names(line) > 1 || (names(line) > 0 && is_copying(line)))
        }));
        let whole = outside(self.run(&all, |line| {
            !line.is_test && twins().any(|twin| line.assigns(twin.array.variable()))
        }));
        let calls = outside(distinct(
            steps
                .clone()
                .rev()
                .filter(|&time| self.is_recursion(time))
                .map(|time| views.number(time)),
        ));
        // A copy that makes new objects fills them in a constructor.
        let field = words(&view.array.name)
            .last()
            .filter(|field| *field != view.array.variable());
        let fields = outside(self.run(steps, |line| {
            field.is_some_and(|field| {
                line.mentions(field) && !line.assigned.is_empty() && !line.is_test
            })
        }));
        self.list(copying, weight);
        self.list(whole, weight * 0.75);
        self.list(calls, weight * 0.8);
        self.list(fields, weight * 0.7);
    }

    /// For a change at `site` that is not taken back: the lines after the recursion that follows it.
    pub(super) fn after_return(&mut self, site: Time, view: &View<'_>) {
        let (views, call) = (self.views, self.views.trace.steps[site].call);
        let own: Vec<Time> = (site..=views.trace.end())
            .filter(|&time| views.trace.steps[time].call == call)
            .collect();
        let after = own
            .iter()
            .skip_while(|&&time| !self.is_recursion(time))
            .take(4);
        let lines = after
            .take_while(|&&time| !views.line(time).is_loop)
            .map(|&time| views.number(time));
        let mut lines = distinct(lines);
        lines.sort_by_key(|&line| !views.code.line(line).assigns(view.array.variable()));
        self.list(lines, 1.1);
        self.list([views.number(site)], 0.9);
    }
}

/// Whether `line` assigns to the variable or the field that `view` is.
fn sets(line: &Line, view: &View<'_>) -> bool {
    let last = words(&view.array.name).filter(|&word| word != "get").last();
    last.is_some_and(|last| {
        line.target.iter().any(|word| word == last)
            && (line.assigns(last) || last != view.array.variable())
    })
}

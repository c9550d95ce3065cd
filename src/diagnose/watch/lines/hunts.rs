//! The lines that choose the shark's jumps, and those that keep its totals.

use super::{Ranking, distinct};
use crate::diagnose::watch::analysis::Finding;
use crate::diagnose::watch::code::Line;
use crate::diagnose::watch::parting::Event;
use crate::diagnose::watch::trace::{Steps, Time};
use crate::game::Cell;

const PRINTS: [&str; 5] = ["print", "println", "printf", "cout", "write"];

impl Ranking<'_, '_, '_> {
    pub(super) fn jumps(&mut self, finding: &Finding<'_, '_>, weight: f32) {
        let views = self.views;
        let between: Vec<Time> = finding
            .steps
            .clone()
            .filter(|&time| !self.is_in_rounds(time))
            .collect();
        let steering = self.steering(&finding.steps);
        let steers = |line: &Line| steering.iter().any(|name| line.mentions(name));
        let (mut breaks, mut tests, mut steps, mut loops) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, &time) in between.iter().enumerate().rev() {
            let line = views.line(time);
            let earlier = || between[..index].iter().rev().copied();
            let is_helper = line.is_exit && views.line(views.trace.call_at(time).began).is_test;
            if (line.is_test || is_helper) && steers(line) {
                tests.push(time);
            } else if steering.iter().any(|name| line.assigns(name)) {
                steps.push(time);
                loops.extend(earlier().take(3).find(|&time| views.line(time).is_loop));
            }
            // Leaving at a wall is as it should be.
            let test = [time]
                .into_iter()
                .chain(earlier().take(1))
                .find(|&time| views.line(time).is_test);
            let is_at_wall = test.is_some_and(|test| {
                steers(views.line(test)) && !views.mentions_sea(views.line(test))
            });
            if line.is_break && !is_at_wall {
                breaks.extend([time].into_iter().chain(test));
            }
        }
        let numbers = |times: &[Time]| distinct(times.iter().map(|&time| views.number(time)));
        let (looks, bounds): (Vec<Time>, Vec<Time>) = tests
            .iter()
            .partition(|&&time| views.mentions_sea(views.line(time)));
        let shares = match finding.parting.event {
            Event::Skipped(index) => {
                let cell = views.position(index).meal().cell;
                let refusals: Vec<Time> = tests
                    .iter()
                    .copied()
                    .filter(|&time| self.is_about(time, cell))
                    .collect();
                self.list(numbers(&refusals), weight * 1.1);
                if refusals.is_empty() {
                    [1.1, 0.75, 0.75, 0.85, 0.95]
                } else {
                    [0.6, 0.7, 0.7, 0.6, 0.5]
                }
            }
            Event::NoMeal(_) => [0.3, 1.0, 0.75, 0.75, 0.7],
            _ => [0.3, 0.85, 0.9, 1.0, 0.6],
        };
        if let Some(&time) = steps.first() {
            self.flow(time, weight * 0.8 * shares[3]);
        }
        for (times, share) in [breaks, looks, bounds, steps, loops].iter().zip(shares) {
            self.list(numbers(times), weight * share);
        }
        let others = between
            .iter()
            .rev()
            .copied()
            .filter(|&time| views.line(time).is_test || views.line(time).is_exit);
        self.list(numbers(&others.collect::<Vec<_>>()), weight * 0.5);
        let is_skip = matches!(finding.parting.event, Event::Skipped(_));
        self.list(
            self.meals(*finding.steps.end()),
            weight * if is_skip { 0.4 } else { 0.8 },
        );
    }

    /// Whether two variables of the line at `time` hold `cell`'s row and column.
    fn is_about(&self, time: Time, cell: Cell) -> bool {
        let grid = self.analysis.named.iter().find(|view| view.array.is_grid);
        let first = grid.map_or(0, |view| view.encoding.first as i32);
        let named = self
            .views
            .trace
            .singles(time)
            .filter(|(slot, _)| self.views.line(time).mentions(slot.variable()));
        let values: Vec<i32> = named.map(|(_, value)| value - first).collect();
        let row = values
            .iter()
            .position(|&value| value == i32::from(cell.row()));
        let col = values
            .iter()
            .rposition(|&value| value == i32::from(cell.col()));
        row.is_some() && col.is_some() && row != col
    }

    /// The tests that end a hunt before its fish have moved.
    pub(super) fn early_exit(&mut self, steps: &Steps, weight: f32) {
        let views = self.views;
        let leaves = |&time: &Time| {
            let next = (time..=(time + 2).min(*steps.end())).map(|time| views.line(time));
            views.line(time).is_test
                && !self.is_in_rounds(time)
                && next.into_iter().any(|line| line.is_exit)
        };
        self.list(
            distinct(steps.clone().filter(leaves).map(|time| views.number(time))),
            weight,
        );
        self.list(self.in_order(steps, |line| line.is_test), weight * 0.8);
        self.list(self.fish_loop(), weight * 0.7);
    }

    /// The lines that add up totals and keep the best: those that lead to what is printed last.
    pub(super) fn keeping(&mut self, weight: f32) {
        let (views, all) = (self.views, 0..=self.views.trace.end());
        let is_print = |line: &Line| PRINTS.iter().any(|word| line.mentions(word));
        let prints = self.run(&all, is_print);
        let printed = prints
            .first()
            .map_or(&[][..], |&line| &views.code.line(line).words);
        let is_kept = |word: &&String| {
            views
                .trace
                .slots
                .iter()
                .any(|slot| slot.variable() == *word)
                && !views.all.iter().any(|view| view.array.variable() == *word)
        };
        let printed: Vec<&String> = printed.iter().filter(is_kept).collect();
        let keeps = |&(number, line): &(u32, &Line)| {
            let updates = line.constant.is_none()
                && line.words.len() > 1
                && printed.iter().any(|word| line.mentions(word));
            let is_declared = line.assigned.is_empty()
                && !line.is_test
                && !line.is_exit
                && !line.mentions("append");
            !self.is_round_line(number)
                && !is_declared
                && (updates || line.mentions("max") || line.mentions("min"))
        };
        let keepers: Vec<u32> = views
            .code
            .lines()
            .filter(keeps)
            .map(|(number, _)| number)
            .collect();
        for &keeper in &keepers {
            let guards = (keeper.saturating_sub(3)..keeper)
                .rev()
                .filter(|&line| views.code.line(line).is_test);
            self.list(guards.collect::<Vec<_>>(), weight * 0.8);
            if let Some(time) = all.clone().rfind(|&time| views.number(time) == keeper) {
                self.flow(time, weight * 0.9);
            }
        }
        self.list(keepers, weight);
        let recursion = all.clone().filter(|&time| self.is_recursion(time)).take(2);
        self.list(
            distinct(recursion.map(|time| views.number(time))),
            weight * 0.7,
        );
        let exits = self
            .run(&all, |line| line.is_exit)
            .into_iter()
            .filter(|&line| !self.is_round_line(line));
        self.list(exits.collect::<Vec<_>>(), weight * 0.55);
        self.list(prints, weight * 0.5);
    }
}

//! Where the values on a line come from.

use std::collections::BTreeMap;

use super::{Ranking, distinct};
use crate::diagnose::watch::code::Line;
use crate::diagnose::watch::encoding::Role;
use crate::diagnose::watch::trace::{Slot, Steps, Time, words};

/// The share of a line's vote that goes to a line that set one of its variables.
const FLOW: f32 = 0.75;
const FLOW_STEPS: usize = 4;

impl Ranking<'_, '_, '_> {
    /// Votes for the line at `time`, and for those that set its variables.
    pub(super) fn flow(&mut self, time: Time, weight: f32) {
        let mut weights = BTreeMap::new();
        let (mut times, mut weight) = (vec![time], weight);
        for _ in 0..FLOW_STEPS {
            for &time in &times {
                weights.entry(self.views.number(time)).or_insert(weight);
            }
            times = times
                .into_iter()
                .flat_map(|time| self.setters(time))
                .collect();
            times.sort_unstable();
            times.dedup();
            weight *= FLOW;
        }
        for (line, weight) in weights {
            self.list([line], weight);
        }
    }

    /// The steps that last set the single values which the line at `time` names.
    pub(super) fn setters(&self, time: Time) -> Vec<Time> {
        let (views, trace) = (self.views, self.views.trace);
        let (line, call) = (views.line(time), trace.call_at(time));
        let named = trace
            .singles(time)
            .filter(|(slot, _)| line.mentions(slot.variable()));
        let setter = |(slot, _): (&Slot, i32)| {
            let is_own = |time: Time| slot.depth == 0 || std::ptr::eq(trace.call_at(time), call);
            let from = if slot.depth == 0 { 0 } else { call.began };
            let set = (from..time)
                .rev()
                .find(|&time| is_own(time) && views.line(time).assigns(slot.variable()));
            set.unwrap_or(from)
        };
        let mut times: Vec<Time> = named.map(setter).collect();
        // What a call gave back was worked out on its last line.
        let results = times.iter().filter_map(|&set| {
            (set + 1..time)
                .take_while(|&inner| trace.steps[inner].depth > trace.steps[set].depth)
                .last()
        });
        times.extend(
            results
                .filter(|&last| views.line(last).is_exit)
                .collect::<Vec<_>>(),
        );
        times
    }

    /// The variables that `steps` work out from a table of steps: the cell ahead.
    pub(super) fn steering(&self, steps: &Steps) -> Vec<String> {
        let views = self.views;
        let tables = self.analysis.offset_tables(*steps.end());
        let mut names: Vec<String> = tables.iter().map(|table| table.variable().into()).collect();
        for number in self.in_order(steps, |line| !line.assigned.is_empty()) {
            let line = views.code.line(number);
            let is_first_hand = tables.iter().any(|table| line.mentions(table.variable()));
            if is_first_hand
                || (!views.mentions_sea(line) && names.iter().any(|name| line.mentions(name)))
            {
                names.extend(line.assigned.iter().cloned());
            }
        }
        // A test may be made in a function of its own.
        let trace = views.trace;
        for time in steps.clone().filter(|&time| time < trace.end()) {
            let (line, callee) = (views.line(time), trace.call_at(time + 1));
            if callee.began == time && line.is_test && names.iter().any(|name| line.mentions(name))
            {
                let given = trace.changes(time).iter().map(|&slot| &trace.slots[slot]);
                names.extend(
                    given
                        .filter(|slot| slot.is_single())
                        .map(|slot| slot.variable().to_owned()),
                );
                names.sort_unstable();
                names.dedup();
            }
        }
        names
    }

    /// The lines that set what a table of steps is indexed by.
    pub(super) fn turning(&self, steps: &Steps) -> Vec<u32> {
        let views = self.views;
        let tables = self.analysis.offset_tables(*steps.end());
        let is_stepping = |line: &Line| tables.iter().any(|table| line.mentions(table.variable()));
        let stepping = self.run(steps, is_stepping);
        let indices: Vec<&String> = (stepping
            .iter()
            .map(|&number| &views.code.line(number).words))
        .flat_map(|words| {
            words
                .windows(2)
                .filter(|pair| tables.iter().any(|table| table.variable() == pair[0]))
                .map(|pair| &pair[1])
        })
        .collect();
        let is_heading = |line: &Line, name: &str| {
            let mut headings = self
                .analysis
                .named
                .iter()
                .filter(|view| view.role() == Role::Heading);
            let is_array = views.all.iter().any(|view| view.array.variable() == name);
            !is_array
                || (line.words.len() > 1
                    && headings.any(|view| words(&view.array.name).all(|word| line.mentions(word))))
        };
        let turns = |line: &Line| {
            indices
                .iter()
                .any(|name| line.assigns(name) && is_heading(line, name))
        };
        let mut lines = self.run(steps, turns);
        lines.extend(stepping);
        distinct(lines.into_iter())
    }
}

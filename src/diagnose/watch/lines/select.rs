//! Picking lines of a run by what they do.

use super::{Ranking, distinct};
use crate::diagnose::watch::code::Line;
use crate::diagnose::watch::encoding::Role;
use crate::diagnose::watch::rounds::{STEPS_TO_SETTLE, WRITES_IN_A_MOVE};
use crate::diagnose::watch::trace::{Steps, Time};
use crate::diagnose::watch::views::{View, Write};

const READS: [&str; 9] = [
    "input",
    "split",
    "readline",
    "cin",
    "scanf",
    "scanf_s",
    "nextInt",
    "nextToken",
    "parseInt",
];

impl Ranking<'_, '_, '_> {
    pub(super) fn is_round_line(&self, line: u32) -> bool {
        self.analysis.layout.round_lines.contains(&line)
    }

    /// The lines that changed the sea last before the round that goes on at `time`, then the call that
    /// followed them.
    pub(super) fn meals(&self, time: Time) -> Vec<u32> {
        let views = self.views;
        let is_meal = |write: &&Write| {
            !self.is_round_line(views.number(write.site)) && !self.is_bulk(views.number(write.site))
        };
        let followed = self.analysis.followed;
        let since = followed
            .rounds
            .iter()
            .rfind(|round| round.end() < time)
            .map_or(0, |round| round.end());
        let writes = views.writes_in(since..=time).iter().rev().filter(is_meal);
        let mut lines = distinct(writes.map(|write| views.number(write.site)));
        lines.truncate(3);
        let is_recursive = |name: &str| {
            views.trace.calls.iter().any(|call| {
                call.function == name && views.trace.call_at(call.began).function == name
            })
        };
        let is_entry = |&time: &Time| {
            is_recursive(&views.trace.call_at(time + 1).function)
                && !self.is_round_line(views.number(time))
        };
        let entry = views.trace.callers(time).skip(1).find(is_entry);
        if let Some(call) = entry {
            let before = (0..call)
                .rev()
                .find(|&time| views.trace.steps[time].call == views.trace.steps[call].call);
            lines.extend(
                [call]
                    .into_iter()
                    .chain(before)
                    .map(|time| views.number(time)),
            );
        }
        distinct(lines.into_iter())
    }

    /// The lines that read the input and fill the sea, those that set headings first.
    pub(super) fn input(&self) -> Vec<u32> {
        let views = self.views;
        let is_reading = |&time: &Time| READS.iter().any(|word| views.line(time).mentions(word));
        let Some(last) = (0..=views.trace.end()).rfind(is_reading) else {
            return Vec::new();
        };
        let call = views.trace.steps[last].call;
        let rounds = self
            .analysis
            .followed
            .rounds
            .first()
            .map(|round| round.start);
        let failed = self
            .analysis
            .followed
            .failed
            .as_ref()
            .map(|failed| failed.start);
        let end = rounds.or(failed).unwrap_or(views.trace.end());
        let own: Vec<Time> = (0..=end)
            .filter(|&time| {
                views.trace.steps[time].call == call && !self.is_round_line(views.number(time))
            })
            .collect();
        let mut counts = std::collections::BTreeMap::new();
        for &time in &own {
            *counts.entry(views.number(time)).or_insert(0) += 1;
        }
        // Those of the loops that go through the input.
        let first = own.iter().copied().find(is_reading).unwrap_or(last);
        let repeated = own
            .iter()
            .filter(|&&time| time >= first && counts[&views.number(time)] > 1);
        let mut lines = distinct(repeated.map(|&time| views.number(time)));
        let sets_headings = |line: u32| {
            let mut writes = views.writes_in(0..=end).iter();
            writes.any(|write| {
                views.number(write.site) == line && views.all[write.view].role() == Role::Heading
            })
        };
        lines.sort_by_cached_key(|&number| {
            let line = views.code.line(number);
            (
                line.is_loop,
                !sets_headings(number),
                line.assigned.is_empty(),
                std::cmp::Reverse(number),
            )
        });
        lines
    }

    /// Whether `line` fills arrays, as one that reads or copies does.
    pub(super) fn is_bulk(&self, line: u32) -> bool {
        let views = self.views;
        let writes: Vec<_> = views
            .writes
            .iter()
            .filter(|write| views.number(write.site) == line)
            .collect();
        let count = |writes: &[&Write]| {
            writes
                .iter()
                .map(|write| write.elements.len())
                .sum::<usize>()
        };
        let is_together = |a: &&Write, b: &&Write| b.time - a.time < STEPS_TO_SETTLE / 2;
        writes
            .chunk_by(is_together)
            .any(|writes| count(writes) > WRITES_IN_A_MOVE)
    }

    /// The lines that write what `view` holds in any round.
    pub(super) fn writers(&self, view: &View<'_>) -> Vec<u32> {
        let lines = self.written_in(&(0..=Time::MAX), view).into_iter();
        lines.filter(|line| self.is_round_line(*line)).collect()
    }

    pub(super) fn written_in(&self, steps: &Steps, view: &View<'_>) -> Vec<u32> {
        let views = self.views;
        let writes = views.writes_in(steps.clone()).iter().rev();
        let own = writes.filter(|write| views.all[write.view].encoding == view.encoding);
        distinct(own.map(|write| views.number(write.site)))
    }

    /// The lines that change the sea, the latest first.
    pub(super) fn written(&self, steps: &Steps) -> Vec<u32> {
        let views = self.views;
        let writes = views.writes_in(steps.clone()).iter().rev();
        distinct(writes.map(|write| views.number(write.site)))
    }

    /// The lines that run, the latest first.
    pub(super) fn run(&self, steps: &Steps, is_wanted: impl Fn(&Line) -> bool) -> Vec<u32> {
        self.wanted(steps.clone().rev(), is_wanted)
    }

    pub(super) fn in_order(&self, steps: &Steps, is_wanted: impl Fn(&Line) -> bool) -> Vec<u32> {
        self.wanted(steps.clone(), is_wanted)
    }

    pub(super) fn wanted(
        &self,
        times: impl Iterator<Item = Time>,
        is_wanted: impl Fn(&Line) -> bool,
    ) -> Vec<u32> {
        let views = self.views;
        let mut lines = distinct(times.map(|time| views.number(time)));
        lines.retain(|&line| is_wanted(views.code.line(line)));
        lines
    }

    pub(super) fn is_in_rounds(&self, time: Time) -> bool {
        let followed = self.analysis.followed;
        let later = followed.rounds.partition_point(|round| round.end() < time);
        followed
            .rounds
            .get(later)
            .is_some_and(|round| round.start <= time)
            || (self
                .analysis
                .layout
                .round_lines
                .contains(&self.views.number(time))
                && !self.is_called_between_rounds(time))
    }

    /// Whether the function at `time`, such as a test of bounds, was called by a line of no round.
    pub(super) fn is_called_between_rounds(&self, time: Time) -> bool {
        let (views, call) = (self.views, self.views.trace.call_at(time));
        views.line(call.began).is_test
            && !self
                .analysis
                .layout
                .round_lines
                .contains(&views.number(call.began))
    }

    pub(super) fn is_recursion(&self, time: Time) -> bool {
        let trace = self.views.trace;
        time < trace.end()
            && trace.call_at(time + 1).began == time
            && trace.call_at(time + 1).level > trace.call_at(time).level
    }
}

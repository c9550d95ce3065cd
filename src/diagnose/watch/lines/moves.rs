//! The lines behind a wrong move.

use super::{Ranking, distinct};
use crate::diagnose::watch::analysis::Finding;
use crate::diagnose::watch::code::Line;
use crate::diagnose::watch::parting::Event;
use crate::diagnose::watch::rounds::STEPS_TO_SETTLE;
use crate::diagnose::watch::trace::{Steps, Time};

impl Ranking<'_, '_, '_> {
    pub(super) fn wrong_way(&mut self, finding: &Finding<'_, '_>, weight: f32) {
        let (parting, steps) = (&finding.parting, &finding.steps);
        let shark = self.views.seas[parting.position][0].shark.cell;
        let is_forbidden = [Event::Outside, Event::WrongWay(shark)].contains(&parting.event);
        let swim = self.views.position(parting.position).swims()[parting.moved];
        let turns = swim.blocked_by.is_some() && !is_forbidden;
        let mut guards = self.guards(steps);
        // A function that tests the bounds knows nothing of the shark.
        if parting.event == Event::WrongWay(shark) {
            guards.sort_by_key(|&line| !self.views.code.line(line).is_test);
        }
        self.list(guards, weight * if turns { 0.9 } else { 1.0 });
        self.list(self.turning(steps), weight * if turns { 1.0 } else { 0.75 });
        self.list(self.novel(finding), weight * 0.6);
        if let Some(site) = finding.site {
            self.flow(site, weight * 0.65);
        }
        self.list(self.run(steps, |line| line.is_test), weight * 0.45);
        self.list(self.run(steps, |line| line.is_loop), weight * 0.45);
    }

    pub(super) fn garbled(&mut self, finding: &Finding<'_, '_>, weight: f32) {
        let steps = &finding.steps;
        if let Some(site) = finding.site {
            self.flow(site, weight);
        }
        self.list(self.written(steps), weight * 0.8);
        self.list(self.guards(steps), weight * 0.72);
        self.list(self.novel(finding), weight * 0.6);
    }

    pub(super) fn again(&mut self, steps: &Steps, weight: f32) {
        let before = steps.start().saturating_sub(STEPS_TO_SETTLE)..=*steps.start();
        self.list(
            self.in_order(steps, |line| line.is_exit)
                .into_iter()
                .take(1),
            weight * 0.95,
        );
        // A `break` belongs after the move's last statement.
        let rest = steps
            .clone()
            .take_while(|&time| !self.views.line(time).is_loop)
            .last();
        self.list(rest.map(|time| self.views.number(time)), weight * 1.05);
        self.list(self.written(&before).into_iter().take(1), weight * 0.9);
        self.list(self.in_order(steps, |line| line.is_loop), weight * 0.8);
        self.list(self.in_order(steps, |line| line.is_test), weight * 0.6);
    }

    pub(super) fn eaten(&mut self, steps: &Steps, weight: f32) {
        self.list(self.meals(*steps.start()), weight * 0.95);
        self.list(self.in_order(steps, |line| line.is_test), weight * 0.85);
        self.list(self.fish_loop(), weight * 0.9);
        self.list(
            self.in_order(steps, |line| !line.assigned.is_empty()),
            weight * 0.6,
        );
    }

    pub(super) fn stays(&mut self, finding: &Finding<'_, '_>, weight: f32) {
        let (views, parting) = (self.views, &finding.parting);
        let fish = views.position(parting.position).swims()[parting.moved].fish;
        let is_later = |&time: &Time| {
            views
                .turn_of(time, self.analysis.layout)
                .is_some_and(|turn| turn > fish)
        };
        let end = finding
            .steps
            .clone()
            .find(is_later)
            .map_or(*finding.steps.end(), |time| time - 1);
        let own = *finding.steps.start()..=end;
        let guards = self.guards(&own);
        // With no cell ahead tested, the fish was never come to, or was not found.
        let is_tried = !guards.is_empty();
        let is_outermost = parting.moved == 0 || fish.get() == 16;
        self.list(
            self.fish_loop(),
            weight * if is_outermost && !is_tried { 1.2 } else { 0.4 },
        );
        self.list(
            self.novel(finding)
                .into_iter()
                .filter(|&line| views.code.line(line).is_exit),
            weight * 1.1,
        );
        self.list(
            self.run(&own, |line| line.is_break).into_iter().take(1),
            weight * 0.9,
        );
        // A fish can always move, so the loop that tests its headings has given up too soon.
        let turn = own
            .clone()
            .rfind(|&time| guards.contains(&views.number(time)));
        let header =
            turn.and_then(|turn| (*own.start()..turn).rfind(|&time| views.line(time).is_loop));
        self.list(header.map(|time| views.number(time)), weight * 0.88);
        self.list(guards, weight * 0.95);
        self.list(self.turning(&own), weight * 0.9);
        self.list(self.run(&own, |line| line.is_loop), weight * 0.85);
        self.list(
            self.run(&own, |line| line.is_test),
            weight * if is_tried { 0.5 } else { 0.95 },
        );
    }

    /// The line that crashes was mostly let through by a test, or given a heading past its table.
    pub(super) fn crash(&mut self, steps: &Steps, weight: f32) {
        let views = self.views;
        let last = views
            .trace
            .callers(*steps.end())
            .find(|&time| !views.line(time).is_exit)
            .unwrap_or(*steps.end());
        let recent = last.saturating_sub(STEPS_TO_SETTLE).max(*steps.start())..=last;
        let tables = self.analysis.offset_tables(last);
        let is_stepping = tables
            .iter()
            .any(|table| views.line(last).mentions(table.variable()));
        let turning = self
            .turning(&recent)
            .into_iter()
            .filter(|&line| line != views.number(last));
        self.list(
            turning.collect::<Vec<_>>(),
            weight * if is_stepping { 1.0 } else { 0.7 },
        );
        self.list(
            self.guards(&(*recent.start()..=*steps.end())),
            weight * if is_stepping { 0.6 } else { 1.0 },
        );
        self.flow(last, weight * 0.88);
        self.list(
            self.run(&recent, |line| line.is_test || line.is_loop),
            weight * 0.6,
        );
    }

    /// The tests of the cell ahead, the latest first.
    fn guards(&self, steps: &Steps) -> Vec<u32> {
        let (views, steering) = (self.views, self.steering(steps));
        let steers = |line: &Line| steering.iter().any(|name| line.mentions(name));
        let tables = self.analysis.offset_tables(*steps.end());
        let is_stepping = |&time: &Time| {
            tables
                .iter()
                .any(|table| views.line(time).mentions(table.variable()))
        };
        let first = steps.clone().find(is_stepping).unwrap_or(steps.end() + 1);
        let is_helper = |time: Time| {
            views.line(time).is_exit && views.line(views.trace.call_at(time).began).is_test
        };
        let tests = (first..=*steps.end()).rev().filter(|&time| {
            steers(views.line(time)) && (views.line(time).is_test || is_helper(time))
        });
        distinct(tests.map(|time| views.number(time)))
    }

    /// The lines of the wrong move that no right move of this run has run.
    fn novel(&self, finding: &Finding<'_, '_>) -> Vec<u32> {
        let earlier = self.run(&(0..=finding.steps.start().saturating_sub(1)), |_| true);
        let has_moved = (finding.parting.position, finding.parting.moved) != (0, 0);
        let mut lines = self.in_order(&finding.steps, |_| has_moved);
        lines.retain(|line| !earlier.contains(line));
        lines
    }

    /// The loop that goes through the fish: the outermost of a round.
    pub(super) fn fish_loop(&self) -> Option<u32> {
        let views = self.views;
        let is_outer = |&time: &Time| views.line(time).is_loop && self.is_in_rounds(time);
        let times = (0..=views.trace.end()).filter(is_outer);
        let outermost =
            times.min_by_key(|&time| (views.trace.steps[time].depth, views.number(time)));
        outermost.map(|time| views.number(time))
    }
}

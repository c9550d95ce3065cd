//! Ranking the lines that may hold the fault.
//!
//! The line that writes a wrong value is often right, and was fed or reached wrongly. So each kind of
//! parting votes for the lines that do the job which went wrong, and votes flow back from a line to those
//! that set its variables. The weights come from trials on planted slips.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::analysis::{Analysis, Finding, Origin};
use super::code::Line;
use super::encoding::Role;
use super::parting::{Cause, Event};
use super::rounds::{STEPS_TO_SETTLE, WRITES_IN_A_MOVE};
use super::trace::Time;
use super::views::{View, Write};

/// The share of a line's vote that goes to a line that set one of its variables.
const FLOW: f32 = 0.75;
const FLOW_STEPS: usize = 4;
/// The share that each line keeps of the vote of the one before it in a list.
const FADE: f32 = 0.88;
/// A line's best vote counts whole, and its others by this share.
const FURTHER_VOTES: f32 = 0.15;

struct Ranking<'r, 'v, 'a> {
    analysis: &'r Analysis<'v, 'a>,
    votes: BTreeMap<u32, Vec<f32>>,
}

/// Likeliest first.
pub fn rank<'v, 'a>(analysis: &Analysis<'v, 'a>, finding: &Finding<'v, 'a>) -> Vec<u32> {
    let mut ranking = Ranking {
        analysis,
        votes: BTreeMap::new(),
    };
    if let Some(origin) = &finding.origin {
        ranking.cause(origin);
    }
    ranking.event(finding, if finding.origin.is_some() { 0.35 } else { 1.0 });
    let score = |votes: &[f32]| {
        let best = votes.iter().copied().fold(0.0, f32::max);
        best + FURTHER_VOTES * (votes.iter().sum::<f32>() - best).min(best)
    };
    let mut lines: Vec<(u32, f32)> = (ranking.votes.iter())
        .map(|(&line, votes)| (line, score(votes)))
        .collect();
    lines.sort_by(|a, b| b.1.total_cmp(&a.1));
    let lines = lines.into_iter().map(|(line, _)| line);
    lines.filter(|&line| line > 0).collect()
}

impl Ranking<'_, '_, '_> {
    fn cause(&mut self, origin: &Origin<'_, '_>) {
        let steps = &origin.steps;
        match (&origin.cause, origin.element) {
            (Cause::Offset { stored, .. }, _) => self.list(stored.line, 2.0),
            (Cause::Slip(slip), Some((view, _))) if slip.moved > 0 => {
                match origin.site {
                    Some(site) => self.flow(site, 1.0),
                    None => self.list(self.writers(view), 1.0),
                }
                self.list(self.written(steps), 0.7);
                self.list(self.run(steps, |line| line.is_test), 0.55);
                self.list(self.writers(view), 0.6);
            }
            (Cause::Slip(slip), Some(_)) if slip.position == 0 => {
                self.list(
                    self.meals(*steps.end()),
                    if slip.role == Role::Flag { 1.1 } else { 0.7 },
                );
                self.list(self.input(), 0.6);
                origin
                    .site
                    .into_iter()
                    .for_each(|site| self.flow(site, 1.0));
            }
            (Cause::Slip(slip), Some((view, _))) => {
                let line = slip.stored.line;
                let is_move =
                    line.is_some_and(|line| self.analysis.layout.round_lines.contains(&line));
                match origin.site.filter(|_| !is_move) {
                    Some(site) if slip.is_later => self.after_return(site, view),
                    Some(site) => self.flow(site, 1.0),
                    None => {}
                }
                self.copies(
                    steps,
                    view,
                    if is_move || line.is_none() { 1.0 } else { 0.8 },
                );
            }
            (Cause::Blocked(..), Some((view, _))) => {
                let meals = self.meals(*steps.end());
                let own = self
                    .written_in(steps, view)
                    .into_iter()
                    .filter(|line| meals.contains(line));
                self.list(own.collect::<Vec<_>>(), 1.0);
                self.list(meals, 0.7);
            }
            (_, None) => {}
        }
    }

    fn event(&mut self, finding: &Finding<'_, '_>, weight: f32) {
        let (views, steps) = (self.analysis.views, &finding.steps);
        let tests = self.run(steps, |line| line.is_test);
        let loops = self.run(steps, |line| line.is_loop);
        let parting = &finding.parting;
        let swim = views.position(parting.position).swims().get(parting.moved);
        let flow = |ranking: &mut Self, share: f32| {
            finding
                .site
                .into_iter()
                .for_each(|site| ranking.flow(site, weight * share))
        };
        // A program that has never made a move may have read its input wrongly.
        if parting.position == 0 && parting.moved < 2 && self.analysis.layout.counter.is_none() {
            self.list(self.input(), weight * 0.85);
        }
        match parting.event {
            Event::WrongWay(_) | Event::Outside => {
                let shark = views.seas[parting.position][0].shark.cell;
                let is_forbidden =
                    [Event::Outside, Event::WrongWay(shark)].contains(&parting.event);
                let turns = swim.is_some_and(|swim| swim.blocked_by.is_some()) && !is_forbidden;
                let steering = self.steering(steps);
                let guards = self.run(steps, |line| {
                    line.is_test && steering.iter().any(|name| line.mentions(name))
                });
                self.list(guards, weight * if turns { 0.9 } else { 1.0 });
                self.list(self.turning(steps), weight * if turns { 1.0 } else { 0.7 });
                flow(self, 0.65);
                self.list(tests, weight * 0.5);
                self.list(loops, weight * 0.45);
            }
            Event::Garbled => {
                flow(self, 1.0);
                self.list(self.written(steps), weight * 0.8);
                self.list(tests, weight * 0.55);
            }
            Event::Again(_) => {
                let before = steps.start().saturating_sub(STEPS_TO_SETTLE)..=*steps.start();
                self.list(self.written(&before).into_iter().take(1), weight);
                self.list(
                    self.in_order(steps, |line| line.is_loop || line.is_exit),
                    weight * 0.9,
                );
                self.list(self.in_order(steps, |line| line.is_test), weight * 0.6);
            }
            Event::Eaten(_) => {
                self.list(self.in_order(steps, |line| line.is_test), weight * 0.9);
                self.list(self.meals(*steps.start()), weight * 0.95);
                self.list(self.in_order(steps, |line| line.is_loop), weight * 0.85);
                self.list(
                    self.in_order(steps, |line| !line.assigned.is_empty()),
                    weight * 0.7,
                );
            }
            Event::Stays | Event::OutOfTurn(_) => {
                // What runs before the next fish's turn begins.
                let steering = self.steering(steps);
                let is_guard =
                    |line: &Line| line.is_test && steering.iter().any(|name| line.mentions(name));
                self.list(self.in_order(steps, |line| line.is_loop), weight * 0.9);
                self.list(self.in_order(steps, is_guard), weight * 0.95);
                self.list(self.turning(steps), weight * 0.85);
                self.list(
                    self.in_order(steps, |line| line.is_test || line.is_break),
                    weight * 0.8,
                );
                self.list(
                    self.fish_loop(),
                    weight
                        * if parting.moved == 0 || swim.is_some_and(|swim| swim.fish.get() == 16) {
                            1.1
                        } else {
                            0.4
                        },
                );
            }
            Event::WrongStart { .. } => {
                self.list(self.written(steps), weight * 0.9);
                for view in self
                    .analysis
                    .named
                    .iter()
                    .filter(|view| view.role().is_position())
                    .take(1)
                {
                    self.copies(steps, view, weight);
                }
            }
            Event::WrongMeal(_) | Event::NoMeal(_) | Event::Skipped(_) => {
                self.jumps(finding, weight)
            }
            Event::NoRound => {
                self.list(self.in_order(steps, |line| line.is_test), weight);
                self.list(self.in_order(steps, |line| line.is_exit), weight * 0.8);
            }
            Event::NotKept => self.keeping(weight),
            Event::WrongTotal => {
                flow(self, 1.0);
                self.keeping(weight * 0.5);
            }
            Event::Ends { .. } => {
                self.flow(*steps.end(), weight);
                self.list(tests, weight * 0.8);
                self.list(self.turning(steps), weight * 0.75);
            }
        }
    }

    /// The lines that choose the shark's jumps.
    fn jumps(&mut self, finding: &Finding<'_, '_>, weight: f32) {
        let views = self.analysis.views;
        let between: Vec<Time> = finding
            .steps
            .clone()
            .filter(|&time| !self.is_in_rounds(time))
            .collect();
        let steering = self.steering(&finding.steps);
        let steers = |line: &Line| steering.iter().any(|name| line.mentions(name));
        let is_skip = matches!(finding.parting.event, Event::Skipped(_));
        let (mut exits, mut looks, mut bounds, mut steps) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, &time) in between.iter().enumerate().rev() {
            let line = views.line(time);
            let earlier = || between[..index].iter().rev().copied();
            if line.is_test && steers(line) {
                match views.mentions_sea(line) {
                    true => looks.push(time),
                    false => bounds.push(time),
                }
            } else if steering.iter().any(|name| line.assigns(name)) {
                steps.push(time);
                steps.extend(earlier().take(3).find(|&time| views.line(time).is_loop));
            }
            // Leaving at a wall is as it should be.
            if let Some(test) = earlier()
                .take(1)
                .chain([time])
                .rfind(|&time| views.line(time).is_test)
                .filter(|_| line.is_break)
            {
                exits.extend(
                    [time, test].into_iter().filter(|_| {
                        views.mentions_sea(views.line(test)) || !steers(views.line(test))
                    }),
                );
            } else if line.is_break {
                exits.push(time);
            }
        }
        for &time in &steps {
            self.flow(time, weight * 0.6);
        }
        let numbers = |times: Vec<Time>| distinct(times.into_iter().map(|time| views.number(time)));
        let loops = numbers(
            steps
                .iter()
                .copied()
                .filter(|&time| views.line(time).is_loop)
                .collect(),
        );
        let shares = match finding.parting.event {
            Event::Skipped(_) => [1.1, 0.85, 0.8, 0.75, 0.9],
            Event::NoMeal(_) => [0.3, 1.0, 0.6, 0.75, 0.7],
            _ => [0.3, 0.6, 0.8, 1.0, 0.6],
        };
        for (lines, share) in [
            numbers(exits),
            numbers(looks),
            numbers(bounds),
            numbers(steps),
            loops,
        ]
        .into_iter()
        .zip(shares)
        {
            self.list(lines, weight * share);
        }
        let others = between
            .iter()
            .rev()
            .copied()
            .filter(|&time| views.line(time).is_test || views.line(time).is_exit);
        self.list(numbers(others.collect()), weight * 0.5);
        if !is_skip {
            self.list(self.meals(*finding.steps.end()), weight * 0.7);
        }
    }

    /// The lines that keep the best total: those that set the variable which is printed last.
    fn keeping(&mut self, weight: f32) {
        let views = self.analysis.views;
        let is_kept = |word: &&String| {
            let mut slots = views.trace.slots.iter();
            slots.any(|slot| slot.variable() == *word)
                && views.code.lines().any(|(_, line)| line.assigns(word))
        };
        let last_lines = (0..=views.trace.end()).rev().map(|time| views.line(time));
        let is_print = |line: &&Line| {
            ["print", "println", "printf", "cout", "write"]
                .iter()
                .any(|word| line.mentions(word))
        };
        let printed: Vec<&String> = last_lines
            .filter(is_print)
            .take(1)
            .flat_map(|line| line.words.iter().filter(is_kept))
            .collect();
        let keeps = |line: &Line| {
            let updates =
                |word: &&String| line.mentions(word) && line.constant.is_none() && !is_print(&line);
            line.mentions("max") || printed.iter().any(updates)
        };
        let keepers: Vec<u32> = views
            .code
            .lines()
            .filter(|(_, line)| {
                keeps(line)
                    && (!line.assigned.is_empty()
                        || line.is_test
                        || line.is_exit
                        || line.mentions("append"))
            })
            .map(|(number, _)| number)
            .collect();
        for &keeper in &keepers {
            let guards = (keeper.saturating_sub(3)..keeper)
                .rev()
                .filter(|&line| views.code.line(line).is_test);
            self.list(guards.collect::<Vec<_>>(), weight * 0.8);
        }
        self.list(keepers, weight);
        let all = 0..=views.trace.end();
        let exits = self
            .run(&all, |line| line.is_exit)
            .into_iter()
            .filter(|line| !self.analysis.layout.round_lines.contains(line));
        self.list(exits.collect::<Vec<_>>(), weight * 0.55);
    }

    /// The lines that copy and restore what `view` holds.
    fn copies(&mut self, steps: &RangeInclusive<Time>, view: &View<'_>, weight: f32) {
        let views = self.analysis.views;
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
                .collect::<std::collections::BTreeSet<_>>()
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
                .filter(|line| !self.analysis.layout.round_lines.contains(line))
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
        let field = super::trace::words(&view.array.name)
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
    fn after_return(&mut self, site: Time, view: &View<'_>) {
        let (views, call) = (
            self.analysis.views,
            self.analysis.views.trace.steps[site].call,
        );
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

    /// Votes for the line at `time`, and for those that set its variables.
    fn flow(&mut self, time: Time, weight: f32) {
        let mut weights = BTreeMap::new();
        let (mut times, mut weight) = (vec![time], weight);
        for _ in 0..FLOW_STEPS {
            for &time in &times {
                weights
                    .entry(self.analysis.views.number(time))
                    .or_insert(weight);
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
    fn setters(&self, time: Time) -> Vec<Time> {
        let (views, trace) = (self.analysis.views, self.analysis.views.trace);
        let (line, call) = (views.line(time), trace.call_at(time));
        let named = trace
            .singles(time)
            .filter(|(slot, _)| line.mentions(slot.variable()));
        let setter = |(slot, _): (&super::trace::Slot, i32)| {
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
    fn steering(&self, steps: &RangeInclusive<Time>) -> Vec<String> {
        let views = self.analysis.views;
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
    fn turning(&self, steps: &RangeInclusive<Time>) -> Vec<u32> {
        let views = self.analysis.views;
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
                    && headings.any(|view| {
                        super::trace::words(&view.array.name).all(|word| line.mentions(word))
                    }))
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

    /// The loop that goes through the fish: the outermost of a round.
    fn fish_loop(&self) -> Option<u32> {
        let views = self.analysis.views;
        let is_outer = |&time: &Time| views.line(time).is_loop && self.is_in_rounds(time);
        let times = (0..=views.trace.end()).filter(is_outer);
        let outermost =
            times.min_by_key(|&time| (views.trace.steps[time].depth, views.number(time)));
        outermost.map(|time| views.number(time))
    }

    /// The lines that changed the sea last before the round that goes on at `time`.
    fn meals(&self, time: Time) -> Vec<u32> {
        let lines = self.written(&(0..=time)).into_iter();
        let outside = lines.filter(|line| !self.analysis.layout.round_lines.contains(line));
        outside
            .filter(|&line| !self.is_bulk(line))
            .take(3)
            .collect()
    }

    /// Whether `line` fills arrays, as one that reads or copies does.
    fn is_bulk(&self, line: u32) -> bool {
        let views = self.analysis.views;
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

    /// The lines that fill the sea before the first move, those that set headings first.
    fn input(&self) -> Vec<u32> {
        let (views, followed) = (self.analysis.views, self.analysis.followed);
        let starts = followed
            .rounds
            .iter()
            .map(|round| round.start)
            .chain(followed.failed.iter().map(|failed| failed.start));
        let start = starts.min().unwrap_or(views.trace.end());
        let is_filled = |view: &View<'_>, time| view.matches(&views.seas[0][0], time);
        let mut filled: Vec<(bool, Time)> = (views.writes_in(0..=start).iter())
            .filter(|write| {
                is_filled(&views.all[write.view], write.time)
                    && !is_filled(&views.all[write.view], write.time - 1)
            })
            .map(|write| (views.all[write.view].role() != Role::Heading, write.site))
            .collect();
        filled.sort_unstable();
        let with_setters = |(_, time)| {
            [time].into_iter().chain(
                self.setters(time)
                    .into_iter()
                    .filter(|&set| !views.line(set).is_loop),
            )
        };
        distinct(
            filled
                .into_iter()
                .flat_map(with_setters)
                .map(|time| views.number(time)),
        )
    }

    /// The lines that write what `view` holds in any round.
    fn writers(&self, view: &View<'_>) -> Vec<u32> {
        let lines = self.written_in(&(0..=Time::MAX), view).into_iter();
        lines
            .filter(|line| self.analysis.layout.round_lines.contains(line))
            .collect()
    }

    fn written_in(&self, steps: &RangeInclusive<Time>, view: &View<'_>) -> Vec<u32> {
        let views = self.analysis.views;
        let writes = views.writes_in(steps.clone()).iter().rev();
        let own = writes.filter(|write| views.all[write.view].encoding == view.encoding);
        distinct(own.map(|write| views.number(write.site)))
    }

    /// The lines that change the sea, the latest first.
    fn written(&self, steps: &RangeInclusive<Time>) -> Vec<u32> {
        let views = self.analysis.views;
        let writes = views.writes_in(steps.clone()).iter().rev();
        distinct(writes.map(|write| views.number(write.site)))
    }

    /// The lines that run, the latest first.
    fn run(&self, steps: &RangeInclusive<Time>, is_wanted: impl Fn(&Line) -> bool) -> Vec<u32> {
        self.wanted(steps.clone().rev(), is_wanted)
    }

    fn in_order(
        &self,
        steps: &RangeInclusive<Time>,
        is_wanted: impl Fn(&Line) -> bool,
    ) -> Vec<u32> {
        self.wanted(steps.clone(), is_wanted)
    }

    fn wanted(
        &self,
        times: impl Iterator<Item = Time>,
        is_wanted: impl Fn(&Line) -> bool,
    ) -> Vec<u32> {
        let views = self.analysis.views;
        let mut lines = distinct(times.map(|time| views.number(time)));
        lines.retain(|&line| is_wanted(views.code.line(line)));
        lines
    }

    fn is_in_rounds(&self, time: Time) -> bool {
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
                .contains(&self.analysis.views.number(time))
                && !self.is_called_between_rounds(time))
    }

    /// Whether the function at `time`, such as a test of bounds, was called by a line of no round.
    fn is_called_between_rounds(&self, time: Time) -> bool {
        let (views, call) = (self.analysis.views, self.analysis.views.trace.call_at(time));
        views.line(call.began).is_test
            && !self
                .analysis
                .layout
                .round_lines
                .contains(&views.number(call.began))
    }

    fn is_recursion(&self, time: Time) -> bool {
        let trace = self.analysis.views.trace;
        time < trace.end()
            && trace.call_at(time + 1).began == time
            && trace.call_at(time + 1).level > trace.call_at(time).level
    }

    fn list(&mut self, lines: impl IntoIterator<Item = u32>, mut weight: f32) {
        for line in lines {
            self.votes.entry(line).or_default().push(weight);
            weight *= FADE;
        }
    }
}

fn distinct(lines: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = std::collections::BTreeSet::new();
    lines.filter(|&line| seen.insert(line)).collect()
}

//! Where a program keeps its board, which of its loops move the fish, and when each of its sites runs.

use std::collections::{BTreeMap, BTreeSet};

use super::fish_loop::{Candidate, Finder};
use super::recognise::{self, is_step_table};
use super::rounds::{follow_calls, passes};
use super::view::Role;
use super::{Element, Round, Store, Views, WrongValue, small_values};
use crate::game::{Cell, Fish, Sea};
use crate::instrument::{Call, Loop, Recording, Site, Sites, Trace, Value, Visit, Watch};
use crate::set::Set;

/// A program has read its board, or never will, within so many changes to its variables.
const MOST_CHANGES_TO_READ: usize = 400;
/// A view with so many wrong values, a row's worth, is still no accident.
const MOST_MISREAD: usize = 4;

#[derive(Clone, Default)]
pub struct Layout {
    /// The first is the one that moves the fish first. Some programs write the loop twice.
    loops: Vec<(Loop, Views)>,
    /// The calls of the search, if the run comes back from each.
    calls: Vec<Call>,
    /// The sites at which the shark has just eaten, where that is not in the function that moves the fish.
    meals: BTreeSet<usize>,
    /// The sites at which the shark takes a step, each with the variables that it reads.
    jumps: BTreeMap<usize, Vec<String>>,
    /// The site at which it prints last, or else ends.
    pub last: Option<usize>,
    /// That one prints, and runs only when the search is over.
    pub prints_at_last: bool,
    /// The variables that hold, or may hold, the board, and those that hold a few numbers.
    boards: BTreeSet<String>,
    pub small: BTreeSet<String>,
    /// The variables that are tables of steps.
    pub tables: BTreeSet<String>,
    /// The input was seen whole in the variables.
    pub has_input: bool,
    /// A value that spoils what is otherwise the input.
    pub misread: Option<WrongValue>,
    /// The stores that the moves lack, and that no variable has ever held.
    pub never_filled: Set<Store>,
    /// The number that the code takes for ↑, where the input is kept with another.
    first_heading: Option<i32>,
    /// A run that gives no answer has hidden an exception.
    pub throws: bool,
    /// The shark eats on one copy of the board, and the fish then move on another.
    pub moves_other_copy: bool,
    /// The sites that run while fish move, those that run between rounds, and those that run only until
    /// the input is read.
    pub moving: BTreeSet<usize>,
    pub searching: BTreeSet<usize>,
    pub setting_up: BTreeSet<usize>,
    /// The sites that run only once the answer is printed.
    pub closing: BTreeSet<usize>,
    /// For each site, the stores that its statement was seen to change.
    pub writes: Vec<Set<Store>>,
    /// There is code that could be a search: a function that calls itself, a loop around the moves, or
    /// another statement about headings. It may never run.
    pub has_more_code: bool,
    pub runs_more_code: bool,
}

impl Layout {
    /// From a recording of every site and variable.
    pub fn learn(sites: &Sites, recording: &Recording<'_>) -> Self {
        let (trace, root) = (recording.trace, Sea::enter(&recording.board).0);
        let fish = Vec::from_iter(root.living());
        let news = Vec::from_iter(
            trace
                .visits()
                .filter(|&it| is_news(trace, it))
                .take(MOST_CHANGES_TO_READ),
        );
        let read =
            (news.iter()).find(|&&visit| Views::new(recognise::views(visit, &fish, 0)).are_whole());
        let tables = news
            .iter()
            .flat_map(|visit| visit.variables())
            .filter(|(_, value)| is_step_table(value));
        let tables = BTreeSet::from_iter(tables.map(|(name, _)| name.to_owned()));
        let mut layout = Self {
            has_input: read.is_some(),
            tables: tables.clone(),
            ..Self::default()
        };

        let finder = Finder {
            sites,
            trace,
            tables: &tables,
        };
        let first = finder.first(&root);
        let start = first.as_ref().map_or(usize::MAX, |first| first.times.start);
        if let Some(first) = first {
            layout.add(&finder, &first);
            if let Some(second) = finder.second(&first, &root, &layout.moving) {
                layout.add(&finder, &second);
            }
        }
        let before = news
            .iter()
            .filter(|visit| visit.time <= start && !layout.has_input);
        layout.misread = before
            .rev()
            .take(8)
            .find_map(|&visit| misread(visit, &fish));
        layout.never_filled = layout.lacking();
        for &visit in news.iter().take_while(|visit| visit.time <= start) {
            if !layout.never_filled.is_empty() {
                let held = Views::new(recognise::views(visit, &fish, 0)).stores();
                layout.never_filled = layout.never_filled - held;
            }
        }
        let read_by = read.map_or(start.min(trace.visits().len()), |visit| visit.time);
        // The last cell may be read a little after the last that is looked at.
        let later = finder.sites_in(read_by + 16..trace.visits().len());
        layout.setting_up = &finder.sites_in(0..read_by) - &later;
        layout.learn_sites(sites, recording);
        let run = finder.sites_in(0..trace.visits().len());
        layout.has_more_code = layout.finds_more_code(sites, trace, start, |_| true);
        layout.runs_more_code =
            layout.finds_more_code(sites, trace, start, |site| run.contains(&site));
        layout
    }

    fn add(&mut self, finder: &Finder<'_>, found: &Candidate) {
        let Candidate {
            fish_loop, views, ..
        } = found;
        let may_hold = |&(name, value): &(&str, &Value)| {
            views.variables().any(|(_, own)| own == name)
                || !views.are_whole()
                    && found.names.contains(name)
                    && value.parts().len() >= 4
                    && !is_step_table(value)
        };
        let variables = finder.trace.visit(found.times.start).variables();
        (self.boards).extend(variables.filter(may_hold).map(|(name, _)| name.to_owned()));
        self.moving.extend(finder.sites_in(found.times.clone()));
        // Branches that this board did not take.
        let sites = &finder.sites.all;
        (self.moving)
            .extend((0..sites.len()).filter(|&site| fish_loop.range.contains(&sites[site].offset)));
        self.loops.push((fish_loop.clone(), views.clone()));
    }

    /// What the rounds of the whole recording show of the code around them.
    fn learn_sites(&mut self, sites: &Sites, recording: &Recording<'_>) {
        let (trace, rounds) = (recording.trace, self.rounds(recording));
        let site = |time: usize| trace.visit(time).site;
        let mut end = 0;
        for (index, round) in rounds.iter().enumerate() {
            let times = round.times();
            let is_outside = |&time: &usize| {
                sites.all[site(time)].function != sites.all[site(times.start)].function
            };
            // A function that has returned is no caller.
            let is_call = |&time: &usize| {
                sites.all[site(time)].is_simple && !self.moving.contains(&site(time))
            };
            let meal = (end..times.start).rfind(|time| {
                is_outside(time)
                    && is_call(time)
                    && sites.all[site(*time + 1)].function != sites.all[site(*time)].function
            });
            self.meals.extend(meal.map(site));
            self.moving.extend(times.clone().map(site));
            self.searching
                .extend((end..times.start).filter(|_| index > 0).map(site));
            end = times.end;
        }
        let calls = sites
            .calls
            .iter()
            .filter(|call| !self.moving.contains(&call.before));
        self.calls = calls.copied().collect();
        if self.calls.iter().any(|call| call.after.is_none()) {
            self.calls.clear();
        }
        let printing = trace
            .visits()
            .rfind(|it| sites.all[it.site].prints && it.time >= end);
        self.last = printing
            .or(trace.visits().next_back())
            .map(|visit| visit.site);
        self.prints_at_last =
            printing.is_some_and(|it| !self.searching.contains(&it.site)) && rounds.len() > 1;
        if rounds.len() > 1 {
            self.closing = after_last_print(sites, trace, end).unwrap_or_default();
        }
        for &index in self.searching.difference(&self.moving) {
            let Site {
                names,
                writes,
                function,
                ..
            } = &sites.all[index];
            let is_in_search = self
                .calls
                .iter()
                .any(|call| sites.all[call.before].function == *function);
            if is_in_search && names.iter().any(|name| self.tables.contains(name)) {
                let read = BTreeSet::from_iter(
                    names.iter().filter(|name| !writes.contains(name)).cloned(),
                );
                self.jumps.insert(index, Vec::from_iter(read));
            }
        }
        let mut seen = BTreeSet::new();
        for visit in trace.visits().filter(|visit| seen.insert(visit.site)) {
            let small = visit
                .variables()
                .filter(|(name, value)| !small_values(name, value).is_empty());
            self.small.extend(small.map(|(name, _)| name.to_owned()));
        }
        self.writes = vec![Set::default(); sites.all.len()];
        for (_, views) in &self.loops {
            let pairs = trace.visits().zip(trace.visits().skip(1));
            for (before, after) in
                pairs.filter(|(it, next)| sites.all[it.site].is_simple && next.site == it.site + 1)
            {
                let is_changed = views
                    .variables()
                    .any(|(_, name)| before.text(name) != after.text(name));
                let read = |visit: Visit<'_>| views.state(|name| visit.value(name), None);
                if let Some([old, new]) = is_changed.then(|| [before, after].map(read)) {
                    let fish = old.changed_fish(&new).iter();
                    self.writes[before.site] |= fish
                        .flat_map(|it| old.changes_to(&new, it).iter())
                        .collect();
                }
            }
        }
        if let [first, second, ..] = &rounds[..] {
            self.moves_other_copy = first.end() == second.start()
                && eats_elsewhere(recording, first, second, &self.meals);
        }
    }

    fn finds_more_code(
        &self,
        sites: &Sites,
        trace: &Trace<'_>,
        start: usize,
        counts: impl Fn(usize) -> bool,
    ) -> bool {
        let is_about_steps = |site: usize| {
            let names = &sites.all[site].names;
            !self.moving.contains(&site)
                && names.iter().skip(1).any(|name| self.tables.contains(name))
                && !names.iter().all(|name| self.tables.contains(name))
        };
        // As a search with a queue is.
        let is_around_round = |around: &Loop| {
            let passes = passes(trace, &[around]).into_iter().map(|(_, pass)| pass);
            passes
                .filter(|pass| pass.visits.len() > 1 && pass.visits[1].time < start)
                .any(|pass| !pass.is_closed || pass.end().time > start)
        };
        sites
            .calls
            .iter()
            .any(|call| counts(call.before) && !self.moving.contains(&call.before))
            || self.has_rounds() && sites.loops.iter().any(is_around_round)
            || (0..sites.all.len()).any(|site| counts(site) && is_about_steps(site))
    }

    pub fn has_rounds(&self) -> bool {
        !self.loops.is_empty()
    }

    /// Whether a site's statement calls the search, or the function that moves the fish.
    pub fn is_call(&self, site: usize) -> bool {
        self.meals.contains(&site) || self.calls.iter().any(|call| call.before == site)
    }

    pub fn calls_moves(&self, site: usize) -> bool {
        self.meals.contains(&site) && self.calls.iter().all(|call| call.before != site)
    }

    pub fn loops(&self) -> impl Iterator<Item = &Loop> {
        self.loops.iter().map(|(it, _)| it)
    }

    pub fn views(&self, fish_loop: usize) -> Option<&Views> {
        self.loops.get(fish_loop).map(|(_, views)| views)
    }

    /// Whether the moves know the board by this name.
    pub fn is_board(&self, name: &str) -> bool {
        (self.views(0)).is_some_and(|views| views.variables().any(|it| it.1 == name))
    }

    pub fn throwing(self, throws: bool) -> Self {
        Self { throws, ..self }
    }

    /// Stores that the moves use, and that do not hold the board as the first round starts.
    pub fn lacking(&self) -> Set<Store> {
        self.views(0).map_or(Set::default(), |it| it.lacking)
    }

    pub fn without(&self, store: Store) -> Self {
        self.with_views(|views| views.without(store))
    }

    /// As it is if the code takes this number for ↑, whichever the input was kept with.
    pub fn with_first_heading(&self, first: i32) -> Self {
        Self {
            first_heading: Some(first),
            ..self.with_views(|views| views.clone().with_first_heading(Some(first)))
        }
    }

    fn with_views(&self, change: impl Fn(&Views) -> Views) -> Self {
        let mut layout = self.clone();
        for (_, views) in &mut layout.loops {
            *views = change(views);
        }
        layout
    }

    /// The sites without which no round can be seen.
    pub fn checkpoints(&self) -> Vec<usize> {
        self.loops().flat_map(Loop::checkpoints).collect()
    }

    /// All that a run must record to be followed. The small variables add the shark.
    pub fn watch(&self, with_small: bool) -> Watch {
        let calls = self
            .calls
            .iter()
            .flat_map(|call| [Some(call.before), call.after]);
        let others = calls
            .chain([self.last])
            .flatten()
            .chain(self.meals.iter().chain(self.jumps.keys()).copied());
        let names = self
            .boards
            .iter()
            .chain(self.small.iter().filter(|_| with_small));
        Watch {
            sites: Some(self.checkpoints().into_iter().chain(others).collect()),
            names: Some(names.cloned().collect()),
        }
    }

    /// The numbers in those of these variables that are small and were recorded.
    pub fn values_of<'n>(
        &self,
        visit: Visit<'_>,
        names: impl IntoIterator<Item = &'n String>,
    ) -> Vec<(String, i32)> {
        let small = names.into_iter().filter(|name| self.small.contains(*name));
        let recorded = small.filter_map(|name| Some((name, visit.value(name)?)));
        recorded
            .flat_map(|(name, value)| small_values(name, value))
            .collect()
    }

    pub fn rounds(&self, recording: &Recording<'_>) -> Vec<Round> {
        let (trace, root) = (recording.trace, Sea::enter(&recording.board).0);
        let passes = passes(trace, &Vec::from_iter(self.loops()));
        // An edit may change how the board is stored, and the views are then found anew.
        let found = passes.first().and_then(|(own, pass)| {
            let views = &self.loops[*own].1;
            let fits = views.are_whole()
                && views
                    .at(pass.start(), None)
                    .is_some_and(|it| it.shows(&root));
            let found = (!fits).then(|| {
                Views::of(pass, &Vec::from_iter(root.living()), |it| {
                    self.boards.contains(it)
                })
            });
            Some(
                found
                    .filter(Views::are_whole)?
                    .with_first_heading(self.first_heading),
            )
        });
        let mut end = 0;
        let mut rounds = Vec::from_iter(passes.iter().map(|&(own, ref pass)| {
            let views = found
                .as_ref()
                .filter(|_| own == 0)
                .unwrap_or(&self.loops[own].1);
            let earlier = (std::mem::replace(&mut end, pass.end().time)..pass.start().time)
                .map(|time| trace.visit(time));
            let meal = earlier.rev().find(|visit| self.meals.contains(&visit.site));
            let mut values = self.values_of(pass.start(), &self.small);
            let own_values = values.len();
            values.extend(
                meal.into_iter()
                    .flat_map(|visit| self.values_of(visit, &self.small)),
            );
            Round {
                fish_loop: own,
                values,
                own_values,
                ..Round::new(views, pass)
            }
        }));
        follow_calls(&mut rounds, trace, &self.calls, |visit| {
            let names = self.jumps.get(&visit.site);
            names.map_or(Vec::new(), |names| self.values_of(visit, names))
        });
        rounds
    }
}

/// Whether a variable with parts has changed since the visit before.
fn is_news(trace: &Trace<'_>, visit: Visit<'_>) -> bool {
    let before = visit.time.checked_sub(1).map(|time| trace.visit(time));
    let mut wholes = visit
        .variables()
        .filter(|(_, value)| !value.parts().is_empty());
    wholes.any(|(name, _)| before.is_none_or(|before| before.text(name) != visit.text(name)))
}

/// Whether some variable holds the board after a jump as the second round starts.
fn eats_elsewhere(
    recording: &Recording<'_>,
    first: &Round,
    second: &Round,
    meals: &BTreeSet<usize>,
) -> bool {
    let (trace, root) = (recording.trace, Sea::enter(&recording.board).0);
    let living: Set<_> = root.living().map(|(_, fish)| fish.id).collect();
    let cells = Cell::all().zip(first.end().cells(living));
    let (reach, rest): (Vec<_>, Vec<_>) = cells
        .filter_map(|(cell, held)| {
            Some((
                cell,
                Fish {
                    id: held?.0,
                    heading: held?.1?,
                },
            ))
        })
        .partition(|(cell, _)| root.shark.ray().any(|ahead| ahead == *cell));
    let mut between = (first.times().end..second.times().start).map(|time| trace.visit(time));
    let meal = between.rfind(|visit| meals.contains(&visit.site));
    let visits = meal.into_iter().chain([trace.visit(second.times().start)]);
    visits.filter(|_| rest.len() > MOST_MISREAD).any(|visit| {
        let mut grids = recognise::views(visit, &rest, 0)
            .into_iter()
            .filter(|it| it.role == Role::Id);
        grids.any(|grid| {
            let values = grid.read(visit, None);
            reach
                .iter()
                .filter(|&&(cell, fish)| !grid.holds(&values, cell, fish))
                .count()
                == 1
        })
    })
}

/// A wrong value in a view that is nearly the input's, of a kind that no view has whole.
fn misread(visit: Visit<'_>, fish: &[(Cell, Fish)]) -> Option<WrongValue> {
    let whole = Views::new(recognise::views(visit, fish, 0)).state(|name| visit.value(name), None);
    let is_lacking = |role: Role| match role {
        Role::Id => !whole.has_places(),
        Role::Heading => !whole.has_headings(),
        _ => false,
    };
    let mut near = recognise::views(visit, fish, MOST_MISREAD).into_iter();
    let near = near.find(|view| is_lacking(view.role))?;
    fish.iter().find_map(|&(cell, fish)| {
        let element = Element {
            store: Store::Grid,
            cell,
            fish: Some(fish),
        };
        near.wrong_value(visit.value(&near.variable)?, None, element)
    })
}

/// The sites that follow the last print of a run whose search is over at `end`. It may run inside that print.
fn after_last_print(sites: &Sites, trace: &Trace<'_>, end: usize) -> Option<BTreeSet<usize>> {
    let visited = || trace.visits().map(|it| it.site);
    let earlier = BTreeSet::from_iter(visited().take(end));
    let is_last = |site: usize| sites.all[site].prints && !earlier.contains(&(site + 1));
    let visit = trace.visits().rfind(|it| is_last(it.site))?;
    let print = &sites.all[visit.site];
    let is_below = |&site: &usize| {
        sites.all[site].function == print.function && sites.all[site].offset > print.offset
    };
    let callers = visited().skip(visit.time).skip_while(|it| !is_below(it));
    let later = (0..sites.all.len()).filter(is_below).chain(callers);
    Some(later.filter(|it| !earlier.contains(it)).collect())
}

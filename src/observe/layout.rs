//! Where a program keeps its board, and which of its loops move the fish.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::WrongValue;
use super::moves::Played;
use super::recognise::{self, is_step_table};
use super::rounds::{Pass, Round, Views, passes, wrong_value};
use super::view::{Role, living};
use crate::game::{Cell, Fish, Sea};
use crate::instrument::{Loop, Recording, Sites, Visit, Watch};

/// A program has read its board, or never will, within so many changes to its variables.
const MOST_CHANGES_TO_READ: usize = 400;
/// A loop over the fish has more turns than this, and one over the headings has no more.
const TURNS_OF_HEADINGS: usize = 8;
/// A view with so many wrong values, a row's worth, is still no accident.
const MOST_MISREAD: usize = 4;

#[derive(Clone, Default)]
pub struct Layout {
    /// The first is the one that moves the fish first. Some programs write the loop twice.
    loops: Vec<(Loop, Views)>,
    /// The variables that hold, or may hold, the board.
    names: Vec<String>,
    /// The input was seen whole in the variables.
    pub has_input: bool,
    /// A value that spoils what is otherwise the input.
    pub misread: Option<WrongValue>,
    /// The sites of the statements that run while fish move, and of those that run only as the input is read.
    pub moving: BTreeSet<usize>,
    pub reading: BTreeSet<usize>,
    /// The sites of all that runs only before the input is read.
    pub setting_up: BTreeSet<usize>,
    /// There is code that could be a search: a function that calls itself, a loop around the moves, or
    /// another statement about headings.
    pub has_more_code: bool,
    /// The variables that are tables of steps.
    pub tables: BTreeSet<String>,
}

/// A run of a loop that may be a round.
struct Candidate {
    fish_loop: Loop,
    views: Views,
    times: (usize, usize),
    turns: usize,
    right_moves: usize,
    displaced: usize,
    names: BTreeSet<String>,
}

impl Layout {
    /// From a recording of every site and variable.
    pub fn learn(sites: &Sites, recording: &Recording<'_>) -> Self {
        let (trace, root) = (recording.trace, Sea::enter(&recording.board).0);
        let fish: Vec<(Cell, Fish)> = living(&root).collect();
        let is_news = |visit: &Visit<'_>| {
            let before = visit.time.checked_sub(1).map(|time| trace.visit(time));
            let mut wholes = visit
                .variables()
                .filter(|(_, value)| !value.parts().is_empty());
            wholes
                .any(|(name, _)| before.is_none_or(|before| before.text(name) != visit.text(name)))
        };
        let news: Vec<Visit<'_>> = trace
            .visits()
            .filter(is_news)
            .take(MOST_CHANGES_TO_READ)
            .collect();
        let read = news
            .iter()
            .find(|&&visit| Views::new(recognise::views(visit, &fish, 0)).are_whole());
        let tables = news
            .iter()
            .flat_map(|visit| visit.variables())
            .filter(|(_, value)| is_step_table(value));
        let mut layout = Self {
            has_input: read.is_some(),
            tables: tables.map(|(name, _)| name.to_owned()).collect(),
            ..Self::default()
        };

        let first = layout.first_round(sites, recording, &fish, root);
        let start = first.as_ref().map_or(usize::MAX, |first| first.times.0);
        if let Some(first) = first {
            layout.moving = (first.times.0..first.times.1)
                .map(|time| trace.visit(time).site)
                .collect();
            layout.add(&first, trace.visit(start));
            if let Some(other) = layout.other_rounds(sites, recording, &first, root) {
                layout
                    .moving
                    .extend((other.times.0..other.times.1).map(|time| trace.visit(time).site));
                layout.add(&other, trace.visit(other.times.0));
            }
            // Branches that this board did not take.
            let is_inside = |site: &usize| {
                layout
                    .loops
                    .iter()
                    .any(|(it, _)| it.range.contains(&sites.all[*site].offset))
            };
            layout
                .moving
                .extend(Vec::from_iter((0..sites.all.len()).filter(is_inside)));
        }
        let before = news.iter().filter(|visit| visit.time <= start);
        layout.misread = before
            .rev()
            .take(8)
            .find_map(|&visit| misread(visit, &fish, &root))
            .filter(|_| !layout.has_input);
        let read_by = read.map_or(0, |visit| visit.time);
        let later: BTreeSet<usize> = trace
            .visits()
            .skip(read_by + 16)
            .map(|visit| visit.site)
            .collect();
        let in_loop = |&site: &usize| {
            sites
                .loops
                .iter()
                .any(|it| it.range.contains(&sites.all[site].offset))
        };
        layout.setting_up = trace
            .visits()
            .take(read_by)
            .map(|visit| visit.site)
            .filter(|site| !later.contains(site))
            .collect();
        layout.reading = layout.setting_up.iter().copied().filter(in_loop).collect();
        let is_about_steps = |site: usize| {
            let names = &sites.all[site].names;
            !layout.moving.contains(&site)
                && names
                    .iter()
                    .skip(1)
                    .any(|name| layout.tables.contains(name))
                && !names.iter().all(|name| layout.tables.contains(name))
        };
        // As a search with a queue is.
        let is_around_round = |around: &Loop| {
            let passes = passes(trace, &[around]).into_iter().map(|(_, pass)| pass);
            passes
                .filter(|pass| pass.visits.len() > 1 && pass.visits[1].time < start)
                .any(|pass| !pass.is_closed || pass.end().time > start)
        };
        layout.has_more_code = sites.has_recursion
            || layout.has_rounds() && sites.loops.iter().any(is_around_round)
            || (0..sites.all.len()).any(is_about_steps);
        layout
    }

    fn add(&mut self, found: &Candidate, start: Visit<'_>) {
        let may_hold = |&(name, value): &(&str, &crate::instrument::Value)| {
            let has_view = found.views.all.iter().any(|view| view.variable == name);
            has_view
                || !found.views.are_whole()
                    && found.names.contains(name)
                    && value.parts().len() >= 4
                    && !is_step_table(value)
        };
        self.names.extend(
            start
                .variables()
                .filter(may_hold)
                .map(|(name, _)| name.to_owned()),
        );
        self.names.sort();
        self.names.dedup();
        self.loops
            .push((found.fish_loop.clone(), found.views.clone()));
    }

    /// The first runs of `fish_loop` from `since` on that start with `fish` and displace some.
    fn candidate(
        &self,
        sites: &Sites,
        recording: &Recording<'_>,
        fish_loop: &Loop,
        since: usize,
        fish: &[(Cell, Fish)],
        starts: &[Sea],
    ) -> Option<Candidate> {
        let passes = passes(recording.trace, &[fish_loop])
            .into_iter()
            .map(|(_, pass)| pass);
        let mut passes = Vec::from_iter(passes.filter(|pass| pass.start().time >= since).take(4));
        // A run that ends in the middle of a turn may have moved a fish since the last checkpoint.
        if let Some(pass) = passes.last_mut().filter(|pass| !pass.is_closed) {
            let is_inside =
                |visit: &Visit<'_>| fish_loop.range.contains(&sites.all[visit.site].offset);
            let end = recording
                .trace
                .visits()
                .rfind(is_inside)
                .filter(|visit| visit.time > pass.end().time);
            pass.visits.extend(end);
        }
        let measure = |pass: &Pass<'_>| {
            let (times, turns) = (
                (pass.start().time, pass.end().time),
                pass.visits.len().saturating_sub(2),
            );
            let run: BTreeSet<usize> = (times.0..times.1)
                .map(|time| recording.trace.visit(time).site)
                .collect();
            let names: BTreeSet<String> = run
                .iter()
                .flat_map(|&site| sites.all[site].names.iter().cloned())
                .chain(["this".into()])
                .collect();
            let views = Views::of(pass, fish, |name| names.contains(name));
            let round = Round::new(&views, pass.clone());
            let displaced = views.maps.iter().map(|map| {
                let cells = round.cells(map, round.last(), &starts[0]);
                fish.iter()
                    .filter(|(home, fish)| {
                        Cell::all().any(|cell| {
                            cell != *home
                                && cells[cell.index()].is_some_and(|(id, _)| id == fish.id)
                        })
                    })
                    .count()
            });
            let displaced = displaced.max()?;
            let right_moves = starts
                .iter()
                .map(|&start| Played::new(&round, start).right_moves())
                .max()?;
            // A loop over the headings makes one move each time, and the next run makes the next.
            let is_one_move = right_moves == 1
                && passes.iter().any(|later| {
                    let later = Round::new(&views, later.clone());
                    later.pass.start().time > times.1
                        && (Played::new(&round, starts[0]).seas.get(2))
                            .is_some_and(|sea| later.places(later.last(), sea))
                });
            // Sorting and undoing displace fish too.
            let is_stepping = self.tables.is_empty() || !self.tables.is_disjoint(&names);
            let is_undoing =
                since > 0 && round.places(round.last(), &Sea::enter(&recording.board).0);
            (right_moves > 2 || displaced > 0 && is_stepping && !is_undoing && !is_one_move).then(
                || Candidate {
                    fish_loop: fish_loop.clone(),
                    views: views.clone(),
                    times,
                    turns,
                    right_moves,
                    displaced,
                    names,
                },
            )
        };
        passes.iter().take(2).find_map(measure)
    }

    fn first_round(
        &self,
        sites: &Sites,
        recording: &Recording<'_>,
        fish: &[(Cell, Fish)],
        root: Sea,
    ) -> Option<Candidate> {
        best(
            sites
                .loops
                .iter()
                .filter_map(|it| self.candidate(sites, recording, it, 0, fish, &[root]))
                .collect(),
        )
    }

    fn other_rounds(
        &self,
        sites: &Sites,
        recording: &Recording<'_>,
        first: &Candidate,
        mut sea: Sea,
    ) -> Option<Candidate> {
        sea.move_fish();
        let after = |meal| {
            let mut sea = sea;
            sea.eat(meal);
            sea
        };
        let starts: Vec<Sea> = sea.meals_in_reach().map(after).collect();
        let fish: Vec<_> = living(&sea)
            .filter(|(cell, _)| sea.shark.ray().all(|ahead| ahead != *cell))
            .collect();
        let own = passes(recording.trace, &[&first.fish_loop]);
        let is_apart = |it: &&Loop| {
            !self.moving.contains(&it.entry) && !it.range.contains(&first.fish_loop.range.start)
        };
        let others = sites
            .loops
            .iter()
            .filter(is_apart)
            .filter(|_| !starts.is_empty() && own.len() == 1);
        let found = others
            .filter_map(|it| self.candidate(sites, recording, it, first.times.1, &fish, &starts));
        best(
            found
                .filter(|it| it.right_moves > 2 || it.displaced > 5 && it.turns > TURNS_OF_HEADINGS)
                .collect(),
        )
    }

    pub fn has_rounds(&self) -> bool {
        !self.loops.is_empty()
    }

    pub fn checkpoints(&self) -> Vec<usize> {
        self.loops
            .iter()
            .flat_map(|(it, _)| it.checkpoints())
            .collect()
    }

    /// All that a run must record to be followed.
    pub fn watch(&self) -> Watch {
        Watch {
            sites: Some(self.checkpoints()),
            names: Some(self.names.clone()),
        }
    }

    /// The views of each loop. An edit may change how the board is stored, and they are then found anew.
    pub(super) fn views_for(&self, recording: &Recording<'_>) -> Vec<Cow<'_, Views>> {
        let mut all: Vec<Cow<'_, Views>> = self
            .loops
            .iter()
            .map(|(_, views)| Cow::Borrowed(views))
            .collect();
        let root = Sea::enter(&recording.board).0;
        if let Some((first, views)) = self.loops.first()
            && let Some((_, pass)) = passes(recording.trace, &[first]).into_iter().next()
        {
            let round = Round::new(views, pass);
            if !views.are_whole() || !round.shows(0, &root) {
                all[0] = Cow::Owned(Views::of(
                    &round.pass,
                    &Vec::from_iter(living(&root)),
                    |name| self.names.iter().any(|it| it == name),
                ));
            }
        }
        all
    }

    /// Empty if the first does not start from the input.
    pub(super) fn rounds<'a>(
        &self,
        recording: &Recording<'a>,
        views: &'a [Cow<'_, Views>],
    ) -> Vec<Round<'a>> {
        let loops: Vec<&Loop> = self.loops.iter().map(|(it, _)| it).collect();
        let passes = passes(recording.trace, &loops)
            .into_iter()
            .filter(|_| !views[0].maps.is_empty());
        passes
            .map(|(own, pass)| Round::new(&views[own], pass))
            .collect()
    }
}

/// Of the loops around and inside the one over the fish, that one.
fn best(candidates: Vec<Candidate>) -> Option<Candidate> {
    let most = candidates.iter().map(|it| it.displaced).max()?;
    candidates.into_iter().max_by_key(|it| {
        let length = (it.times.1 - it.times.0) as isize;
        match it.right_moves {
            // With no moves to go by, it is the outermost that cannot be a search.
            ..=1 => (
                0,
                it.fish_loop.is_counted,
                4 * it.displaced >= 3 * most,
                if it.fish_loop.is_counted {
                    length
                } else {
                    -length
                },
            ),
            right_moves => (right_moves, true, true, -length),
        }
    })
}

/// A wrong value in a view that is nearly the input's, of a kind that no view has whole.
fn misread(visit: Visit<'_>, fish: &[(Cell, Fish)], root: &Sea) -> Option<WrongValue> {
    let whole = Views::new(recognise::views(visit, fish, 0));
    let is_lacking = |role: Role| match role {
        Role::Id => whole.maps.is_empty(),
        Role::Heading => whole.with(role).next().is_none(),
        _ => false,
    };
    let near = recognise::views(visit, fish, MOST_MISREAD)
        .into_iter()
        .find(|view| is_lacking(view.role))?;
    let values = near.read(visit, None);
    let (cell, _) = fish
        .iter()
        .find(|&&(cell, fish)| !near.holds(&values, cell, fish))?;
    wrong_value(&near, visit, None, root, *cell)
}

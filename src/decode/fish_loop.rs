//! Finding the loop that moves the fish, however wrongly it does so.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::rounds::{Pass, passes};
use super::{Round, State, Views};
use crate::game::{Cell, Fish, Sea};
use crate::instrument::{Loop, Sites, Trace, Visit};

/// A loop over the fish has more turns than this, and one over the headings has no more.
const HEADINGS: usize = 8;
/// A move displaces the fish, and the one that it swaps with.
const FISH_IN_A_MOVE: usize = 2;

/// A run of a loop that may be a round.
pub struct Candidate {
    pub fish_loop: Loop,
    pub views: Views,
    pub times: Range<usize>,
    /// Those in the statements that it runs.
    pub names: BTreeSet<String>,
    round: Round,
    turns: usize,
    takes_steps: bool,
}

pub struct Finder<'a> {
    pub sites: &'a Sites,
    /// Of every site and variable.
    pub trace: &'a Trace<'a>,
    /// The variables that are tables of steps.
    pub tables: &'a BTreeSet<String>,
}

impl<'a> Finder<'a> {
    pub fn first(&self, root: &Sea) -> Option<Candidate> {
        let fish = Vec::from_iter(root.living());
        let found = |it| self.candidate(it, 0, &fish);
        let moves_each = |it: &Candidate| it.single_moves() > HEADINGS;
        let loops = Vec::from_iter(self.sites.loops.iter().filter_map(found));
        // A search that has few fish left looks like a function that calls itself for each fish.
        let has_loop = loops.iter().any(|it| it.takes_steps && moves_each(it));
        let recursions = self.sites.recursions.iter().filter(|_| !has_loop);
        let recursions = recursions.filter_map(found).filter(moves_each);
        best(loops.into_iter().chain(recursions)).map(|it| self.finer(it))
    }

    /// Some programs write the loop twice, and run the first only once.
    pub fn second(
        &self,
        first: &Candidate,
        root: &Sea,
        moving: &BTreeSet<usize>,
    ) -> Option<Candidate> {
        let living = root.living().map(|(_, fish)| fish.id).collect();
        let cells = Cell::all().zip(first.round.end().cells(living));
        let cells = cells.filter(|(cell, _)| root.shark.ray().all(|ahead| ahead != *cell));
        let fish = Vec::from_iter(cells.filter_map(|(cell, held)| {
            let (id, heading) = held?;
            Some((
                cell,
                Fish {
                    id,
                    heading: heading.or(Some(root.find(id)?.1))?,
                },
            ))
        }));
        if passes(self.trace, &[&first.fish_loop]).len() > 1 || fish.len() <= HEADINGS {
            return None;
        }
        let is_apart = |it: &&Loop| {
            !moving.contains(&it.entry) && !it.range.contains(&first.fish_loop.range.start)
        };
        let others = self.sites.loops.iter().filter(is_apart);
        let found = others.filter_map(|it| self.candidate(it, first.times.end, &fish));
        // Undoing displaces fish too.
        let is_round = |it: &Candidate| {
            it.changes().count() > HEADINGS
                && it.round.end().displaced(first.round.start()).count() > HEADINGS
        };
        best(found.filter(is_round)).map(|it| self.finer(it))
    }

    /// One of the first two runs of a loop from `since` on, if it starts with `fish` and may move them.
    fn candidate(
        &self,
        fish_loop: &Loop,
        since: usize,
        fish: &[(Cell, Fish)],
    ) -> Option<Candidate> {
        let passes = passes(self.trace, &[fish_loop])
            .into_iter()
            .map(|(_, pass)| pass);
        let measure = |mut pass: Pass<'a>| {
            let turns = pass.visits.len().saturating_sub(2);
            // A run that ends in the middle of a turn may have moved a fish since the last checkpoint.
            let is_inside =
                |visit: &Visit<'_>| fish_loop.range.contains(&self.sites.all[visit.site].offset);
            let mut end = pass.end().time;
            if !pass.is_closed {
                pass.visits
                    .extend(self.trace.visits().skip(end + 1).rfind(is_inside));
                end = self.trace.visits().len();
            }
            let times = pass.start().time..end;
            let run = self
                .sites_in(times.clone())
                .into_iter()
                .map(|site| &self.sites.all[site]);
            let inside = self
                .sites
                .all
                .iter()
                .filter(|site| fish_loop.range.contains(&site.offset));
            let names = run.chain(inside).flat_map(|site| &site.names);
            let names = BTreeSet::from_iter(names.cloned().chain(["this".into()]));
            let views = Views::of(&pass, fish, |name| names.contains(name));
            let (round, fish_loop) = (Round::new(&views, &pass), fish_loop.clone());
            let takes_steps = !self.tables.is_disjoint(&names);
            let it = Candidate {
                fish_loop,
                views,
                times,
                names,
                round,
                turns,
                takes_steps,
            };
            // Sorting displaces fish too, and with no steps. A loop may also fail to move any.
            let is_round = match it.changes().count() {
                0 => takes_steps && (turns > HEADINGS && turns <= 17 || !pass.is_closed),
                _ => {
                    takes_steps
                        || self.tables.is_empty()
                        || it.single_moves() > HEADINGS && turns <= 17
                }
            };
            // A search takes the fish away one by one.
            let has_all = |(state, _): &(State, _)| {
                fish.iter()
                    .all(|(_, fish)| !state.claims(fish.id).is_empty())
            };
            let is_search = !it.fish_loop.is_counted && !it.round.states.iter().all(has_all);
            (is_round && !is_search && it.round.start().has_places()).then_some(it)
        };
        passes
            .filter(|pass| pass.start().time >= since)
            .take(2)
            .find_map(measure)
    }

    pub fn sites_in(&self, times: Range<usize>) -> BTreeSet<usize> {
        times.map(|time| self.trace.visit(time).site).collect()
    }

    /// Where a turn makes several moves, the turns of a loop inside it may show them one by one.
    fn finer(&self, found: Candidate) -> Candidate {
        let is_fine = |it: &Candidate| 2 * it.single_moves() >= it.changes().count();
        let run = self.sites_in(found.times.clone());
        let inner = self
            .sites
            .loops
            .iter()
            .filter(|it| !is_fine(&found) && run.contains(&it.turn));
        let finer = inner.filter_map(|inner| {
            let fish_loop = Loop {
                turn: inner.turn,
                ..found.fish_loop.clone()
            };
            let mut passes = passes(self.trace, &[&fish_loop]).into_iter();
            let (_, pass) = passes.find(|(_, it)| it.start().time == found.times.start)?;
            Some(Candidate {
                fish_loop,
                round: Round::new(&found.views, &pass),
                turns: pass.visits.len(),
                views: found.views.clone(),
                times: found.times.clone(),
                names: found.names.clone(),
                takes_steps: found.takes_steps,
            })
        });
        finer
            .filter(is_fine)
            .min_by_key(|it| it.turns)
            .unwrap_or(found)
    }
}

impl Candidate {
    /// For each turn that displaces any fish, how many.
    fn changes(&self) -> impl Iterator<Item = usize> {
        let pairs = self.round.states.windows(2);
        (pairs.map(|pair| pair[0].0.displaced(&pair[1].0).count())).filter(|&count| count > 0)
    }

    fn single_moves(&self) -> usize {
        self.changes()
            .filter(|&count| count <= FISH_IN_A_MOVE)
            .count()
    }
}

/// Of the loops around and inside the one over the fish, that one.
fn best(candidates: impl Iterator<Item = Candidate>) -> Option<Candidate> {
    let candidates = Vec::from_iter(candidates);
    let displaced = |it: &Candidate| it.round.start().displaced(it.round.end()).count();
    let most = candidates.iter().map(displaced).max()?;
    candidates.into_iter().max_by_key(|it| {
        let (changes, is_counted) = (it.changes().count(), it.fish_loop.is_counted);
        let is_plain = changes > HEADINGS && (is_counted || 2 * it.single_moves() > changes);
        // With too few moves to go by, it is the outermost that cannot be a search.
        let outermost = (is_counted && !is_plain).then_some(it.times.len());
        (
            it.takes_steps,
            is_plain,
            4 * displaced(it) >= 3 * most,
            outermost,
            Reverse(it.times.len()),
        )
    })
}

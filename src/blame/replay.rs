//! What a recording of every site adds to a hunt: the lines that each event ran, and the line of each write.

use std::collections::BTreeSet;
use std::ops::Range;

use super::watcher::MOST_VISITS;
use super::{Difference, boards};
use crate::check::{Fact, Hunt};
use crate::decode::{Cells, Layout, WrongValue};
use crate::execution::Runner;
use crate::game::{Cell, FishId};
use crate::instrument::{Instrumented, Recording, Sites, Trace, Trial, Value, Watch};

/// The sites that the run of one hunt goes through.
pub struct Path {
    pub hunt: usize,
    sites: Vec<usize>,
    /// Where among those each of the hunt's own visits is.
    checkpoints: Vec<usize>,
    /// It was recorded to its end.
    is_whole: bool,
}

/// The program's grid just after one of its lines has changed it.
pub struct Snapshot {
    pub line: u32,
    /// The moment of the search that it stands at: the fish eaten, and how many have moved since.
    pub eaten: Vec<FishId>,
    pub moved: usize,
    pub cells: Cells,
    pub shark: Option<Cell>,
    /// The numbers in the small variables that the line names.
    pub values: Vec<(String, i32)>,
    /// Empty before the first difference, even in the middle of a swap.
    pub wrong: Vec<Cell>,
}

/// A run with every site recorded.
struct Replay<'a> {
    sites: &'a Sites,
    layout: &'a Layout,
    trace: &'a Trace<'a>,
    hunt: &'a Hunt,
    path: &'a Path,
}

/// Runs the first board again with every site recorded, and so each example's and one with several
/// branches. The examples, and the `first` difference on the first board, get their wrong values.
pub async fn run<'d, R: Runner>(
    build: &Instrumented<'_, '_, R>,
    layout: &Layout,
    hunts: &[Hunt],
    mut examples: Vec<&'d mut Difference>,
    first: Option<&'d mut Difference>,
) -> Result<(Vec<Path>, Vec<Snapshot>), R::Error> {
    let shown = first.as_deref().cloned();
    examples.extend(first);
    let practice = hunts.iter().position(|it| it.board == boards::practice());
    let replayed = examples.iter().map(|it| it.hunt).chain([0]).chain(practice);
    let replayed = Vec::from_iter(BTreeSet::from_iter(replayed));
    let (mut values, coverage) = (layout.watch(true), Watch::COVERAGE);
    values.sites = None;
    let trials = Vec::from_iter(replayed.iter().map(|&hunt| {
        let has_values = (examples.iter()).any(|it| it.hunt == hunt && it.element().is_some());
        Trial {
            edit: None,
            board: hunts[hunt].board,
            watch: if hunt == 0 || has_values {
                &values
            } else {
                &coverage
            },
            visits: 4 * MOST_VISITS,
        }
    }));
    let sites = &build.sites;
    let read = |index: usize, run: &Recording<'_>| {
        let hunt = replayed[index];
        let path = Path::new(hunt, layout, run.trace, !run.is_cut);
        let replay = Replay {
            sites,
            layout,
            trace: run.trace,
            hunt: &hunts[hunt],
            path: &path,
        };
        let own = examples.iter().enumerate().filter(|it| it.1.hunt == hunt);
        let values = Vec::from_iter(own.map(|(index, it)| (index, replay.wrong_value(it))));
        let snapshots = (hunt == 0).then(|| replay.snapshots(shown.as_ref()));
        (path, values, snapshots)
    };
    let (mut paths, mut snapshots) = (Vec::new(), Vec::new());
    for (path, values, own) in build.run(&trials, read).await? {
        for (index, value) in values {
            let is_input = examples[index].fact == Fact::InputHeld;
            examples[index].value = value.or(layout.misread.clone().filter(|_| is_input));
        }
        paths.push(path);
        snapshots.extend(own.into_iter().flatten());
    }
    Ok((paths, snapshots))
}

impl Path {
    fn new(hunt: usize, layout: &Layout, trace: &Trace<'_>, is_whole: bool) -> Self {
        let sites = Vec::from_iter(trace.visits().map(|visit| visit.site));
        let watched = BTreeSet::from_iter(layout.watch(false).sites.unwrap_or_default());
        let checkpoints = (0..sites.len())
            .filter(|&time| watched.contains(&sites[time]))
            .collect();
        Self {
            hunt,
            sites,
            checkpoints,
            is_whole,
        }
    }

    /// A hunt's times as this recording's.
    fn times(&self, times: Range<usize>) -> Range<usize> {
        let time = |time: usize| {
            self.checkpoints
                .get(time)
                .copied()
                .unwrap_or(self.sites.len())
        };
        let start = if times.start == 0 {
            0
        } else {
            time(times.start)
        };
        start..time(times.end).max(start)
    }

    pub fn sites_in(&self, times: Range<usize>) -> BTreeSet<usize> {
        self.sites[self.times(times)].iter().copied().collect()
    }

    pub fn last_site(&self) -> Option<usize> {
        self.sites.last().copied().filter(|_| self.is_whole)
    }
}

impl<'a> Replay<'a> {
    /// A variable's value at each of these times and at their end, or its last. A callee may know it by another name.
    fn track(&self, variable: &str, times: Range<usize>) -> Vec<Option<&'a Value>> {
        let (mut alias, mut last): (Option<&str>, Option<(&str, &Value)>) = (None, None);
        let visits = self.trace.visits().take(times.end + 1).skip(times.start);
        Vec::from_iter(visits.map(|visit| {
            alias = match visit.text(variable) {
                Some(_) => None,
                None => alias.filter(|name| visit.text(name).is_some()).or_else(|| {
                    let mut names = visit.variables().map(|(name, _)| name);
                    names.find(|name| visit.text(name) == last.map(|(text, _)| text))
                }),
            };
            let name = alias.unwrap_or(variable);
            last = visit.text(name).zip(visit.value(name)).or(last);
            last.map(|(_, value)| value)
        }))
    }

    /// The value that an event left wrong, with the line that gave it in that event, if one did.
    fn wrong_value(&self, difference: &Difference) -> Option<WrongValue> {
        let times = self.path.times(difference.times.clone());
        let mut rounds = self.hunt.nodes.iter().map(|node| &node.round);
        let round = rounds.find(|round| round.times().end >= difference.times.end)?;
        let visit = self.trace.visits().nth(times.end)?;
        let views = self.layout.views(round.fish_loop)?;
        let value = views.wrong_value(visit, round.layer.as_ref(), difference.element()?)?;
        let wholes = self.track(&value.variable, times.clone());
        let values = Vec::from_iter(
            wholes
                .iter()
                .map(|whole| Some(whole.as_ref()?.at(&value.path)?.integer())),
        );
        let change = values.windows(2).rposition(|pair| pair[0] != pair[1]);
        // A variable that is new, or given a whole new value, only passes on what was written before.
        let change = change.filter(|&at| values[at].is_some() && difference.fact != Fact::Restored);
        let line = change.and_then(|at| {
            let [before, now] = [0, 1].map(|step| self.trace.visit(times.start + at + step).site);
            (self.sites.all[before].is_simple && now == before + 1)
                .then_some(self.sites.all[before].line)
        });
        Some(WrongValue { line, ..value })
    }

    /// The run up to its first difference, which comes last if it shows in the grid.
    fn snapshots(&self, first: Option<&Difference>) -> Vec<Snapshot> {
        let mut snapshots: Vec<Snapshot> = Vec::new();
        let shown = first.filter(|it| !it.wrong_cells().is_empty());
        let end = shown.map_or(usize::MAX, |it| it.times.end);
        let site = |time: usize| {
            &self.sites.all[self
                .trace
                .visit(time.min(self.trace.visits().len() - 1))
                .site]
        };
        let nodes = self.hunt.nodes.iter().enumerate();
        for (index, node) in
            nodes.take_while(|(_, it)| it.shark.is_some() && it.round.times().start < end)
        {
            let (round, Some(views)) = (&node.round, self.layout.views(node.round.fish_loop))
            else {
                break;
            };
            let times = self
                .path
                .times(round.times().start..round.times().end.min(end));
            let times = self
                .path
                .checkpoints
                .get(round.times().start)
                .map_or(times.end, |&it| it)..times.end;
            let tracks = Vec::from_iter(
                views
                    .variables()
                    .map(|(_, name)| (name, self.track(name, times.clone()))),
            );
            let turns = self
                .hunt
                .events
                .iter()
                .filter(|it| it.node == index && it.checked.has(Fact::TakesTurn));
            let starts = Vec::from_iter(turns.map(|it| self.path.times(it.times.clone()).start));
            let living = FishId::all()
                .filter(|fish| !node.eaten.contains(fish))
                .collect();
            for (step, time) in (times.start..=times.end)
                .take(tracks.first().map_or(0, |it| it.1.len()))
                .enumerate()
            {
                let value = |name: &str| tracks.iter().find(|it| it.0 == name)?.1[step];
                let cells = views.state(value, round.layer.as_ref()).cells(living);
                if step == 0 || snapshots.last().is_some_and(|last| last.cells != cells) {
                    let ran = site(time - step.min(1));
                    let names = BTreeSet::from_iter(ran.names.iter().filter(|_| step > 0));
                    let values = self.layout.values_of(self.trace.visit(time), names);
                    let moved = starts
                        .iter()
                        .filter(|&&start| start < time && step > 0)
                        .count();
                    let (eaten, shark) = (node.eaten.clone(), node.shark);
                    snapshots.push(Snapshot {
                        line: ran.line,
                        eaten,
                        moved,
                        cells,
                        shark,
                        values,
                        wrong: Vec::new(),
                    });
                }
            }
        }
        if let Some((difference, grids)) = shown
            .and_then(|it| Some((it, it.detail.grids?)))
            // A move that is left out changes nothing, and so has no step.
            .filter(|(it, _)| !snapshots.is_empty() && it.fact != Fact::TakesTurn)
        {
            let last =
                snapshots.pop_if(|last| last.cells == grids.own && last.moved > difference.moved);
            let here = || {
                (
                    site(self.path.times(difference.times.clone()).end).line,
                    Vec::new(),
                )
            };
            let (line, values) = last.map_or_else(here, |last| (last.line, last.values));
            snapshots.push(Snapshot {
                line,
                eaten: difference.eaten.clone(),
                moved: difference.moved + 1,
                cells: grids.own,
                shark: grids.shark,
                values,
                wrong: difference.wrong_cells(),
            });
        }
        snapshots
    }
}

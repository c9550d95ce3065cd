//! What a recording of every site adds to an account: the line of each write.

use std::ops::Range;

use super::rounds::cells;
use super::{Account, Cells, Difference, Layout, WrongValue};
use crate::game::{Cell, FishId};
use crate::instrument::{Recording, Sites, Value};

/// The program's grid just after one of its lines has changed it.
pub struct Snapshot {
    pub line: u32,
    /// The moment of the search that it stands at: the fish eaten, and how many have moved since.
    pub eaten: Vec<FishId>,
    pub moved: usize,
    pub cells: Cells,
    /// Empty before the first difference, even in the middle of a swap.
    pub wrong: Vec<Cell>,
}

/// A variable's value at each of these times, or its last. A callee may know it by another name.
fn track<'a>(
    recording: &Recording<'a>,
    variable: &str,
    times: Range<usize>,
) -> Vec<Option<&'a Value>> {
    let (mut alias, mut last): (Option<&str>, Option<(&str, &Value)>) = (None, None);
    let visits = recording
        .trace
        .visits()
        .take(times.end.saturating_add(1))
        .skip(times.start);
    let mut values = Vec::new();
    for visit in visits {
        alias = match visit.text(variable) {
            Some(_) => None,
            None => alias.filter(|name| visit.text(name).is_some()).or_else(|| {
                let mut names = visit.variables().map(|(name, _)| name);
                names.find(|name| visit.text(name) == last.map(|(text, _)| text))
            }),
        };
        let name = alias.unwrap_or(variable);
        last = visit.text(name).zip(visit.value(name)).or(last);
        values.push(last.map(|(_, value)| value));
    }
    values
}

/// The line that ran just before the visit at `time`, if nothing else did.
fn writer(sites: &Sites, recording: &Recording<'_>, time: usize) -> Option<u32> {
    let [before, now] = [time.checked_sub(1)?, time].map(|time| recording.trace.visit(time).site);
    (sites.all[before].is_simple && now == before + 1).then_some(sites.all[before].line)
}

impl WrongValue {
    /// Notes the line that last changed it to its wrong value within `times`, if one did.
    pub(super) fn find_line(
        &mut self,
        sites: &Sites,
        recording: &Recording<'_>,
        times: Range<usize>,
    ) {
        let wholes = track(recording, &self.variable, times.clone());
        let values: Vec<_> = wholes
            .iter()
            .map(|whole| whole.and_then(|it| it.at(&self.path)).map(Value::integer))
            .collect();
        let change = values.windows(2).rposition(|pair| pair[0] != pair[1]);
        // A variable that is new, or given a whole new value, only passes on what was written before.
        let change = change.filter(|&at| values[at].is_some() && values[at + 1] == Some(self.is));
        self.line = change.and_then(|at| writer(sites, recording, times.start + at + 1));
    }
}

/// The run up to its first difference, which comes last if it shows in the grid.
pub fn snapshots(
    layout: &Layout,
    sites: &Sites,
    recording: &Recording<'_>,
    account: &Account,
) -> Vec<Snapshot> {
    let views = layout.views_for(recording);
    let mut snapshots: Vec<Snapshot> = Vec::new();
    let line_before =
        |time: usize| sites.all[recording.trace.visit(time.saturating_sub(1)).site].line;
    let first = account.differences.first();
    for (round, (eaten, frames)) in layout.rounds(recording, &views).iter().zip(&account.rounds) {
        let start = frames[0].0;
        let end = round.time(frames.len().min(round.last()));
        let tracks: Vec<_> = (round.views.all.iter())
            .map(|view| track(recording, &view.variable, start..end))
            .collect();
        for time in start..=end {
            let read = |(view, track): (&super::view::View, &Vec<Option<&Value>>)| {
                track[time - start].map_or([None; 16], |whole| {
                    view.read_in(whole, round.layer.as_ref())
                })
            };
            let values: Vec<_> = round.views.all.iter().zip(&tracks).map(read).collect();
            let cells = cells(round.views, &values, &round.views.maps[0], |fish| {
                !eaten.contains(&fish)
            });
            if time == start || snapshots.last().is_some_and(|last| last.cells != cells) {
                let moved = frames
                    .iter()
                    .find(|&&(shown, _)| shown >= time)
                    .or(frames.last())
                    .map_or(0, |&(_, moved)| moved);
                let line = if time == start {
                    sites.all[recording.trace.visit(time).site].line
                } else {
                    line_before(time)
                };
                snapshots.push(Snapshot {
                    line,
                    eaten: eaten.clone(),
                    moved,
                    cells,
                    wrong: Vec::new(),
                });
            }
        }
    }
    if let Some(
        difference @ Difference {
            grids: Some((cells, _)),
            ..
        },
    ) = first.filter(|it| !it.wrong_cells().is_empty())
    {
        let line = match snapshots.pop_if(|last| last.cells == *cells) {
            Some(last) => last.line,
            None => sites.all[recording.trace.visit(difference.times.end).site].line,
        };
        snapshots.push(Snapshot {
            line,
            eaten: difference.eaten.clone(),
            moved: difference.moved + 1,
            cells: *cells,
            wrong: difference.wrong_cells(),
        });
    }
    snapshots
}

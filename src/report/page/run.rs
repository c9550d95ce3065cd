//! The learner's source, and their grid after each line that changed it.

use std::ops::Range;

use serde::Serialize;

use crate::blame::Snapshot;
use crate::check::Fact;
use crate::diagnose::{Failure, RightRun};
use crate::game::Heading;
use crate::language::Source;
use crate::report::clip;
use crate::search::Tree;

/// A step takes some 150 bytes, so this keeps a page near a megabyte beside the largest tree and the
/// longest source that is watched.
const MOST_STEPS: usize = 2000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WatchedRun {
    /// The file's lines.
    source: Vec<String>,
    /// In a notebook, each one's cell and its number there. Otherwise empty.
    places: Vec<(u32, u32)>,
    /// Lines to look at, from 1.
    suspects: Vec<u32>,
    steps: Vec<RunStep>,
    /// How many steps came before these, and how many there were in all.
    skipped: usize,
    total: usize,
    /// An index into `steps`.
    first_difference: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunStep {
    line: u32,
    position: usize,
    moved: usize,
    /// Each cell that differs from the step before, with its fish and that fish's heading.
    changes: Vec<(usize, Option<u8>, Option<u8>)>,
    wrong: Vec<usize>,
    /// The cell of the program's shark, where that is known.
    shark: Option<usize>,
    /// The small variables that the line names, as they are after it.
    values: Vec<(String, i32)>,
}

impl WatchedRun {
    /// None if the program was not followed.
    pub fn of(source: &Source, failure: &Failure) -> Option<Self> {
        let snapshots = until_wrong_move(failure);
        let moment = moment(failure, snapshots);
        let mut run = Self::new(source, &failure.counterexample.tree, snapshots, moment)?;
        run.suspects = failure.lines().iter().map(|&(line, _)| line).collect();
        // The line that the report names, where the grid was last written by another.
        let thrown = failure
            .exception
            .as_ref()
            .filter(|_| failure.difference().is_none());
        let named = failure.line_written().or(thrown.map(|it| it.line));
        if let Some((step, line)) = run.first_difference.zip(named)
            && run.steps[step].line != line
        {
            (run.steps[step].line, run.steps[step].values) = (line, Vec::new());
        }
        Some(run)
    }

    pub fn of_right(source: &Source, right: &RightRun) -> Option<Self> {
        Self::new(source, &right.shown.tree, &right.snapshots, None)
    }

    fn new(
        source: &Source,
        tree: &Tree,
        snapshots: &[Snapshot],
        first_difference: Option<usize>,
    ) -> Option<Self> {
        let kept = kept(snapshots.len(), first_difference);
        let places = (1..)
            .zip(source.text.lines())
            .map(|(line, _)| source.place(line));
        (!kept.is_empty()).then(|| Self {
            source: source.text.lines().map(clip::listed).collect(),
            places: places
                .filter_map(|(cell, line)| Some((cell?, line)))
                .collect(),
            suspects: Vec::new(),
            steps: steps(tree, &snapshots[kept.clone()]),
            skipped: kept.start,
            total: snapshots.len(),
            first_difference: first_difference.map(|step| step - kept.start),
        })
    }
}

/// A wrong move need not show in the grid, as when it spoils a table of places. The run still ends with it.
fn until_wrong_move(failure: &Failure) -> &[Snapshot] {
    let snapshots = failure.snapshots();
    let last = match failure.difference() {
        Some((found, rule)) if rule.is_of_a_move() && found.wrong_cells().is_empty() => snapshots
            .iter()
            .rposition(|it| it.eaten == found.eaten && it.moved <= found.moved + 1),
        _ => None,
    };
    last.map_or(snapshots, |last| &snapshots[..=last])
}

/// The step at which the run goes wrong: one with a wrong grid, or else the last before what the report
/// names, be that a jump that is skipped, a crash or a hang.
fn moment(failure: &Failure, snapshots: &[Snapshot]) -> Option<usize> {
    let wrong = snapshots.iter().position(|it| !it.wrong.is_empty());
    wrong.or(match failure.difference().map(|it| it.0) {
        Some(found) if found.fact >= Fact::BestKept => None,
        Some(found) => snapshots.iter().rposition(|it| it.eaten == found.eaten),
        None if failure.counterexample.attempt.run.is_clean() => None,
        None => snapshots.len().checked_sub(1),
    })
}

/// The last steps up to the first difference.
fn kept(steps: usize, first_difference: Option<usize>) -> Range<usize> {
    let end = first_difference.map_or(steps, |step| (step + 1).max(MOST_STEPS).min(steps));
    end.saturating_sub(MOST_STEPS)..end
}

fn steps(tree: &Tree, snapshots: &[Snapshot]) -> Vec<RunStep> {
    let mut last = [None; 16];
    let step = |snapshot: &Snapshot| {
        let before = std::mem::replace(&mut last, snapshot.cells);
        let changed = (0..16).filter(|&cell| before[cell] != snapshot.cells[cell]);
        let change = |cell: usize| {
            let (fish, heading) = snapshot.cells[cell].unzip();
            let heading = heading.flatten().map(Heading::number);
            (cell, fish.map(|fish| fish.get()), heading)
        };
        let at = tree.follow(&snapshot.eaten).unwrap_or_else(|(at, _)| at);
        RunStep {
            line: snapshot.line,
            position: at.index(),
            moved: snapshot.moved.min(at.swims().len()),
            changes: changed.map(change).collect(),
            shark: snapshot.shark.map(|cell| cell.index()),
            values: snapshot.values.clone(),
            wrong: snapshot.wrong.iter().map(|cell| cell.index()).collect(),
        }
    };
    snapshots.iter().map(step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_cut_to_what_leads_to_its_first_difference() {
        assert_eq!(kept(50, Some(10)), 0..50);
        assert_eq!(kept(9000, None), 7000..9000);
        assert_eq!(kept(9000, Some(10)), 0..2000);
        assert_eq!(kept(9000, Some(5000)), 3001..5001);
        assert_eq!(kept(9000, Some(8999)), 7000..9000);
    }
}

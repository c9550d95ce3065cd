//! Watching a program's variables, to find the first moment at which they part from the rules.
//!
//! A probe's run is a [`trace`]. Its paths are read as [`arrays`], and those that hold the sea are known
//! by their values ([`encoding`], [`layout`], [`views`]). The run is then followed through the tree
//! ([`rounds`]) until no view shows the next move. What it does instead ([`moves`], [`branches`],
//! [`jumps`], [`totals`]) is traced back to a wrong value ([`causes`]), and both give the [`lines`] to look at.

mod analysis;
mod arrays;
mod assignments;
mod branches;
mod causes;
mod code;
mod encoding;
mod jumps;
mod layout;
mod learning;
mod lines;
mod movers;
mod moves;
mod offsets;
mod parting;
pub mod record;
mod rounds;
mod steps;
#[cfg(test)]
mod tests;
mod totals;
mod trace;
mod views;

use rayon::prelude::*;

use super::{Counterexample, Observation, Phase, Program, Runner, Step, Verdict};
use crate::game::{Cell, FishId, Heading};
use crate::language::{Mode, Source};
use crate::search::Tree;
use analysis::Analysis;
use code::Code;
pub use encoding::{Role, Subject};
use layout::Layout;
pub use parting::{Cause, Event, Parting, Slip, Stored, Unfollowed};
use record::Recording;
use rounds::Followed;
use trace::Trace;
use views::Views;

/// The longest of a hundred public solutions has 9 KB.
pub const MOST_SOURCE_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Watched {
    /// Source lines that may hold the fault, likeliest first. It may be long, or empty.
    pub lines: Vec<u32>,
    /// Statements that would give an element the value that it should have, likeliest first.
    pub assignments: Vec<Assignment>,
    /// How many moments of the search it gets right before it parts, if it is seen to part.
    pub reach: Option<usize>,
    /// Its run, for the page to step through. Empty if it could not be followed.
    pub steps: Vec<Snapshot>,
    /// The index of the step at which it parts.
    pub first_difference: Option<usize>,
    pub parting: Option<Parting>,
    /// Why there is no parting. None too in a language that has no probe.
    pub unfollowed: Option<Unfollowed>,
}

/// The program's sea just after one of its lines has changed it.
pub struct Snapshot {
    pub line: u32,
    /// The moment of the search that it stands at: a position's index, and the fish moved since its meal.
    pub position: usize,
    pub moved: usize,
    /// The fish in each cell, with its heading where the program's are understood.
    pub cells: [Option<(FishId, Option<Heading>)>; 16],
    /// Empty before the first difference, even in the middle of a swap.
    pub wrong: Vec<Cell>,
}

/// `target = value`, in the program's own words.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// It belongs just before or just after this line, or in its place.
    pub line: u32,
    pub target: String,
    pub value: String,
}

impl Watched {
    /// Whether a later branch is seen to start from a sea that was not restored.
    pub fn is_after_backtracking(&self) -> bool {
        self.parting
            .as_ref()
            .is_some_and(|parting| match &parting.cause {
                Some(Cause::Slip(slip)) => slip.is_later,
                _ => parting.event == Event::WrongStart { is_later: true },
            })
    }
}

impl From<Unfollowed> for Watched {
    fn from(reason: Unfollowed) -> Self {
        Self {
            unfollowed: Some(reason),
            ..Self::default()
        }
    }
}

/// `seen` is every run of `program` so far. `source` may be an edited version of its own, if that ends as
/// `shown` does; for any other, see [`reaches`].
pub async fn watch<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    shown: &Counterexample,
    seen: &[Observation],
) -> Result<Watched, R::Error> {
    if !source.language.has_probe() {
        return Ok(Watched::default());
    }
    if source.text.len() > MOST_SOURCE_BYTES {
        return Ok(Unfollowed::LongSource.into());
    }
    let mut boards = record::practice_boards(seen);
    boards.push(shown.attempt.seen.board);
    (program.runner).progress(Step::Begin(Phase::Watch, boards.len() as u64));
    let Some(probe) = source.probe() else {
        return Ok(Unfollowed::NoProbe.into());
    };
    let Some(Some(probe)) = program.versions(&[(&probe, Mode::Quick)]).await?.pop() else {
        return Ok(Unfollowed::NoProbe.into());
    };
    let jobs: Vec<_> = boards
        .iter()
        .map(|board| record::job(&probe, board))
        .collect();
    let runs = boards.into_iter().zip(probe.run_all(&jobs).await?);
    let recordings: Vec<_> = runs
        .map(|(board, run)| Recording::new(board, run))
        .collect();
    let (last, practice) = recordings
        .split_last()
        .expect("the counterexample is there");
    Ok(match last.outcome.repeats(&shown.attempt.seen.outcome) {
        true => analyse(source, practice, last),
        false if trace::is_cut(&last.trace) => Unfollowed::LongTrace.into(),
        false => Unfollowed::Unlike.into(),
    })
}

/// [`Watched::reach`] for several edited sources, from one build and one run of each. One that makes
/// every move rightly gets the count of its moves.
pub async fn reaches<R: Runner>(
    program: &Program<'_, R>,
    sources: &[&Source],
    shown: &Counterexample,
) -> Result<Vec<Option<usize>>, R::Error> {
    let board = shown.attempt.seen.board;
    let probes = sources.iter().enumerate();
    let probes: Vec<_> =
        (probes.filter_map(|(index, source)| Some((index, source.probe()?)))).collect();
    let wanted: Vec<_> = probes
        .iter()
        .map(|(_, probe)| (probe, Mode::Quick))
        .collect();
    let built = probes.iter().zip(program.versions(&wanted).await?);
    let job = |((index, _), probe): (&(usize, _), Option<_>)| {
        Some((*index, record::job(&probe?, &board)))
    };
    let (indices, jobs): (Vec<usize>, Vec<_>) = built.filter_map(job).unzip();
    let runs = program.run_all(&jobs).await?.into_par_iter().zip(&indices);
    let reach = |(run, &index): (_, &usize)| {
        let (code, recording) = (Code::new(sources[index]), Recording::new(board, run));
        follow(
            &code,
            &recording,
            &mut Layout::default(),
            |_, _, followed| followed.reach(),
        )
    };
    let found: Vec<usize> = runs.map(reach).collect();
    let mut reaches = vec![None; sources.len()];
    for (index, reach) in indices.iter().zip(found) {
        reaches[*index] = Some(reach);
    }
    Ok(reaches)
}

/// Learns how `source` stores the sea from `practice`, and then follows `shown`.
pub fn analyse(source: &Source, practice: &[Recording], shown: &Recording) -> Watched {
    let (code, mut layout) = (Code::new(source), Layout::default());
    for recording in practice {
        follow(&code, recording, &mut layout, |_, _, _| ());
    }
    follow(&code, shown, &mut layout, |views, layout, followed| {
        views.guess_round_lines(followed, layout);
        let analysis = Analysis {
            named: views.named(layout),
            views,
            layout,
            followed,
        };
        let verdict = shown.outcome.verdict;
        let has_ended = !verdict.is_failure() || verdict == Verdict::WrongAnswer;
        let finding = match &followed.failed {
            Some(failed) => analysis.failed_round(failed),
            None if !layout.has_movers() || !verdict.is_failure() => None,
            None => analysis.wrong_answer(shown.outcome, has_ended),
        };
        let steps = analysis.snapshots(finding.as_ref());
        let mut watched = Watched {
            first_difference: steps.iter().position(|step| !step.wrong.is_empty()),
            steps,
            lines: lines::rank(&analysis, finding.as_ref(), has_ended),
            ..Watched::from(if layout.has_movers() {
                Unfollowed::Unexplained
            } else {
                Unfollowed::NoSea
            })
        };
        if let Some(finding) = finding {
            let origins = finding.origin.iter();
            watched.assignments = origins
                .flat_map(|origin| analysis.assignments(source, origin))
                .collect();
            watched.reach = Some(followed.reach());
            (watched.parting, watched.unfollowed) = (Some(finding.parting), None);
        }
        watched
    })
}

/// Follows one run, adding to `layout` what it shows.
fn follow<T>(
    code: &Code,
    recording: &Recording,
    layout: &mut Layout,
    then: impl FnOnce(&Views<'_>, &mut Layout, &Followed) -> T,
) -> T {
    let (trace, tree) = (Trace::read(&recording.trace), Tree::new(&recording.board));
    let arrays = arrays::find(&trace);
    layout.recognise(&trace, &arrays, &tree);
    let mut views = Views::new(&trace, code, &tree, &arrays, layout);
    if let Some(first) = views.first_round(layout).filter(|_| !layout.has_movers()) {
        views.review(&first, layout);
        views = Views::new(&trace, code, &tree, &arrays, layout);
    }
    layout.totals.extend(views.totals(recording.outcome.answer));
    let followed = views.follow(layout);
    then(&views, layout, &followed)
}

//! One round: a source's likeliest edits, sifted by boards.

use super::trial::Trial;
use super::verify::{Check, Verified, Verifier};
use crate::cases::suite;
use crate::diagnose::{Observation, Program, Runner};
use crate::game::Board;
use crate::instrument::Combined;
use crate::language::{Mode, Source};
use crate::repair::rules::propose;
use crate::search::Tree;
use crate::syntax::{Code, Edit};

/// Edits tried on the counterexample before those that pass go further.
const WAVE: usize = 200;
/// Boards that the program failed, and as many that it passed, on which they go further.
const SAMPLE: usize = 12;
/// A board with fewer positions tells little, and one with more takes long.
const SAMPLE_POSITIONS: std::ops::RangeInclusive<usize> = 4..=24;
/// Edits that get through the sample and are run on the suite, in one round.
const MOST_FINALISTS: usize = 8;
/// Edits that get a build to themselves, if they are in the first waves.
const MOST_APART: usize = 2;
const APART_WITHIN: usize = 2 * WAVE;
/// Edits that are compared for how many boards they mend.
const MOST_COMPARED: usize = 48;

pub struct Round<'r, 'a, R> {
    pub program: &'r Program<'a, R>,
    pub source: &'r Source,
    /// A simple board that `source` gets wrong.
    pub failing: Board,
    /// The learner's own program's runs.
    pub seen: &'r [Observation],
    pub most_edits: usize,
    /// Then only a whole repair is of use.
    pub is_last: bool,
}

pub enum Found {
    Repair(Verified),
    /// An edited source that is right far more often, and a board that it still gets wrong.
    Progress {
        text: String,
        failing: Board,
    },
    Nothing,
}

impl<R: Runner> Round<'_, '_, R> {
    pub async fn search(&self, verifier: &mut Verifier<'_, '_, R>) -> Result<Found, R::Error> {
        let tree = self.source.parse();
        let Some(code) = self.source.code(&tree) else {
            return Ok(Found::Nothing);
        };
        let edits = propose(&code, self.most_edits);
        let (wrong, right) = (self.sample(true), self.sample(false));
        let combined = Combined::new(self.source, &code, &edits);
        let Some(mut trial) =
            Trial::new(self.program, combined, &right[..right.len().min(3)]).await?
        else {
            return Ok(Found::Nothing);
        };
        let (held, apart): (Vec<usize>, Vec<usize>) = (0..edits.len())
            .filter(|&edit| {
                trial.combined.holds(edit)
                    || trial.combined.cannot_hold(edit) && edit < APART_WITHIN
            })
            .partition(|&edit| trial.combined.holds(edit));
        // A board that one edit failed on is the likeliest to show up the next.
        let mut sieve: Vec<Board> = (0..SAMPLE)
            .flat_map(|index| [wrong.get(index), right.get(index)])
            .flatten()
            .copied()
            .collect();
        let (mut hopeful, mut nearly, mut finalists) = (Vec::new(), None, 0);
        for (index, wave) in held.chunks(WAVE).enumerate() {
            let mut left = trial.right_on(self.failing, wave).await?;
            hopeful.extend(&left);
            for &board in &sieve {
                left = trial.right_on(board, &left).await?;
            }
            // A new statement often only makes up for a slip that another edit removes.
            left.sort_by_key(|&edit| edits[edit].only_adds_statements());
            while !left.is_empty() && finalists < MOST_FINALISTS && verifier.has_tries() {
                let edit = left.remove(0);
                finalists += 1;
                // Where a build costs nothing, the real source may as well be the one to run.
                let has_build = self
                    .source
                    .language
                    .dialect
                    .is_some_and(|it| it.compiled.is_some());
                let boards = if has_build {
                    suite::boards()
                } else {
                    suite::boards().into_iter().step_by(4).collect()
                };
                let failure = match trial.first_failure(edit, &boards).await? {
                    Some(board) => board,
                    None => match verifier
                        .check(self.source.copy(code.apply(&edits[edit])))
                        .await?
                    {
                        Check::Passed(verified) => return Ok(Found::Repair(verified)),
                        Check::Failed(board) => board,
                        Check::Unsound => continue,
                    },
                };
                nearly.get_or_insert((edit, failure));
                sieve.insert(0, failure);
                left = trial.right_on(failure, &left).await?;
            }
            if index == (APART_WITHIN / WAVE).min((held.len() - 1) / WAVE) {
                let apart = apart.iter().take(MOST_APART).map(|&edit| &edits[edit]);
                if let Some(verified) = self.try_apart(&code, apart, &sieve, verifier).await? {
                    return Ok(Found::Repair(verified));
                }
            }
        }
        let best = match nearly {
            _ if self.is_last => None,
            Some(nearly) => Some(nearly),
            None => most_mending(&mut trial, hopeful, &wrong, &right).await?,
        };
        Ok(
            best.map_or(Found::Nothing, |(edit, failing)| Found::Progress {
                text: code.apply(&edits[edit]),
                failing,
            }),
        )
    }

    /// Boards that the learner's program failed, or passed, those of a telling size first.
    fn sample(&self, failed: bool) -> Vec<Board> {
        let mut boards: Vec<Board> = (self.seen.iter())
            .filter(|it| it.failed() == failed && it.board != self.failing)
            .map(|it| it.board)
            .collect();
        // The earliest are the suite's, and unlike each other. The latest are the counterexample's neighbours.
        boards.sort_by_cached_key(|board| {
            !SAMPLE_POSITIONS.contains(&Tree::new(board).positions().len())
        });
        boards.truncate(SAMPLE);
        boards
    }

    async fn try_apart<'t>(
        &self,
        code: &Code<'t>,
        edits: impl Iterator<Item = &'t Edit<'t>>,
        sieve: &[Board],
        verifier: &mut Verifier<'_, '_, R>,
    ) -> Result<Option<Verified>, R::Error> {
        let sources: Vec<Source> = edits
            .map(|edit| self.source.copy(code.apply(edit)))
            .collect();
        let wanted: Vec<_> = sources.iter().map(|source| (source, Mode::Quick)).collect();
        let versions = self.program.versions(&wanted).await?;
        for (source, version) in sources.into_iter().zip(versions) {
            let Some(version) = version else { continue };
            let boards = [&[self.failing], sieve].concat();
            if super::verify::run(&version, &boards, Program::job)
                .await?
                .is_ok()
                && verifier.has_tries()
                && let Check::Passed(verified) = verifier.check(source).await?
            {
                return Ok(Some(verified));
            }
        }
        Ok(None)
    }
}

/// The edit that gets the most of the sample right, if that is clearly more than with no edit, and
/// the simplest board that it gets wrong. Each edit has got the counterexample right.
async fn most_mending<R: Runner>(
    trial: &mut Trial<'_, '_, '_, R>,
    mut edits: Vec<usize>,
    wrong: &[Board],
    right: &[Board],
) -> Result<Option<(usize, Board)>, R::Error> {
    for &board in right.iter().take(2) {
        edits = trial.right_on(board, &edits).await?;
    }
    let mut scores: Vec<(usize, Vec<Board>)> =
        edits.iter().map(|&edit| (edit, Vec::new())).collect();
    for (index, &board) in wrong.iter().chain(right).enumerate() {
        // Fewer and fewer go on, the likelier of two equals first.
        scores.sort_by_key(|(edit, failures)| (failures.len(), *edit));
        scores.truncate((4 * MOST_COMPARED / (index + 1)).max(1));
        let edits: Vec<usize> = scores.iter().map(|(edit, _)| *edit).collect();
        let passed = trial.right_on(board, &edits).await?;
        for (_, failures) in scores.iter_mut().filter(|(edit, _)| !passed.contains(edit)) {
            failures.push(board);
        }
    }
    let best = scores
        .into_iter()
        .min_by_key(|(edit, failures)| (failures.len(), *edit));
    let best = best.filter(|(_, failures)| 6 * failures.len() <= 5 * wrong.len());
    Ok(best.and_then(|(edit, failures)| {
        let simplest = failures
            .into_iter()
            .min_by_key(|board| Tree::new(board).positions().len());
        Some((edit, simplest?))
    }))
}

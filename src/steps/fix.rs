//! The way from another version to steps.

use std::rc::Rc;

use super::align::{Alignment, Chosen, Way};
use super::explain::Explainer;
use super::reduce::reduce;
use super::trial::{Trials, Tried};
use super::verify::{Rejection, verify};
use super::{Step, Verified};
use crate::blame::Diagnosis;
use crate::execution::{Program, Runner};
use crate::game::Board;
use crate::instrument::Budget;
use crate::language::Source;

/// A version that keeps less of the learner's code than this, or whose needed changes do, is another program.
const LEAST_KEPT: f32 = 0.4;
const LEAST_KEPT_BY_FIX: f32 = 0.55;
/// Each time that the fewest changes fail the verification, they are sought again with what that showed.
const MOST_VERIFIED: usize = 4;

/// A program that is not accepted.
pub struct Case<'a, 'p, R> {
    /// Versions are run as this is.
    pub program: &'a Program<'p, R>,
    pub own: &'a Source,
    pub tried: Tried,
    pub diagnosis: Option<&'a Rc<Diagnosis>>,
    /// Boards that it or a version of it has failed on.
    pub failed: &'a [Board],
    pub budget: &'a Budget,
    /// The other version comes of edits that each mended something, so there is little to drop.
    pub is_searched: bool,
}

pub struct Fix {
    pub steps: Vec<Step>,
    pub verified: Verified,
    /// The statements that the other version changes, and how many of those the steps do.
    pub changes: usize,
    pub needed: usize,
    /// Each change was seen to be needed.
    pub is_least: bool,
}

pub enum NoFix {
    /// The other version is not the learner's program changed.
    IsUnlike,
    Fails(Board),
    Unsound,
}

/// The statements that another version changes, apart from names, comments and layout.
pub fn count_changes(own: &Source, other: &Source) -> usize {
    let found = Way::ALL
        .into_iter()
        .find_map(|way| Alignment::new(own, other, way));
    found.map_or(0, |it| it.statements(&it.all()))
}

/// `other` has been right on some boards.
pub async fn whole<R: Runner>(
    case: &Case<'_, '_, R>,
    other: &Source,
) -> Result<Result<Fix, NoFix>, R::Error> {
    let (mut trials, mut failure) = (Trials::new(case, other), None);
    for alignment in Way::ALL
        .into_iter()
        .filter_map(|way| Alignment::new(case.own, other, way))
    {
        let all = alignment.all();
        if alignment.share_kept(&all) < LEAST_KEPT {
            break;
        }
        let Some(text) = alignment.text(&all) else {
            continue;
        };
        // With nothing to drop, the verification is trial enough.
        if all.len() > 1 || text != other.text {
            match trials.one(&text).await? {
                Tried::Passes => trials.must_be_quiet = true,
                Tried::IsNoisy => {}
                Tried::Fails(seen) => {
                    failure = Some(NoFix::Fails(seen.board));
                    continue;
                }
                Tried::NotBuilt => continue,
            }
        }
        return least_verified(&alignment, &mut trials).await;
    }
    Ok(Err(failure.unwrap_or(NoFix::IsUnlike)))
}

async fn least_verified<R: Runner>(
    alignment: &Alignment<'_>,
    trials: &mut Trials<'_, '_, R>,
) -> Result<Result<Fix, NoFix>, R::Error> {
    let (case, all) = (trials.case, alignment.all());
    let changes = alignment.statements(&all);
    for round in 1.. {
        let is_last = round == if case.is_searched { 2 } else { MOST_VERIFIED };
        let chosen = if is_last {
            all.clone()
        } else {
            reduce(alignment, all.clone(), trials).await?
        };
        if alignment.share_kept(&chosen) < LEAST_KEPT_BY_FIX {
            break;
        }
        let is_least = !is_last && !trials.are_spent();
        let source = trials.source(alignment.text(&chosen).expect("it has been tried"));
        match verify(case.program, &source, case.failed, case.budget).await? {
            // A print that seldom runs was taken for one that never does.
            Ok(it) if it.noisy_on.is_some() && trials.must_be_quiet && chosen != all => {
                trials.tighten(it.noisy_on)
            }
            Ok(verified) => {
                return Ok(Ok(Fix {
                    steps: explained(alignment, &chosen, trials, None).await?,
                    verified,
                    changes,
                    needed: alignment.statements(&chosen),
                    is_least,
                }));
            }
            Err(Rejection::Fails(board)) if chosen == all => return Ok(Err(NoFix::Fails(board))),
            Err(Rejection::Unsound) if chosen == all => return Ok(Err(NoFix::Unsound)),
            Err(Rejection::Fails(board)) => trials.tighten(Some(board)),
            Err(Rejection::Unsound) => trials.tighten(None),
        }
    }
    Ok(Err(NoFix::IsUnlike))
}

/// Of a version that is better and still wrong, as `rest` shows.
pub async fn partial<R: Runner>(
    case: &Case<'_, '_, R>,
    other: &Source,
    rest: &Diagnosis,
) -> Result<Vec<Step>, R::Error> {
    let mut alignments = Way::ALL
        .into_iter()
        .filter_map(|way| Alignment::new(case.own, other, way));
    match alignments.find(|it| it.text(&it.all()).is_some()) {
        Some(it) => explained(&it, &it.all(), &mut Trials::new(case, other), Some(rest)).await,
        None => Ok(Vec::new()),
    }
}

async fn explained<R: Runner>(
    alignment: &Alignment<'_>,
    chosen: &Chosen,
    trials: &mut Trials<'_, '_, R>,
    rest: Option<&Diagnosis>,
) -> Result<Vec<Step>, R::Error> {
    let explainer = Explainer {
        alignment,
        chosen,
        trials,
        rest,
    };
    explainer.steps().await
}

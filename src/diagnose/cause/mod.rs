//! After a failure: what is wrong, and the simplest board that shows it, from outcomes alone.
//!
//! All of it shares one budget of runs. The boards are chosen from seeded pools and from the
//! outcomes so far, so a steady program gets the same report on every machine.

mod clues;
mod experiments;
mod findings;
mod naming;
mod pool;
mod probes;
mod shape;
mod shrink;
#[cfg(test)]
mod tests;

use super::plain::Plain;
use crate::execution::{Attempt, Observation, Outcome, Program, Runner};
use crate::mistakes::Mistake;
use experiments::Experiments;
pub use findings::{Finding, Tally};
pub use naming::Naming;
use pool::Pool;
pub use shape::Kind;

pub const DEFAULT_BUDGET: usize = 150;

pub struct Found {
    pub cause: Cause,
    pub simplest: Attempt,
    /// Since the first failure.
    pub runs: usize,
    /// Every board tried, the suite's included.
    pub seen: Vec<Observation>,
    /// Every run of all ended in the same way.
    pub is_always_alike: bool,
    /// A fresh process has contradicted a warm run, so nothing is concluded from them.
    pub was_misled: bool,
}

pub enum Cause {
    /// It has nothing to do with the rules.
    Plain(Plain),
    Named(Naming),
    Narrowed {
        /// What the probes show, which may be nothing.
        findings: Vec<Finding>,
        /// The simplest model that fits every run, but that the budget was too small to prove. Empty
        /// if every model is ruled out.
        unproven: Vec<&'static Mistake>,
        boards: usize,
    },
    /// One board gave both of these.
    Unsteady(Outcome, Outcome),
    /// There was no budget, or the runs cannot be trusted.
    NotSought,
}

/// What is looked for, and with how many runs.
#[derive(Clone, Copy, Default)]
pub struct Seeking {
    pub budget: usize,
    /// A simpler failure may take the first one's place.
    pub may_shrink: bool,
    /// The kinds of board that it fails on are probed.
    pub wants_patterns: bool,
}

/// `first` is among the failures `seen`.
pub async fn find<R: Runner>(
    program: &Program<'_, R>,
    seen: &[Observation],
    first: Attempt,
    seeking: Seeking,
) -> Result<Found, R::Error> {
    let mut experiments = Experiments::new(program, seen, first, seeking);
    let cause = match seeking.budget {
        0 => Cause::NotSought,
        _ => seek(&mut experiments, seeking).await?,
    };
    let records = experiments.records();
    Ok(Found {
        cause,
        is_always_alike: findings::are_alike(records),
        seen: records.iter().map(|record| record.seen).collect(),
        runs: experiments.runs(),
        was_misled: experiments.was_misled(),
        simplest: experiments.into_simplest(),
    })
}

async fn seek<R: Runner>(
    experiments: &mut Experiments<'_, R>,
    seeking: Seeking,
) -> Result<Cause, R::Error> {
    if let Some((first, second)) = experiments.repeat_simplest().await? {
        return Ok(Cause::Unsteady(first, second));
    }
    let pool = Pool::get();
    let model = naming::find_model(experiments, pool).await?;
    if model.is_none() && seeking.wants_patterns {
        probes::run(experiments, pool).await?;
    }
    // The catalogue's own simplest board for one mistake has been run, and is hard to better.
    let is_settled = model
        .as_ref()
        .is_some_and(|model| model.mistakes.len() == 1);
    if !is_settled && seeking.may_shrink {
        shrink::run(experiments, pool).await?;
    }
    if let Some((first, second)) = experiments.repeat_simplest().await? {
        return Ok(Cause::Unsteady(first, second));
    }
    if experiments.was_misled() {
        return Ok(Cause::NotSought);
    }
    let shown = experiments.simplest().seen.board;
    let naming = model.and_then(|model| model.proven_by(experiments.records(), &shown));
    let records = experiments.records();
    let narrowed = || Cause::Narrowed {
        findings: if seeking.wants_patterns {
            findings::draw(records)
        } else {
            Vec::new()
        },
        unproven: naming::simplest_fit(records),
        boards: records.len(),
    };
    Ok(naming.map_or_else(narrowed, Cause::Named))
}

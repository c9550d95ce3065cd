//! After a failure: what is wrong, and the simplest board that shows it.
//!
//! All of it shares one budget of runs. The boards are chosen from seeded pools and from the
//! outcomes so far, so a steady program gets the same report on every machine.

mod clues;
mod findings;
mod lab;
mod naming;
mod pool;
mod probes;
mod shape;
mod shrink;
#[cfg(test)]
mod tests;

use super::{Failure, Outcome, Program, Trial, Trouble};
use crate::cases::Complexity;
use crate::search::Tree;
pub use findings::{Finding, Tally};
use lab::Lab;
pub use naming::Naming;
use pool::Pool;
pub use shape::Kind;

pub const DEFAULT_BUDGET: usize = 150;

pub struct Inquiry {
    /// The simplest failure seen.
    pub failure: Failure,
    /// Of the board that failed first.
    pub first: Complexity,
    pub diagnosis: Diagnosis,
    /// Since the first failure.
    pub runs: usize,
    /// Every run of all ended in the same way.
    pub is_always_alike: bool,
}

pub enum Diagnosis {
    Named(Naming),
    /// What the probes show, which may be nothing.
    Narrowed(Vec<Finding>),
    /// One board gave both of these.
    Unsteady(Outcome, Outcome),
    /// There was no budget.
    NotSought,
}

impl Inquiry {
    /// `progress` is told how much of the budget is spent.
    pub fn hold(
        program: &dyn Program,
        trial: &Trial,
        failure: &Failure,
        budget: usize,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Self, Trouble> {
        let mut lab = Lab::new(program, &trial.seen, failure.clone(), budget, progress);
        let diagnosis = if budget == 0 {
            Diagnosis::NotSought
        } else {
            diagnose(&mut lab)?
        };
        let first = Complexity::of(&Tree::new(&failure.seen.board));
        let is_always_alike = findings::are_alike(lab.records());
        Ok(Self {
            first,
            diagnosis,
            is_always_alike,
            runs: lab.runs(),
            failure: lab.into_simplest(),
        })
    }
}

fn diagnose(lab: &mut Lab<'_>) -> Result<Diagnosis, Trouble> {
    if let Some((first, second)) = lab.repeat_simplest()? {
        return Ok(Diagnosis::Unsteady(first, second));
    }
    let pool = Pool::get();
    let suspect = naming::find_suspect(lab, pool)?;
    if suspect.is_none() {
        probes::run(lab, pool)?;
    }
    // The catalogue's own simplest board for one mistake has been run, and is hard to better.
    let is_settled = suspect
        .as_ref()
        .is_some_and(|suspect| suspect.mistakes.len() == 1);
    if !is_settled {
        shrink::run(lab, pool)?;
    }
    if let Some((first, second)) = lab.repeat_simplest()? {
        return Ok(Diagnosis::Unsteady(first, second));
    }
    Ok(
        match suspect.and_then(|suspect| suspect.proven_by(lab.records())) {
            Some(naming) => Diagnosis::Named(naming),
            None => Diagnosis::Narrowed(findings::draw(lab.records())),
        },
    )
}

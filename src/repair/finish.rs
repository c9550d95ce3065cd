//! From the search's texts to steps, and the boards that verifying them has turned up.

use std::rc::Rc;
use std::time::Duration;

use super::rules;
use super::version::Version;
use crate::blame::{Diagnosis, boards};
use crate::execution::{Observation, Program, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion};
use crate::language::{Message, Source};
use crate::steps::{self, Fix, Mending, NoFix};

const MOST_VERIFIED: usize = 4;
const MOST_FAILED: usize = 8;

/// A program that has failed.
pub struct Case<'a, 'p, R> {
    pub program: &'a Program<'p, R>,
    pub source: &'a Source,
    pub seen: Observation,
    pub diagnosis: Rc<Diagnosis>,
    /// What an exception, a sanitizer or the compiler says of a line.
    pub messages: &'a [Message],
    /// For trying edits. What is found is verified beyond that.
    pub time: Duration,
}

pub struct Finisher<'s, 'p, R> {
    pub case: &'s Case<'s, 'p, R>,
    pub expansion: &'s Expansion<'s>,
    /// Boards that some version has failed on.
    pub failed: Vec<Board>,
    pub fix: Option<Fix>,
    verified: usize,
    budget: Budget,
}

/// The same program with its debug prints taken out, if it has any.
pub fn without_prints(source: &Source) -> Option<Source> {
    let expansion = Expansion::new(source)?;
    let tree = (expansion.probe.parse)(&expansion.source);
    let code = expansion.source.code(&tree)?;
    Some(expansion.restore(&code.apply(&rules::deleting_prints(&code)?)))
}

impl<'s, 'p, R: Runner> Finisher<'s, 'p, R> {
    pub fn new(case: &'s Case<'s, 'p, R>, expansion: &'s Expansion<'s>) -> Self {
        let hunts = &case.diagnosis.hunts;
        let failed = &hunts[..hunts.len() - boards::after(&[]).len()];
        Self {
            case,
            expansion,
            failed: failed.iter().map(|it| it.board).collect(),
            fix: None,
            verified: 0,
            budget: Budget::default(),
        }
    }

    /// Makes the fix of a text that has been right on every board so far, if it is verified.
    pub async fn finish(&mut self, text: &str) -> Result<(), R::Error> {
        if self.fix.is_some() || self.verified == MOST_VERIFIED {
            return Ok(());
        }
        self.verified += 1;
        let (noisy, mut failure) = (self.expansion.restore(text), None);
        for source in without_prints(&noisy).into_iter().chain([noisy]) {
            match steps::whole(&self.for_steps(), &source).await? {
                Ok(fix) => {
                    self.fix = Some(fix);
                    return Ok(());
                }
                Err(NoFix::Fails(board)) => failure = Some(board),
                Err(_) => failure = None,
            }
        }
        failure.into_iter().for_each(|it| self.note_failure(it));
        Ok(())
    }

    /// The whole fix, or else the steps to the version that was `proved`.
    pub async fn mending(self, proved: &Version, is_cut_short: bool) -> Result<Mending, R::Error> {
        if let Some(fix) = self.fix {
            return Ok(fix.into());
        }
        let mut mending = Mending {
            is_cut_short,
            ..Mending::default()
        };
        if proved.edits > 0 {
            let better = self.expansion.restore(&proved.text);
            mending.steps = steps::partial(&self.for_steps(), &better, &proved.diagnosis).await?;
            mending.rest = Some(proved.diagnosis.clone());
        }
        Ok(mending)
    }

    fn for_steps(&self) -> steps::Case<'_, 'p, R> {
        steps::Case {
            program: self.case.program,
            own: self.case.source,
            tried: steps::Tried::Fails(self.case.seen),
            diagnosis: Some(&self.case.diagnosis),
            failed: &self.failed,
            budget: &self.budget,
            is_searched: true,
        }
    }

    pub fn note_failure(&mut self, board: Board) {
        if !self.failed.contains(&board) && self.failed.len() < MOST_FAILED {
            self.failed.push(board);
        }
    }
}

//! From a source or a command to all that there is to say about it.

use std::ffi::OsString;

use super::inquiry::{Diagnosis, Inquiry};
use super::launch::Launcher;
use super::platform::Scratch;
use super::source::{Source, build};
use super::{Failure, Limits, Plan, Run, Trial, Trouble, Verdict, Warning};

pub enum Entrant {
    Source(Source),
    Command(Vec<OsString>),
}

/// What is going on, with how much of it is done.
#[derive(Clone, Copy)]
pub enum Step {
    Trying(u64),
    Examining(u64),
}

pub struct Judgement {
    pub stage: Stage,
    pub warnings: Vec<Warning>,
}

pub enum Stage {
    /// The compiler's run.
    Unbuilt(Run),
    /// Every last number was right.
    Tried(Trial),
    Examined(Trial, Box<Inquiry>),
}

impl Judgement {
    /// When it returns, no process and no file is left.
    pub fn pass(
        entrant: &Entrant,
        plan: Plan,
        limits: Limits,
        progress: &(dyn Fn(Step) + Sync),
    ) -> Result<Self, Trouble> {
        let scratch = Scratch::new()?;
        let (launcher, mut warnings) = match entrant {
            Entrant::Command(words) => (Launcher::of_command(&scratch, words, limits)?, Vec::new()),
            Entrant::Source(source) => {
                let build = build(source, scratch.path(), &limits)?;
                match build.result {
                    Ok(built) => (Launcher::of_build(&scratch, built, limits)?, build.warnings),
                    Err(compiler) => {
                        return Ok(Self {
                            stage: Stage::Unbuilt(compiler),
                            warnings: build.warnings,
                        });
                    }
                }
            }
        };
        warnings.extend(launcher.needed_files()?.into_iter().map(Warning::ReadsFile));

        let trial = Trial::hold(&launcher, plan, |done| progress(Step::Trying(done)))?;
        let Some(failure) = trial
            .failure
            .as_ref()
            .filter(|failure| failure.seen.failed())
        else {
            return Ok(Self {
                stage: Stage::Tried(trial),
                warnings,
            });
        };
        let inquiry = Inquiry::hold(&launcher, &trial, failure, plan.budget, &|done| {
            progress(Step::Examining(done))
        })?;
        if let Diagnosis::Unsteady(first, second) = inquiry.diagnosis {
            warnings.push(Warning::Unsteady(first, second));
        }
        // A program whose outcome varies is getting its boards, whatever paths it mentions.
        if let Entrant::Source(source) = entrant
            && inquiry.is_always_alike
        {
            warnings.extend(source.outside_files().into_iter().map(Warning::OutsidePath));
        }
        Ok(Self {
            stage: Stage::Examined(trial, Box::new(inquiry)),
            warnings,
        })
    }

    /// The run to show.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.stage {
            Stage::Unbuilt(_) => None,
            Stage::Tried(trial) => trial.failure.as_ref(),
            Stage::Examined(_, inquiry) => Some(&inquiry.failure),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.stage, self.failure()) {
            (Stage::Unbuilt(_), _) => Verdict::CompileError,
            (_, Some(failure)) => failure.seen.outcome.verdict,
            (_, None) => Verdict::Accepted,
        }
    }

    /// Those that the verdict rests on.
    pub fn runs(&self) -> usize {
        match &self.stage {
            Stage::Unbuilt(_) => 0,
            Stage::Tried(trial) => trial.seen.len(),
            Stage::Examined(trial, inquiry) => trial.seen.len() + inquiry.runs,
        }
    }
}

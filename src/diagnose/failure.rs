//! From a failing board to stages, lines and steps. The verdict is settled, and nothing here changes it.

use std::rc::Rc;
use std::time::Duration;

use super::Counterexample;
use super::cause::{Cause, Found};
use super::plain::Plain;
use super::undefined::{self, Undefined};
use super::{caught, pointer_size};
use crate::blame::{
    Broken, Diagnosis, Difference, Snapshot, Stage, Stages, Status, Trying, Unwatched, boards,
};
use crate::execution::{Observation, Phase, Program, Progress, Runner};
use crate::game::Board;
use crate::instrument::Budget;
use crate::language::{Crash, Message, Source};
use crate::mistakes::{Group, Mistake};
use crate::repair;
use crate::search::Tree;
use crate::steps::{self, Mending, Step, Tried, Verified};

/// The failing boards that are watched beside the one shown. Each makes every good edit cost a run more.
const MOST_FAILED: usize = 2;
const MOST_STATES: usize = 16;
/// More would be no help.
pub const MOST_LINES: usize = 5;

pub struct Failure {
    /// The simplest found.
    pub counterexample: Counterexample,
    pub cause: Cause,
    /// What it dies of on that board.
    pub exception: Option<Message>,
    pub undefined: Option<Undefined>,
    /// Those that the rest of the report does not already give.
    pub compiler_warnings: Vec<Message>,
    pub diagnosis: Result<Rc<Diagnosis>, Unwatched>,
    /// The same, even of a copy that is too unlike the program to tell of. A search can still go by it.
    searched: Result<Rc<Diagnosis>, Unwatched>,
    pub mending: Rc<Mending>,
}

/// Why a line is worth looking at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// A step changes it.
    Step,
    /// An exception, a sanitizer or a plain cause is about it.
    Tool,
    /// It is a line of a broken rule.
    Rule,
    Warned,
}

pub struct Examined<'a, R> {
    pub program: &'a Program<'a, R>,
    pub source: Option<&'a Source>,
    pub compiler_warnings: &'a [Message],
    pub budget: &'a Budget,
}

impl<R: Runner> Examined<'_, R> {
    /// All that is known with no search. Unless it `goes_on`, it runs nothing more.
    pub async fn failure(&self, found: Found, goes_on: bool) -> Result<Failure, R::Error> {
        let mut failure = Failure {
            counterexample: Counterexample::new(found.simplest),
            cause: found.cause,
            exception: None,
            undefined: None,
            compiler_warnings: Vec::new(),
            diagnosis: Err(Unwatched::NotTried),
            searched: Err(Unwatched::NotTried),
            mending: Rc::default(),
        };
        let (program, attempt) = (self.program, &failure.counterexample.attempt);
        if let Some(source) = self.source {
            failure.exception =
                caught::explain(program, source, attempt, &mut failure.cause, goes_on).await?;
            if goes_on {
                pointer_size::explain(program, source, attempt, &mut failure.cause).await?;
                failure.undefined =
                    undefined::find(program, source, self.compiler_warnings, attempt).await?;
                self.watch(&mut failure, source, &found.seen).await?;
            }
            let is_news =
                |warning: &&Message| failure.messages().all(|known| known.line != warning.line);
            failure.compiler_warnings = self
                .compiler_warnings
                .iter()
                .filter(is_news)
                .cloned()
                .collect();
        }
        // What its variables do says more than its prints, and is surer.
        if !failure.is_followed() {
            failure.counterexample.compare_prints();
        }
        failure.drop_doubtful_name();
        Ok(failure)
    }

    async fn watch(
        &self,
        failure: &mut Failure,
        source: &Source,
        seen: &[Observation],
    ) -> Result<(), R::Error> {
        let shown = failure.counterexample.attempt.seen;
        let others = seen
            .iter()
            .filter(|it| it.failed() && it.board != shown.board)
            .map(|it| it.board);
        let others =
            others.filter(|board| (2..=MOST_STATES).contains(&Tree::new(board).positions().len()));
        let boards = boards::after(&Vec::from_iter(
            [shown.board].into_iter().chain(others.take(MOST_FAILED)),
        ));
        (self.program.runner).progress(Progress::Begin(Phase::Watch, boards.len() as u64 + 4));
        let throws = matches!(failure.cause, Cause::Plain(Plain::Thrown { .. }));
        let watched = Diagnosis::of_source(
            self.program,
            source,
            Trying {
                boards: &boards,
                throws,
            },
            self.budget,
        )
        .await?;
        failure.searched = watched.map(Rc::new);
        failure.diagnosis = failure
            .searched
            .clone()
            .and_then(|it| match it.hunts[0].outcome {
                // Where behaviour is undefined, the copy's run is as much the program's as any other.
                Some(outcome)
                    if !outcome.repeats(&shown.outcome)
                        && (failure.undefined.is_none() || it.broken.is_empty()) =>
                {
                    Err(Unwatched::Unlike)
                }
                // What was not seen may only have been missed.
                _ if it.is_partial && (!it.layout.has_rounds() || it.is_unfinished()) => {
                    Err(Unwatched::NotBuilt)
                }
                _ => Ok(it),
            });
        Ok(())
    }

    /// For a program that is right, and prints more than the answer on this board.
    pub async fn quieten(&self, board: Board) -> Result<Option<Mending>, R::Error> {
        let Some((own, quiet)) = self
            .source
            .and_then(|it| Some((it, repair::without_prints(it)?)))
        else {
            return Ok(None);
        };
        let case = steps::Case {
            is_searched: false,
            program: self.program,
            own,
            tried: Tried::IsNoisy,
            diagnosis: None,
            failed: &[board],
            budget: self.budget,
        };
        let fix = steps::whole(&case, &quiet).await?.ok();
        Ok(fix
            .filter(|it| it.verified.noisy_on.is_none())
            .map(Mending::from))
    }

    pub async fn mend(&self, failure: &mut Failure, time: Duration) -> Result<(), R::Error> {
        let diagnosis = failure.searched.clone().ok();
        if let Some((source, diagnosis)) = self.source.zip(diagnosis) {
            let messages = Vec::from_iter(
                failure
                    .messages()
                    .chain(&failure.compiler_warnings)
                    .cloned(),
            );
            let case = repair::Case {
                program: self.program,
                source,
                seen: failure.counterexample.attempt.seen,
                diagnosis,
                messages: &messages,
                time,
            };
            let mut mending = repair::mend(case).await?;
            // A copy that is unlike the program proves no step. Only a whole fix is verified without it.
            if failure.diagnosis.is_err() && mending.fix().is_none() {
                (mending.steps, mending.rest) = (Vec::new(), None);
            }
            failure.set_mending(Rc::new(mending));
        }
        Ok(())
    }
}

impl Failure {
    pub(super) fn set_mending(&mut self, mending: Rc<Mending>) {
        self.mending = mending;
        self.drop_doubtful_name();
    }

    fn messages(&self) -> impl Iterator<Item = &Message> {
        (self.exception.iter()).chain(self.undefined.iter().filter_map(Undefined::message))
    }

    pub fn crash(&self) -> Option<Crash> {
        self.messages().find_map(Message::crash)
    }

    /// Its fish were seen to move, or not to be written yet.
    pub fn is_followed(&self) -> bool {
        (self.diagnosis.as_ref()).is_ok_and(|it| it.layout.has_rounds() || it.is_unfinished())
    }

    /// None where the program was not watched.
    pub fn broken(&self) -> Option<&[Broken]> {
        self.diagnosis.as_ref().ok().map(|it| &it.broken[..])
    }

    /// Before any search.
    pub fn stages_seen(&self) -> Option<Stages> {
        self.diagnosis.as_ref().ok().map(|it| it.stages)
    }

    /// As they were seen, with what the steps prove. None where neither says anything.
    pub fn stages(&self) -> Option<Stages> {
        // Undefined behaviour makes the copy differ, but what its steps mend is the program's too.
        let seen = self
            .stages_seen()
            .or(self.fix().map(|_| Stages::default()))?;
        let steps = Vec::from_iter(self.mending.steps.iter().map(|step| step.stage));
        Some(seen.with_steps(&steps, self.fix().is_some()))
    }

    /// The first on the counterexample, and the rule that it breaks.
    pub fn difference(&self) -> Option<(&Difference, &Broken)> {
        let diagnosis = self.diagnosis.as_ref().ok()?;
        let (difference, rule) = diagnosis.difference.as_ref()?;
        Some((difference, &diagnosis.broken[*rule]))
    }

    /// The line that was seen to write the first difference's wrong value.
    pub fn line_written(&self) -> Option<u32> {
        self.difference()?.0.value.as_ref()?.line
    }

    /// A name that fits the outcomes gives way to what was seen inside the program.
    fn drop_doubtful_name(&mut self) {
        let stages = self.stages().unwrap_or_default();
        let may_be = |mistake: &&Mistake| {
            stages_of(mistake)
                .iter()
                .any(|&stage| stages[stage] != Status::Right)
        };
        if let Cause::Named(naming) = &self.cause
            && (self.is_unfinished() || !naming.mistakes.iter().all(may_be))
        {
            self.cause = Cause::Narrowed {
                findings: Vec::new(),
                unproven: Vec::new(),
                boards: naming.boards,
            };
        }
    }

    /// A part of the search is not written yet.
    pub fn is_unfinished(&self) -> bool {
        self.diagnosis.as_ref().is_ok_and(|it| it.is_unfinished())
    }

    /// The same, and nothing before it is wrong.
    pub fn is_draft(&self) -> bool {
        self.diagnosis.as_ref().is_ok_and(|it| it.is_draft())
    }

    /// The first stage that is known to be wrong or missing.
    pub fn stage(&self) -> Option<Stage> {
        let seen = self.stages().and_then(|stages| stages.first_bad());
        seen.or(match &self.cause {
            Cause::Plain(cause) => cause.stage(),
            _ => None,
        })
    }

    /// The first step that mends a rule of this fact.
    pub fn step_for(&self, rule: &Broken) -> Option<&Step> {
        let mut steps = self.mending.steps.iter();
        steps.find(|step| step.mends.as_ref().is_some_and(|it| it.fact == rule.fact))
    }

    /// The last step, if the steps are a whole fix.
    pub fn fix(&self) -> Option<(&Step, Verified)> {
        self.mending.fix()
    }

    /// Its run on the counterexample, for the page to step through.
    pub fn snapshots(&self) -> &[Snapshot] {
        self.diagnosis.as_ref().map_or(&[], |it| &it.snapshots)
    }

    /// The lines to look at, likeliest first. Beside a whole fix, only the surest others are worth a look.
    pub fn lines(&self) -> Vec<(u32, Reason)> {
        let changed = self
            .mending
            .steps
            .iter()
            .flat_map(|step| &step.lines)
            .map(|&line| (line, Reason::Step));
        let plain = match &self.cause {
            Cause::Plain(cause) => cause.lines(),
            _ => Vec::new(),
        };
        let told = plain
            .into_iter()
            .chain(self.messages().map(|message| message.line))
            .map(|line| (line, Reason::Tool));
        // The likeliest line of each rule that no step mends, and then the next of each.
        let open = self.broken().unwrap_or_default().iter();
        let open = Vec::from_iter(
            open.filter(|rule| self.fix().is_none() && self.step_for(rule).is_none()),
        );
        let ruled = (0..MOST_LINES)
            .flat_map(|rank| open.iter().filter_map(move |rule| rule.lines.get(rank)));
        let ruled = ruled.map(|&line| (line, Reason::Rule));
        let warned = self
            .compiler_warnings
            .iter()
            .map(|warning| (warning.line, Reason::Warned));
        let others = warned.filter(|_| self.mending.steps.is_empty());
        let mut lines: Vec<(u32, Reason)> = Vec::new();
        for (line, reason) in changed.chain(told).chain(ruled).chain(others) {
            if lines.iter().all(|&(known, _)| known != line) && lines.len() < MOST_LINES {
                lines.push((line, reason));
            }
        }
        lines
    }
}

/// The stages in which a mistake may lie.
fn stages_of(mistake: &Mistake) -> &'static [Stage] {
    let (group, _) = Mistake::by_group()
        .find(|(_, all)| all.iter().any(|it| it.id == mistake.id))
        .expect("each is in one");
    match group {
        Group::Headings => &[Stage::Input, Stage::FishMoves, Stage::Jumps],
        Group::Fish => &[Stage::FishMoves],
        Group::Shark => &[Stage::Jumps],
        Group::Backtracking => &[Stage::Branches],
        Group::Scoring => &[Stage::Total, Stage::Output],
    }
}

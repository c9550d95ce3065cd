//! From a failing board to stages, lines and steps. The verdict is settled, and nothing here changes it.

use super::Counterexample;
use super::cause::{Cause, Finding, Found};
use super::undefined::{self, Undefined};
use super::{caught, pointer_size};
use crate::execution::{Program, Runner};
use crate::language::{Message, Source};
use crate::mistakes::{Group, Mistake};
use crate::observe::{Difference, Event, Snapshot, Stage, Stages, Status};
use crate::repair::{self, Mending, Observed, Step, Unobserved};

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
    pub mending: Mending,
    /// None where the program was not watched.
    pub stages: Option<Stages>,
    /// The first on the counterexample, unless the fix shows it to be harmless.
    pub difference: Option<Difference>,
}

/// Why a line is worth looking at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// A step changes it.
    Step,
    /// An exception, a sanitizer or a plain cause is about it.
    Tool,
    /// It was seen to write a wrong value.
    Writes,
    /// An edit to it makes the run keep the rules for longer.
    Helps,
    Warned,
}

pub struct Examined<'a, R> {
    pub program: &'a Program<'a, R>,
    pub source: Option<&'a Source>,
    pub compiler_warnings: &'a [Message],
}

impl<R: Runner> Examined<'_, R> {
    /// Unless it `goes_on`, it runs nothing more.
    pub async fn failure(&self, found: Found, goes_on: bool) -> Result<Failure, R::Error> {
        let mut failure = Failure {
            counterexample: Counterexample::new(found.simplest),
            cause: found.cause,
            exception: None,
            undefined: None,
            compiler_warnings: Vec::new(),
            mending: Unobserved::NotTried.into(),
            stages: None,
            difference: None,
        };
        let Some(source) = self.source else {
            return Ok(failure);
        };
        let (program, attempt) = (self.program, &failure.counterexample.attempt);
        failure.exception =
            caught::explain(program, source, attempt, &mut failure.cause, goes_on).await?;
        if goes_on {
            pointer_size::explain(program, source, attempt, &mut failure.cause).await?;
            failure.undefined =
                undefined::find(program, source, self.compiler_warnings, attempt).await?;
        }
        let mut messages: Vec<Message> = failure.messages().cloned().collect();
        let is_news = |warning: &&Message| messages.iter().all(|known| known.line != warning.line);
        failure.compiler_warnings = self
            .compiler_warnings
            .iter()
            .filter(is_news)
            .cloned()
            .collect();
        messages.extend(failure.compiler_warnings.iter().cloned());
        if goes_on {
            let shown = (attempt.seen.board, attempt.seen.outcome);
            failure.mending = repair::mend(repair::Case {
                program,
                source,
                shown,
                seen: &found.seen,
                messages: &messages,
            })
            .await?;
        }
        match failure.mending.observed.clone() {
            Ok(observed) => failure.take_in(&observed),
            // Undefined behaviour makes the copy differ, but what its steps mend is the program's too.
            Err(Unobserved::Unlike | Unobserved::NotBuilt) if failure.fix().is_some() => {
                failure.stages = Some(failure.mended_stages(Stages::default()))
            }
            Err(_) => {}
        }
        caught::excuse_output(&mut failure);
        failure.drop_doubtful_causes();
        Ok(failure)
    }
}

impl Failure {
    fn messages(&self) -> impl Iterator<Item = &Message> {
        (self.exception.iter()).chain(self.undefined.iter().filter_map(Undefined::message))
    }

    /// What was seen gives way to what the steps proved.
    fn mended_stages(&self, mut stages: Stages) -> Stages {
        let (steps, is_whole) = (&self.mending.steps, self.mending.verified.is_some());
        let mended: Vec<Stage> = steps.iter().filter_map(|step| step.stage).collect();
        let first_bad = stages.first_bad();
        for stage in Stage::ALL {
            stages[stage] = match stages[stage] {
                Status::Missing if mended.contains(&stage) => Status::Missing,
                _ if mended.contains(&stage) => Status::Wrong,
                // The fix leaves that stage as it is.
                _ if is_whole && mended.len() == steps.len() => Status::Right,
                Status::Wrong | Status::Missing if is_whole => Status::Unknown,
                // An earlier fault may be all that shows there, as a wrong heading does in a later branch.
                Status::Wrong if first_bad != Some(stage) => Status::Unknown,
                status => status,
            };
        }
        if let Some((rest, stage)) = self
            .mending
            .rest
            .as_ref()
            .and_then(|rest| Some((rest, rest.survey.stages.first_bad()?)))
        {
            stages[stage] = rest.survey.stages[stage];
        }
        stages
    }

    fn take_in(&mut self, observed: &Observed) {
        self.stages = Some(self.mended_stages(observed.survey.stages));
        let (steps, is_whole) = (&self.mending.steps, self.mending.verified.is_some());
        let is_mended = |found: &Difference| {
            let mut mended = steps.iter().filter_map(|step| step.difference.as_ref());
            !is_whole || mended.any(|own| own.stage == found.stage)
        };
        let is_shown = |found: &Difference| found.board == self.counterexample.attempt.seen.board;
        self.difference = observed
            .difference()
            .filter(|found| is_shown(found) && is_mended(found));
        // What its variables do says more than its prints, and is surer.
        if observed.layout.has_input || observed.layout.has_rounds() {
            self.counterexample.grids = None;
        }
    }

    /// A pattern in the outcomes gives way to what was seen inside the program.
    fn drop_doubtful_causes(&mut self) {
        let stages = self.stages.unwrap_or_default();
        let may_be =
            |suspects: &[Stage]| suspects.iter().any(|&stage| stages[stage] != Status::Right);
        let is_draft = self.is_draft();
        let has_wrong_move = self.difference.as_ref().is_some_and(|it| {
            it.stage < Stage::Total && !matches!(it.event, Event::Skipped { .. })
        });
        match &mut self.cause {
            Cause::Named(naming)
                if is_draft
                    || !naming
                        .mistakes
                        .iter()
                        .all(|mistake| may_be(stages_of(mistake))) =>
            {
                self.cause = Cause::Narrowed {
                    findings: Vec::new(),
                    unproven: Vec::new(),
                    boards: naming.boards,
                };
            }
            Cause::Narrowed { findings, .. } => findings.retain(|finding| {
                self.undefined.is_none()
                    && match finding {
                        Finding::StateLeaks { .. } => {
                            may_be(&[Stage::Branches])
                                && stages.first_bad().is_none_or(|it| it == Stage::Branches)
                        }
                        Finding::ChoiceUnexplored(_) => !has_wrong_move,
                        _ => true,
                    }
            }),
            _ => {}
        }
    }

    /// A part of the search is not written yet, and nothing before it is wrong.
    pub fn is_draft(&self) -> bool {
        self.mending
            .observed
            .as_ref()
            .is_ok_and(|observed| observed.is_draft())
    }

    /// The first stage that is known to be wrong or missing.
    pub fn stage(&self) -> Option<Stage> {
        let seen = self.stages.and_then(|stages| stages.first_bad());
        seen.or(match &self.cause {
            Cause::Plain(cause) => cause.stage(),
            _ => None,
        })
    }

    pub fn first_step_mends_difference(&self) -> bool {
        let mended = self
            .mending
            .steps
            .first()
            .and_then(|step| step.difference.as_ref());
        (mended.zip(self.difference.as_ref()))
            .is_some_and(|(own, found)| (own.board, own.event) == (found.board, found.event))
    }

    /// The last step, if the steps are a whole fix.
    pub fn fix(&self) -> Option<(&Step, repair::Verified)> {
        self.mending.steps.last().zip(self.mending.verified)
    }

    /// Its run on the counterexample, for the page to step through.
    pub fn snapshots(&self) -> &[Snapshot] {
        let observed = self
            .mending
            .observed
            .as_ref()
            .ok()
            .filter(|observed| observed.target == Some(0));
        observed
            .and_then(|observed| observed.replay.as_ref())
            .map_or(&[], |replay| &replay.snapshots)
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
        let written = self
            .difference
            .as_ref()
            .and_then(|it| it.value.as_ref()?.line)
            .map(|line| (line, Reason::Writes));
        let helping = self.mending.leads.iter().map(|&line| (line, Reason::Helps));
        let warned = self
            .compiler_warnings
            .iter()
            .map(|warning| (warning.line, Reason::Warned));
        let others = helping
            .chain(warned)
            .filter(|_| self.mending.steps.is_empty());
        let mut lines: Vec<(u32, Reason)> = Vec::new();
        for (line, reason) in changed.chain(written).chain(told).chain(others) {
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

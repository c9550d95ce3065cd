//! The way that a submission takes: built, run on the suite and, if it fails, examined.

use std::time::Duration;

use super::cause::{self, Cause, Seeking};
use super::plain::{self, Plain};
use super::recheck::{self, Rechecked};
use super::suite_run::{self, SuiteRun};
use super::{
    Counterexample, Detail, Failure, OwnBoards, Report, RightRun, Surplus, Warning, failure,
    input_files, refusal,
};
use crate::cases::suite;
use crate::execution::{
    AnswerAt, Attempt, Build, Checks, Headline, Limits, Phase, Program, ProgramId, Progress,
    Runner, Verdict, builds, hash_order,
};
use crate::game::Board;
use crate::instrument::Budget;
use crate::language::{Message, Source};

pub enum Submission {
    Source(Source),
    /// Something that the runner has ready, and whose source we do not see.
    Command(ProgramId),
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub limits: Limits,
    /// Fresh boards after the suite, and their seed.
    pub extra: u64,
    pub seed: u64,
    /// Runs for finding the cause of a failure. With none, nothing more is looked for.
    pub budget: usize,
    /// Every run is a process of its own.
    pub is_fresh: bool,
    /// Only the learner's own boards are run, and so no program is accepted.
    pub skips_suite: bool,
    /// How much the report tells. A fix is looked for only from [`Level::Line`] on.
    pub tells: Level,
    /// For trying our own rules of repair. With none, they are not tried.
    pub search_time: Duration,
}

/// Each adds to the one before, and gives away nothing of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Stage,
    Symptom,
    Line,
    Fix,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Stage, Self::Symptom, Self::Line, Self::Fix];

    /// Its name in `--hint`.
    pub const fn id(self) -> &'static str {
        ["stage", "symptom", "line", "fix"][self as usize]
    }
}

impl Plan {
    pub const DEFAULT: Self = Self {
        limits: Limits::DEFAULT,
        extra: 0,
        seed: 0,
        budget: cause::DEFAULT_BUDGET,
        is_fresh: false,
        skips_suite: false,
        tells: Level::Fix,
        search_time: Duration::from_secs(20),
    };

    /// The boards that a right program is run on.
    pub fn length(&self) -> u64 {
        suite::boards().len() as u64 + self.extra
    }

    /// A built program, before anything is known of it.
    pub fn program<'a, R>(&self, runner: &'a R, id: ProgramId) -> Program<'a, R> {
        Program {
            runner,
            id,
            limits: self.limits,
            input_files: Vec::new(),
            answer_at: AnswerAt::LAST,
            may_be_warm: !self.is_fresh,
            checks: Checks::default(),
        }
    }
}

/// The learner's own boards, and the files that they are from.
#[derive(Default)]
pub struct Given {
    pub boards: Vec<Board>,
    pub files: Vec<String>,
}

/// `early` is given the report as it stands before any search for a fix.
pub async fn judge<R: Runner>(
    runner: &R,
    submission: Submission,
    given: &Given,
    plan: Plan,
    early: impl FnOnce(&Report),
) -> Result<Report, R::Error> {
    Ok(judged(runner, submission, given, plan, early).await?.0)
}

/// With the program, if it builds, as it has been learnt to be run.
pub(super) async fn judged<'r, R: Runner>(
    runner: &'r R,
    submission: Submission,
    given: &Given,
    plan: Plan,
    early: impl FnOnce(&Report),
) -> Result<(Report, Option<Program<'r, R>>), R::Error> {
    let (own, board_files, budget) = (&given.boards[..], given.files.clone(), Budget::default());
    let mut checks = Checks::default();
    let (id, source, warnings, compiler_warnings) = match submission {
        Submission::Command(id) => (id, None, Vec::new(), Vec::new()),
        Submission::Source(mut source) => {
            let (recipe, build);
            ((recipe, build), checks) =
                builds::with_checks(runner, &mut source, plan.limits).await?;
            match build {
                Build::NoTool => return Err(runner.missing_tool(&recipe)),
                Build::Failed(compiler) => {
                    let invisible = source.invisible_character(&compiler.stderr);
                    let mut warnings = Vec::from_iter(invisible.map(Warning::Invisible));
                    warnings.extend(source.is_garbled.then_some(Warning::Undecodable));
                    let report = Report {
                        plan,
                        headline: announce(
                            runner,
                            Some(&source),
                            Headline::of(Verdict::CompileError),
                        ),
                        warnings,
                        source: Some(source),
                        runs: 0,
                        own: None,
                        board_files,
                        detail: Detail::NotBuilt(compiler),
                        quiet: None,
                        against: None,
                        assistant: None,
                    };
                    early(&report);
                    return Ok((report, None));
                }
                Build::Ready { program, messages } => {
                    let remarks = source.remarks().into_iter().map(Warning::Build).collect();
                    let compiler_warnings = source.compiler_warnings(&messages);
                    (program, Some(source), remarks, compiler_warnings)
                }
            }
        }
    };
    let mut judging = Judging {
        program: Program {
            checks,
            ..plan.program(runner, id)
        },
        source: source.as_ref(),
        own,
        failed_own: None,
        plan,
        warnings,
        compiler_warnings,
        budget: &budget,
        runs: 0,
        has_tried_files: false,
        headline: None,
    };
    let detail = loop {
        if let Some(detail) = judging.try_once().await? {
            break detail;
        }
    };
    let counted = OwnBoards::count(&judging.program, own, judging.failed_own).await?;
    let mut report = Report {
        plan,
        own: (!own.is_empty()).then_some(counted),
        board_files,
        headline: (judging.headline.take()).expect("every way to a detail announces one"),
        warnings: std::mem::take(&mut judging.warnings),
        runs: judging.runs,
        source: source.clone(),
        detail,
        quiet: None,
        against: None,
        assistant: None,
    };
    early(&report);
    let searches = plan.tells >= Level::Line && !plan.search_time.is_zero();
    match &mut report.detail {
        Detail::Failed(failure) if searches => {
            judging.examined().mend(failure, plan.search_time).await?;
        }
        Detail::Noisy(shown, _) if searches => {
            report.quiet = judging.examined().quieten(shown.attempt.seen.board).await?;
        }
        _ => {}
    }
    let Program {
        input_files,
        answer_at,
        may_be_warm,
        ..
    } = judging.program;
    let program = Program {
        input_files,
        answer_at,
        may_be_warm,
        ..plan.program(runner, id)
    };
    Ok((report, Some(program)))
}

struct Judging<'a, R> {
    program: Program<'a, R>,
    source: Option<&'a Source>,
    own: &'a [Board],
    /// The first of those that fails, from 1.
    failed_own: Option<usize>,
    plan: Plan,
    warnings: Vec<Warning>,
    compiler_warnings: Vec<Message>,
    budget: &'a Budget,
    runs: usize,
    has_tried_files: bool,
    headline: Option<Headline>,
}

impl<R: Runner> Judging<'_, R> {
    /// None if it has learnt to run the program in a better way, and must start again: with input
    /// files, with its answer somewhere else, or with no warm runs. Each is learnt once at most.
    async fn try_once(&mut self) -> Result<Option<Detail>, R::Error> {
        let runner = self.program.runner;
        runner.progress(Progress::Begin(Phase::Suite, self.plan.length()));
        let Some(suite) = suite_run::run(&self.program, self.own, self.plan).await? else {
            self.program.may_be_warm = false;
            return Ok(None);
        };
        self.runs = suite.seen.len();
        let has_failed = suite.rejected.as_ref().is_some_and(|it| it.seen.failed());
        self.failed_own = Some(self.runs).filter(|&runs| has_failed && runs <= self.own.len());
        if let Some(&board) = self
            .own
            .first()
            .filter(|_| self.plan.skips_suite && !has_failed)
        {
            self.headline = Some(Headline::of(Verdict::Accepted));
            let run = RightRun::on(&self.program, self.source, board).await?;
            return Ok(Some(Detail::RightOnOwn(Box::new(run))));
        }
        if !has_failed && let Some(detail) = self.recheck(&suite).await? {
            return Ok(Some(detail));
        }
        match suite.rejected.clone() {
            None => {
                self.announce(Headline::of(Verdict::Accepted));
                Ok(Some(Detail::Accepted(suite.most)))
            }
            Some(noisy) if !noisy.seen.failed() => {
                self.announce(Headline::of(Verdict::Presentation));
                let surplus = Surplus::of(&noisy.run);
                let mut shown = Box::new(Counterexample::new(noisy));
                shown.compare_prints();
                Ok(Some(Detail::Noisy(shown, surplus)))
            }
            Some(first) => self.after_failure(&suite, first).await,
        }
    }

    /// The failure, if a program that is right on every board is so only by luck.
    async fn recheck(&mut self, suite: &SuiteRun) -> Result<Option<Detail>, R::Error> {
        let Some(source) = self.source else {
            return Ok(None);
        };
        let (failure, cause) =
            match recheck::accepted(&self.program, source, &self.compiler_warnings).await? {
                Rechecked::Sound => return Ok(None),
                Rechecked::Doubtful(found) => {
                    self.warnings.push(Warning::Undefined(found));
                    return Ok(None);
                }
                Rechecked::Rejected(failure, cause) => (*failure, cause),
            };
        self.reject(suite, failure, cause).await.map(Some)
    }

    /// For a failure whose cause is known, and leaves nothing to look for.
    async fn reject(
        &mut self,
        suite: &SuiteRun,
        failure: Attempt,
        cause: Plain,
    ) -> Result<Detail, R::Error> {
        let earlier = suite
            .seen
            .iter()
            .take_while(|it| it.board != failure.seen.board);
        let place = self.place(earlier.count() + 1);
        self.announce(Headline::of_failure(&failure, place));
        let mut found =
            cause::find(&self.program, &suite.seen, failure, Seeking::default()).await?;
        found.cause = Cause::Plain(cause);
        self.examine(found, false).await.map(Detail::Failed)
    }

    async fn after_failure(
        &mut self,
        suite: &SuiteRun,
        first: Attempt,
    ) -> Result<Option<Detail>, R::Error> {
        if let Some(refusal) = self
            .source
            .and_then(|source| refusal::find(source, &first.run))
        {
            let sample = self.source.and_then(|it| refusal::sample(it, &refusal));
            self.warnings.extend(sample.map(Warning::OutsidePath));
            return self
                .reject(suite, first, Plain::Refused(refusal))
                .await
                .map(Some);
        }
        let place = self.place(suite.seen.len());
        let is_early = place <= plain::WITHIN_BOARDS as u64;
        if is_early && self.supply_files(&first).await? {
            return Ok(None);
        }
        // All that follows a run that met a limit is slow, and cannot change the verdict.
        if first.seen.outcome.verdict.is_over_a_limit() {
            self.announce(Headline::of_failure(&first, place));
        }
        let mut budget = self.plan.budget;
        self.program
            .runner
            .progress(Progress::Begin(Phase::Cause, budget as u64));
        let mut plain = None;
        // Where the answer is decides the verdict, and so is looked for whatever the budget.
        let picked = first.run.answer_at.pick(&first.run.stdout);
        let is_listed = picked.is_some_and(|picked| picked.is_in_list());
        if is_listed || (is_early && (budget > 0 || first.run.has_several_numbers())) {
            let (found, runs) = plain::find(&self.program, self.source, &first).await?;
            self.runs += runs;
            budget = budget.saturating_sub(runs).max(budget.min(1));
            match found {
                plain::Found::AnswerIsAt(at) => {
                    self.program.answer_at = at;
                    return Ok(None);
                }
                plain::Found::Cause(cause) => plain = Some(cause),
                plain::Found::Nothing => {}
            }
        }
        if let Some(source) = self.source
            && budget > 0
            && plain.is_none()
            && first.run.has_exited()
        {
            plain = hash_order::find(&self.program, source, &first)
                .await?
                .map(Plain::HashOrder);
        }
        let may_be_mended =
            |plain: &Plain| plain.is_symptom() || matches!(plain, Plain::FailsAfterAnswer { .. });
        let goes_on = budget > 0 && plain.as_ref().is_none_or(may_be_mended);
        if plain.is_some() {
            budget = 0;
        }

        // Watching its variables says more than patterns in its answers, which are then a last resort.
        let may_be_watched = self.source.is_some_and(|it| it.language.probe.is_some());
        let seeking = Seeking {
            budget,
            may_shrink: self.failed_own.is_none(),
            wants_patterns: !may_be_watched,
        };
        let mut found = cause::find(&self.program, &suite.seen, first, seeking).await?;
        if found.was_misled {
            self.program.may_be_warm = false;
            if self.headline.is_none() {
                return Ok(None);
            }
        }
        if let Cause::Unsteady(first, second) = found.cause {
            self.warnings.push(Warning::Unsteady(first, second));
        }
        self.runs += found.runs;
        // A draft has no answer to compare, and only a program that fails at once can be one.
        let mut headline = Headline::of_failure(&found.simplest, place);
        if place > 1 || !may_be_watched {
            self.announce(headline.clone());
        }
        let outside = self.outside_files(&found);
        // A program that opens a file where we cannot put one is not ignoring its input.
        let is_explained = |plain: &Plain| {
            (plain.is_symptom() || matches!(plain, Plain::IgnoresInput { .. }))
                && !outside.is_empty()
        };
        if let Some(plain) = plain.filter(|plain| !is_explained(plain)) {
            found.cause = Cause::Plain(plain);
        }
        let is_unfed = !outside.is_empty();
        self.warnings.extend(outside);
        let (seen, budget) = (found.seen.clone(), budget.saturating_sub(found.runs));
        let mut failure = self.examine(found, goes_on && !is_unfed).await?;
        headline.answers.take_if(|_| failure.is_unfinished());
        self.announce(headline);
        if may_be_watched
            && !failure.is_followed()
            && matches!(failure.cause, Cause::Narrowed { .. })
        {
            let seeking = Seeking {
                budget: budget.max(seeking.budget / 2),
                may_shrink: false,
                wants_patterns: true,
            };
            let found = cause::find(
                &self.program,
                &seen,
                failure.counterexample.attempt.clone(),
                seeking,
            )
            .await?;
            self.runs += found.runs;
            if failure.undefined.is_none() && matches!(found.cause, Cause::Narrowed { .. }) {
                failure.cause = found.cause;
            }
        }
        Ok(Some(Detail::Failed(failure)))
    }

    async fn examine(
        &mut self,
        found: cause::Found,
        goes_on: bool,
    ) -> Result<Box<Failure>, R::Error> {
        let said = &found.simplest.run.stderr;
        let invisible = self
            .source
            .and_then(|source| source.invisible_character(said));
        self.warnings.extend(invisible.map(Warning::Invisible));
        self.examined().failure(found, goes_on).await.map(Box::new)
    }

    fn examined(&self) -> failure::Examined<'_, R> {
        let Self {
            program,
            source,
            compiler_warnings,
            budget,
            ..
        } = self;
        failure::Examined {
            program,
            source: *source,
            compiler_warnings,
            budget,
        }
    }

    /// True if the program now has files that it had not.
    async fn supply_files(&mut self, first: &Attempt) -> Result<bool, R::Error> {
        let Some(source) = self.source.filter(|_| !self.has_tried_files) else {
            return Ok(false);
        };
        self.has_tried_files = true;
        let needed = input_files::supply(&mut self.program, source, first).await?;
        self.warnings
            .extend(needed.iter().cloned().map(Warning::ReadsFile));
        Ok(!needed.is_empty())
    }

    /// A path that we cannot supply matters only to a program that is seen not to get its boards.
    fn outside_files(&self, found: &cause::Found) -> Vec<Warning> {
        let (Some(source), run) = (self.source, &found.simplest.run) else {
            return Vec::new();
        };
        let missing = source.missing_file(&run.stderr);
        let is_unfed =
            found.is_always_alike && run.left_input_unread && self.program.input_files.is_empty();
        let mut files = source.named_files();
        files.retain(|file| {
            is_unfed
                || missing
                    .as_ref()
                    .is_some_and(|missing| missing.line == file.line)
        });
        if files.is_empty() {
            files.extend(missing);
        }
        files
            .into_iter()
            .filter(|file| file.is_outside())
            .map(Warning::OutsidePath)
            .collect()
    }

    /// The number of a run's board among the learner's own, or else in the suite.
    fn place(&self, run: usize) -> u64 {
        run.checked_sub(self.own.len())
            .filter(|&it| it > 0)
            .unwrap_or(run) as u64
    }

    /// The first verdict that is announced stands.
    fn announce(&mut self, headline: Headline) {
        let (runner, source) = (self.program.runner, self.source);
        self.headline
            .get_or_insert_with(|| announce(runner, source, headline));
    }
}

/// Another version's verdict would be taken for the learner's.
fn announce(runner: &impl Runner, source: Option<&Source>, headline: Headline) -> Headline {
    if source.is_none_or(|it| !it.is_copy) {
        runner.progress(Progress::Verdict(&headline));
    }
    headline
}

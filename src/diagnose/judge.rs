//! The way that a submission takes, from its build to its report.

use super::cause::{self, Cause};
use super::{
    Build, Counterexample, Detail, Failure, Headline, Limits, Phase, Program, ProgramId, Report,
    Runner, Step, Verdict, Warning, input_files, program, repair, suite_run, watch,
};
use crate::cases::{Complexity, suite};
use crate::language::{Mode, Source};
use crate::search::Tree;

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
    /// Runs for finding the cause of a failure.
    pub budget: usize,
}

impl Plan {
    /// The boards that a right program is run on.
    pub fn length(&self) -> u64 {
        suite::boards().len() as u64 + self.extra
    }
}

pub async fn judge<R: Runner>(
    runner: &R,
    submission: Submission,
    plan: Plan,
) -> Result<Report, R::Error> {
    let mut warnings = Vec::new();
    let (id, source) = match submission {
        Submission::Command(id) => (id, None),
        Submission::Source(source) => {
            let built = program::build(runner, &[(&source, Mode::Judge)], plan.limits).await?;
            let (recipe, build) = built
                .into_iter()
                .flatten()
                .next()
                .expect("every language has this mode");
            match build {
                Build::NoTool => return Err(runner.missing_tool(&recipe)),
                Build::Failed(compiler) => {
                    return Ok(Report {
                        plan,
                        headline: announce(runner, Verdict::CompileError, None),
                        warnings: Vec::from_iter(source.is_garbled.then_some(Warning::Undecodable)),
                        source: Some(source),
                        runs: 0,
                        detail: Detail::NotBuilt(compiler),
                    });
                }
                Build::Ready { program, .. } => {
                    warnings.extend(recipe.remarks.into_iter().map(Warning::Build));
                    (program, Some(source))
                }
            }
        }
    };
    let mut program = Program {
        runner,
        id,
        limits: plan.limits,
        input_files: Vec::new(),
        may_be_warm: true,
    };
    if let Some(source) = &source {
        let needed = input_files::supply(&mut program, source).await?;
        warnings.extend(needed.into_iter().map(Warning::ReadsFile));
    }

    runner.progress(Step::Begin(Phase::Suite, plan.length()));
    let suite = suite_run::run(&program, plan).await?;
    let mut runs = suite.seen.len();
    let (headline, detail) = match suite.rejected {
        None => (
            announce(runner, Verdict::Accepted, None),
            Detail::Accepted {
                slowest: suite.slowest,
            },
        ),
        Some(noisy) if !noisy.seen.failed() => (
            announce(runner, Verdict::Presentation, None),
            Detail::Noisy(Box::new(Counterexample::new(noisy))),
        ),
        Some(first) => {
            runner.progress(Step::Begin(Phase::Cause, plan.budget as u64));
            let complexity = Complexity::of(&Tree::new(&first.seen.board));
            let found = cause::find(&program, &suite.seen, first, plan.budget).await?;
            runs += found.runs;
            if let Cause::Unsteady(first, second) = found.cause {
                warnings.push(Warning::Unsteady(first, second));
            }
            // A program whose outcome varies is getting its boards, whatever paths it mentions.
            if found.is_always_alike {
                let named = source.iter().flat_map(Source::named_files);
                warnings.extend(
                    named
                        .filter(|file| file.is_outside())
                        .map(Warning::OutsidePath),
                );
            }
            let board = Some((suite.seen.len() as u64, plan.length()));
            let headline = announce(runner, found.simplest.seen.outcome.verdict, board);
            let shown = Counterexample::new(found.simplest);
            let (mut watched, mut repair) = (watch::Watched::default(), None);
            if let Some(source) = source.as_ref().filter(|_| plan.budget > 0) {
                watched = watch::watch(&program, source, &shown, &found.seen).await?;
                repair =
                    repair::repair(&program, source, &shown, &found.seen, &watched, &[]).await?;
            }
            let mut lines = repair
                .as_ref()
                .map_or(Vec::new(), |repair| repair.lines.clone());
            for &line in &watched.lines {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
            lines.truncate(5);
            let failure = Failure {
                counterexample: shown,
                watched,
                repair,
                lines,
                first: complexity,
                cause: found.cause,
            };
            (headline, Detail::Failed(Box::new(failure)))
        }
    };
    Ok(Report {
        plan,
        source,
        headline,
        warnings,
        runs,
        detail,
    })
}

fn announce(runner: &impl Runner, verdict: Verdict, board: Option<(u64, u64)>) -> Headline {
    let headline = Headline { verdict, board };
    runner.progress(Step::Verdict(&headline));
    headline
}

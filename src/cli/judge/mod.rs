//! `shark judge`

mod assistance;
mod fix;
mod group;
mod limits;
mod member;
mod on_save;
mod paths;
mod source;
mod timings;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::STDIN;
use super::output::{self, Status, Stop};
use super::page::PageOptions;
use super::progress::Bar;
use super::{Common, lang, runner_error, whole_number};
use crate::blame::Stages;
use crate::diagnose::{self, Given, Level, Plan, Report, Submission};
use crate::execution::{Phase, Progress, Verdict};
use crate::language::Source;
use crate::report::blocks::{Block, Section};
use crate::report::{stages, terminal, verdict};
use crate::runner::platform::{self, Scratch};
use crate::runner::siblings::Neighbours;
use crate::runner::{Error, Native};
use assistance::AssistanceOptions;
use limits::LimitOptions;
use source::SourceOptions;
use timings::Timed;

#[derive(clap::Args)]
#[command(
    override_usage = "shark judge [OPTIONS] <SOURCE>...\n       shark judge [OPTIONS] -- <COMMAND>..."
)]
pub struct Judge {
    #[arg(value_name = "SOURCE", required_unless_present = "command", help = lang().help_source())]
    paths: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true, help = lang().help_command())]
    #[arg(conflicts_with_all = ["paths", "language", "encoding", "watch", "csv", "fix", "concise"])]
    command: Vec<OsString>,
    #[arg(long, value_name = "FILE", help = lang().help_input())]
    input: Vec<PathBuf>,
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, require_equals = true, default_missing_value = "line")]
    #[arg(value_parser = parse_hint(), help = lang().help_hint())]
    hint: Option<Level>,
    #[arg(long, conflicts_with_all = ["hint", "watch", "csv"], help = lang().help_fix())]
    fix: bool,
    #[arg(long, conflicts_with_all = ["csv", "open"], help = lang().help_watch())]
    watch: bool,
    #[arg(long, conflicts_with_all = ["json", "csv"], help = lang().help_concise())]
    concise: bool,
    #[arg(long, conflicts_with = "json", help = lang().help_csv())]
    csv: bool,
    #[command(flatten)]
    assistance: AssistanceOptions,
    #[command(flatten)]
    source: SourceOptions,
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole_number(0u64, 1_000_000))]
    #[arg(help = lang().help_extra())]
    extra: u64,
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole_number(0, u64::MAX))]
    #[arg(help = lang().help_seed())]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = Plan::DEFAULT.budget, value_parser = whole_number(0usize, 10_000))]
    #[arg(help = lang().help_budget())]
    budget: usize,
    #[arg(long, value_name = "SECONDS", default_value_t = Plan::DEFAULT.search_time.as_secs())]
    #[arg(value_parser = whole_number(0u64, 3600), help = lang().help_search_time())]
    search_time: u64,
    #[arg(long, help = lang().help_fresh())]
    fresh: bool,
    #[command(flatten)]
    page: PageOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

/// What is shown while one program is judged.
#[derive(Clone, Copy, PartialEq)]
enum Meanwhile {
    Nothing,
    Progress,
    ProgressAndVerdict,
}

/// What all the programs of one command are judged with.
struct Session<'a> {
    judge: &'a Judge,
    common: &'a Common,
    own: Given,
    plan: Plan,
}

impl Judge {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        self.page.check()?;
        if self.assistance.prompt && common.json {
            return Err(Stop::error(
                lang().conflicting_arguments("--prompt", "--json"),
            ));
        }
        let readers = [&self.paths, &self.input, self.assistance.against.as_slice()];
        let reads_stdin = |paths: &&&[PathBuf]| paths.iter().any(|path| path == STDIN);
        if readers.iter().filter(reads_stdin).count() > 1 {
            return Err(Stop::error(lang().one_standard_input()));
        }
        let mut own = Given::default();
        self.input.iter().try_for_each(|file| own.add(file))?;
        let paths = own.take_from(&self.paths)?;
        common.start_threads()?;
        let plan = Plan {
            limits: self.limits.limits(),
            extra: self.extra,
            seed: self.seed,
            budget: self.budget,
            is_fresh: self.fresh,
            tells: self.hint.unwrap_or(Level::Fix),
            search_time: Duration::from_secs(
                self.search_time * u64::from(self.assistance.wants_search()),
            ),
            ..Plan::DEFAULT
        };
        let session = Session {
            judge: &self,
            common,
            own,
            plan,
        };
        let needs_one_file = |option| Err(Stop::error(lang().needs_one_file(option)));
        let is_one_file = matches!(&paths[..], [file] if !file.is_dir() && file != STDIN);
        match &paths[..] {
            _ if let Some(flag) = self.assistance.flag()
                && !matches!(&paths[..], [file] if !file.is_dir()) =>
            {
                needs_one_file(flag)
            }
            [] => session.judge_one(None, &mut None),
            _ if self.watch && !is_one_file => needs_one_file("--watch"),
            _ if self.fix && !is_one_file => needs_one_file("--fix"),
            [file] if self.watch => on_save::run(&session, file),
            [file] if !file.is_dir() && !self.csv => session.judge_one(Some(file), &mut None),
            paths => group::run(
                &session,
                &paths::programs(paths, self.source.language.is_some())?,
            ),
        }
    }
}

impl Session<'_> {
    /// With no `file`, the command. `last` has the stages of the last try that showed any.
    fn judge_one(&self, file: Option<&Path>, last: &mut Option<Stages>) -> Result<Status, Stop> {
        let Self { judge, common, .. } = self;
        let meanwhile = match common.json || judge.concise || judge.assistance.prompt {
            true => Meanwhile::Progress,
            false => Meanwhile::ProgressAndVerdict,
        };
        let (source, bytes) = file
            .map(|path| judge.source.read(path, Neighbours::Own))
            .transpose()?
            .unzip();
        let report = with_scratch(|scratch| self.report(scratch, source, meanwhile))?;
        let fixed = (file.zip(bytes).filter(|_| judge.fix))
            .map(|(file, bytes)| fix::apply(file, &bytes, &report));
        let is_fixed = matches!(fixed, Some(fix::Fixed::Written(_)));
        let printed = if judge.assistance.prompt && report.headline.verdict != Verdict::Accepted {
            output::print_plain(verdict::prompt(lang(), &report).as_bytes())
        } else if judge.assistance.prompt {
            output::note(&lang().nothing_to_ask());
            Ok(())
        } else if common.json {
            output::print_json(&verdict::json(lang(), file, &report))
        } else if judge.concise {
            output::print(&verdict::concise(lang(), &report))
        } else {
            let now = stages::of_report(&report);
            let changes = last
                .zip(now)
                .and_then(|(last, now)| stages::changes(lang(), last, now));
            *last = now.or(*last);
            let changes = Section::untitled(changes.into_iter().map(Block::paragraph).collect());
            let [_, rest] = verdict::in_terminal(lang(), &report, is_fixed);
            let gap = if changes.blocks.is_empty() { "" } else { "\n" };
            output::print(&(rest + gap + &terminal::section(&changes)))
        };
        fixed.map_or(Ok(()), fix::Fixed::tell)?;
        if judge.page.is_wanted() {
            judge.page.write_report(common, file, &report)?;
        }
        output::conclude(printed, report.headline.verdict == Verdict::Accepted)
    }

    /// With no `source`, of the command.
    fn report(
        &self,
        scratch: &Scratch,
        source: Option<Source>,
        meanwhile: Meanwhile,
    ) -> Result<Report, Stop> {
        let Judge {
            assistance,
            source: options,
            ..
        } = self.judge;
        let versions = source.as_ref().map(|own| assistance.versions(own, options));
        let versions = versions.transpose()?.unwrap_or_default();
        let bar = Mutex::default();
        let clear_progress = || *bar.lock().expect("no holder panics") = None;
        let show =
            |step: Progress<'_>| meanwhile.show(step, &mut bar.lock().expect("no holder panics"));
        let report = Native::new(scratch, &show).and_then(|runner| {
            let submission = match source {
                Some(source) => Submission::Source(source),
                None => Submission::Command(runner.command(&self.judge.command)?),
            };
            let runner = Timed::new(runner);
            let mut report = pollster::block_on(diagnose::judge(
                &runner,
                submission,
                &self.own,
                self.plan,
                |report| {
                    clear_progress();
                    if meanwhile == Meanwhile::ProgressAndVerdict {
                        // If this fails, so will the rest of the report.
                        _ = output::print(&verdict::in_terminal(lang(), report, false)[0]);
                    }
                },
            ))?;
            assistance.add_to(
                &mut report,
                versions,
                (&runner, scratch),
                &self.own,
                clear_progress,
            )?;
            Ok(report)
        });
        report.map_err(no_verdict)
    }
}

/// A signal that comes during `work` takes effect once nothing of it is left.
fn with_scratch<T>(work: impl FnOnce(&Scratch) -> Result<T, Stop>) -> Result<T, Stop> {
    let result = Scratch::new()
        .map_err(|error| no_verdict(error.into()))
        .and_then(|scratch| work(&scratch));
    platform::die_if_interrupted();
    result
}

fn no_verdict(error: Error) -> Stop {
    Stop::error(runner_error::message(lang(), &error))
}

impl Meanwhile {
    /// `bar` is the current phase's, with the runs made in it.
    fn show(self, step: Progress<'_>, bar: &mut Option<(Bar, u64)>) {
        match (step, &mut *bar) {
            (Progress::Begin(phase, runs), _) if self != Self::Nothing => {
                let label = match phase {
                    Phase::Suite => lang().progress_judging(),
                    Phase::Cause => lang().progress_diagnosing(),
                    Phase::Watch => lang().progress_watching(),
                    Phase::Repair => lang().progress_repairing(),
                    Phase::Compare => lang().progress_comparing(),
                };
                *bar = Some((Bar::new(label, Some(runs)), 0));
            }
            (Progress::Ran, Some((bar, done))) => {
                *done += 1;
                bar.set(*done);
            }
            (Progress::Verdict(headline), bar) if self == Self::ProgressAndVerdict => {
                // If this fails, so will the rest of the report.
                let print = || _ = output::print(&verdict::first_line(lang(), headline));
                match bar {
                    Some((bar, _)) => bar.suspend(print),
                    None => print(),
                }
            }
            _ => {}
        }
    }
}

fn parse_hint() -> impl TypedValueParser<Value = Level> {
    let hints = &Level::ALL[..Level::Fix as usize];
    let named = |id: String| {
        hints
            .iter()
            .copied()
            .find(|level| level.id() == id)
            .expect("it is one of them")
    };
    PossibleValuesParser::new(hints.iter().map(|level| level.id())).map(named)
}

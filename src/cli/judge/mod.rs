//! `shark judge`

mod group;
mod limits;
mod on_save;
mod timings;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use encoding_rs::Encoding;

use super::input::{self, STDIN};
use super::output::{self, Status, Stop};
use super::page::PageOptions;
use super::progress::Bar;
use super::{Common, lang, runner_error, whole_number};
use crate::diagnose::{self, Plan, Report, Submission};
use crate::execution::{Phase, Progress, Verdict};
use crate::language::{Language, Source};
use crate::observe::Stages;
use crate::report::blocks::{Block, Section};
use crate::report::{join, verdict};
use crate::report::{stages, terminal};
use crate::runner::{Native, platform, siblings};
use limits::LimitOptions;
use timings::Timed;

#[derive(clap::Args)]
#[command(
    override_usage = "shark judge [OPTIONS] <SOURCE>...\n       shark judge [OPTIONS] -- <COMMAND>..."
)]
pub struct Judge {
    #[arg(value_name = "SOURCE", required_unless_present = "command", help = lang().help_source())]
    paths: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true, help = lang().help_command())]
    #[arg(conflicts_with_all = ["paths", "language", "encoding", "watch", "csv"])]
    command: Vec<OsString>,
    #[arg(long, help = lang().help_hint())]
    hint: bool,
    #[arg(long, conflicts_with_all = ["csv", "open"], help = lang().help_watch())]
    watch: bool,
    #[arg(long, conflicts_with_all = ["json", "html", "open"], help = lang().help_csv())]
    csv: bool,
    #[arg(long = "as", value_name = "LANGUAGE", value_parser = parse_language, help = lang().help_as())]
    language: Option<&'static Language>,
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    #[arg(help = lang().help_encoding())]
    encoding: Option<&'static Encoding>,
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole_number(0u64, 1_000_000))]
    #[arg(help = lang().help_extra())]
    extra: u64,
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole_number(0, u64::MAX))]
    #[arg(help = lang().help_seed())]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = Plan::DEFAULT.budget, value_parser = whole_number(0usize, 10_000))]
    #[arg(help = lang().help_budget())]
    budget: usize,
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

impl Judge {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        self.page.check()?;
        let needs_one_file = |option| Err(Stop::error(lang().needs_one_file(option)));
        match &self.paths[..] {
            [] => self.judge_one(common, None),
            [file] if !file.is_dir() && !self.csv && !self.watch => {
                self.judge_one(common, Some(file))
            }
            [file] if !file.is_dir() && file != STDIN && self.watch => {
                on_save::run(&self, common, file)
            }
            _ if self.watch => needs_one_file("--watch"),
            _ if self.page.is_wanted() => needs_one_file("--html`, `--open"),
            paths => group::run(&self, common, paths),
        }
    }

    /// With no `file`, the command.
    fn judge_one(&self, common: &Common, file: Option<&Path>) -> Result<Status, Stop> {
        self.judge_again(common, file, &mut None)
    }

    /// `last` has the stages of the last try that showed any.
    fn judge_again(
        &self,
        common: &Common,
        file: Option<&Path>,
        last: &mut Option<Stages>,
    ) -> Result<Status, Stop> {
        let meanwhile = match common.json {
            true => Meanwhile::Progress,
            false => Meanwhile::ProgressAndVerdict,
        };
        let report = self.report(common, file, meanwhile)?;
        let printed = if common.json {
            output::print_json(&verdict::json(lang(), file, &report))
        } else {
            let now = stages::of_report(&report);
            let changes = last
                .zip(now)
                .and_then(|(last, now)| stages::changes(lang(), last, now));
            *last = now.or(*last);
            let changes = Section::untitled(changes.into_iter().map(Block::paragraph).collect());
            let gap = if changes.blocks.is_empty() { "" } else { "\n" };
            output::print(&(verdict::rest(lang(), &report) + gap + &terminal::section(&changes)))
        };
        if self.page.is_wanted() {
            self.page.write_report(common, file, &report)?;
        }
        output::conclude(printed, report.headline.verdict == Verdict::Accepted)
    }

    fn report(
        &self,
        common: &Common,
        file: Option<&Path>,
        meanwhile: Meanwhile,
    ) -> Result<Report, Stop> {
        let source = file.map(|path| self.read_source(path)).transpose()?;
        common.start_threads()?;
        let plan = Plan {
            limits: self.limits.limits(),
            extra: self.extra,
            seed: self.seed,
            budget: self.budget,
            is_fresh: self.fresh,
            is_hint: self.hint,
        };
        let bar = Mutex::default();
        let show =
            |step: Progress<'_>| meanwhile.show(step, &mut bar.lock().expect("no holder panics"));
        let report = Native::new(&show).and_then(|runner| {
            let submission = match source {
                Some(source) => Submission::Source(source),
                None => Submission::Command(runner.command(&self.command)?),
            };
            pollster::block_on(diagnose::judge(&Timed::new(runner), submission, plan))
        });
        drop(bar);
        platform::die_if_interrupted();
        report.map_err(|error| Stop::error(runner_error::message(lang(), &error)))
    }

    fn read_source(&self, path: &Path) -> Result<Source, Stop> {
        let name = input::name(path);
        let bytes = input::first_bytes(path, Source::MOST_BYTES + 1)?;
        let language = self.language.or(Language::of_file(path));
        let language = language
            .ok_or_else(|| Stop::error(lang().unknown_language(&name, language_names())))?;
        let mut source = match bytes.len() {
            0 => Err(lang().source_is_empty(name)),
            1..=Source::MOST_BYTES => Ok(Source::decode(name, language, &bytes, self.encoding)),
            _ => Err(lang().source_too_big(name, Source::MOST_BYTES >> 20)),
        }
        .map_err(Stop::error)?;
        siblings::gather(path, &mut source, self.encoding);
        Ok(source)
    }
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

fn language_names() -> String {
    join(
        Language::ALL.iter().map(|language| language.extensions[0]),
        ", ",
    )
}

fn parse_language(word: &str) -> Result<&'static Language, String> {
    Language::named(word).ok_or_else(|| lang().expected_language(language_names()))
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, String> {
    // The web's standard, which `encoding_rs` follows, lacks the names that Python and Eclipse use.
    let is_korean = ["cp949", "ms949"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(label));
    let label = if is_korean { "windows-949" } else { label };
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| lang().expected_encoding())
}

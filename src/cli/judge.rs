//! `shark judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use encoding_rs::Encoding;

use super::output::{self, Status, Stop};
use super::page::PageOptions;
use super::progress::Progress;
use super::{Common, input, lang, runner_error, whole_number};
use crate::diagnose::cause::DEFAULT_BUDGET;
use crate::diagnose::{self, Limits, Phase, Plan, Report, Step, Submission, Verdict};
use crate::language::{Language, Source};
use crate::report::{join, verdict};
use crate::runner::{Native, platform};

const MOST_SECONDS: f64 = 3600.0;

#[derive(clap::Args)]
#[command(
    override_usage = "shark judge [OPTIONS] <SOURCE>\n       shark judge [OPTIONS] -- <COMMAND>..."
)]
pub struct Judge {
    #[arg(value_name = "SOURCE", required_unless_present = "command", help = lang().help_source())]
    source: Option<PathBuf>,
    #[arg(value_name = "COMMAND", last = true, conflicts_with_all = ["source", "language", "encoding"])]
    #[arg(help = lang().help_command())]
    command: Vec<OsString>,
    #[arg(long = "as", value_name = "LANGUAGE", value_parser = parse_language, help = lang().help_as())]
    language: Option<&'static Language>,
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = parse_encoding)]
    #[arg(help = lang().help_encoding())]
    encoding: &'static Encoding,
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole_number(0u64, 1_000_000))]
    #[arg(help = lang().help_extra())]
    extra: u64,
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole_number(0, u64::MAX))]
    #[arg(help = lang().help_seed())]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET, value_parser = whole_number(0usize, 10_000))]
    #[arg(help = lang().help_budget())]
    budget: usize,
    #[command(flatten)]
    page: PageOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = lang().limits_heading())]
struct LimitOptions {
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    #[arg(help = lang().help_time_limit())]
    time_limit: Duration,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = lang().help_wall_limit())]
    wall_limit: Option<Duration>,
    #[arg(long, value_name = "MB", default_value = "512", value_parser = whole_number(1u64, 16_384))]
    #[arg(help = lang().help_memory_limit())]
    memory_limit: u64,
    #[arg(long, value_name = "MB", default_value = "16", value_parser = whole_number(1usize, 256))]
    #[arg(help = lang().help_output_limit())]
    output_limit: usize,
}

impl Judge {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        self.page.check()?;
        let source = self
            .source
            .as_deref()
            .map(|path| self.read_source(path))
            .transpose()?;
        common.start_threads()?;
        let plan = Plan {
            limits: self.limits.limits(),
            extra: self.extra,
            seed: self.seed,
            budget: self.budget,
        };
        let report = self.judge(source, plan, !common.json)?;
        let printed = if common.json {
            output::print_json(&verdict::json(&report))
        } else {
            output::print(&verdict::rest(lang(), &report))
        };
        if self.page.is_wanted() {
            self.page
                .write_report(common, self.source.as_deref(), &report)?;
        }
        output::conclude(printed, report.headline.verdict == Verdict::Accepted)
    }

    fn judge(
        &self,
        source: Option<Source>,
        plan: Plan,
        prints_verdict: bool,
    ) -> Result<Report, Stop> {
        let bar: Mutex<Option<(Progress, u64)>> = Mutex::default();
        let show = |step: Step<'_>| {
            let mut bar = bar.lock().expect("no holder panics");
            match step {
                Step::Begin(phase, runs) => {
                    let label = match phase {
                        Phase::Suite => lang().progress_judging(),
                        _ => lang().progress_diagnosing(),
                    };
                    *bar = Some((Progress::new(label, Some(runs)), 0));
                }
                Step::Ran => {
                    if let Some((bar, done)) = &mut *bar {
                        *done += 1;
                        bar.set(*done);
                    }
                }
                Step::Verdict(headline) if prints_verdict => {
                    *bar = None;
                    // If this fails, so will the rest of the report.
                    let _ = output::print(&verdict::first_line(lang(), headline));
                }
                Step::Verdict(_) => {}
            }
        };
        let report = Native::new(&show).and_then(|runner| {
            let submission = match source {
                Some(source) => Submission::Source(source),
                None => Submission::Command(runner.command(&self.command)?),
            };
            pollster::block_on(diagnose::judge(&runner, submission, plan))
        });
        drop(bar);
        platform::die_if_interrupted();
        report.map_err(|error| Stop::error(runner_error::message(lang(), &error)))
    }

    fn read_source(&self, path: &Path) -> Result<Source, Stop> {
        let (name, bytes) = (
            input::name(path),
            input::first_bytes(path, Source::MOST_BYTES + 1)?,
        );
        let language = self.language.or(Language::of_file(path));
        let language = language
            .ok_or_else(|| Stop::error(lang().unknown_language(&name, language_names())))?;
        match bytes.len() {
            0 => Err(Stop::error(lang().source_is_empty(name))),
            1..=Source::MOST_BYTES => Ok(Source::decode(name, language, &bytes, self.encoding)),
            _ => Err(Stop::error(
                lang().source_too_big(name, Source::MOST_BYTES >> 20),
            )),
        }
    }
}

impl LimitOptions {
    fn limits(&self) -> Limits {
        // With more jobs than cores, a run spends part of its real time waiting for one.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let crowding = rayon::current_num_threads().div_ceil(cores) as u32;
        Limits {
            cpu: self.time_limit,
            wall: self
                .wall_limit
                .unwrap_or(self.time_limit * 3 * crowding + Duration::from_secs(2)),
            memory: self.memory_limit << 20,
            output: self.output_limit << 20,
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

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.01..=MOST_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| lang().expected_seconds(MOST_SECONDS))
}

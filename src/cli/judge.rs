//! `shark judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::Encoding;

use super::output::{self, Status, Stop};
use super::page::{self, PageOptions};
use super::{Common, input, lang, whole_number};
use crate::judge::inquiry::DEFAULT_BUDGET;
use crate::judge::source::{self, Language, Source};
use crate::judge::{Entrant, Judgement, Limits, Plan, Step, Verdict, platform};
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{join, snippet, verdict};
use crate::search::Tree;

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
    language: Option<Language>,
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
        let entrant = match &self.source {
            Some(path) => Entrant::Source(self.read_source(path)?),
            None => Entrant::Command(self.command.clone()),
        };
        common.start_threads()?;
        let (plan, limits) = (
            Plan {
                extra: self.extra,
                seed: self.seed,
                budget: self.budget,
            },
            self.limits.limits(),
        );
        let judgement = judge(&entrant, plan, limits)?;

        let printed = if common.json {
            output::print_json(&verdict::json(&judgement))
        } else {
            output::print(&verdict::text(lang(), &judgement, plan, &limits))
        };
        if self.page.is_wanted() {
            self.write_page(&judgement, &limits)?;
        }
        output::conclude(printed, judgement.verdict() == Verdict::Accepted)
    }

    fn read_source(&self, path: &Path) -> Result<Source, Stop> {
        let (name, bytes) = (
            input::name(path),
            input::first_bytes(path, source::MOST_BYTES + 1)?,
        );
        let language = self.language.or(Language::of_file(path));
        let language = language
            .ok_or_else(|| Stop::error(lang().unknown_language(&name, language_names())))?;
        match bytes.len() {
            0 => Err(Stop::error(lang().source_is_empty(name))),
            1..=source::MOST_BYTES => Ok(Source::decode(name, language, &bytes, self.encoding)),
            _ => Err(Stop::error(
                lang().source_too_big(name, source::MOST_BYTES >> 20),
            )),
        }
    }

    fn write_page(&self, judgement: &Judgement, limits: &Limits) -> Result<(), Stop> {
        let Some(failure) = judgement.failure() else {
            output::note(&snippet::warning(lang(), &lang().no_page()));
            return Ok(());
        };
        let tree = Tree::new(&failure.seen.board);
        self.page.write(&Page {
            lang: lang(),
            name: &self.source.as_deref().map(page::title).unwrap_or_default(),
            board: &failure.seen.board,
            tree: &tree,
            opening: None,
            finding: Some(verdict::card(judgement, failure, &tree, limits)),
        })
    }
}

fn judge(entrant: &Entrant, plan: Plan, limits: Limits) -> Result<Judgement, Stop> {
    let trying = Progress::new(lang().progress_judging(), Some(plan.length()));
    let examining = Progress::new(lang().progress_diagnosing(), Some(plan.budget as u64));
    let judgement = Judgement::pass(entrant, plan, limits, &|step| match step {
        Step::Trying(done) => trying.set(done),
        Step::Examining(done) => {
            trying.clear();
            examining.set(done);
        }
    });
    drop((trying, examining));
    platform::die_if_interrupted();
    judgement.map_err(|trouble| Stop::error(verdict::trouble(lang(), &trouble)))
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
    join(Language::ALL.map(|language| language.extensions()[0]), ", ")
}

fn parse_language(word: &str) -> Result<Language, String> {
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

//! The `shark` command: one file a command, with arguments in, one call down and one report out.

mod completions;
mod diff;
mod explain;
mod export;
mod generate;
mod input;
mod judge;
mod mistakes;
mod output;
mod page;
mod progress;
mod runner_error;
mod solve;
mod stats;
mod usage;

use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{Args, Parser, Subcommand};

use crate::report::{Lang, layout};
use output::{Status, Stop};
use usage::{lang, whole_number};

#[derive(Parser, Default)]
#[command(name = "shark", bin_name = "shark", version, about = lang().about_shark())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = lang().about_solve())]
    Solve(solve::Solve),
    #[command(about = lang().about_explain())]
    Explain(explain::Explain),
    #[command(about = lang().about_judge())]
    Judge(judge::Judge),
    #[command(about = lang().about_diff())]
    Diff(diff::Diff),
    #[command(about = lang().about_mistakes())]
    Mistakes(mistakes::Mistakes),
    #[command(about = lang().about_gen())]
    Gen(generate::Generate),
    #[command(about = lang().about_stats())]
    Stats(stats::Stats),
    #[command(about = lang().about_export())]
    Export(export::Export),
    #[command(about = lang().about_completions())]
    Completions(completions::Completions),
    #[command(about = lang().about_help())]
    Help(usage::Help),
}

// The options of every command. Clap would show a doc comment as English-only help.
#[derive(Args, Default)]
#[command(next_help_heading = lang().common_options_heading())]
struct Common {
    #[arg(long, global = true, help = lang().help_json())]
    json: bool,
    // `usage::lang` reads this one early, because the help itself depends on it.
    #[arg(long, global = true, value_name = "en|ko", help = lang().help_lang())]
    #[arg(value_parser = Lang::ALL.map(Lang::code), ignore_case = true)]
    lang: Option<String>,
    #[arg(short, long, global = true, value_name = "N", help = lang().help_jobs())]
    #[arg(value_parser = whole_number(1usize, 1024))]
    jobs: Option<usize>,
}

/// Runs `shark` with the process's arguments.
pub fn run() -> ExitCode {
    // As a stand-in for a solution it gets no arguments, and then builds no parser.
    let cli = match std::env::args_os().len() {
        0 | 1 => Ok(Cli::default()),
        _ => usage::parse(),
    };
    output::exit_code(cli.and_then(dispatch))
}

fn dispatch(Cli { command, common }: Cli) -> Result<Status, Stop> {
    if let Some(columns) = command.as_ref().and_then(|_| terminal_columns()) {
        layout::set_columns(columns);
    }
    match command.unwrap_or_else(|| Command::Solve(solve::Solve::default())) {
        Command::Solve(command) => command.run(&common),
        Command::Explain(command) => command.run(&common),
        Command::Judge(command) => command.run(&common),
        Command::Diff(command) => command.run(&common),
        Command::Mistakes(command) => command.run(&common),
        Command::Gen(command) => command.run(&common),
        Command::Stats(command) => command.run(&common),
        Command::Export(command) => command.run(&common),
        Command::Completions(command) => command.run(),
        Command::Help(command) => command.run(),
    }
}

fn terminal_columns() -> Option<usize> {
    let asked = std::env::var("COLUMNS")
        .ok()
        .and_then(|text| text.parse().ok());
    asked.or_else(|| {
        Some(
            terminal_size::terminal_size_of(std::io::stdout())?
                .0
                .0
                .into(),
        )
    })
}

impl Common {
    /// None if the language is the locale's.
    fn asked_lang(&self) -> Option<Lang> {
        self.lang.is_some().then(lang)
    }

    /// Starts rayon's threads, as many as `--jobs`. Call it only once there is work to share.
    fn start_threads(&self) -> Result<(), Stop> {
        static STARTED: OnceLock<Result<(), rayon::ThreadPoolBuildError>> = OnceLock::new();
        let start = || {
            rayon::ThreadPoolBuilder::new()
                .num_threads(self.jobs.unwrap_or(0))
                .build_global()
        };
        let started = STARTED.get_or_init(start).as_ref().copied();
        started.map_err(|reason| Stop::error(lang().cannot_start_threads(reason)))
    }
}

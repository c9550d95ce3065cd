//! `shark stats`

use super::output::{self, Status, Stop};
use super::progress::Bar;
use super::{Common, lang, whole_number};
use crate::cases::stats;
use crate::report::stats as report;

/// Hours of work on any machine, and far from overflowing a sum.
const MOST_BOARDS: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub struct Stats {
    #[arg(short = 'n', long, value_name = "N", default_value = "1,000,000", help = lang().help_stats_count())]
    #[arg(value_parser = whole_number(1, MOST_BOARDS))]
    count: u64,
    #[arg(long, value_name = "N", default_value = "100,000", help = lang().help_sample())]
    #[arg(value_parser = whole_number(0, MOST_BOARDS))]
    sample: u64,
    #[arg(long, value_name = "N", default_value = "0", help = lang().help_seed())]
    #[arg(value_parser = whole_number(0, u64::MAX))]
    seed: u64,
}

impl Stats {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        common.start_threads()?;
        let progress = Bar::new(
            lang().progress_solving(),
            Some(stats::Stats::work(self.count, self.sample)),
        );
        let stats = stats::Stats::gather(self.count, self.sample, self.seed, |done| {
            progress.set(done)
        });
        drop(progress);
        if common.json {
            output::print_json(&report::json(&stats))?;
        } else {
            output::print(&report::text(lang(), &stats))?;
        }
        Ok(Status::Success)
    }
}

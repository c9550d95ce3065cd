//! The options that limit one run.

use std::time::Duration;

use crate::cli::{lang, whole_number};
use crate::execution::Limits;

const MOST_SECONDS: f64 = 3600.0;

#[derive(clap::Args)]
#[command(next_help_heading = lang().limits_heading())]
pub struct LimitOptions {
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    #[arg(help = lang().help_time_limit())]
    time_limit: Duration,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help = lang().help_wall_limit())]
    wall_limit: Option<Duration>,
    #[arg(long, value_name = "MB", default_value_t = Limits::DEFAULT.memory >> 20, value_parser = whole_number(1u64, 16_384))]
    #[arg(help = lang().help_memory_limit())]
    memory_limit: u64,
    #[arg(long, value_name = "MB", default_value_t = Limits::DEFAULT.output >> 20, value_parser = whole_number(1usize, 256))]
    #[arg(help = lang().help_output_limit())]
    output_limit: usize,
}

impl LimitOptions {
    pub fn limits(&self) -> Limits {
        // With more jobs than cores, a run spends part of its real time waiting for one.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let crowding = rayon::current_num_threads().div_ceil(cores) as u32;
        let wall = self.time_limit * 3 * crowding + Duration::from_secs(2);
        Limits {
            cpu: self.time_limit,
            wall: self.wall_limit.unwrap_or(wall),
            memory: self.memory_limit << 20,
            output: self.output_limit << 20,
        }
    }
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

//! What the benchmarks share.

use std::process::Command;
use std::time::Instant;

pub const SHARK: &str = env!("CARGO_BIN_EXE_shark");

/// The words after `cargo bench --`, or else `default` alone.
pub fn arguments(default: &str) -> Vec<String> {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if words.is_empty() {
        return vec![default.to_owned()];
    }
    words
}

pub fn command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// How long `work` took, and its result.
pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

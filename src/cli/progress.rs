//! Progress on standard error: only on a terminal, and only once a job has proved slow.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(250);

/// It clears itself when dropped.
pub struct Bar {
    label: String,
    total: Option<u64>,
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Bar {
    /// With no `total`, it counts without a bar.
    pub fn new(label: String, total: Option<u64>) -> Self {
        Self {
            label,
            total,
            started: Instant::now(),
            bar: OnceLock::new(),
        }
    }

    pub fn set(&self, done: u64) {
        if self.started.elapsed() >= QUIET_START {
            self.bar.get_or_init(|| self.show()).set_position(done);
        }
    }

    /// Runs `print` with the bar out of its way.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn show(&self) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => (ProgressBar::new(total), "{msg} [{bar:32}] {percent:>3}%"),
            None => (ProgressBar::no_length(), "{msg} {spinner} {human_pos}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        bar.with_style(style.progress_chars("=> "))
            .with_message(self.label.clone())
            .with_finish(ProgressFinish::AndClear)
    }
}

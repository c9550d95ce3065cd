//! Where a judgement's time goes. With `SHARK_TIMINGS` set, each phase and each batch of builds gets
//! a line on standard error as it ends.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Instant;

use crate::cli::output;
use crate::execution::{Build, Job, Progress, Run, Runner};
use crate::language::{Recipe, System};

const VARIABLE: &str = "SHARK_TIMINGS";

/// A runner that does what `runner` does, and times it.
pub struct Timed<R> {
    runner: R,
    is_wanted: bool,
    start: Instant,
    phase: Mutex<Span>,
}

struct Span {
    name: String,
    start: Instant,
    runs: usize,
}

impl Span {
    fn begin(name: String) -> Self {
        Self {
            name,
            start: Instant::now(),
            runs: 0,
        }
    }
}

impl<R> Timed<R> {
    pub fn new(runner: R) -> Self {
        Self {
            runner,
            is_wanted: std::env::var_os(VARIABLE).is_some_and(|value| !value.is_empty()),
            start: Instant::now(),
            phase: Mutex::new(Span::begin("prepare".into())),
        }
    }

    fn begin_phase(&self, name: String) {
        let mut phase = self.phase.lock().expect("no holder panics");
        let Span { name, start, runs } = std::mem::replace(&mut *phase, Span::begin(name));
        self.tell(start, &format!("{name}, {runs} runs"));
    }

    fn tell(&self, since: Instant, what: &str) {
        if self.is_wanted {
            let seconds = since.elapsed().as_secs_f64();
            output::note(&format!("timing: {seconds:7.3} s  {what}"));
        }
    }
}

impl<R> Drop for Timed<R> {
    fn drop(&mut self) {
        self.begin_phase(String::new());
        self.tell(self.start, "total");
    }
}

impl<R: Runner> Runner for Timed<R> {
    type Error = R::Error;

    const SYSTEM: System = R::SYSTEM;

    async fn build(&self, recipes: &[&Recipe]) -> Result<Vec<Build>, R::Error> {
        let start = Instant::now();
        let builds = self.runner.build(recipes).await?;
        let is_ready = |build: &&Build| matches!(build, Build::Ready { .. });
        let ready = builds.iter().filter(is_ready).count();
        self.tell(start, &format!("  build, {ready} of {}", builds.len()));
        Ok(builds)
    }

    async fn run<T: Send>(
        &self,
        jobs: &[Job],
        read: impl Fn(usize, Run) -> ControlFlow<T, T> + Sync,
    ) -> Result<Vec<T>, R::Error> {
        let results = self.runner.run(jobs, read).await?;
        self.phase.lock().expect("no holder panics").runs += results.len();
        Ok(results)
    }

    fn missing_tool(&self, recipe: &Recipe) -> R::Error {
        self.runner.missing_tool(recipe)
    }

    fn progress(&self, step: Progress<'_>) {
        if let Progress::Begin(phase, _) = step {
            self.begin_phase(format!("{phase:?}").to_lowercase());
        }
        self.runner.progress(step);
    }
}

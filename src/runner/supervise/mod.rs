//! Running one command within limits.

mod monitor;

use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::error::Error;
use super::platform::{Launch, Process};
use crate::execution::{Ending, Limits, Run};
pub use monitor::{Monitor, Stop};

/// A run that used less CPU than this in all its wall time has hardly begun.
const HARDLY_BEGUN: Duration = Duration::from_millis(100);

/// Runs it to its end or to a limit. Either way, nothing that it started is left running.
pub fn supervise(launch: &mut Launch, limits: &Limits) -> Result<Run, Error> {
    let mut process = spawn(launch, limits.wall.max(limits.cpu))?;
    let mut monitor = Monitor::new(limits);
    let stop = monitor.watch(&mut process, |_| false);
    let (exit, usage) = process.end(&mut |stream, bytes| monitor.take(stream, bytes))?;
    Ok(monitor.conclude(stop?, exit, usage))
}

/// The system ends it after `cpu`, even if we are no longer there to.
pub fn spawn(launch: &mut Launch, cpu: Duration) -> Result<Process, Error> {
    launch.command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Process::spawn(launch, cpu).map_err(|error| Error::CannotStart(launch.program.clone(), error))
}

/// Whether a program has been launched yet. A virus scanner may hold a new file for many seconds.
#[derive(Default)]
pub struct FirstLaunch {
    is_over: AtomicBool,
}

impl FirstLaunch {
    /// The run that `launch` gives, or its second if this is a first launch that was held up.
    pub fn retry_if_delayed(&self, launch: impl Fn() -> Result<Run, Error>) -> Result<Run, Error> {
        let is_first = !self.is_over.load(Ordering::Relaxed);
        let run = launch()?;
        self.is_over.store(true, Ordering::Relaxed);
        if is_first && run.ending == Ending::OutOfWallTime && run.cpu < HARDLY_BEGUN {
            return launch();
        }
        Ok(run)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn only_a_first_launch_that_hardly_began_is_retried() {
        let launches = |first: &FirstLaunch, ending: Ending, cpu: Duration| {
            let count = Cell::new(0);
            let _ = first.retry_if_delayed(|| {
                count.set(count.get() + 1);
                Ok(Run {
                    ending: ending.clone(),
                    cpu,
                    ..Run::default()
                })
            });
            count.get()
        };
        let (first, idle) = (FirstLaunch::default(), Duration::ZERO);
        assert_eq!(launches(&first, Ending::OutOfWallTime, idle), 2);
        assert_eq!(launches(&first, Ending::OutOfWallTime, idle), 1);
        let new = FirstLaunch::default;
        assert_eq!(launches(&new(), Ending::OutOfWallTime, HARDLY_BEGUN), 1);
        assert_eq!(launches(&new(), Ending::CLEAN, idle), 1);
    }
}

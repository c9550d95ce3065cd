//! One running host, and our side of the protocol that [`Host`](crate::language::Host) speaks.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, PipeWriter, Write};
use std::process::Command;
use std::time::Duration;

use crate::diagnose::{Ending, Exit, Limits, Run};
use crate::runner::Error;
use crate::runner::platform::Process;
use crate::runner::supervise::{Monitor, Stop, spawn};

/// Starting is no part of any run, and a virus scan may hold it up.
const START_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    wall: Duration::from_secs(60),
    memory: u64::MAX,
    output: 1 << 20,
};
/// The system ends a host that has used this much CPU and one run's more, in case we are gone. If we
/// are not, that job is launched and the host replaced.
const LIFETIME: Duration = Duration::from_secs(30);
/// A fresh process must also start, and compile its code to machine code anew. So a run that took
/// more than this part of its time may not have fitted. Beside such a run, a launch is cheap.
const PART_OF_TIME: u32 = 4;
/// Memory is only sampled, and holds what earlier runs left. So more than this part is in doubt.
const PART_OF_MEMORY: u64 = 2;
/// What runs leave behind unseen, such as files that they did not close, cannot pile up past this
/// many. A new host adds about a tenth to their time.
const MOST_RUNS: usize = 1000;

/// Dropping it ends the process.
pub struct HostProcess {
    /// Some until it is dropped.
    process: Option<Process>,
    requests: PipeWriter,
    mark: String,
    runs: usize,
}

impl HostProcess {
    /// None if it declines the program.
    pub fn start(mut command: Command, limits: &Limits) -> Result<Option<Self>, Error> {
        let mark = format!("shark-{:016x}:", RandomState::new().hash_one(()));
        let (reader, requests) = io::pipe()?;
        let mut host = Self {
            process: Some(spawn(
                command.arg(&mark).stdin(reader),
                LIFETIME + limits.wall,
            )?),
            requests,
            mark,
            runs: 0,
        };
        let mut monitor = Monitor::new(&START_LIMITS);
        let is_ready = host.await_ready(&mut monitor)? == Stop::Done;
        // What the interpreter says as it starts would be part of every fresh run's output.
        let is_quiet = monitor.stdout() == host.ready().as_bytes();
        Ok((is_ready && is_quiet).then_some(host))
    }

    /// The run on the input that is in place, unless it is in doubt, and the host, if it can go on.
    pub fn run(mut self, limits: &Limits) -> Result<(Option<Run>, Option<Self>), Error> {
        let mut monitor = Monitor::midway(limits);
        if self.requests.write_all(b"\n").is_err() {
            return Ok((None, None));
        }
        let stop = self.await_ready(&mut monitor)?;
        self.runs += 1;
        let run = |ending| Run {
            is_warm: true,
            ..monitor.run(ending)
        };
        Ok(match stop {
            Stop::Done => {
                let is_quick = monitor.usage().cpu <= limits.cpu / PART_OF_TIME;
                let is_small = monitor.usage().memory <= limits.memory / PART_OF_MEMORY;
                // A crash is a failure however near the limits it came.
                let has_crashed = |run: &Run| run.has_exited() && !run.is_clean();
                let run = self.without_marks(run(Ending::CLEAN), &monitor);
                let run =
                    run.filter(|run| has_crashed(run) || (run.is_clean() && is_quick && is_small));
                let goes_on = run.is_some() && is_small && self.runs < MOST_RUNS;
                (run, goes_on.then_some(self))
            }
            Stop::Exited | Stop::Limit(Ending::OutOfMemory) => (None, None),
            Stop::Limit(ending) => {
                // At the mark a fresh process would have been over.
                let run = Some(run(ending)).filter(|run| !run.stdout.contains(&self.mark));
                (run, None)
            }
        })
    }

    fn ready(&self) -> String {
        format!("{}ready\n", self.mark)
    }

    fn await_ready(&mut self, monitor: &mut Monitor<'_>) -> Result<Stop, Error> {
        let ready = self.ready();
        let process = self.process.as_mut().expect("it is not dropped");
        monitor.watch(process, |output| output.ends_with(ready.as_bytes()))
    }

    /// With the exit status that the marks tell. None if anything was printed between them.
    fn without_marks(&self, mut run: Run, monitor: &Monitor<'_>) -> Option<Run> {
        let ready = self.ready();
        for output in [&mut run.stdout, &mut run.stderr] {
            let (printed, status) = output.strip_suffix(&ready)?.split_once(&self.mark)?;
            let (status, late) = status.split_once('\n')?;
            if !late.is_empty() {
                return None;
            }
            run.ending = monitor.ending(Exit::Status(status.parse().ok()?));
            output.truncate(printed.len());
        }
        Some(run)
    }
}

impl Drop for HostProcess {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            // It is killed before anything can fail.
            let _ = process.end(&mut |_, _| {});
        }
    }
}

//! One running host, and our side of the protocol that [`Host`] speaks.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, PipeWriter, Write};
use std::path::Path;
use std::time::Duration;

use crate::execution::{Ending, Exit, Limits, Peak, Run};
use crate::language::Host;
use crate::runner::error::Error;
use crate::runner::platform::{self, Launch, Process, Usage};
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
/// many.
const MOST_RUNS: usize = 4000;

/// Dropping it ends the process.
pub struct HostProcess {
    /// Some until it is dropped.
    process: Option<Process>,
    requests: PipeWriter,
    mark: String,
    runs: usize,
    /// It came through its last run, and waits for another.
    is_ready: bool,
}

impl HostProcess {
    /// None if it declines the program.
    pub fn start(mut launch: Launch, input: &Path, limits: &Limits) -> Result<Option<Self>, Error> {
        let mark = format!("shark-{:016x}:", RandomState::new().hash_one(()));
        let (reader, requests) = io::pipe()?;
        let [input_variable, mark_variable] = Host::VARIABLES;
        let command = launch.command.stdin(reader);
        command.env(input_variable, input).env(mark_variable, &mark);
        let mut host = Self {
            process: Some(spawn(&mut launch, LIFETIME + limits.wall)?),
            requests,
            mark,
            runs: 0,
            is_ready: true,
        };
        let mut monitor = Monitor::new(&START_LIMITS);
        let is_ready = host.await_ready(&mut monitor)? == Stop::Done;
        // What the interpreter says as it starts would be part of every fresh run's output.
        let is_quiet = monitor.stdout() == host.ready().as_bytes();
        Ok((is_ready && is_quiet).then_some(host))
    }

    /// The run on the input that is in place, unless it is in doubt, and the host, if it can go on.
    pub fn run(mut self, limits: &Limits) -> Result<(Option<Run>, Option<Self>), Error> {
        let (run, usage) = self.request(limits)?;
        let is_quick = usage.cpu <= limits.cpu / PART_OF_TIME;
        let is_small = usage.memory <= limits.memory / PART_OF_MEMORY;
        let run = run.filter(|run| match run.ending {
            Ending::CLEAN => is_quick && is_small,
            // A crash is a failure however near the limits it came.
            Ending::Exited(_) => true,
            Ending::OutOfMemory => false,
            _ => !self.is_ready,
        });
        let goes_on = run.is_some() && self.is_ready && is_small && self.runs < MOST_RUNS;
        Ok((run, goes_on.then_some(self)))
    }

    /// The same, for a host that forks. What a run uses is then its own, and it leaves nothing behind.
    pub fn run_forked(mut self, limits: &Limits) -> Result<(Option<Run>, Option<Self>), Error> {
        let (run, _) = self.request(limits)?;
        let goes_on = run.is_some() && self.is_ready;
        Ok((run, goes_on.then_some(self)))
    }

    fn request(&mut self, limits: &Limits) -> Result<(Option<Run>, Usage), Error> {
        let mut monitor = Monitor::midway(limits);
        let stop = match self.requests.write_all(b"\n") {
            Ok(()) => self.await_ready(&mut monitor)?,
            Err(_) => Stop::Exited,
        };
        self.runs += 1;
        self.is_ready = stop == Stop::Done;
        let run = match stop {
            Stop::Done => self.without_marks(&mut monitor),
            Stop::Exited => None,
            // At the mark a fresh process would have been over.
            Stop::Limit(ending) => {
                Some(monitor.run(ending)).filter(|run| !run.stdout.contains(&self.mark))
            }
        };
        let run = run.map(|run| Run {
            is_warm: true,
            ..run
        });
        Ok((run, monitor.usage()))
    }

    fn ready(&self) -> String {
        format!("{}ready\n", self.mark)
    }

    fn await_ready(&mut self, monitor: &mut Monitor<'_>) -> Result<Stop, Error> {
        let ready = self.ready();
        let process = self.process.as_mut().expect("it is not dropped");
        monitor.watch(process, |output| output.ends_with(ready.as_bytes()))
    }

    /// The run with the ending that the marks tell. None if anything was printed between them.
    fn without_marks(&self, monitor: &mut Monitor<'_>) -> Option<Run> {
        let (ready, mut run) = (self.ready(), monitor.run(Ending::CLEAN));
        let mut numbers: Vec<i64> = Vec::new();
        for output in [&mut run.stdout, &mut run.stderr] {
            let (printed, status) = output.strip_suffix(&ready)?.split_once(&self.mark)?;
            let words = status.strip_suffix('\n')?.split(' ');
            numbers = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
            output.truncate(printed.len());
        }
        if let [_, microseconds, bytes] = numbers[..] {
            run.cpu = Duration::from_micros(microseconds as u64);
            run.memory = Some(Peak::Measured(bytes as u64));
            monitor.correct(Usage {
                cpu: run.cpu,
                memory: bytes as u64,
            });
        }
        run.ending = monitor.ending(match numbers[0] as i32 {
            status @ 0.. => Exit::Status(status),
            signal => platform::killed_by(-signal),
        });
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

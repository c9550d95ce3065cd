//! Running one command within limits.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::Error;
use super::platform::{self, Process, Stream, Usage};
use crate::diagnose::{Ending, Exit, Limits, Run};

/// How often a quiet process is checked for being over its time, and we for being told to stop.
const POLL_EVERY: Duration = Duration::from_millis(10);
/// Standard error fails nothing, so only its start and its end are kept.
const STDERR_HEAD: usize = 1 << 20;
const STDERR_TAIL: usize = 1 << 16;
/// A process is flooding if it has printed this much, and is filling memory if it holds this much…
const FLOOD: usize = 1 << 16;
const MUCH_MEMORY: u64 = 32 << 20;
/// …and it added to that no longer ago than this.
const LATELY: Duration = Duration::from_millis(500);

/// How runtimes say, as they die, that memory ran out.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
];

/// Runs `command` to its end or to a limit. Either way, nothing that it started is left running.
pub fn supervise(command: &mut Command, limits: &Limits) -> Result<Run, Error> {
    let mut process = Process::spawn(
        command.stdout(Stdio::piped()).stderr(Stdio::piped()),
        limits.wall.max(limits.cpu),
    )
    .map_err(|error| Error::CannotStart(command.get_program().to_owned(), error))?;
    let mut monitor = Monitor::new(limits);
    let stopped = loop {
        match process.wait(POLL_EVERY, &mut |stream, bytes| monitor.take(stream, bytes)) {
            Ok(false) if platform::interruption().is_none() => {}
            ended => break ended.map(|_| None),
        }
        if let Some(ending) = monitor.check(&process) {
            break Ok(Some(ending));
        }
    };
    let (exit, usage) = process.end(&mut |stream, bytes| monitor.take(stream, bytes))?;
    if platform::interruption().is_some() {
        return Err(Error::Interrupted);
    }
    Ok(monitor.conclude(stopped?, exit, usage))
}

/// What a running process has printed and used.
struct Monitor<'a> {
    limits: &'a Limits,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    usage: Usage,
    /// Its memory when that last grew by a twentieth.
    peak: u64,
    started: Instant,
    sampled: Instant,
    printed: Instant,
    grew: Instant,
}

impl<'a> Monitor<'a> {
    fn new(limits: &'a Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            stdout: Vec::new(),
            stderr: Vec::new(),
            usage: Usage::default(),
            peak: 0,
            started: now,
            sampled: now,
            printed: now,
            grew: now,
        }
    }

    fn take(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout if self.stdout.len() > self.limits.output => {}
            Stream::Stdout => {
                self.stdout.extend_from_slice(bytes);
                self.printed = Instant::now();
            }
            Stream::Stderr => {
                self.stderr.extend_from_slice(bytes);
                if self.stderr.len() > STDERR_HEAD + 2 * STDERR_TAIL {
                    self.stderr
                        .drain(STDERR_HEAD..self.stderr.len() - STDERR_TAIL);
                }
            }
        }
    }

    /// Why it must be stopped now, if it must.
    fn check(&mut self, process: &Process) -> Option<Ending> {
        if self.sampled.elapsed() >= platform::SAMPLE_EVERY {
            (self.usage, self.sampled) = (process.usage(), Instant::now());
            if self.usage.memory > self.peak + self.peak / 20 {
                (self.peak, self.grew) = (self.usage.memory, self.sampled);
            }
        }
        let out_of_wall_time = self.started.elapsed() > self.limits.wall;
        // Filling memory takes time, and so does collecting garbage in a heap that is nearly full.
        // Let it, or the verdict would name the wrong limit.
        let is_growing = self.peak >= MUCH_MEMORY && self.grew.elapsed() < LATELY;
        let is_filling = (is_growing || self.peak > self.limits.memory / 2) && !out_of_wall_time;
        let is_flooding = self.stdout.len() >= FLOOD && self.printed.elapsed() < LATELY;
        match self
            .excess()
            .or(out_of_wall_time.then_some(Ending::OutOfWallTime))?
        {
            Ending::OutOfCpu | Ending::OutOfWallTime if is_flooding => Some(Ending::StillPrinting),
            Ending::OutOfCpu if is_filling => None,
            ending => Some(ending),
        }
    }

    fn excess(&self) -> Option<Ending> {
        if self.usage.memory > self.limits.memory {
            Some(Ending::OutOfMemory)
        } else if self.stdout.len() > self.limits.output {
            Some(Ending::TooMuchOutput)
        } else {
            (self.usage.cpu > self.limits.cpu).then_some(Ending::OutOfCpu)
        }
    }

    fn conclude(mut self, stopped: Option<Ending>, exit: Exit, usage: Usage) -> Run {
        self.usage = Usage {
            cpu: usage.cpu.max(self.usage.cpu),
            memory: usage.memory,
        };
        let stderr = platform::text(&self.stderr);
        let ending = stopped.unwrap_or_else(|| match exit {
            Exit::Killed(name) if name == "SIGXFSZ" => Ending::TooMuchOutput,
            _ if exit != Exit::Status(0)
                && OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) =>
            {
                Ending::OutOfMemory
            }
            _ => self.excess().unwrap_or(Ending::Exited(exit)),
        });
        let stdout = platform::text(&self.stdout);
        Run {
            ending,
            stdout,
            stderr,
            cpu: self.usage.cpu,
            ..Run::default()
        }
    }
}

//! Watching what a running process prints and uses, until it ends or meets a limit.

use std::time::{Duration, Instant};

use crate::execution::{Ending, Exit, Limits, Peak, Run};
use crate::runner::error::Error;
use crate::runner::platform::{self, Process, Stream, Usage};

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
/// How those that ignore SIGXFSZ say that a file grew too large.
const FILE_TOO_LARGE: [&str; 2] = ["File too large", "EFBIG"];
/// How they say that the stack ran out. Filling a large one takes more than the time limit.
const OUT_OF_STACK: [&str; 3] = ["StackOverflowError", "RecursionError", "Maximum call stack"];

/// Why watching stopped.
#[derive(PartialEq)]
pub enum Stop {
    Exited,
    /// It has printed what was awaited.
    Done,
    Limit(Ending),
}

pub struct Monitor<'a> {
    limits: &'a Limits,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    /// Since watching began. The memory is the most seen.
    usage: Usage,
    /// The process's CPU time when watching began, once that is known.
    earlier_cpu: Option<Duration>,
    /// Its memory when that last grew by a twentieth.
    peak: u64,
    started: Instant,
    sampled: Instant,
    printed: Instant,
    grew: Option<Instant>,
}

impl<'a> Monitor<'a> {
    /// For a process that has just started.
    pub fn new(limits: &'a Limits) -> Self {
        Self {
            earlier_cpu: Some(Duration::ZERO),
            ..Self::midway(limits)
        }
    }

    /// For a process that has worked before. Asking what it has used costs more than most runs do,
    /// so until the first sample it is taken to use one core.
    pub fn midway(limits: &'a Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            stdout: Vec::new(),
            stderr: Vec::new(),
            usage: Usage::default(),
            earlier_cpu: None,
            peak: 0,
            started: now,
            sampled: now,
            printed: now,
            grew: None,
        }
    }

    pub fn stdout(&self) -> &[u8] {
        &self.stdout
    }

    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// What the run really used, where that has come to be known.
    pub fn correct(&mut self, usage: Usage) {
        self.usage = usage;
    }

    /// Until the process exits or meets a limit, or `is_done` holds of both its outputs.
    pub fn watch(
        &mut self,
        process: &mut Process,
        is_done: impl Fn(&[u8]) -> bool,
    ) -> Result<Stop, Error> {
        loop {
            let has_exited =
                process.wait(POLL_EVERY, &mut |stream, bytes| self.take(stream, bytes))?;
            if platform::interruption().is_some() {
                return Err(Error::Interrupted);
            }
            if has_exited {
                return Ok(Stop::Exited);
            }
            self.sample(process);
            if is_done(&self.stdout) && is_done(&self.stderr) {
                return Ok(Stop::Done);
            }
            if let Some(ending) = self.reason_to_stop() {
                return Ok(Stop::Limit(ending));
            }
        }
    }

    pub fn take(&mut self, stream: Stream, bytes: &[u8]) {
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

    fn sample(&mut self, process: &Process) {
        if self.earlier_cpu.is_none() {
            self.usage.cpu = self.started.elapsed().min(platform::SAMPLE_EVERY);
        }
        if self.sampled.elapsed() < platform::SAMPLE_EVERY {
            return;
        }
        platform::look_at_room();
        let now = process.usage();
        if self.earlier_cpu.is_none() {
            self.peak = now.memory;
        }
        let earlier = now.cpu.saturating_sub(self.usage.cpu);
        self.usage = Usage {
            cpu: now
                .cpu
                .saturating_sub(*self.earlier_cpu.get_or_insert(earlier)),
            memory: now.memory.max(self.usage.memory),
        };
        self.sampled = Instant::now();
        if now.memory > self.peak + self.peak / 20 {
            (self.peak, self.grew) = (now.memory, Some(self.sampled));
        }
    }

    fn reason_to_stop(&self) -> Option<Ending> {
        let out_of_wall_time = self.started.elapsed() > self.limits.wall;
        // Filling memory takes time, and so does collecting garbage in a heap that is nearly full.
        // Let it, or the verdict would name the wrong limit.
        let is_growing =
            self.peak >= MUCH_MEMORY && self.grew.is_some_and(|grew| grew.elapsed() < LATELY);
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

    /// The run of a process that is over, with its `usage` in all.
    pub fn conclude(mut self, stop: Stop, exit: Exit, usage: Usage) -> Run {
        let memory = platform::peak(usage.memory);
        self.usage = Usage {
            cpu: usage.cpu.max(self.usage.cpu),
            memory: match memory {
                Peak::Measured(bytes) => bytes,
                Peak::AtMost(_) => 0,
            },
        };
        let run = self.run(match stop {
            Stop::Limit(ending) => ending,
            Stop::Exited | Stop::Done => self.ending(exit),
        });
        Run {
            memory: Some(memory),
            ..run
        }
    }

    /// What it means that the program ended by itself in this way.
    pub fn ending(&self, exit: Exit) -> Ending {
        let stderr = platform::text(&self.stderr);
        let died_saying = |phrases: &[&str]| {
            exit != Exit::Status(0) && phrases.iter().any(|words| stderr.contains(words))
        };
        if exit == Exit::Killed("SIGXFSZ".into()) || died_saying(&FILE_TOO_LARGE) {
            Ending::FileTooLarge
        } else if died_saying(&OUT_OF_MEMORY) {
            Ending::OutOfMemory
        } else {
            let is_excused =
                |limit: &Ending| *limit == Ending::OutOfCpu && died_saying(&OUT_OF_STACK);
            let excess = self.excess().filter(|limit| !is_excused(limit));
            excess.unwrap_or(Ending::Exited(exit))
        }
    }

    pub fn run(&self, ending: Ending) -> Run {
        Run {
            ending,
            stdout: platform::text(&self.stdout),
            stderr: platform::text(&self.stderr),
            cpu: self.usage.cpu,
            elapsed: self.started.elapsed(),
            ..Run::default()
        }
    }
}

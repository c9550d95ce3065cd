//! Linux, macOS and the BSDs: a child leads its own process group.

use std::ffi::OsString;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use wait4::Wait4;

#[cfg(target_os = "linux")]
use super::linux as usage_source;
#[cfg(not(target_os = "linux"))]
use super::ps as usage_source;
use super::report::{Sink, Stream, Usage, await_exit};
use super::wall::Launch;
use super::watchdog::Watchdog;
use crate::execution::{Exit, Limits};

pub use usage_source::SAMPLE_EVERY;

const USUAL_STACK: u64 = 8 << 20;
const READ_BYTES: usize = 1 << 16;
/// Enough reads to empty the largest pipe.
const LAST_READS: usize = 32;

pub fn ascii_folder() -> PathBuf {
    "/tmp".into()
}

/// Under `nohup`, SIGHUP is left ignored.
pub fn stop_signals() -> Vec<i32> {
    // A child inherits that, which is the one way to ask that is safe and works everywhere.
    let hung_up = Command::new("/bin/sh")
        .args(["-c", "kill -s HUP $$"])
        .stdin(Stdio::null())
        .status();
    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT];
    signals.extend((!hung_up.is_ok_and(|status| status.success())).then_some(SIGHUP));
    signals
}

pub fn text(output: &[u8]) -> String {
    String::from_utf8_lossy(output).into_owned()
}

pub fn visual_studio_compiler() -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    None
}

/// Children started from now on may have this much stack, or all that the system allows. On macOS
/// only the main thread may call it.
pub fn allow_stack(bytes: u64) {
    let limit = process::getrlimit(Resource::Stack);
    // With less than the usual, the limit would tell before the one on memory, and bind us too.
    let bytes = bytes.max(USUAL_STACK);
    let current = Some(limit.maximum.map_or(bytes, |most| most.min(bytes)));
    let _ = process::setrlimit(Resource::Stack, Rlimit { current, ..limit });
}

/// The largest stack that the system allows.
pub fn most_stack() -> u64 {
    let limit = process::getrlimit(Resource::Stack);
    limit.maximum.unwrap_or(u64::MAX)
}

pub fn killed_by(signal: i32) -> Exit {
    let name = signal_hook::low_level::signal_name(signal);
    Exit::Killed(name.map_or_else(|| format!("signal {signal}"), str::to_owned))
}

/// Ends every child and removes the scratch folder, just before we die. The watchdog then finds the
/// descendants that left their groups.
pub fn abandon(scratch: &Path) {
    Watchdog::kill_all();
    let _ = super::remove_folder(scratch);
}

/// It fails in a folder that is mounted `noexec`. The stack is not the file's business here.
pub fn make_startable(program: &Path, _stack: u64) -> io::Result<()> {
    Ok(rustix::fs::access(program, rustix::fs::Access::EXEC_OK)?)
}

pub struct Process {
    child: Child,
    /// Those still open.
    pipes: Vec<(Stream, OwnedFd)>,
}

impl Process {
    /// `cpu` is more than it would ever be left to use, and ends it if nothing else is left to.
    pub fn spawn(launch: &mut Launch, cpu: Duration) -> io::Result<Self> {
        let mut child = Watchdog::spawn(launch)?;
        usage_source::limit_cpu(Pid::from_child(&child), cpu);
        let stdout = child
            .stdout
            .take()
            .map(|pipe| (Stream::Stdout, pipe.into()));
        let stderr = child
            .stderr
            .take()
            .map(|pipe| (Stream::Stderr, pipe.into()));
        Ok(Self {
            child,
            pipes: stdout.into_iter().chain(stderr).collect(),
        })
    }

    /// True once the child has exited. It is not reaped, so its id stays ours to signal.
    pub fn wait(&mut self, timeout: Duration, sink: &mut Sink<'_>) -> io::Result<bool> {
        if self.pipes.is_empty() {
            return await_exit(timeout, || self.has_exited());
        }
        self.read(timeout, sink)?;
        self.has_exited()
    }

    pub fn usage(&self) -> Usage {
        usage_source::usage(self.id())
    }

    /// Kills the group, and only then reaps it. This is the one place that reaps.
    pub fn end(mut self, sink: &mut Sink<'_>) -> io::Result<(Exit, Usage)> {
        let id = self.id();
        // These fail only if there is nothing left to kill.
        let _ = process::kill_process_group(id, Signal::KILL);
        let _ = process::kill_process(id, Signal::KILL);
        Watchdog::remove(id);
        for _ in 0..LAST_READS {
            if !matches!(self.read(Duration::ZERO, sink), Ok(true)) {
                break;
            }
        }
        let ended = self.child.wait4()?;
        while retry_on_intr(|| process::waitpgid(id, WaitOptions::empty())).is_ok() {}
        let exit = match ended.status.signal() {
            Some(signal) => killed_by(signal),
            None => Exit::Status(ended.status.code().unwrap_or(-1)),
        };
        let cpu = ended.rusage.utime + ended.rusage.stime;
        Ok((
            exit,
            Usage {
                cpu,
                memory: ended.rusage.maxrss,
            },
        ))
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(retry_on_intr(|| process::waitid(WaitId::Pid(self.id()), options))?.is_some())
    }

    /// Reads once from each pipe that is ready within `timeout`. False if none was.
    fn read(&mut self, timeout: Duration, sink: &mut Sink<'_>) -> io::Result<bool> {
        let mut polled: Vec<PollFd<'_>> = self
            .pipes
            .iter()
            .map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN))
            .collect();
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        if retry_on_intr(|| poll(&mut polled, Some(&timeout)))? == 0 {
            return Ok(false);
        }
        let ready: Vec<bool> = polled
            .iter()
            .map(|pipe| !pipe.revents().is_empty())
            .collect();
        let mut buffer = [0; READ_BYTES];
        for index in (0..ready.len()).rev().filter(|&index| ready[index]) {
            let (stream, pipe) = &self.pipes[index];
            match retry_on_intr(|| rustix::io::read(pipe, &mut buffer[..]))? {
                0 => drop(self.pipes.remove(index)),
                length => sink(*stream, &buffer[..length]),
            }
        }
        Ok(true)
    }
}

/// While it lasts, children leave no core files and cannot fill the disk. They inherit the limits
/// from us: setting them between fork and exec would rule out the faster `posix_spawn`.
pub struct ChildLimits {
    before: [(Resource, Rlimit); 2],
    stack_before: Rlimit,
    #[cfg(target_os = "linux")]
    _strays: usage_source::StrayProcesses,
    _watchdog: Watchdog,
}

impl ChildLimits {
    pub fn begin(scratch: &Path) -> Self {
        // First, so that it is not taken for a stray.
        let _watchdog = Watchdog::start(scratch);
        let before =
            [(Resource::Core, 0), (Resource::Fsize, Limits::FILE_BYTES)].map(|(resource, most)| {
                let limit = process::getrlimit(resource);
                let current = Some(limit.current.map_or(most, |current| current.min(most)));
                // Lowering a soft limit cannot fail.
                let _ = process::setrlimit(resource, Rlimit { current, ..limit });
                (resource, limit)
            });
        Self {
            before,
            stack_before: process::getrlimit(Resource::Stack),
            _watchdog,
            #[cfg(target_os = "linux")]
            _strays: usage_source::StrayProcesses::adopt(),
        }
    }
}

impl Drop for ChildLimits {
    fn drop(&mut self) {
        for (resource, limit) in self
            .before
            .into_iter()
            .chain([(Resource::Stack, self.stack_before)])
        {
            let _ = process::setrlimit(resource, limit);
        }
    }
}

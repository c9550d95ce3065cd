//! All that differs between operating systems.
//!
//! Each side has a `Process`, which stands for a child and everything that it starts:
//! `spawn` it, `wait` for it a moment at a time, ask its `usage`, and always `end` it.

mod interrupt;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod ps;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod watchdog;
#[cfg(windows)]
mod windows;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use interrupt::{die_if_interrupted, interruption};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use system::{
    Process, SAMPLE_EVERY, allow_stack, make_startable, text, visual_studio_compiler,
};

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// Takes a process's output as it comes.
pub type Sink<'a> = dyn FnMut(Stream, &[u8]) + 'a;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident, in bytes.
    pub memory: u64,
}

/// A folder to build and run in. While it exists, Ctrl-C and SIGTERM only set [`interruption`], so
/// that dropping it can remove the folder and any stray process. All that is the whole process's, so a
/// new one waits until the last is dropped.
pub struct Scratch {
    // Fields drop in order: the processes, then their folder, then the signals.
    _limits: system::ChildLimits,
    folder: tempfile::TempDir,
    _signals: interrupt::Deferral,
    _turn: MutexGuard<'static, ()>,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let _signals = interrupt::Deferral::begin()?;
        let folder = tempfile::Builder::new()
            .prefix("shark-")
            .tempdir_in(temporary_folder())?;
        Ok(Self {
            _limits: system::ChildLimits::begin(folder.path()),
            folder,
            _signals,
            _turn,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Where scratch folders are made.
pub fn temporary_folder() -> PathBuf {
    // An empty `TMPDIR` is no path. Linkers and the JVM stumble on one outside ASCII, and a Korean
    // Windows account has one.
    let usual = std::path::absolute(std::env::temp_dir()).ok();
    let usable = usual.filter(|path| path.as_os_str().is_ascii());
    usable.unwrap_or_else(system::ascii_folder)
}

/// Waits out the moment between a process closing its output and being seen to have ended.
fn await_exit(
    timeout: Duration,
    mut has_exited: impl FnMut() -> io::Result<bool>,
) -> io::Result<bool> {
    let mut pause = Duration::from_micros(10);
    std::thread::yield_now();
    while !has_exited()? {
        if pause > timeout {
            return Ok(false);
        }
        std::thread::sleep(pause);
        pause *= 2;
    }
    Ok(true)
}

//! The folder that a judging builds and runs in, and the cleaning up after it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{interrupt, system, wall};

/// While it exists, Ctrl-C and SIGTERM wait for the folder and any stray process to be removed. All
/// that is the whole process's, so a new one waits until the last is dropped.
pub struct Scratch {
    // Fields drop in order: the processes, then their folder, then the signals.
    _limits: system::ChildLimits,
    folder: tempfile::TempDir,
    _last_resort: interrupt::LastResort,
    _signals: interrupt::Deferral,
    _turn: MutexGuard<'static, ()>,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let _signals = interrupt::Deferral::begin(system::stop_signals)?;
        let folder = new_folder()?;
        if can_confine() {
            wall::open_up(folder.path())?;
        }
        let path = folder.path().to_owned();
        let _last_resort = interrupt::LastResort::begin(move || system::abandon(&path))?;
        Ok(Self {
            _limits: system::ChildLimits::begin(folder.path()),
            folder,
            _last_resort,
            _signals,
            _turn,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn new_folder() -> io::Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("shark-").tempdir_in(temporary_folder())
}

/// Where scratch folders are made.
pub fn temporary_folder() -> PathBuf {
    // An empty `TMPDIR` is no path. Linkers and the JVM stumble on one outside ASCII, and a Korean
    // Windows account has one.
    let usual = std::path::absolute(std::env::temp_dir()).ok();
    let usable = usual.filter(|path| path.as_os_str().is_ascii());
    usable.unwrap_or_else(system::ascii_folder)
}

/// Whether this system confines builds and runs. It is tried out once.
pub fn can_confine() -> bool {
    wall::is_usable(new_folder)
}

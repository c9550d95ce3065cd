//! The system's own confinement, around every build and run of a source. `docs/confinement.md` says
//! what it stops on each system.
//!
//! Each system's file has `command`, which makes the command, `spawn`, which starts it, and `open_up`.

cfg_select! {
    windows => {
        mod windows;
        use windows as system;
    }
    all(target_os = "linux", target_pointer_width = "64") => {
        mod linux;
        use linux as system;
    }
    _ => {
        mod macos;
        use macos as system;
    }
}

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

pub use system::open_up;

/// In a debug build, this variable takes the wall away, so that tests see the guards alone.
const TEST_SWITCH: &str = "SHARK_TEST_WITHOUT_WALL";

#[cfg(test)]
thread_local! {
    /// The same switch, for a test that is in this process.
    #[cfg_attr(windows, allow(clippy::missing_const_for_thread_local))]
    pub static IS_WALL_OFF: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

static IS_USABLE: OnceLock<bool> = OnceLock::new();

#[derive(Clone)]
// Only Linux reads every field. Windows's wall is the same for every process.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Wall {
    /// The one place where the process may write.
    folder: PathBuf,
    /// What it may read beside that, and beside the system's libraries and settings.
    readable: Vec<PathBuf>,
    is_build: bool,
}

impl Wall {
    pub fn for_run(folder: &Path, readable: &[PathBuf]) -> Self {
        Self {
            folder: folder.into(),
            readable: readable.into(),
            is_build: false,
        }
    }

    pub fn for_build(folder: &Path, readable: &[PathBuf]) -> Self {
        Self {
            is_build: true,
            ..Self::for_run(folder, readable)
        }
    }
}

/// A process that is yet to be started.
pub struct Launch {
    pub command: Command,
    pub program: OsString,
    wall: Option<Wall>,
}

impl Launch {
    /// Where the system cannot confine, `wall` is left out.
    pub fn new(program: impl AsRef<OsStr>, wall: Option<Wall>) -> Self {
        let wall = wall.filter(|_| IS_USABLE.get() != Some(&false));
        #[cfg(test)]
        let wall = wall.filter(|_| !IS_WALL_OFF.get());
        Self {
            command: system::command(program.as_ref(), wall.as_ref()),
            program: program.as_ref().into(),
            wall,
        }
    }

    /// Only once.
    pub fn spawn(&mut self) -> io::Result<Child> {
        match &self.wall {
            Some(wall) => system::spawn(&mut self.command, wall),
            None => self.command.spawn(),
        }
    }
}

/// Whether a shell behind the wall can write in its folder, and cannot outside it. Except on Windows, it
/// must not be able to read there either.
pub fn is_usable(new_folder: fn() -> io::Result<super::Temporary>) -> bool {
    #[cfg(test)]
    if IS_WALL_OFF.get() {
        return false;
    }
    const SCRIPT: &str = "read line <../private || echo >allowed; echo >../refused";
    let holds = |outside: &Path| -> io::Result<bool> {
        let folder = outside.join("inside");
        std::fs::create_dir(&folder)?;
        open_up(&folder)?;
        std::fs::write(outside.join("private"), "\n")?;
        let (shell, arguments) = match cfg!(windows) {
            true => ("cmd.exe", ["/d/c", r"echo.>allowed&echo.>..\refused"]),
            false => ("/bin/sh", ["-c", SCRIPT]),
        };
        let mut launch = Launch::new(shell, Some(Wall::for_run(&folder, &[])));
        let command = launch.command.args(arguments).current_dir(&folder);
        command.stdin(Stdio::null()).stderr(Stdio::null());
        launch.spawn()?.wait()?;
        Ok(folder.join("allowed").exists() && !outside.join("refused").exists())
    };
    // With no temporary folder nothing can run, and a later judging may have one.
    let try_out = || {
        let outside = new_folder().ok()?;
        let is_off = cfg!(debug_assertions) && std::env::var_os(TEST_SWITCH).is_some();
        Some(*IS_USABLE.get_or_init(|| !is_off && holds(outside.path()).unwrap_or(false)))
    };
    IS_USABLE.get().copied().or_else(try_out) == Some(true)
}

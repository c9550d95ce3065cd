//! The folder that a judging builds and runs in, and the cleaning up after it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::temporary::{Temporary, room_in};
use super::{interrupt, system, wall};

/// More than any build or run needs, in bytes.
const AMPLE_ROOM: u64 = 256 << 20;

/// The disk of the scratch folder, which all that is judged at once shares.
struct Disk {
    folder: PathBuf,
    /// With less room than this, some program has taken more than its share.
    least: u64,
    shortages: usize,
}

static DISK: Mutex<Option<Disk>> = Mutex::new(None);

/// While it exists, Ctrl-C and SIGTERM wait for the folder and any stray process to be removed. All
/// that is the whole process's, so a new one waits until the last is dropped.
pub struct Scratch {
    // Fields drop in order: the processes, then their folder, then the signals.
    _limits: system::ChildLimits,
    folder: Temporary,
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
        *DISK.lock().expect("no holder panics") = room_in(folder.path()).map(|room| Disk {
            folder: folder.path().to_owned(),
            least: AMPLE_ROOM.min(room / 2),
            shortages: 0,
        });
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

    /// How often its disk has been found short of room.
    pub fn shortages(&self) -> usize {
        look_at_room();
        let disk = DISK.lock().expect("no holder panics");
        disk.as_ref().map_or(0, |disk| disk.shortages)
    }
}

/// For [`Scratch::shortages`]. Call it while what a program has written is still there.
pub fn look_at_room() {
    if let Some(disk) = &mut *DISK.lock().expect("no holder panics") {
        disk.shortages += usize::from(room_in(&disk.folder).is_some_and(|room| room < disk.least));
    }
}

fn new_folder() -> io::Result<Temporary> {
    Temporary::new("shark-", &temporary_folder())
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
fn can_confine() -> bool {
    wall::is_usable(new_folder)
}

/// Whether that keeps them from the user's files and from the network. Windows's wall does neither.
pub fn confines_reading() -> bool {
    !cfg!(windows) && can_confine()
}

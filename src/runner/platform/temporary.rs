//! Folders that programs have had the run of, and the room that is left for them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// It is removed when dropped, whatever has been done in it.
pub struct Temporary(PathBuf);

impl Temporary {
    pub fn new(prefix: &str, parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(prefix);
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(Self(builder.tempdir_in(parent)?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let _ = remove_folder(&self.0);
    }
}

/// Even if a program has made folders in it that their owner may not enter.
pub fn remove_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        let mut folders = vec![folder.to_owned()];
        while let Some(folder) = folders.pop() {
            #[cfg(unix)]
            let _ = rustix::fs::chmod(&folder, rustix::fs::Mode::RWXU);
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let below = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(below.map(|entry| entry.path()));
        }
        fs::remove_dir_all(folder)
    })
}

/// How much more can be written on the disk of `folder`, in bytes.
#[cfg(unix)]
pub fn room_in(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok()?;
    // Empty files can fill a disk too. Some disks have no limit on their number.
    let blocks = match disk.f_files {
        0 => disk.f_bavail,
        _ => disk.f_bavail.min(disk.f_favail),
    };
    Some(blocks.saturating_mul(disk.f_frsize))
}

#[cfg(windows)]
#[allow(unsafe_code)]
pub fn room_in(folder: &Path) -> Option<u64> {
    use std::os::windows::ffi::OsStrExt;
    use std::ptr::null_mut;
    use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;

    let path = Vec::from_iter(folder.as_os_str().encode_wide().chain([0]));
    let mut bytes = 0;
    // SAFETY: `path` ends in a zero, and the last two results may be left out.
    let has_told =
        unsafe { GetDiskFreeSpaceExW(path.as_ptr(), &mut bytes, null_mut(), null_mut()) };
    (has_told != 0).then_some(bytes)
}

//! Writing many files so that a failure leaves things as they were.
//!
//! All are written in a temporary folder beside their place, and moved there only once all are whole.
//! A move replaces a link, and never writes through one to a file elsewhere.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::lang;
use crate::cli::output::Stop;
use crate::report::path_name;

/// Writes `files`, whose paths are all within `folder`. Only `force` lets it replace any.
pub fn all_or_none(folder: &Path, files: &[(PathBuf, &[u8])], force: bool) -> Result<(), Stop> {
    for (path, _) in files {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Stop::error(lang().not_a_file(path_name(path))));
        }
        if !force && exists(path) {
            return Err(Stop::error(lang().would_overwrite(path_name(path))));
        }
    }
    let mut created = Vec::new();
    write(folder, files, &mut created).map_err(|(path, error)| {
        for path in created.iter().rev() {
            // The first error is the one to tell.
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
        Stop::cannot_write(path, &error)
    })
}

/// Notes in `created` each file and folder that was not there before.
fn write<'a>(
    folder: &'a Path,
    files: &'a [(PathBuf, &[u8])],
    created: &mut Vec<PathBuf>,
) -> Result<(), (&'a Path, io::Error)> {
    for (path, _) in files {
        create_folders_of(path, created).map_err(|error| (&**path, error))?;
    }
    let staging = tempfile::tempdir_in(folder).map_err(|error| (folder, error))?;
    let staged = |index: usize| staging.path().join(index.to_string());
    for (index, (path, bytes)) in files.iter().enumerate() {
        fs::write(staged(index), bytes).map_err(|error| (&**path, error))?;
    }
    for (index, (path, _)) in files.iter().enumerate() {
        let is_new = !exists(path);
        fs::rename(staged(index), path).map_err(|error| (&**path, error))?;
        created.extend(is_new.then(|| path.clone()));
    }
    Ok(())
}

fn create_folders_of(path: &Path, created: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<&Path> = path.ancestors().skip(1).collect();
    for folder in folders.into_iter().rev() {
        if folder != "" && !exists(folder) {
            fs::create_dir(folder)?;
            created.push(folder.to_owned());
        }
    }
    Ok(())
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

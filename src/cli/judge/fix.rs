//! `shark judge --fix`: the one place where a learner's file is written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::cli::lang;
use crate::cli::output::{self, Stop};
use crate::diagnose::Report;
use crate::report::{path_name, snippet};

/// Writes the report's whole fix into `file`, which held `judged`.
pub fn apply(file: &Path, judged: &[u8], report: &Report) -> Result<(), Stop> {
    let (name, failure) = (path_name(file), report.failure());
    let Some((source, (last, _))) = report.source.as_ref().zip(failure.and_then(|it| it.fix()))
    else {
        if report.headline.verdict.is_failure() {
            output::note(&lang().no_whole_fix(name));
        }
        return Ok(());
    };
    let written = match source.encode(judged, &last.text) {
        Some(fixed) => {
            replace(file, judged, &fixed).map_err(|error| snippet::io_reason(lang(), &error))
        }
        None => Err(lang().cannot_encode(source.encoding.name())),
    };
    let old = written.map_err(|reason| Stop::error(lang().fix_not_written(&name, reason)))?;
    output::note(&lang().fix_written(name, path_name(&old)));
    Ok(())
}

/// The new file is written whole beside the old, and then takes its name in one step.
fn replace(file: &Path, judged: &[u8], fixed: &[u8]) -> io::Result<PathBuf> {
    // A link stays a link.
    let target = fs::canonicalize(file)?;
    let permissions = target.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other(lang().is_read_only()));
    }
    let write = |file: &mut File, bytes: &[u8]| {
        file.set_permissions(permissions.clone())?;
        file.write_all(bytes)?;
        file.sync_all()
    };
    let mut new = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
    write(new.as_file_mut(), fixed)?;
    let (old, mut kept) = new_backup(file)?;
    let replaced = write(&mut kept, judged).and_then(|()| match fs::read(&target)? == judged {
        true => Ok(new.persist(&target)?),
        false => Err(io::Error::other(lang().changed_meanwhile())),
    });
    if replaced.is_err() {
        drop(kept);
        let _ = fs::remove_file(&old);
    }
    replaced.map(|_| old)
}

/// `a.py.orig`, or else `a.py.2.orig` and so on. No tool takes such a file for a source.
fn new_backup(file: &Path) -> io::Result<(PathBuf, File)> {
    for number in 1.. {
        let mut path = file.as_os_str().to_owned();
        path.push(if number == 1 {
            ".orig".into()
        } else {
            format!(".{number}.orig")
        });
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((path.into(), created?)),
        }
    }
    unreachable!("a folder has fewer files")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(folder: &Path) -> Vec<String> {
        let read = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.unwrap();
            format!(
                "{}={}",
                entry.file_name().display(),
                fs::read_to_string(entry.path()).unwrap()
            )
        };
        let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(read));
        files.sort();
        files
    }

    #[test]
    fn every_old_file_is_kept_and_a_file_that_has_changed_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.py");
        fs::write(&file, "1").unwrap();
        replace(&file, b"1", b"2").unwrap();
        replace(&file, b"2", b"3").unwrap();
        assert!(replace(&file, b"2", b"4").is_err());
        assert_eq!(
            listing(folder.path()),
            ["a.py.2.orig=2", "a.py.orig=1", "a.py=3"]
        );
    }

    #[test]
    #[cfg(unix)]
    fn a_link_and_the_permissions_stay_and_a_read_only_file_is_not_written() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["a.py", "link.py"].map(|name| folder.path().join(name));
        fs::write(&file, "1").unwrap();
        symlink(&file, &link).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o750)).unwrap();
        replace(&link, b"1", b"2").unwrap();
        assert!(link.is_symlink());
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o750);
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(replace(&link, b"2", b"3").is_err());
        assert_eq!(
            listing(folder.path()),
            ["a.py=2", "link.py.orig=1", "link.py=2"]
        );
    }
}

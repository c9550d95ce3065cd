//! `shark judge --fix`: the one place where a learner's file is written.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::cli::lang;
use crate::cli::output::{self, Stop};
use crate::diagnose::Report;
use crate::execution::Verdict;
use crate::report::{join, path_name, place, snippet};

/// What came of it, which is told after the report.
pub enum Fixed {
    NotNeeded,
    NotFound(String),
    Written(String),
    Failed(String),
}

/// Writes the report's whole fix into `file`, which held `judged`.
pub fn apply(file: &Path, judged: &[u8], report: &Report) -> Fixed {
    let name = path_name(file);
    let fix = (report.mending()).and_then(|it| Some((it.fix()?.0, &it.steps)));
    let Some((source, (last, steps))) = report.source.as_ref().zip(fix) else {
        return match report.headline.verdict {
            Verdict::Accepted => Fixed::NotNeeded,
            _ => Fixed::NotFound(lang().no_whole_fix(name)),
        };
    };
    let written = match source.encode(judged, &last.text) {
        Some(fixed) => {
            replace(file, judged, &fixed).map_err(|error| snippet::io_reason(lang(), &error))
        }
        None => Err(lang().cannot_encode(source.encoding.name())),
    };
    let lines = BTreeSet::from_iter(steps.iter().flat_map(|step| &step.lines));
    let places = (lines.iter()).map(|&&line| place::in_words(lang(), Some(source), line));
    match written {
        Ok(old) => Fixed::Written(format!(
            "{} {}",
            lang().fix_written(name, path_name(&old)),
            lang().lines_changed(lines.len(), join(places, ", "))
        )),
        Err(reason) => Fixed::Failed(lang().fix_not_written(&name, reason)),
    }
}

impl Fixed {
    pub fn tell(self) -> Result<(), Stop> {
        match self {
            Self::NotNeeded => {}
            Self::NotFound(text) | Self::Written(text) => output::note(&text),
            Self::Failed(text) => return Err(Stop::error(text)),
        }
        Ok(())
    }
}

/// The file is written in place, so that it keeps its other names, its owner and its rights. That
/// begins only once its old contents are on the disk beside it, and the path to those is given.
fn replace(path: &Path, judged: &[u8], fixed: &[u8]) -> io::Result<PathBuf> {
    let metadata = path.metadata()?;
    if metadata.permissions().readonly() {
        return Err(io::Error::other(lang().is_read_only()));
    }
    let mut file = File::options().read(true).write(true).open(path)?;
    let (old, mut kept) = new_backup(path)?;
    let mut prepare = || {
        // Only root may give a file away, and only root needs to.
        #[cfg(unix)]
        let _ = {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&kept, Some(metadata.uid()), Some(metadata.gid()))
        };
        kept.set_permissions(metadata.permissions())?;
        kept.write_all(judged)?;
        kept.sync_all()?;
        let mut now = Vec::new();
        (&file)
            .take(judged.len() as u64 + 1)
            .read_to_end(&mut now)?;
        match now == judged {
            true => Ok(()),
            false => Err(io::Error::other(lang().changed_meanwhile())),
        }
    };
    let prepared = prepare();
    drop(kept);
    let is_begun = prepared.is_ok();
    let Err(error) = prepared.and_then(|()| overwrite(&mut file, fixed)) else {
        return Ok(old);
    };
    if is_begun && overwrite(&mut file, judged).is_err() {
        let reason = snippet::io_reason(lang(), &error);
        return Err(io::Error::other(
            lang().old_file_is(reason, path_name(&old)),
        ));
    }
    let _ = fs::remove_file(&old);
    Err(error)
}

/// Room is made first, with empty lines, and the text then goes in with one call. So a full disk or a
/// kill leaves the old program or the new one.
fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let length = file.seek(io::SeekFrom::End(0))? as usize;
    file.write_all(&vec![b'\n'; bytes.len().saturating_sub(length)])?;
    let mut padded = bytes.to_vec();
    padded.resize(length.max(bytes.len()), b'\n');
    file.rewind()?;
    file.write_all(&padded)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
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
    fn every_name_of_the_file_has_the_fix_whether_it_is_longer_or_shorter() {
        let folder = tempfile::tempdir().unwrap();
        let [file, other] = ["a.py", "b.py"].map(|name| folder.path().join(name));
        fs::write(&file, "22").unwrap();
        fs::hard_link(&file, &other).unwrap();
        for (old, new) in [("22", "4444"), ("4444", "1")] {
            replace(&file, old.as_bytes(), new.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&other).unwrap(), new);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    #[ignore = "needs root"]
    fn the_file_and_its_backup_stay_their_owners() {
        use std::os::unix::fs::{MetadataExt, chown};
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.py");
        fs::write(&file, "1").unwrap();
        chown(&file, Some(4321), Some(8765)).unwrap();
        let old = replace(&file, b"1", b"2").unwrap();
        for metadata in [file, old].map(|path| path.metadata().unwrap()) {
            assert_eq!((metadata.uid(), metadata.gid()), (4321, 8765));
        }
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

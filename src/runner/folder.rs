//! The folders that programs are built and run in.

use std::fs::{self, DirEntry};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::platform::remove_folder;
use crate::execution::Job;
use crate::language::File;

/// Scripts are dated this long after 1970, so that any change to one shows.
const SCRIPT_DATE: Duration = Duration::from_secs(1_000_000_000);

/// Where one thread runs one program. Every job finds only the scripts and its own files in it.
pub struct RunFolder {
    pub path: PathBuf,
    /// A file and not a pipe, as at an online judge: fast readers ask for its size.
    pub stdin: PathBuf,
}

impl RunFolder {
    /// A new one, directly inside the folder of a build.
    pub fn new(build: &Path) -> io::Result<Self> {
        let path = tempfile::Builder::new()
            .prefix("run-")
            .tempdir_in(build)?
            .keep();
        let stdin = path.with_extension("stdin");
        Ok(Self { path, stdin })
    }

    /// Takes away all that the last run left, and puts the job's input and files in place.
    pub fn prepare(&mut self, scripts: &[File], job: &Job) -> io::Result<()> {
        let place = |file: &File| self.path.join(&file.path);
        let is_script = |path: &Path| scripts.iter().any(|script| place(script) == path);
        let supplied = job.files.iter().map(place).filter(|path| !is_script(path));
        let mut sweep = Sweep {
            scripts: scripts.iter().map(|file| (place(file), file)).collect(),
            supplied: supplied.collect(),
        };
        if sweep.clear(&self.path).is_err() {
            // Windows keeps a file that a host still has open.
            *self = Self::new(self.path.parent().expect("it is inside the build's"))?;
            return self.prepare(scripts, job);
        }
        for (path, script) in sweep.scripts {
            write(&path, script.text.as_bytes())?
                .set_modified(SystemTime::UNIX_EPOCH + SCRIPT_DATE)?;
        }
        for file in &job.files {
            let path = place(file);
            // A name that no file can have was not a file after all, so other errors are no news.
            if sweep.supplied.contains(&path)
                && let Err(error) = write(&path, file.text.as_bytes())
                && matches!(
                    error.kind(),
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded
                )
            {
                return Err(error);
            }
        }
        write(&self.stdin, job.input.as_bytes()).map(drop)
    }

    /// Those of the files that the job asks for that are there.
    pub fn collect(&self, job: &Job) -> Vec<File> {
        let read = |name: &String| {
            let path = self.path.join(name);
            let size = path.metadata().ok().filter(fs::Metadata::is_file)?.len();
            let size = size.min(job.limits.output as u64);
            let mut bytes = Vec::with_capacity(size as usize);
            let file = fs::File::open(path).ok()?;
            file.take(size).read_to_end(&mut bytes).ok()?;
            Some(File::new(name, String::from_utf8_lossy(&bytes)))
        };
        job.collect.iter().filter_map(read).collect()
    }
}

/// What may stay in a folder.
struct Sweep<'a> {
    /// Those not yet found as they were written.
    scripts: Vec<(PathBuf, &'a File)>,
    /// They will be written over, which costs less than making them anew.
    supplied: Vec<PathBuf>,
}

impl Sweep<'_> {
    fn clear(&mut self, folder: &Path) -> io::Result<()> {
        // A folder that cannot be read at all is gone, and writing to it will say so.
        for entry in fs::read_dir(folder).into_iter().flatten() {
            let entry = entry?;
            let (path, kind) = (entry.path(), entry.file_type()?);
            if kind.is_dir() {
                let scripts = self.scripts.iter().map(|(path, _)| path);
                let mut wanted = scripts.chain(&self.supplied);
                match wanted.any(|file| *file != path && file.starts_with(&path)) {
                    true => self.clear(&path)?,
                    false => remove_folder(&path)?,
                }
            } else if !(kind.is_file() && (self.supplied.contains(&path) || self.take(&entry)?)) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// Whether it is one of the scripts, unchanged.
    fn take(&mut self, entry: &DirEntry) -> io::Result<bool> {
        let path = entry.path();
        let Some(index) = self.scripts.iter().position(|script| script.0 == path) else {
            return Ok(false);
        };
        let is_unchanged = entry.metadata()?.modified()? == SystemTime::UNIX_EPOCH + SCRIPT_DATE;
        if is_unchanged {
            self.scripts.swap_remove(index);
        }
        Ok(is_unchanged)
    }
}

/// Makes the folders on the way too. Emptying the file first would make ext4 flush it to disk.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<fs::File> {
    let mut options = fs::File::options();
    options.write(true).create(true).truncate(false);
    let mut file = options.open(path).or_else(|_| {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        options.open(path)
    })?;
    file.write_all(bytes)?;
    if file.metadata()?.len() != bytes.len() as u64 {
        file.set_len(bytes.len() as u64)?;
    }
    Ok(file)
}

/// `text` with each path inside `folder` made relative to it.
pub fn without_folder(text: &str, folder: &Path) -> String {
    // The longer goes first: on macOS the real path has the other inside it.
    let mut folders = [
        folder.canonicalize().unwrap_or(folder.into()),
        folder.into(),
    ]
    .map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
    folders.sort_by_key(|folder| std::cmp::Reverse(folder.len()));
    text.replace(&format!("file://{}", folders[0]), "")
        .replace(&folders[0], "")
        .replace(&folders[1], "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::execution::{Limits, ProgramId};

    fn listing(folder: &Path, path: &Path) -> Vec<String> {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap();
        let name = name.replace('\\', "/");
        let Ok(entries) = fs::read_dir(path) else {
            return vec![format!("{name}={}", fs::read_to_string(path).unwrap())];
        };
        let below = entries.flat_map(|entry| listing(folder, &entry.unwrap().path()));
        let mut all = Vec::from_iter(below.chain([name]));
        all.sort();
        all
    }

    #[test]
    fn whatever_a_run_does_to_its_folder_is_undone() {
        let build = tempfile::tempdir().unwrap();
        let mut folder = RunFolder::new(build.path()).unwrap();
        let scripts = [File::new("main.py", "a"), File::new("lib/b.py", "b")];
        let job = Job {
            program: ProgramId(0),
            input: "1".into(),
            files: vec![File::new("./src/in.txt", "1"), File::new("./main.py", "1")],
            collect: Vec::new(),
            limits: Limits::DEFAULT,
            may_be_warm: false,
        };
        let outside = build.path().join("outside");
        fs::write(&outside, "kept").unwrap();
        type Misdeed<'a> = &'a dyn Fn(&Path) -> io::Result<()>;
        let misdeeds: &[Misdeed<'_>] = &[
            &|_| Ok(()),
            &|path| write(&path.join("logs/deep/log"), b"x").map(drop),
            &|path| fs::write(path.join("lib/more"), "x"),
            &|path| fs::write(path.join("main.py"), "x"),
            &|path| fs::write(path.join("src/in.txt"), "longer"),
            &|path| fs::remove_dir_all(path.join("lib")),
            &|path| {
                fs::remove_file(path.join("src/in.txt"))?;
                fs::create_dir(path.join("src/in.txt"))
            },
            #[cfg(unix)]
            &|path| {
                fs::remove_file(path.join("src/in.txt"))?;
                std::os::unix::fs::symlink(&outside, path.join("src/in.txt"))
            },
        ];
        for misdeed in misdeeds {
            misdeed(&folder.path).unwrap();
            folder.prepare(&scripts, &job).unwrap();
            assert_eq!(
                listing(&folder.path, &folder.path),
                ["", "lib", "lib/b.py=b", "main.py=a", "src", "src/in.txt=1"]
            );
        }
        assert_eq!(fs::read_to_string(outside).unwrap(), "kept");
    }
}

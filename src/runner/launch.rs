//! A real program, started afresh for each job.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

use super::supervise::{FirstLaunch, supervise};
use super::warm::Hosts;
use super::{Error, environment};
use crate::diagnose::{Job, Limits, Run};
use crate::language::{Commands, File, Names, Recipe, Start, Tool};

pub struct Launcher {
    hosts: Hosts,
    first_launch: FirstLaunch,
    /// The build's. Each thread runs in a folder inside it, so that runs share no file.
    folder: PathBuf,
    command: Vec<OsString>,
    environment: &'static [(&'static str, &'static str)],
    memory_allowance: u64,
    /// Copied to each thread's folder.
    scripts: Vec<File>,
    names: Names,
    /// What built it. It then runs in a folder of ours; a command runs in the user's, as its paths need.
    tool: Option<&'static Tool>,
    /// For each thread that has a folder, the paths that its last job supplied or collected.
    leftovers: Vec<Mutex<Option<Vec<String>>>>,
}

/// A thread's folder, ready for one job.
pub struct RunFolder<'a> {
    pub path: PathBuf,
    /// A file and not a pipe, as at an online judge: fast readers ask for its size.
    pub stdin: PathBuf,
    _lock: MutexGuard<'a, Option<Vec<String>>>,
}

impl Launcher {
    pub fn of_command(folder: PathBuf, words: &[OsString]) -> Self {
        let mut command = words.to_vec();
        // Looking the program up once spares every launch the search.
        if let Ok(found) = which::which(&command[0]) {
            command[0] = found.into();
        }
        Self::new(folder, command)
    }

    pub fn of_build(folder: PathBuf, start: PathBuf, recipe: &Recipe, commands: &Commands) -> Self {
        let mut command = vec![start.into()];
        command.extend(commands.arguments.iter().map(OsString::from));
        Self {
            hosts: Hosts::new(commands.host.as_ref()),
            environment: commands.environment,
            memory_allowance: commands.memory_allowance,
            scripts: match commands.start {
                Start::Interpreter => recipe.files.clone(),
                _ => Vec::new(),
            },
            names: recipe.names.clone(),
            tool: Some(commands.tool),
            ..Self::new(folder, command)
        }
    }

    fn new(folder: PathBuf, command: Vec<OsString>) -> Self {
        let threads = 0..rayon::current_num_threads();
        Self {
            folder,
            command,
            hosts: Hosts::new(None),
            first_launch: FirstLaunch::default(),
            environment: &[],
            memory_allowance: 0,
            scripts: Vec::new(),
            names: Names::default(),
            tool: None,
            leftovers: threads.map(|_| Mutex::default()).collect(),
        }
    }

    pub fn run(&self, job: &Job) -> Result<Run, Error> {
        if job.may_be_warm
            && let Some(run) = self.hosts.run(self, job)?
        {
            return Ok(run);
        }
        self.first_launch.retry_if_delayed(|| self.launch(job))
    }

    fn launch(&self, job: &Job) -> Result<Run, Error> {
        let place = self.prepare(job)?;
        let mut command = self.command(&place.path);
        // The child's copy shares its position with ours.
        let mut stdin = fs::File::open(&place.stdin)?;
        command.args(&self.command[1..]).stdin(stdin.try_clone()?);
        let mut run = supervise(&mut command, &self.limits(job))?;
        run.left_input_unread = stdin.stream_position()? == 0;
        self.check_runtime(&run)?;
        Ok(self.finish(job, &place, run))
    }

    /// A runtime that cannot start has not run the program.
    fn check_runtime(&self, run: &Run) -> Result<(), Error> {
        let has_said = |words: &&str| run.stdout.contains(words) || run.stderr.contains(words);
        match self.tool {
            Some(tool)
                if run.has_exited()
                    && !run.is_clean()
                    && tool.start_failures.iter().any(has_said) =>
            {
                let words = format!("{}{}", run.stdout, run.stderr);
                Err(Error::BrokenTool(tool, (&self.command[0]).into(), words))
            }
            _ => Ok(()),
        }
    }

    /// Puts the job's input and files in place, and takes those of the last job away.
    pub fn prepare(&self, job: &Job) -> io::Result<RunFolder<'_>> {
        let thread = rayon::current_thread_index().unwrap_or(0);
        let folder = self.folder.join(format!("run-{thread}"));
        let mut leftovers = self.leftovers[thread].lock().expect("no holder panics");
        if leftovers.is_none() {
            fs::create_dir(&folder)?;
            write_files(&folder, &self.scripts)?;
        }
        let is_script = |path: &str| {
            self.scripts
                .iter()
                .any(|file| file.path == path.trim_start_matches("./"))
        };
        let supplied = job.files.iter().filter(|file| !is_script(&file.path));
        let paths = supplied.clone().map(|file| &file.path).chain(&job.collect);
        let paths = paths.filter(|path| !is_script(path)).cloned().collect();
        // A name that no file can have was not a file after all, so errors are no news.
        for path in leftovers
            .replace(paths)
            .iter()
            .flatten()
            .chain(&job.collect)
        {
            if !is_script(path) && job.files.iter().all(|file| file.path != *path) {
                let _ = fs::remove_file(folder.join(path));
            }
        }
        for file in supplied {
            if let Err(error) = write_files(&folder, std::slice::from_ref(file))
                && matches!(
                    error.kind(),
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded
                )
            {
                return Err(error);
            }
        }
        let stdin = folder.with_extension("stdin");
        overwrite(&stdin, &job.input)?;
        Ok(RunFolder {
            path: folder,
            stdin,
            _lock: leftovers,
        })
    }

    /// The program with its environment and folder, and no arguments yet.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.command[0]);
        if self.tool.is_some() {
            environment::remove_settings(command.current_dir(folder));
        } else {
            environment::remove_colour(&mut command);
        }
        command
            .envs([("ONLINE_JUDGE", "1"), ("BOJ", "1")])
            .envs(self.environment.iter().copied());
        command
    }

    pub fn limits(&self, job: &Job) -> Limits {
        Limits {
            memory: job.limits.memory + self.memory_allowance,
            ..job.limits
        }
    }

    /// `run` in the user's words, with the files that the job asked for.
    pub fn finish(&self, job: &Job, place: &RunFolder<'_>, mut run: Run) -> Run {
        if !run.stderr.is_empty() && self.tool.is_some() {
            // A script is named by the run's folder, and a sanitizer's source by the build's.
            let stderr = without_folder(&run.stderr, &place.path);
            run.stderr = in_users_words(&stderr, &self.folder, &self.names);
        }
        let read = |path: &String| {
            let path_here = Some(place.path.join(path)).filter(|path| path.is_file())?;
            let mut bytes = Vec::new();
            let file = fs::File::open(path_here).ok()?;
            file.take(job.limits.output as u64)
                .read_to_end(&mut bytes)
                .ok()?;
            Some(File::new(path, String::from_utf8_lossy(&bytes)))
        };
        run.files = job.collect.iter().filter_map(read).collect();
        run
    }
}

pub fn write_files(folder: &Path, files: &[File]) -> io::Result<()> {
    for file in files {
        let path = folder.join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        overwrite(&path, &file.text)?;
    }
    Ok(())
}

/// `text` with the user's names, and without the `folder` of ours that it was made in.
pub fn in_users_words(text: &str, folder: &Path, names: &Names) -> String {
    names.restore(&without_folder(text, folder))
}

fn without_folder(text: &str, folder: &Path) -> String {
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

/// Emptying the file first would make ext4 flush it to disk.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let mut options = fs::File::options();
    let mut file = options
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}

//! A real program, started afresh for each job.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::environment;
use super::error::Error;
use super::folder::{RunFolder, without_folder};
use super::platform::{self, Launch, Wall};
use super::supervise::{FirstLaunch, supervise};
use super::toolchain::Built;
use crate::execution::{Job, Limits, Run};
use crate::language::{Commands, File, Names, Recipe, Start};

pub struct Launcher {
    first_launch: FirstLaunch,
    /// The build's. Each thread runs in a folder inside it, so that runs share no file.
    folder: PathBuf,
    program: OsString,
    arguments: Vec<OsString>,
    /// What built it. It then runs confined to a folder of ours; a command runs freely in the user's.
    commands: Option<Commands>,
    /// What its runs may read beside their own folder.
    readable: Vec<PathBuf>,
    /// Copied to each thread's folder.
    scripts: Vec<File>,
    names: Names,
    /// One for each thread.
    run_folders: Vec<Mutex<Option<RunFolder>>>,
}

impl Launcher {
    pub fn of_command(folder: PathBuf, words: &[OsString]) -> Self {
        // Looking the program up once spares every launch the search.
        let program = which::which(&words[0]).map_or(words[0].clone(), OsString::from);
        Self::new(folder, program, words[1..].to_vec())
    }

    pub fn of_build(folder: PathBuf, start: PathBuf, recipe: &Recipe, built: &Built) -> Self {
        let commands = &built.commands;
        let arguments = commands.arguments.iter().map(OsString::from).collect();
        Self {
            scripts: match commands.start {
                Start::Interpreter => recipe.files.clone(),
                _ => Vec::new(),
            },
            readable: [&built.readable[..], std::slice::from_ref(&folder)].concat(),
            names: recipe.names.clone(),
            commands: Some(commands.clone()),
            ..Self::new(folder, start.into(), arguments)
        }
    }

    fn new(folder: PathBuf, program: OsString, arguments: Vec<OsString>) -> Self {
        let threads = 0..rayon::current_num_threads();
        Self {
            folder,
            program,
            arguments,
            first_launch: FirstLaunch::default(),
            commands: None,
            readable: Vec::new(),
            scripts: Vec::new(),
            names: Names::default(),
            run_folders: threads.map(|_| Mutex::default()).collect(),
        }
    }

    pub fn run(&self, job: &Job) -> Result<Run, Error> {
        self.first_launch
            .retry_if_delayed(|| self.in_folder(job, |folder| self.launch(job, folder)))
    }

    fn launch(&self, job: &Job, folder: &RunFolder) -> Result<Run, Error> {
        let mut launch = self.start_in(&folder.path);
        // The child's copy shares its position with ours.
        let mut stdin = fs::File::open(&folder.stdin)?;
        let command = launch.command.args(&self.arguments);
        command.stdin(stdin.try_clone()?);
        let mut run = supervise(&mut launch, &self.limits(job))?;
        run.left_input_unread = stdin.stream_position()? == 0;
        self.check_runtime(&run)?;
        Ok(self.finish(job, folder, run))
    }

    /// A runtime that cannot start has not run the program.
    fn check_runtime(&self, run: &Run) -> Result<(), Error> {
        let has_said = |words: &&str| run.stdout.contains(words) || run.stderr.contains(words);
        match self.commands.as_ref().map(|commands| commands.tool) {
            Some(tool)
                if run.has_exited()
                    && !run.is_clean()
                    && tool.start_failures.iter().any(has_said) =>
            {
                let words = format!("{}{}", run.stdout, run.stderr);
                Err(Error::BrokenTool(tool, (&self.program).into(), words))
            }
            _ => Ok(()),
        }
    }

    /// Does `work` in this thread's folder, once that is ready for the job.
    pub fn in_folder<T, E: From<io::Error>>(
        &self,
        job: &Job,
        work: impl FnOnce(&RunFolder) -> Result<T, E>,
    ) -> Result<T, E> {
        let slot = &self.run_folders[rayon::current_thread_index().unwrap_or(0)];
        let mut slot = slot.lock().expect("no holder panics");
        let folder = match &mut *slot {
            Some(folder) => folder,
            None => slot.insert(RunFolder::new(&self.folder)?),
        };
        folder.prepare(&self.scripts, job)?;
        work(folder)
    }

    /// The program with its environment, folder and wall, and none of its own arguments yet.
    pub fn start_in(&self, folder: &Path) -> Launch {
        let mut launch = match &self.commands {
            Some(commands) => {
                let wall = Wall::for_run(folder, &self.readable);
                let mut launch = Launch::new(&self.program, Some(wall));
                environment::set_for_run(&mut launch.command, commands, folder);
                let stack = commands.stack.min(platform::most_stack());
                let option = commands.stack_option.map(|option| option(stack));
                launch.command.args(option);
                launch
            }
            None => {
                let mut launch = Launch::new(&self.program, None);
                environment::remove_colour(&mut launch.command);
                launch
            }
        };
        launch.command.envs([("ONLINE_JUDGE", "1"), ("BOJ", "1")]);
        launch
    }

    pub fn limits(&self, job: &Job) -> Limits {
        let commands = self.commands.as_ref();
        Limits {
            memory: job.limits.memory + commands.map_or(0, |commands| commands.memory_allowance),
            ..job.limits
        }
    }

    /// `run` in the user's words, with the files that the job asked for.
    pub fn finish(&self, job: &Job, folder: &RunFolder, mut run: Run) -> Run {
        if !run.stderr.is_empty() && self.commands.is_some() {
            // A script is named by the run's folder, and a sanitizer's source by the build's.
            let stderr = without_folder(&without_folder(&run.stderr, &folder.path), &self.folder);
            run.stderr = self.names.restore(&stderr);
        }
        run.files = folder.collect(job);
        run
    }
}

//! Building and running programs on this machine: processes, limits, toolchains and platforms.

mod environment;
mod launch;
mod parallel;
mod places;
pub mod platform;
pub mod siblings;
mod supervise;
mod toolchain;
mod warm;

use std::ffi::OsString;
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use crate::diagnose::{Build, Job, ProgramId, Run, Runner, Step};
use crate::language::{Language, Recipe, Start, System, Tool};
use launch::Launcher;
use parallel::in_order;
use platform::Scratch;

/// Why there is no verdict: the fault is the machine's or ours, and not the program's.
pub enum Error {
    /// We were told to stop.
    Interrupted,
    NoToolchain(&'static Language, &'static Tool),
    /// The tool at this path does not work, and said this.
    BrokenTool(&'static Tool, PathBuf, String),
    CannotStart(OsString, io::Error),
    /// What was built in the scratch folder may not be run there.
    CannotRunBuilt(io::Error),
    /// The scratch folder or a pipe failed.
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// The [`Runner`] that starts real processes. Its futures block, and so are ready when first polled.
/// Once it is dropped, no process and no file is left.
pub struct Native<'a> {
    programs: Mutex<Vec<Arc<Launcher>>>,
    folders: AtomicUsize,
    progress: &'a (dyn Fn(Step<'_>) + Sync),
    // Last, so that it is dropped after all that uses it.
    scratch: Scratch,
}

impl<'a> Native<'a> {
    pub fn new(progress: &'a (dyn Fn(Step<'_>) + Sync)) -> Result<Self, Error> {
        if platform::interruption().is_some() {
            return Err(Error::Interrupted);
        }
        Ok(Self {
            programs: Mutex::default(),
            folders: AtomicUsize::new(0),
            progress,
            scratch: Scratch::new()?,
        })
    }

    /// A program that needs no building, and runs in the user's own folder.
    pub fn command(&self, words: &[OsString]) -> Result<ProgramId, Error> {
        Ok(self.add(Launcher::of_command(self.new_folder()?, words)))
    }

    fn add(&self, launcher: Launcher) -> ProgramId {
        let mut programs = self.programs.lock().expect("no holder panics");
        programs.push(Arc::new(launcher));
        ProgramId(programs.len() - 1)
    }

    fn new_folder(&self) -> io::Result<PathBuf> {
        let number = self.folders.fetch_add(1, Ordering::Relaxed);
        let folder = self.scratch.path().join(format!("build-{number}"));
        std::fs::create_dir(&folder)?;
        Ok(folder)
    }

    fn build_one(&self, recipe: &Recipe) -> Result<Build, Error> {
        let folder = self.new_folder()?;
        launch::write_files(&folder, &recipe.files)?;
        let Some(built) = toolchain::build(recipe, &folder)? else {
            return Ok(Build::NoTool);
        };
        let in_users_words = |said: String| launch::in_users_words(&said, &folder, &recipe.names);
        if !built.compiler.is_clean() {
            return Ok(Build::Failed(Run {
                stderr: in_users_words(recipe.errors_in(&built.compiler.stderr)),
                ..built.compiler
            }));
        }
        let Some(start) = built.program_to_start(&folder) else {
            return Ok(Build::NoTool);
        };
        if let Start::Built(_) = built.commands.start {
            platform::make_startable(&start, built.commands.stack)
                .map_err(Error::CannotRunBuilt)?;
        }
        Ok(Build::Ready {
            messages: in_users_words(recipe.warnings_in(&built.compiler.stderr)),
            program: self.add(Launcher::of_build(folder, start, recipe, built.commands)),
        })
    }
}

impl Runner for Native<'_> {
    type Error = Error;

    const SYSTEM: System = if cfg!(windows) {
        System::Windows
    } else {
        System::Unix
    };

    async fn build(&self, recipes: &[&Recipe]) -> Result<Vec<Build>, Error> {
        in_order(recipes.len(), |index| {
            self.build_one(recipes[index]).map(ControlFlow::Continue)
        })
    }

    async fn run<T: Send>(
        &self,
        jobs: &[Job],
        read: impl Fn(usize, Run) -> ControlFlow<T, T> + Sync,
    ) -> Result<Vec<T>, Error> {
        let programs = self.programs.lock().expect("no holder panics").clone();
        if let Some(memory) = jobs.iter().map(|job| job.limits.memory).max() {
            platform::allow_stack(memory);
        }
        in_order(jobs.len(), |index| {
            let job = &jobs[index];
            let run = programs[job.program.0].run(job)?;
            (self.progress)(Step::Ran);
            Ok(read(index, run))
        })
    }

    fn missing_tool(&self, recipe: &Recipe) -> Error {
        Error::NoToolchain(recipe.language, recipe.commands[0].tool)
    }

    fn progress(&self, step: Step<'_>) {
        (self.progress)(step);
    }
}

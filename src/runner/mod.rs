//! Building and running programs on this machine: processes, limits, toolchains and platforms.

pub mod assistant;
mod compiler;
mod environment;
mod error;
mod folder;
mod installation;
mod launch;
mod parallel;
mod places;
pub mod platform;
pub mod siblings;
mod supervise;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod toolchain;
mod warm;

use std::ffi::OsString;
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use crate::execution::{Build, Job, ProgramId, Progress, Run, Runner};
use crate::language::{Recipe, Start, System};
use compiler::ResidentCompiler;
pub use error::Error;
use launch::Launcher;
use parallel::in_order;
use platform::{Scratch, Temporary};
use warm::Hosts;

struct Program {
    hosts: Hosts,
    launcher: Launcher,
}

impl Program {
    fn run(&self, job: &Job) -> Result<Run, Error> {
        match self.hosts.run(&self.launcher, job)? {
            Some(run) => Ok(run),
            None => self.launcher.run(job),
        }
    }
}

/// The [`Runner`] that starts real processes. Its futures block, and so are ready when first polled.
/// Once it is dropped, its hosts and its files are gone. Several may share one [`Scratch`].
pub struct Native<'a> {
    programs: Mutex<Vec<Arc<Program>>>,
    compiler: ResidentCompiler,
    folders: AtomicUsize,
    progress: &'a (dyn Fn(Progress<'_>) + Sync),
    // Last, so that it is dropped after all that uses it.
    folder: Temporary,
}

impl<'a> Native<'a> {
    pub fn new(
        scratch: &'a Scratch,
        progress: &'a (dyn Fn(Progress<'_>) + Sync),
    ) -> Result<Self, Error> {
        if platform::interruption().is_some() {
            return Err(Error::Interrupted);
        }
        Ok(Self {
            programs: Mutex::default(),
            compiler: ResidentCompiler::default(),
            folders: AtomicUsize::new(0),
            progress,
            folder: Temporary::new("", scratch.path())?,
        })
    }

    /// A program that needs no building, and runs in the user's own folder.
    pub fn command(&self, words: &[OsString]) -> Result<ProgramId, Error> {
        let launcher = Launcher::of_command(self.new_folder()?, words);
        Ok(self.add(launcher, Hosts::new(None)))
    }

    fn add(&self, launcher: Launcher, hosts: Hosts) -> ProgramId {
        let mut programs = self.programs.lock().expect("no holder panics");
        programs.push(Arc::new(Program { hosts, launcher }));
        ProgramId(programs.len() - 1)
    }

    fn new_folder(&self) -> io::Result<PathBuf> {
        let number = self.folders.fetch_add(1, Ordering::Relaxed);
        let folder = self.folder.path().join(format!("build-{number}"));
        std::fs::create_dir(&folder)?;
        Ok(folder)
    }

    fn build_one(&self, recipe: &Recipe) -> Result<Build, Error> {
        let folder = self.new_folder()?;
        let built = toolchain::build(recipe, &folder, &self.compiler);
        platform::look_at_room();
        let Some(built) = built? else {
            return Ok(Build::NoTool);
        };
        let in_users_words = |said: String| {
            let said = folder::without_folder(&said, &folder);
            recipe.names.restore(&said)
        };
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
        let messages = in_users_words(recipe.warnings_in(&built.compiler.stderr));
        let launcher = Launcher::of_build(folder.clone(), start, recipe, &built);
        let hosts = Hosts::new(built.commands.host.as_ref().filter(|_| built.may_be_warm));
        if hosts.hang_at_start(&launcher, &folder)? {
            return Ok(Build::NoTool);
        }
        let program = self.add(launcher, hosts);
        Ok(Build::Ready { program, messages })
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
            let run = programs[job.program.0].run(job);
            platform::look_at_room();
            let run = run?;
            (self.progress)(Progress::Ran);
            Ok(read(index, run))
        })
    }

    fn missing_tool(&self, recipe: &Recipe) -> Error {
        let commands = &recipe.commands[0];
        let lacking = commands
            .library
            .filter(|library| places::library(library).is_none());
        Error::NoToolchain(
            recipe.language,
            lacking.map_or(commands.tool, |it| &it.tool),
        )
    }

    fn progress(&self, step: Progress<'_>) {
        (self.progress)(step);
    }
}

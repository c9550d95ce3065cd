//! Finding and running the user's compilers and interpreters.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use super::Error;
use super::supervise::supervise;
use crate::diagnose::{Limits, Run};
use crate::language::{Commands, Recipe, Start, Tool};

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(120),
    memory: 4 << 30,
    output: 1 << 20,
};

/// The tools looked for so far.
#[derive(Default)]
pub struct Toolchains(Mutex<Vec<(&'static Tool, Option<Installed>)>>);

impl Toolchains {
    /// The first of the recipe's commands whose tool is installed.
    pub fn choose<'a>(
        &self,
        recipe: &'a Recipe,
    ) -> Result<Option<(&'a Commands, Installed)>, Error> {
        let mut known = self.0.lock().expect("no holder panics");
        for commands in &recipe.commands {
            let found = match known
                .iter()
                .find(|(tool, _)| std::ptr::eq(*tool, commands.tool))
            {
                Some((_, found)) => found.clone(),
                None => {
                    let found = Installed::find(commands.tool)?;
                    known.push((commands.tool, found.clone()));
                    found
                }
            };
            if let Some(installed) = found {
                return Ok(Some((commands, installed)));
            }
        }
        Ok(None)
    }
}

#[derive(Clone)]
pub struct Installed {
    path: PathBuf,
    tool: &'static Tool,
}

impl Installed {
    fn find(tool: &'static Tool) -> Result<Option<Self>, Error> {
        let names = if cfg!(windows) {
            tool.windows_names
        } else {
            tool.names
        };
        for found in names.iter().filter_map(|name| which::which(name).ok()) {
            let path = if tool.where_is.is_empty() {
                Some(found)
            } else {
                ask(&found, tool.where_is)?.map(PathBuf::from)
            };
            if let Some(path) = path.filter(|path| path.is_file()) {
                let path = std::path::absolute(path)?;
                return Ok(Some(Self { path, tool }));
            }
        }
        Ok(None)
    }

    /// Runs it in `folder`, which takes its temporary files too. None if it does not work at all:
    /// macOS has a `g++` and a `javac` even where neither is installed.
    pub fn build(&self, folder: &Path, arguments: &[String]) -> Result<Option<Run>, Error> {
        let mut command = Command::new(&self.path);
        command
            .args(arguments)
            .current_dir(folder)
            .stdin(Stdio::null());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        let run = supervise(&mut command, &BUILD_LIMITS)?;
        let works = run.is_clean() || ask(&self.path, &[self.tool.version])?.is_some();
        Ok(works.then_some(run))
    }

    /// `folder` is the build's.
    pub fn program_to_start(&self, start: &Start, folder: &Path) -> Option<PathBuf> {
        match start {
            Start::Interpreter => Some(self.path.clone()),
            Start::Built(file) => Some(folder.join(file)),
            Start::Companion(name) => Some(self.path.with_file_name(format!("{name}{EXE_SUFFIX}")))
                .filter(|beside| beside.is_file())
                .or_else(|| which::which(name).ok()),
        }
    }
}

/// What a tool prints, if it works at all.
fn ask(tool: &Path, arguments: &[&str]) -> Result<Option<String>, Error> {
    let mut command = Command::new(tool);
    match supervise(command.args(arguments).stdin(Stdio::null()), &BUILD_LIMITS) {
        Ok(run) => Ok(run.is_clean().then(|| run.stdout.trim().to_owned())),
        Err(Error::CannotStart(..)) => Ok(None),
        Err(error) => Err(error),
    }
}

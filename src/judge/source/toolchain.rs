//! Finding and running the user's compilers and interpreters.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::Language;
use crate::judge::supervise::supervise;
use crate::judge::{Ending, Limits, Run, Trouble, platform};

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(120),
    memory: 4 << 30,
    output: 1 << 20,
};

pub struct Tool {
    pub path: PathBuf,
    language: Language,
}

impl Tool {
    pub fn find(language: Language) -> Result<Self, Trouble> {
        // An interpreter is asked where it really is: a version manager's shim can triple its start-up.
        let (names, question): (&[&str], &[&str]) = match language {
            Language::Python => (
                platform::PYTHONS,
                &[
                    "-c",
                    "import sys; sys.stdout.buffer.write(sys.executable.encode())",
                ],
            ),
            Language::JavaScript => (&["node", "nodejs"], &["-p", "process.execPath"]),
            Language::Java => (&["javac"], &[]),
            Language::Cpp => (&["g++", "clang++", "c++"], &[]),
            Language::C => (&["gcc", "clang", "cc"], &[]),
            Language::Rust => (&["rustc"], &[]),
        };
        for found in names.iter().filter_map(|name| which::which(name).ok()) {
            let path = if question.is_empty() {
                Some(found)
            } else {
                ask(&found, question)?.map(PathBuf::from)
            };
            if let Some(path) = path.filter(|path| path.is_file()) {
                return Ok(Self {
                    path: std::path::absolute(path)?,
                    language,
                });
            }
        }
        Err(Trouble::NoToolchain(language))
    }

    /// Runs it in `folder`, which takes its temporary files too.
    pub fn run(&self, folder: &Path, arguments: &[impl AsRef<OsStr>]) -> Result<Run, Trouble> {
        let mut command = Command::new(&self.path);
        command
            .args(arguments)
            .current_dir(folder)
            .stdin(Stdio::null());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        let run = supervise(&mut command, &BUILD_LIMITS)?;
        // macOS has a `g++` and a `javac` even where neither is installed. They fail at everything.
        let version = if self.language == Language::Java {
            "-version"
        } else {
            "--version"
        };
        if run.ending != Ending::CLEAN && ask(&self.path, &[version])?.is_none() {
            return Err(Trouble::NoToolchain(self.language));
        }
        Ok(run)
    }
}

/// What a tool prints, if it works at all.
fn ask(tool: &Path, arguments: &[&str]) -> Result<Option<String>, Trouble> {
    match supervise(
        Command::new(tool).args(arguments).stdin(Stdio::null()),
        &BUILD_LIMITS,
    ) {
        Ok(run) => Ok((run.ending == Ending::CLEAN).then(|| run.stdout.trim().to_owned())),
        Err(Trouble::CannotStart(..)) => Ok(None),
        Err(trouble) => Err(trouble),
    }
}

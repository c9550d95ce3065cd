//! A real program, started once for each board.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::platform::Scratch;
use super::source::{Built, InputFile};
use super::supervise::supervise;
use super::{Limits, Program, Run, Trouble};
use crate::cases::suite;
use crate::game::Board;

pub struct Launcher<'a> {
    scratch: &'a Scratch,
    built: Built,
    /// A built program runs in a folder of ours; a command, in the user's, as its paths need.
    runs_in_scratch: bool,
    limits: Limits,
}

impl<'a> Launcher<'a> {
    pub fn of_command(
        scratch: &'a Scratch,
        words: &[OsString],
        limits: Limits,
    ) -> Result<Self, Trouble> {
        let mut command = words.to_vec();
        // Looking the program up once spares every launch the search.
        if let Ok(found) = which::which(&command[0]) {
            command[0] = found.into();
        }
        let built = Built {
            command,
            ..Built::default()
        };
        Self {
            scratch,
            built,
            runs_in_scratch: false,
            limits,
        }
        .with_folders()
    }

    pub fn of_build(
        scratch: &'a Scratch,
        built: Built,
        mut limits: Limits,
    ) -> Result<Self, Trouble> {
        limits.memory += built.memory_allowance;
        Self {
            scratch,
            built,
            runs_in_scratch: true,
            limits,
        }
        .with_folders()
    }

    /// The files without which the program behaves differently. Naming one proves nothing: the code
    /// may be under `#ifndef ONLINE_JUDGE`, say.
    pub fn needed_files(&self) -> Result<Vec<InputFile>, Trouble> {
        let files = &self.built.input_files;
        if files.is_empty() {
            return Ok(Vec::new());
        }
        let board = suite::boards()[0];
        let behaviour = |withheld| {
            let run = self.launch(&board, withheld)?;
            let complaint = (run.ending != super::Ending::CLEAN).then(|| run.stderr.clone());
            Ok::<_, Trouble>((run.last_number(), run.ending, complaint))
        };
        let usual = behaviour(None)?;
        let mut needed = Vec::new();
        for file in files {
            if behaviour(Some(file))? != usual {
                needed.push(file.clone());
            }
        }
        Ok(needed)
    }

    /// One folder for each thread, so that runs do not share an input file.
    fn with_folders(self) -> Result<Self, Trouble> {
        for thread in 0..rayon::current_num_threads() {
            let folder = self.folder(thread);
            fs::create_dir(&folder)?;
            if let Some(script) = self.built.script {
                fs::copy(self.scratch.path().join(script), folder.join(script))?;
            }
        }
        Ok(self)
    }

    fn folder(&self, thread: usize) -> PathBuf {
        self.scratch.path().join(format!("run-{thread}"))
    }

    fn launch(&self, board: &Board, withheld: Option<&InputFile>) -> Result<Run, Trouble> {
        let folder = self.folder(rayon::current_thread_index().unwrap_or(0));
        let text = format!("{board}\n");
        for file in &self.built.input_files {
            let path = folder.join(&file.path);
            // A name that no file can have was not an input after all.
            let _ = match withheld {
                Some(withheld) if withheld == file => fs::remove_file(&path),
                _ => fs::create_dir_all(path.parent().unwrap_or(&folder))
                    .and_then(|()| overwrite(&path, &text)),
            };
        }
        // A file and not a pipe, as at an online judge: fast readers ask for its size.
        let stdin = folder.with_extension("stdin");
        overwrite(&stdin, &text)?;

        let mut command = Command::new(&self.built.command[0]);
        command
            .args(&self.built.command[1..])
            .stdin(File::open(&stdin)?);
        command
            .env("ONLINE_JUDGE", "1")
            .envs(self.built.environment.iter().copied());
        if self.runs_in_scratch {
            command.current_dir(&folder);
        }
        let mut run = supervise(&mut command, &self.limits)?;
        if !run.stderr.is_empty() {
            run.stderr = self.built.names.restore(&run.stderr, &folder);
        }
        Ok(run)
    }
}

impl Program for Launcher<'_> {
    fn run(&self, board: &Board) -> Result<Run, Trouble> {
        self.launch(board, None)
    }
}

/// Every board is as long as any other. Emptying the file first would make ext4 flush it to disk.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?
        .write_all(text.as_bytes())
}

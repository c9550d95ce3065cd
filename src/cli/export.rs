//! `shark export`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::output::{self, Status, Stop};
use super::{Common, lang};
use crate::cases::suite;
use crate::report::{answers, path_name};
use crate::search::solve;

#[derive(clap::Args)]
pub struct Export {
    #[arg(value_name = "DIR", help = lang().help_export_folder())]
    folder: PathBuf,
    #[arg(long, help = lang().help_force())]
    force: bool,
}

impl Export {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        let boards = suite::boards();
        let files = (1..).zip(&boards).flat_map(|(number, board)| {
            let file = |ending: &str| self.folder.join(format!("{number:03}.{ending}"));
            [
                (file("in"), answers::input(board)),
                (file("out"), format!("{}\n", solve(board))),
            ]
        });
        let files: Vec<(PathBuf, String)> = files.collect();
        if let Some((path, _)) = files.iter().find(|(path, _)| !self.force && exists(path)) {
            return Err(Stop::error(lang().would_overwrite(path_name(path))));
        }
        fs::create_dir_all(&self.folder)
            .map_err(|error| Stop::cannot_write(&self.folder, &error))?;
        for (path, text) in &files {
            self.write(path, text)
                .map_err(|error| Stop::cannot_write(path, &error))?;
        }
        if common.json {
            output::print_json(&answers::exported(boards.len(), &self.folder))?;
        } else {
            output::print(&format!(
                "{}\n",
                lang().exported(boards.len(), path_name(&self.folder))
            ))?;
        }
        Ok(Status::Success)
    }

    /// It replaces a link, and never writes through one to a file elsewhere.
    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        if self.force && exists(path) {
            fs::remove_file(path)?;
        }
        File::create_new(path)?.write_all(text.as_bytes())
    }
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

//! Sorting the paths that were given into programs and files of boards.

use std::fs;
use std::path::{Path, PathBuf};

use super::source::language_names;
use crate::cli::input::{self, BoardStream, STDIN};
use crate::cli::lang;
use crate::cli::output::{self, Stop};
use crate::diagnose::Given;
use crate::language::{Foreign, Language};
use crate::report::{path_name, snippet, thousands};

/// Hours of judging. Whoever asks for more has named the wrong folder.
const MOST_PROGRAMS: usize = 10_000;
const MOST_BOARDS: usize = 100_000;
/// Folders that tools fill with sources of their own. Hidden ones are passed over too.
const GENERATED: [&str; 6] = [
    "node_modules",
    "venv",
    "site-packages",
    "target",
    "CMakeFiles",
    "__MACOSX",
];

impl Given {
    pub fn add(&mut self, file: &Path) -> Result<(), Stop> {
        let mut stream = BoardStream::open(file)?;
        while self.boards.len() <= MOST_BOARDS && stream.read(&mut self.boards)? {}
        self.files.push(path_name(file));
        match self.boards.len() {
            ..=MOST_BOARDS => Ok(()),
            _ => Err(Stop::error(
                lang().too_many_boards(thousands(MOST_BOARDS as u64)),
            )),
        }
    }

    /// Takes the files of boards from among `paths`, and gives the others.
    pub fn take_from(&mut self, paths: &[PathBuf]) -> Result<Vec<PathBuf>, Stop> {
        let (boards, others): (Vec<_>, Vec<_>) = paths
            .iter()
            .cloned()
            .partition(|path| starts_with_a_board(path));
        for file in boards {
            if others.is_empty() {
                return Err(Stop::error(
                    lang().boards_need_a_program(input::name(&file)),
                ));
            }
            output::note(&lang().taken_as_boards(input::name(&file)));
            self.add(&file)?;
        }
        Ok(others)
    }
}

fn starts_with_a_board(path: &Path) -> bool {
    let mut boards = Vec::new();
    if path != STDIN
        && path.is_file()
        && !is_program(path)
        && let Ok(mut stream) = BoardStream::open(path)
    {
        while boards.is_empty() && matches!(stream.read(&mut boards), Ok(true)) {}
    }
    !boards.is_empty()
}

fn is_program(path: &Path) -> bool {
    Language::of_file(path).is_some() || Foreign::of_file(path).is_some()
}

/// In the order given, and within a folder by name. With `takes_any`, a file that is named outright
/// is a program whatever its extension. So is one that is missing, which then gets its error.
pub fn programs(paths: &[PathBuf], takes_any: bool) -> Result<Vec<PathBuf>, Stop> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            add_folder(path, &mut files)?;
        } else if takes_any || is_program(path) || !path.exists() {
            files.push(path.clone());
        } else {
            output::note(&snippet::warning(
                lang(),
                &lang().passed_over(path_name(path)),
            ));
        }
    }
    match files.is_empty() {
        true => Err(Stop::error(lang().no_programs(language_names()))),
        false => Ok(files),
    }
}

/// It follows no link to a folder, which could lead in a circle.
fn add_folder(folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), Stop> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.unwrap_or_else(|error| {
        let problem = lang().cannot_read(path_name(folder), snippet::io_reason(lang(), &error));
        output::note(&snippet::warning(lang(), &problem));
        Vec::new()
    });
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name(), entry.path());
        let name = name.to_string_lossy();
        let has_contents = || {
            path.metadata()
                .is_ok_and(|file| file.is_file() && file.len() > 0)
        };
        if name.starts_with('.') || GENERATED.contains(&&*name) {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_folder(&path, files)?;
        } else if is_program(&path) && has_contents() {
            files.push(path);
        }
        if files.len() > MOST_PROGRAMS {
            return Err(Stop::error(
                lang().too_many_programs(thousands(MOST_PROGRAMS as u64)),
            ));
        }
    }
    Ok(())
}

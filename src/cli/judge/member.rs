//! Reading a program that is one of several, and so most likely someone else's.

use std::path::{Path, PathBuf, absolute};

use super::Judge;
use crate::cli::lang;
use crate::cli::output::Stop;
use crate::language::Source;
use crate::runner::platform;
use crate::runner::siblings::Neighbours;

pub struct Members<'a> {
    judge: &'a Judge,
    /// The innermost folder that holds them all. Each one below it is taken to be one member's.
    shared: Option<PathBuf>,
    is_shared_named: bool,
}

impl<'a> Members<'a> {
    pub fn new(judge: &'a Judge, files: &[PathBuf]) -> Self {
        let mut folders = files.iter().filter_map(|file| folder_of(file));
        let mut shared = folders.next().filter(|_| files.len() > 1);
        for folder in folders {
            while let Some(shared) = &mut shared
                && !folder.starts_with(&shared)
                && shared.pop()
            {}
        }
        let mut named = judge.paths.iter().flat_map(|path| path.canonicalize());
        let is_shared_named =
            named.any(|path| shared.as_ref().is_some_and(|it| it.starts_with(path)));
        Self {
            judge,
            shared,
            is_shared_named,
        }
    }

    pub fn read(&self, file: &Path) -> Result<Source, Stop> {
        if file.is_symlink() {
            return Err(Stop::error(lang().member_is_link()));
        }
        let neighbours = match folder_of(file) == self.shared {
            true if self.is_shared_named => Neighbours::Shared,
            true => Neighbours::Private,
            false => Neighbours::Own,
        };
        let (source, _) = self.judge.source.read(file, neighbours)?;
        if !source.language.has_guard() && !platform::confines_reading() {
            return Err(Stop::error(lang().not_confined(source.language.name)));
        }
        Ok(source)
    }
}

fn folder_of(file: &Path) -> Option<PathBuf> {
    absolute(file).ok()?.parent()?.canonicalize().ok()
}

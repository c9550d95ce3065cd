//! Where a tool may be: on the PATH, or where an installer or an IDE puts it.

use std::cmp::Reverse;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::platform;
use crate::language::{Library, Place, Tool};

/// A file by a tool's name, which may yet be a stub or another tool.
#[derive(Clone)]
pub struct Candidate {
    pub path: PathBuf,
    /// What it needs in order to work.
    pub environment: Vec<(OsString, OsString)>,
}

/// Best first. Nothing is searched until it is asked for.
pub fn candidates(tool: &'static Tool) -> impl Iterator<Item = Candidate> {
    let names = if cfg!(windows) {
        tool.windows_names
    } else {
        tool.names
    };
    let on_path = names.iter().filter_map(|name| {
        Some(Candidate {
            path: std::path::absolute(which::which(name).ok()?).ok()?,
            environment: Vec::new(),
        })
    });
    on_path.chain(tool.places.iter().flat_map(move |place| match place {
        Place::VisualStudio => {
            let found = platform::visual_studio_compiler();
            Vec::from_iter(found.map(|(path, environment)| Candidate { path, environment }))
        }
        Place::Folder(pattern) => {
            let folders = folders(pattern);
            folders
                .iter()
                .flat_map(|folder| in_folder(folder, names))
                .collect()
        }
    }))
}

/// The first folder that has the library's file.
pub fn library(library: &Library) -> Option<PathBuf> {
    let Library {
        tool,
        from_tool,
        file,
    } = library;
    let on_path = tool.names.iter().filter_map(|name| which::which(name).ok());
    let beside = on_path.flat_map(|path| {
        // A version manager puts a link on the PATH. On Windows the result is a form that Java cannot read.
        let real = path.canonicalize().ok().filter(|_| cfg!(unix));
        let path = real.unwrap_or(path);
        from_tool
            .iter()
            .map(move |folder| path.with_file_name(folder))
    });
    let installed = tool.places.iter().flat_map(|place| match place {
        Place::Folder(pattern) => folders(pattern),
        Place::VisualStudio => Vec::new(),
    });
    let found = beside
        .chain(installed)
        .find(|folder| folder.join(file).is_file());
    std::path::absolute(found?).ok()
}

fn in_folder(folder: &Path, names: &[&str]) -> Vec<Candidate> {
    // MinGW's helpers find their libraries only by the PATH.
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([folder.into()].into_iter().chain(env::split_paths(&path)));
    let environment = Vec::from_iter(path.ok().map(|path| ("PATH".into(), path)));
    let files = names
        .iter()
        .map(|name| folder.join(format!("{name}{EXE_SUFFIX}")));
    let candidate = |path| Candidate {
        path,
        environment: environment.clone(),
    };
    files.filter(|file| file.is_file()).map(candidate).collect()
}

/// Those that fit a [`Place::Folder`], the newest version first.
fn folders(pattern: &str) -> Vec<PathBuf> {
    let mut parts = pattern.split('/');
    let root = match parts.next().unwrap_or_default() {
        "" => Some(OsString::new()),
        "~" => env::home_dir().map(PathBuf::into_os_string),
        variable => env::var_os(&variable[1..]).filter(|value| !value.is_empty()),
    };
    let root = root.and_then(|mut root| {
        // Without it, `C:` is that drive's current folder.
        root.push(std::path::MAIN_SEPARATOR_STR);
        std::path::absolute(root).ok()
    });
    parts.fold(Vec::from_iter(root), |folders, part| {
        folders
            .iter()
            .flat_map(|folder| children(folder, part))
            .collect()
    })
}

fn children(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let Some(start) = pattern.strip_suffix('*') else {
        return vec![folder.join(pattern)];
    };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names =
        Vec::from_iter(entries.filter_map(|entry| entry.file_name().into_string().ok()));
    names.retain(|name| name.starts_with(start));
    names.sort_by_cached_key(|name| {
        let numbers = name.split(|c: char| !c.is_ascii_digit());
        let version = Vec::from_iter(numbers.filter_map(|number| number.parse::<u64>().ok()));
        Reverse((version, name.clone()))
    });
    names.iter().map(|name| folder.join(name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_version_comes_first() {
        let folder = tempfile::tempdir().unwrap();
        let expected = ["Python312", "Python310", "Python39"].map(|name| folder.path().join(name));
        for path in expected.iter().chain([&folder.path().join("Launcher")]) {
            std::fs::create_dir(path).unwrap();
        }
        assert_eq!(children(folder.path(), "Python3*"), expected);
    }
}

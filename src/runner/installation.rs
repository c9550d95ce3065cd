//! The files that a tool is made of, which its builds and runs may read wherever they are.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::platform;
use crate::syntax::regex;

/// What belongs to a tool beside its `bin`. The folder around them may be a home or a project.
const PARTS: &str =
    "bin lib lib32 lib64 libexec include conf jre jmods ssl release pyvenv.cfg build.txt";
/// A compiler or a sanitizer starts these from the PATH.
const HELPERS: [&str; 5] = ["cc", "as", "ld", "addr2line", "llvm-symbolizer"];
const SEARCH_PATHS: &str = "LD_LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH DEVELOPER_DIR SDKROOT";
/// A longer file is no wrapper.
const LONGEST_SCRIPT: u64 = 16 << 10;

/// For `paths`, which are programs and folders of libraries, and for what any tool may use.
pub fn readable(paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    static SHARED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let helpers = HELPERS.iter().filter_map(|name| which::which(name).ok());
        let lists = SEARCH_PATHS.split(' ').filter_map(env::var_os);
        let searched = lists.flat_map(|list| Vec::from_iter(env::split_paths(&list)));
        let helpers = helpers.flat_map(with_parts);
        helpers
            .chain(searched.filter(|path| path.is_absolute()))
            .collect()
    });
    let paths = paths
        .into_iter()
        .filter(|path| path.is_absolute())
        .flat_map(|path| {
            let named = named_by_script(&path).unwrap_or_default();
            named.into_iter().chain([path])
        });
    let all = paths.flat_map(with_parts).chain(SHARED.iter().cloned());
    let mut real = Vec::from_iter(all.filter_map(|path| path.canonicalize().ok()));
    let private = [env::home_dir(), Some(platform::temporary_folder())];
    for private in private.iter().flatten().flat_map(|it| it.canonicalize()) {
        real.retain(|path| !private.starts_with(path));
    }
    real.sort();
    real.dedup_by(|path, folder| path.starts_with(folder));
    real
}

/// With the rest of its installation, both where it seems to be and where a link leads.
fn with_parts(path: PathBuf) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in path.canonicalize().into_iter().chain([path]) {
        let mut folders = path.ancestors().take(2);
        let top = folders.find(|folder| folder.ends_with("bin") || folder.ends_with("lib"));
        if let Some(prefix) = top.and_then(Path::parent) {
            found.extend(PARTS.split(' ').map(|part| prefix.join(part)));
            // A gcc may keep its headers and its linker under the name of its target.
            let is_target = |name: &str| name.starts_with(env::consts::ARCH) && name.contains('-');
            let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
            let targets = entries.filter(|it| it.file_name().to_str().is_some_and(is_target));
            found.extend(targets.map(|entry| entry.path()));
        }
        found.push(path);
    }
    found
}

/// The paths in a script that stands in for a tool.
fn named_by_script(path: &Path) -> Option<Vec<PathBuf>> {
    path.metadata()
        .ok()
        .filter(|it| it.len() <= LONGEST_SCRIPT)?;
    let text = fs::read_to_string(path).ok()?;
    let home = env::home_dir().unwrap_or_default();
    let text = regex(r"\$HOME|\$\{HOME\}|~").replace_all(text.strip_prefix("#!")?, home.to_str()?);
    let paths = regex(r#"/[^\s"':;$]+"#);
    Some(Vec::from_iter(
        paths.find_iter(&text).map(|it| it.as_str().into()),
    ))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_tool_brings_its_parts_and_nothing_else_beside_them() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path().canonicalize().unwrap();
        let wrapper = format!("#!/bin/sh\nexec {}/gcc/bin/g++ \"$@\"", home.display());
        for (file, text) in [
            ("bin/g++", &*wrapper),
            ("gcc/bin/g++", ""),
            ("gcc/include/vector", ""),
            ("gcc/notes.txt", ""),
            ("share/keys", ""),
        ] {
            crate::runner::folder::write(&home.join(file), text.as_bytes()).unwrap();
        }
        let mut found = readable([home.join("bin/g++"), "/".into(), ".".into()]);
        assert!(!found.contains(&env::current_dir().unwrap()));
        found.retain(|path| path.starts_with(&home) || home.starts_with(path));
        let expected = ["bin", "gcc/bin", "gcc/include"].map(|part| home.join(part));
        assert_eq!(found, expected);
    }
}

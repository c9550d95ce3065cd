//! A child's variables. A source is given only those of the user's that its toolchain needs.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use super::platform;
use crate::language::Commands;

// In each of these lists, a final `*` is any ending.
/// What any process needs in order to start.
const SYSTEM: &str = "PATH LANG LC_* TZ LD_LIBRARY_PATH DEVELOPER_DIR SYSTEMROOT SYSTEMDRIVE WINDIR \
    COMSPEC PATHEXT NUMBER_OF_PROCESSORS PROCESSOR_ARCHITECTURE";
/// How compilers and linkers find their parts.
const BUILDING: &str = "HOME CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH \
    GCC_EXEC_PREFIX SDKROOT CONDA_BUILD_SYSROOT INCLUDE LIB LIBPATH VCINSTALLDIR VCTOOLSINSTALLDIR \
    PROGRAMDATA PROGRAMFILES*";
/// They have Node, and others, colour an answer.
const COLOUR: &str = "FORCE_COLOR CLICOLOR_FORCE GCC_COLORS";
/// They change what a tool says about itself.
const TOOL_SETTINGS: &str = "PYTHON* NODE_* JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS";

/// For a command of the user's own, which may need the rest.
pub fn remove_colour(command: &mut Command) {
    for name in COLOUR.split(' ') {
        command.env_remove(name);
    }
}

/// For asking a tool where it is, which a version manager may decide by any variable.
pub fn set_for_question(command: &mut Command, inherits: &str) {
    for (name, _) in users(&[COLOUR, TOOL_SETTINGS]) {
        command.env_remove(name);
    }
    command.envs(users(&[inherits]));
}

pub fn set_for_build(command: &mut Command, commands: &Commands, folder: &Path) {
    set(command, commands, folder, BUILDING);
}

pub fn set_for_run(command: &mut Command, commands: &Commands, folder: &Path) {
    set(command, commands, folder, "");
    command.envs((!platform::confines_reading()).then_some((Commands::NO_WALL, "1")));
}

/// `folder` is the only place where it may write.
fn set(command: &mut Command, commands: &Commands, folder: &Path, more: &str) {
    command
        .current_dir(folder)
        .env_clear()
        .envs(users(&[SYSTEM, more, commands.tool.inherits]))
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
        .env("CCACHE_DISABLE", "1")
        .envs(commands.environment.iter().copied())
        .envs(commands.variables.iter().cloned());
}

/// Those of the user's variables that are in one of the lists.
fn users(lists: &[&str]) -> impl Iterator<Item = (&'static OsString, &'static OsString)> {
    static ALL: LazyLock<Vec<(OsString, OsString)>> =
        LazyLock::new(|| std::env::vars_os().collect());
    let is_listed = move |name: &OsString| {
        let mut name = name.to_string_lossy();
        if cfg!(windows) {
            name.to_mut().make_ascii_uppercase();
        }
        let mut patterns = lists.iter().flat_map(|list| list.split_whitespace());
        patterns.any(|pattern| match pattern.strip_suffix('*') {
            Some(start) => name.starts_with(start),
            None => name == pattern,
        })
    };
    let all = ALL.iter().map(|(name, value)| (name, value));
    all.filter(move |(name, _)| is_listed(name))
}

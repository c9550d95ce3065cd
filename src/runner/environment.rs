//! A child's variables. It does not inherit those that an online judge would not have.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use crate::language::Commands;

/// They have Node, and others, colour an answer.
const COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "GCC_COLORS"];
/// They change what a toolchain does, or have it print a notice. A final `*` is any ending.
const TOOL_SETTINGS: &str = "PYTHON* NODE_* JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS \
    JDK_JAVAC_OPTIONS CLASSPATH RUST_BACKTRACE RUST_LIB_BACKTRACE RUST_MIN_STACK ASAN_OPTIONS \
    LSAN_OPTIONS UBSAN_OPTIONS CL _CL_ CCC_OVERRIDE_OPTIONS MALLOC_PERTURB_";
/// Some installations cannot start without it.
const NEEDED: &str = "PYTHONHOME";

/// For a command of the user's own, which may need the rest.
pub fn remove_colour(command: &mut Command) {
    for name in COLOUR {
        command.env_remove(name);
    }
}

/// For a build or a run in `folder`, which is the only place where it may write.
pub fn set_for(command: &mut Command, commands: &Commands, folder: &Path) {
    remove_settings(command);
    command
        .current_dir(folder)
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
        .env("CCACHE_DISABLE", "1")
        .envs(commands.environment.iter().copied())
        .envs(commands.variables.iter().cloned());
}

/// For a toolchain.
pub fn remove_settings(command: &mut Command) {
    static INHERITED: LazyLock<Vec<OsString>> = LazyLock::new(|| {
        let names = std::env::vars_os().map(|(name, _)| name);
        names
            .filter(|name| is_setting(&name.to_string_lossy().to_uppercase()))
            .collect()
    });
    remove_colour(command);
    for name in &*INHERITED {
        command.env_remove(name);
    }
}

fn is_setting(name: &str) -> bool {
    let fits = |pattern: &str| match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    };
    name != NEEDED && TOOL_SETTINGS.split(' ').any(fits)
}

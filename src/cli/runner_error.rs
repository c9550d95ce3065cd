//! Why there is no verdict.

use std::io::ErrorKind;
use std::path::Path;

use crate::language::Tool;
use crate::report::{Lang, disarm, join, path_name, snippet};
use crate::runner::{Error, platform};

/// Of what a broken tool says. The cause is at the start.
const MOST_LINES: usize = 12;

pub fn message(lang: Lang, error: &Error) -> String {
    let in_scratch = |reason: String| {
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        lang.cannot_use_folder(path_name(&platform::temporary_folder()), reason, variable)
    };
    match error {
        // The process is about to die of the signal.
        Error::Interrupted => String::new(),
        Error::NoToolchain(language, tool) => {
            let missing = lang.no_toolchain(tool.names[0], language.name);
            format!("{missing}\n{}", how_to_get(lang, tool))
        }
        Error::BrokenTool(tool, path, words) => {
            let lines = words.trim().lines().take(MOST_LINES);
            let words = join(lines.map(|line| format!("  {}", disarm(line))), "\n");
            let broken = lang.broken_tool(path_name(path), words);
            // These systems come with stubs for tools that are not installed.
            if cfg!(any(windows, target_os = "macos")) {
                format!("{broken}\n{}", how_to_get(lang, tool))
            } else {
                broken
            }
        }
        Error::CannotStart(_, error) if cfg!(windows) && is_against_policy(error) => {
            format!(
                "{}\n{}",
                lang.blocked_by_windows(),
                lang.site_needs_nothing()
            )
        }
        Error::CannotStart(program, error) => lang.cannot_start(
            path_name(Path::new(program)),
            snippet::io_reason(lang, error),
        ),
        Error::CannotRunBuilt(error) if cfg!(windows) => {
            in_scratch(lang.held_by_scanner(snippet::io_reason(lang, error)))
        }
        Error::CannotRunBuilt(error) => {
            in_scratch(lang.mounted_noexec(snippet::io_reason(lang, error)))
        }
        Error::System(error) => in_scratch(match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => lang.disk_is_full(),
            _ => snippet::io_reason(lang, error),
        }),
    }
}

/// Smart App Control gives the first, and the rules of a school's or a firm's computer the second.
fn is_against_policy(error: &std::io::Error) -> bool {
    const ERROR_SYSTEM_INTEGRITY_POLICY_VIOLATION: i32 = 4551;
    const ERROR_ACCESS_DISABLED_BY_POLICY: i32 = 1260;
    matches!(
        error.raw_os_error(),
        Some(ERROR_SYSTEM_INTEGRITY_POLICY_VIOLATION | ERROR_ACCESS_DISABLED_BY_POLICY)
    )
}

fn how_to_get(lang: Lang, tool: &Tool) -> String {
    let systems = ["Windows", "macOS", "Debian"].iter().zip(tool.install);
    let mut ways = Vec::from_iter(systems.map(|(system, way)| format!("  {system:9}{way}")));
    let here = ways.remove(match std::env::consts::OS {
        "windows" => 0,
        "macos" => 1,
        _ => 2,
    });
    let install = lang.how_to_install(here, ways.join("\n"));
    format!("{install}\n{}", lang.site_needs_nothing())
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;

    #[test]
    fn smart_app_control_is_named() {
        let refused = std::io::Error::from_raw_os_error(4551);
        let said = message(Lang::En, &Error::CannotStart("program.exe".into(), refused));
        assert!(said.contains("Smart App Control"), "{said}");
    }
}

//! Why there is no verdict.

use std::path::Path;

use crate::report::{Lang, path_name, snippet};
use crate::runner::Error;

pub fn message(lang: Lang, error: &Error) -> String {
    match error {
        // The process is about to die of the signal.
        Error::Interrupted => String::new(),
        Error::NoToolchain(language, tool) => {
            let [windows, mac, debian] = tool.install;
            let ways = format!("  Windows  {windows}\n  macOS    {mac}\n  Debian   {debian}");
            lang.no_toolchain(tool.names[0], language.name, ways)
        }
        Error::CannotStart(program, error) => lang.cannot_start(
            path_name(Path::new(program)),
            snippet::io_reason(lang, error),
        ),
        Error::System(error) => lang.cannot_judge(
            path_name(&std::env::temp_dir()),
            snippet::io_reason(lang, error),
        ),
    }
}

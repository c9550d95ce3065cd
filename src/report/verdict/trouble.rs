//! Why there is no verdict.

use std::path::Path;

use crate::judge::Trouble;
use crate::judge::source::Language;
use crate::report::{Lang, path_name, snippet};

pub fn trouble(lang: Lang, trouble: &Trouble) -> String {
    match trouble {
        // The process is about to die of the signal.
        Trouble::Interrupted => String::new(),
        Trouble::NoToolchain(language) => {
            let (tool, [windows, mac, debian]) = how_to_get(*language);
            let ways = format!("  Windows  {windows}\n  macOS    {mac}\n  Debian   {debian}");
            lang.no_toolchain(tool, language.name(), ways)
        }
        Trouble::CannotStart(program, error) => lang.cannot_start(
            path_name(Path::new(program)),
            snippet::io_reason(lang, error),
        ),
        Trouble::System(error) => lang.cannot_judge(
            path_name(&std::env::temp_dir()),
            snippet::io_reason(lang, error),
        ),
    }
}

fn how_to_get(language: Language) -> (&'static str, [&'static str; 3]) {
    const MINGW: &str = "https://www.msys2.org";
    const XCODE: &str = "xcode-select --install";
    match language {
        Language::Python => (
            "python3",
            [
                "https://www.python.org/downloads",
                XCODE,
                "sudo apt install python3",
            ],
        ),
        Language::Java => (
            "javac",
            [
                "https://adoptium.net",
                "https://adoptium.net",
                "sudo apt install default-jdk",
            ],
        ),
        Language::Cpp => ("g++", [MINGW, XCODE, "sudo apt install g++"]),
        Language::C => ("gcc", [MINGW, XCODE, "sudo apt install gcc"]),
        Language::JavaScript => (
            "node",
            [
                "https://nodejs.org",
                "https://nodejs.org",
                "sudo apt install nodejs",
            ],
        ),
        Language::Rust => ("rustc", ["https://rustup.rs"; 3]),
    }
}

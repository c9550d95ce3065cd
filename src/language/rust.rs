//! Rust.

use super::{Commands, Language, Mode, Recipe, Settings, Source, Start, Tool};

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    recipes,
    probe: None,
    dialect: None,
};

static RUSTC: Tool = Tool {
    names: &["rustc"],
    windows_names: &["rustc"],
    where_is: &[],
    version: "--version",
    install: ["https://rustup.rs"; 3],
};

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if settings.mode == Mode::Sanitized {
        return Vec::new();
    }
    let program = settings.system.executable();
    let build = [
        "main.rs",
        "-o",
        &program,
        "--edition=2021",
        "-O",
        "-Awarnings",
        "--cfg",
        "ONLINE_JUDGE",
    ];
    let commands = Commands::new(&RUSTC, &build, Start::Built(program.clone()), &[]);
    vec![Recipe::new(source, "main.rs", &source.text, vec![commands])]
}

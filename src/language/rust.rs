//! Rust.

use super::siblings::Reference;
use super::{Commands, Language, Recipe, Settings, Source, Start, Tool};
use crate::syntax::{descendants, field_text};

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    recipes,
    references,
    probe: None,
    dialect: None,
};

static RUSTC: Tool = Tool::new(&["rustc"], ["https://rustup.rs"; 3]);

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if settings.mode.looks_for_undefined_behaviour() {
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
        "--cfg",
        "BOJ",
    ];
    let commands = Commands {
        stack: settings.memory,
        ..Commands::new(&RUSTC, &build, Start::Built(program.clone()), &[])
    };
    vec![Recipe::new(source, "main.rs", &source.text, vec![commands])]
}

/// The files of its `mod name;` lines.
fn references(source: &Source, path: &str) -> Vec<Reference> {
    let folder = path.trim_end_matches("/mod.rs").trim_end_matches(".rs");
    let tree = source.parse();
    descendants(tree.root_node())
        .filter(|node| node.kind() == "mod_item" && node.child_by_field_name("body").is_none())
        .flat_map(|node| {
            let name = field_text(node, "name", &source.text).unwrap_or_default();
            let has_attribute = node
                .prev_sibling()
                .is_some_and(|before| before.kind() == "attribute_item");
            [".rs", "/mod.rs"].map(|ending| Reference {
                path: format!("./{folder}/{name}{ending}"),
                is_conditional: has_attribute,
            })
        })
        .collect()
}

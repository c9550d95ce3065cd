//! Rust.

use super::{Commands, Language, Recipe, Remark, Settings, Source, Start, Tool};
use crate::language::building::tool::Home;
use crate::language::source::siblings::Reference;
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

static RUSTC: Tool = Tool {
    home: Some(Home {
        sign: "lib/rustlib",
        arguments: &["--print", "sysroot"],
        pattern: "(.+)",
    }),
    ..Tool::new(&["rustc"], ["https://rustup.rs"; 3])
};

/// Each edition, with its name. The first is the usual one at online judges.
const EDITIONS: [(&str, &str); 4] = [
    ("--edition=2021", "Rust 2021"),
    ("--edition=2024", "Rust 2024"),
    ("--edition=2018", "Rust 2018"),
    ("--edition=2015", "Rust 2015"),
];

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if !settings.mode.is_in_every_language() {
        return Vec::new();
    }
    let (program, usual) = (settings.system.executable(), EDITIONS[0].1);
    let recipe = |(edition, name)| {
        let mut build = vec!["main.rs", "-o", &program, edition, "-O", "-Awarnings"];
        build.extend(["--cfg", "ONLINE_JUDGE", "--cfg", "BOJ"]);
        let commands = Commands {
            stack: settings.memory,
            ..Commands::new(&RUSTC, &build, Start::Built(program.clone()), &[])
        };
        let mut recipe = Recipe::new(source, "main.rs", &source.text, vec![commands]);
        recipe
            .remarks
            .extend((name != usual).then_some(Remark::Standard(name, usual)));
        recipe
    };
    EDITIONS.map(recipe).into()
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

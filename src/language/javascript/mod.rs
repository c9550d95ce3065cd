//! JavaScript, on Node.

mod host;

use super::{Commands, Language, Mode, Recipe, Settings, Source, Start, System, Tool};

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    recipes,
    probe: None,
    dialect: None,
};

static NODE: Tool = Tool {
    names: &["node", "nodejs"],
    windows_names: &["node"],
    where_is: &["-p", "process.execPath"],
    version: "--version",
    install: [
        "https://nodejs.org",
        "https://nodejs.org",
        "sudo apt install nodejs",
    ],
};

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if settings.mode == Mode::Sanitized {
        return Vec::new();
    }
    let is_module = source.name.ends_with(".mjs") || source.matches(r#"(?m)^import\s*[\w{*'"]"#);
    let script = if is_module { "main.mjs" } else { "main.cjs" };
    let mut text = source.text.clone();
    if settings.system == System::Windows {
        // There is no `/dev/stdin` there, but Node takes the descriptor in place of a path.
        for path in ["'/dev/stdin'", "\"/dev/stdin\"", "`/dev/stdin`"] {
            text = text.replace(path, "0");
        }
    }
    let commands = Commands::new(&NODE, &["--check", script], Start::Interpreter, &[script]);
    let mut recipe = Recipe::new(source, script, &text, vec![commands]);
    host::add_to(&mut recipe, source);
    vec![recipe]
}

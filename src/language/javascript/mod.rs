//! JavaScript, on Node.

mod guard;
mod host;

use super::{
    Commands, File, Language, Place, Recipe, Settings, Source, Start, System, Tool, regex,
};
use crate::language::running::rewriting::with_standard_input;
use crate::language::source::siblings::Reference;
use crate::syntax::{descendants, field_text, is_inside, replaced};

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    recipes,
    references,
    probe: None,
    dialect: None,
};

static NODE: Tool = Tool {
    windows_names: &["node"],
    places: &[Place::Folder("$ProgramFiles/nodejs")],
    where_is: &["-p", "process.execPath"],
    reads_own_process: true,
    ..Tool::new(
        &["node", "nodejs"],
        [
            "https://nodejs.org",
            "https://nodejs.org",
            "sudo apt install nodejs",
        ],
    )
};

/// What Node needs beside its stack. It must meet its own limit first, to say where it was.
const NODE_BYTES: u64 = 96 << 20;
/// V8's own limit on the stack is just under this.
const LEAST_STACK: u64 = 1 << 20;
/// The part of the real stack that is left for the frames that V8 does not count.
const SPARE_STACK: u64 = 8;

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if !settings.mode.is_in_every_language() {
        return Vec::new();
    }
    if source.name.ends_with(".mjs") || source.matches(r#"(?m)^import\s*[\w{*'"]"#) {
        return vec![recipe(source, settings, "mjs")];
    }
    // As Node itself does from 22 on: what only a module may hold makes it one.
    let may_be_module = source.matches(r"\b(?:await|export|import)\b");
    let extensions = ["cjs"].into_iter().chain(may_be_module.then_some("mjs"));
    Vec::from_iter(extensions.map(|extension| recipe(source, settings, extension)))
}

fn recipe(source: &Source, settings: Settings, extension: &str) -> Recipe {
    let script = source.free_name(extension);
    let check = ["--check", &script];
    let mut commands = Commands::new(&NODE, &check, Start::Interpreter, &[&script]);
    // On Windows the size of its stack is fixed in `node.exe`.
    if settings.system == System::Unix {
        commands.stack = settings.memory.saturating_sub(NODE_BYTES).max(LEAST_STACK);
        commands.stack_option =
            Some(|bytes| format!("--stack-size={}", (bytes - bytes / SPARE_STACK) >> 10));
    }
    let text = with_standard_input(&as_on_linux(source), settings.system);
    let mut recipe = Recipe::new(source, &script, &text, vec![commands]);
    let exports = regex(r"(?m)^export\s");
    if source
        .siblings
        .iter()
        .any(|file| exports.is_match(&file.text))
    {
        let package = File::new("package.json", r#"{"type":"module"}"#);
        recipe.files.push(package);
    }
    guard::add_to(&mut recipe, settings.system);
    host::add_to(&mut recipe, source);
    recipe
}

/// Solutions ask for the platform to tell an online judge from their author's machine.
fn as_on_linux(source: &Source) -> Source {
    if !source.text.contains("platform") {
        return source.with_text(source.text.clone());
    }
    let tree = source.parse();
    let question = regex(r#"^(process\.platform|(os|require\(.(node:)?os.\))\.platform\(\))$"#);
    let questions = descendants(tree.root_node()).filter(|node| {
        matches!(node.kind(), "member_expression" | "call_expression")
            && question.is_match(&source.text[node.byte_range()])
    });
    let answers = questions.map(|node| (node.byte_range(), "'linux'".to_owned()));
    source.with_text(replaced(&source.text, answers))
}

/// The relative paths that it imports or requires.
fn references(source: &Source, path: &str) -> Vec<Reference> {
    let tree = source.parse();
    let named = descendants(tree.root_node()).filter_map(|node| match node.kind() {
        "import_statement" | "export_statement" => node.child_by_field_name("source"),
        "call_expression" if field_text(node, "function", &source.text) == Some("require") => {
            node.child_by_field_name("arguments")?.named_child(0)
        }
        _ => None,
    });
    named
        .filter(|name| name.kind() == "string" && !is_inside(*name, &["try_statement"]))
        .map(|name| source.text[name.byte_range()].trim_matches(['"', '\'']))
        .filter(|name| name.starts_with('.'))
        .flat_map(|name| {
            ["", ".js", ".json", "/index.js"]
                .map(|ending| Reference::beside(path, &format!("{name}{ending}")))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Mode;

    #[test]
    fn the_usual_choice_of_input_reads_standard_input_on_windows() {
        let text = "read(process.platform === 'linux' ? './dev/stdin' : '../input.txt'); // process.platform";
        let settings = Settings {
            mode: Mode::Judge,
            system: System::Windows,
            memory: 1 << 29,
        };
        assert_eq!(
            Source::of("a.js", text).recipes(settings)[0].files[0].text,
            "read('linux' === 'linux' ? 0 : '../input.txt'); // process.platform"
        );
    }
}

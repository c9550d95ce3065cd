//! Python.

mod dialect;
mod guard;
mod host;
mod imports;
mod probe;

use super::Place::Folder;
use super::{Commands, Language, Mode, Recipe, Settings, Source, Start, Tool, regex};
use crate::language::running::rewriting::with_standard_input;

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "pyw", super::source::notebook::EXTENSION],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    recipes,
    references: imports::references,
    probe: Some(&probe::PROBE),
    dialect: Some(&dialect::DIALECT),
};

static INTERPRETER: Tool = Tool {
    // The last two may be stubs that only advertise the Store, and then fail to say where they are.
    windows_names: &["py", "python", "python3"],
    places: &[
        Folder("$LOCALAPPDATA/Programs/Python/Launcher"),
        Folder("$SystemRoot"),
        Folder("$LOCALAPPDATA/Programs/Python/Python3*"),
        Folder("$ProgramFiles/Python3*"),
        Folder("$USERPROFILE/anaconda3"),
        Folder("$USERPROFILE/miniconda3"),
        Folder("$ProgramData/anaconda3"),
    ],
    where_is: &[
        "-c",
        "import sys; sys.stdout.buffer.write('\\n'.join([sys.executable, getattr(sys, 'pycache_prefix', '') or ''] + sys.path).encode())",
    ],
    // By most of these it finds the packages that the user installed.
    inherits: "PYTHONHOME PYTHONUSERBASE HOME APPDATA LOCALAPPDATA USERPROFILE",
    ..Tool::new(
        &["python3", "python", "pypy3"],
        [
            "https://www.python.org/downloads",
            "xcode-select --install",
            "sudo apt install python3",
        ],
    )
};

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    let seed = match settings.mode {
        Mode::HashSeed(seed) => seed,
        mode if mode.is_in_every_language() => 0,
        _ => return Vec::new(),
    };
    let script = source.free_name("py");
    let check = format!(
        "import sys; sys.tracebacklimit = 0; compile(open('{script}', 'rb').read(), '{script}', 'exec')"
    );
    let commands = Commands {
        // So that a set of strings has the same order in every run.
        variables: vec![("PYTHONHASHSEED", seed.to_string())],
        ..Commands::new(
            &INTERPRETER,
            &["-X", "utf8", "-c", &check],
            Start::Interpreter,
            &["-X", "utf8", &script],
        )
    };
    let text = with_standard_input(source, settings.system);
    let mut recipe = Recipe::new(source, &script, &text, vec![commands]);
    // The copies are UTF-8, whatever a line such as `# coding: cp949` says.
    let declaration = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    for file in &mut recipe.files {
        file.text = declaration.replace(&file.text, "${1}utf-8").into_owned();
    }
    guard::add_to(&mut recipe, source, settings.system);
    host::add_to(&mut recipe, source);
    vec![recipe]
}

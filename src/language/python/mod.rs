//! Python.

mod edits;
mod host;
mod probe;

use super::{Commands, Language, Mode, Recipe, Settings, Source, Start, Tool, regex};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "pyw"],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    recipes,
    probe: Some(probe::probe),
    dialect: Some(&edits::DIALECT),
};

static INTERPRETER: Tool = Tool {
    names: &["python3", "python", "pypy3"],
    // The last two may be stubs that only advertise the Store, and then fail to say where they are.
    windows_names: &["py", "python", "python3"],
    where_is: &[
        "-c",
        "import sys; sys.stdout.buffer.write(sys.executable.encode())",
    ],
    version: "--version",
    install: [
        "https://www.python.org/downloads",
        "xcode-select --install",
        "sudo apt install python3",
    ],
};

const SCRIPT: &str = "main.py";
const CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')";

fn recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    if settings.mode == Mode::Sanitized {
        return Vec::new();
    }
    // The copy is UTF-8, whatever a line such as `# coding: cp949` says.
    let declaration = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    let text = declaration.replace(&source.text, "${1}utf-8");
    let commands = Commands::new(
        &INTERPRETER,
        &["-X", "utf8", "-c", CHECK],
        Start::Interpreter,
        &["-X", "utf8", SCRIPT],
    );
    let mut recipe = Recipe::new(source, SCRIPT, &text, vec![commands]);
    host::add_to(&mut recipe, source);
    vec![recipe]
}

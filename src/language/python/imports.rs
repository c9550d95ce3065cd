//! The modules that a Python file would import from beside it.

use tree_sitter::Node;

use crate::language::Source;
use crate::language::source::siblings::Reference;
use crate::syntax::{descendants, field_text, is_inside};

/// An exercise saved as `queue.py` hides the library at home, but not at an online judge.
const STANDARD_MODULES: &str = "__future__ abc array ast atexit bisect builtins calendar cmath code \
    collections contextlib copy csv ctypes dataclasses datetime decimal enum fileinput fractions \
    functools gc glob hashlib heapq inspect io itertools json keyword logging marshal math numbers \
    operator os pathlib pdb pickle platform pprint queue random re resource select signal statistics \
    string struct sys textwrap threading time timeit token traceback types typing unittest warnings";

pub fn references(source: &Source, path: &str) -> Vec<Reference> {
    let tree = source.parse();
    descendants(tree.root_node())
        .filter(|node| matches!(node.kind(), "import_statement" | "import_from_statement"))
        // It does without these at an online judge, so it must here.
        .filter(|import| !is_inside(*import, &["try_statement"]))
        .flat_map(|import| modules(import, &source.text))
        .flat_map(|module| files_of(&module, path))
        .collect()
}

/// What follows `from … import` may be a module too.
fn modules(import: Node<'_>, text: &str) -> Vec<String> {
    let from = field_text(import, "module_name", text);
    let mut modules = Vec::from_iter(from.map(str::to_owned));
    for name in import.children_by_field_name("name", &mut import.walk()) {
        let name = field_text(name, "name", text).unwrap_or(&text[name.byte_range()]);
        modules.push(match from {
            Some(package) if package.ends_with('.') => format!("{package}{name}"),
            Some(package) => format!("{package}.{name}"),
            None => name.to_owned(),
        });
    }
    modules
}

/// Those of `module` and of each package around it, as imported by the file at `path`.
fn files_of(module: &str, path: &str) -> Vec<Reference> {
    let name = module.trim_start_matches('.');
    let (from, mut folder) = match module.len() - name.len() {
        0 => ("", "./".to_owned()),
        dots => (path, "../".repeat(dots - 1)),
    };
    let is_standard = |first| STANDARD_MODULES.split(' ').any(|known| known == first);
    if name.is_empty() || module.split('.').next().is_some_and(is_standard) {
        return Vec::new();
    }
    let mut files = Vec::new();
    for part in name.split('.') {
        files.push(Reference::beside(from, &format!("{folder}{part}.py")));
        folder = format!("{folder}{part}/");
        files.push(Reference::beside(from, &format!("{folder}__init__.py")));
    }
    files
}

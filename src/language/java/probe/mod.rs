//! Recording a Java program's variables.
//!
//! Each statement is preceded by a call that is handed the variables in scope. Statics and fields
//! are found by reflection. Nothing that is added can change what `javac` holds to be reachable
//! or assigned: loops keep their conditions, and a variable with no value is given its type's zero.

mod calls;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::language::probe::rewriting::Rewriter;
use crate::language::{File, Source};
use crate::syntax::descendants;

const RUNTIME: [(&str, &str); 3] = [
    ("SharkProbe.java", include_str!("SharkProbe.java")),
    ("SharkReader.java", include_str!("SharkReader.java")),
    ("SharkValue.java", include_str!("SharkValue.java")),
];

pub fn probe(source: &Source) -> Option<Source> {
    let tree = source.parse();
    let root = tree.root_node();
    let mut out = Rewriter::new(&source.text, root).filter(|_| !root.has_error())?;
    calls::add(&mut out, root);

    // The build renames each of these constants as it does the field, and leaves its text alone.
    let names = descendants(root).filter(|node| node.kind() == "identifier");
    let names: BTreeSet<&str> = names.map(|node| out.text(node)).collect();
    let constants: String = names
        .iter()
        .filter(|name| name.chars().any(|c| !c.is_ascii() && c.is_alphabetic()))
        .map(|name| format!("static final String {name} = \"{name}\"; "))
        .collect();
    let text = format!("{}\nclass SharkNames {{ {constants}}}\n", out.finish());

    let mut probe = source.copy(text);
    let runtime = RUNTIME.map(|(path, text)| File::new(path, text));
    probe.siblings.extend(runtime);
    Some(probe)
}

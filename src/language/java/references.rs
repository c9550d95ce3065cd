//! The classes that a Java file would take from beside it.

use std::collections::BTreeSet;

use super::rewrite::{TYPE_DECLARATIONS, dotted_name, parse};
use crate::language::Source;
use crate::language::source::siblings::Reference;
use crate::syntax::{descendants, field_text};

/// An exercise saved as `Queue.java` hides the library's class at home, but not at an online judge.
const STANDARD_CLASSES: &str = "ArrayDeque ArrayList Arrays BitSet Boolean BufferedReader \
    BufferedWriter Character Collections Comparable Comparator Deque Exception File HashMap HashSet \
    Integer Iterator LinkedList List Long Map Math Object PriorityQueue Queue Scanner Set Stack String \
    StringBuffer StringBuilder StringTokenizer System TreeMap TreeSet Vector";

pub fn find(source: &Source, _path: &str) -> Vec<Reference> {
    let text = &source.text;
    let tree = parse(source, text);
    let mut known: BTreeSet<String> = STANDARD_CLASSES.split(' ').map(str::to_owned).collect();
    let mut used = Vec::new();
    for node in descendants(tree.root_node()) {
        match node.kind() {
            "type_identifier" => used.extend(text.get(node.byte_range())),
            "method_invocation" | "field_access" => {
                let object = node.child_by_field_name("object");
                let name = object.filter(|object| object.kind() == "identifier");
                used.extend(name.and_then(|name| text.get(name.byte_range())));
            }
            "import_declaration" => match &*dotted_name(node, text) {
                "java.awt" => _ = known.insert("Point".into()),
                name if name.starts_with("java") => {
                    known.extend(name.rsplit('.').next().map(str::to_owned));
                }
                _ => {}
            },
            kind if TYPE_DECLARATIONS.contains(&kind)
                || matches!(
                    kind,
                    "variable_declarator" | "formal_parameter" | "enhanced_for_statement"
                ) =>
            {
                known.extend(field_text(node, "name", text).map(str::to_owned));
            }
            "type_parameter" => {
                let name = node
                    .named_child(0)
                    .and_then(|name| text.get(name.byte_range()));
                known.extend(name.map(str::to_owned));
            }
            _ => {}
        }
    }
    used.into_iter()
        .filter(|name| !known.contains(*name))
        .map(|name| Reference::beside("", &format!("{name}.java")))
        .collect()
}

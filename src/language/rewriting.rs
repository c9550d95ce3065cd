//! What the languages share in reading a source and making the copy that is built.

use std::ops::Range;

use tree_sitter::Node;

use super::syntax::{descendants, parse};
use super::{Source, System};

/// The relative ones work at an online judge that runs programs in the root folder.
pub const STANDARD_INPUT: [&str; 3] = ["/dev/stdin", "dev/stdin", "./dev/stdin"];

pub fn field_text<'a>(node: Node<'_>, field: &str, text: &'a str) -> Option<&'a str> {
    text.get(node.child_by_field_name(field)?.byte_range())
}

/// Whether a node of one of these kinds is around it.
pub fn is_inside(node: Node<'_>, kinds: &[&str]) -> bool {
    // Finding a parent takes a walk from the root, so a tree of any depth must not be climbed.
    const MOST_LEVELS: usize = 64;
    std::iter::successors(node.parent(), Node::parent)
        .take(MOST_LEVELS)
        .any(|around| kinds.contains(&around.kind()))
}

/// `text` with the edits made, and no line moved. An edit inside another is dropped.
pub fn replaced(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|(span, _)| span.start);
    let (mut result, mut copied) = (String::new(), 0);
    for (span, replacement) in edits {
        if span.start >= copied {
            result += &text[copied..span.start];
            result += &replacement;
            result.extend(text[span.clone()].matches('\n'));
            copied = span.end;
        }
    }
    result + &text[copied..]
}

/// A script's text, with every path to standard input made one that works on `system`. Windows has
/// none, but Python and Node take a descriptor in place of a path.
pub fn with_standard_input(source: &Source, system: System) -> String {
    if !source.text.contains("dev/stdin") {
        return source.text.clone();
    }
    let tree = parse(source);
    let paths = descendants(tree.root_node()).filter(|node| {
        let text = source.text[node.byte_range()].trim_matches(['"', '\'', '`']);
        matches!(node.kind(), "string" | "template_string") && STANDARD_INPUT.contains(&text)
    });
    let edits = paths.map(|path| {
        let is_stream = source.text[..path.start_byte()].ends_with("createReadStream(");
        let replacement = match system {
            System::Windows if is_stream => "null, { fd: 0 }",
            System::Windows => "0",
            System::Unix | System::Browser => "\"/dev/stdin\"",
        };
        (path.byte_range(), replacement.to_owned())
    });
    // One that is right already keeps its quotes, since a traceback shows the line.
    let is_change = |(span, new): &(Range<usize>, String)| {
        source.text[span.clone()].trim_matches('\'') != new.trim_matches('"')
    };
    replaced(&source.text, edits.filter(is_change))
}

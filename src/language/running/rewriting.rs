//! Making a script read standard input on every system.

use std::ops::Range;

use crate::language::{Source, System};
use crate::syntax::{descendants, replaced};

/// The relative ones work at an online judge that runs programs in the root folder.
pub const STANDARD_INPUT: [&str; 3] = ["/dev/stdin", "dev/stdin", "./dev/stdin"];

/// A script's text, with every path to standard input made one that works on `system`. Windows has
/// none, but Python and Node take a descriptor in place of a path.
pub fn with_standard_input(source: &Source, system: System) -> String {
    if !source.text.contains("dev/stdin") {
        return source.text.clone();
    }
    let tree = source.parse();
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

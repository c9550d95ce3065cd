//! A source's syntax tree.

use tree_sitter::{Language, Node, Parser, Tree};

/// There is a tree even for a source with errors: see [`Node::has_error`].
pub fn parse(grammar: &Language, text: &str) -> Tree {
    let mut parser = Parser::new();
    parser
        .set_language(grammar)
        .expect("a test parses every language");
    parser.parse(text, None).expect("the language is set")
}

/// `root` and all below it, in the order of the text. It uses no recursion, so depth does no harm.
pub fn descendants(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = root.walk();
    std::iter::successors(Some(root), move |_| {
        if cursor.goto_first_child() {
            return Some(cursor.node());
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return None;
            }
        }
        Some(cursor.node())
    })
}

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

//! A source's syntax tree.

use tree_sitter::{Node, Parser, Tree};

use super::Source;

/// There is a tree even for a source with errors: see [`Node::has_error`].
pub fn parse(source: &Source) -> Tree {
    let mut parser = Parser::new();
    parser
        .set_language(&(source.language.grammar)())
        .expect("a test parses every language");
    parser
        .parse(&source.text, None)
        .expect("the language is set")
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn every_language_has_a_grammar() {
        for language in Language::ALL {
            let source = Source::of(&format!("a.{}", language.extensions[0]), "f(7);");
            let tree = parse(&source);
            let mut texts =
                descendants(tree.root_node()).map(|node| &source.text[node.byte_range()]);
            assert!(texts.any(|text| text == "7"), "{}", language.name);
        }
    }
}

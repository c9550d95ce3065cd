//! Local variables that are declared without a value.

use tree_sitter::Node;

use super::{C, CPP};
use crate::language::{Message, Source};
use crate::syntax::{descendants, field_text, is_inside, replaced};

/// The compilers' own pattern is negative, and so does no harm to a running maximum. Two of these
/// can be added without overflow.
const LARGE: &str = " = 0x3f3f3f3f";
const WIDE_TYPES: [&str; 4] = ["int", "long", "long long", "unsigned"];

pub struct Unset {
    name: String,
    line: u32,
    /// Where its value would be written.
    end: usize,
    is_integer: bool,
}

impl Unset {
    /// As a compiler would say it.
    pub fn message(&self) -> Message {
        Message {
            line: self.line,
            text: format!("'{}' is used uninitialized", self.name),
        }
    }
}

impl Source {
    /// In the order of the text.
    pub fn unset_variables(&self) -> Vec<Unset> {
        if ![&C, &CPP].contains(&self.language) {
            return Vec::new();
        }
        let (tree, mut unset) = (self.parse(), Vec::new());
        for node in descendants(tree.root_node()).filter(|&node| is_local_declaration(node)) {
            let type_name = field_text(node, "type", &self.text).unwrap_or_default();
            for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                unset.extend(bare_name(declarator).map(|name| Unset {
                    name: self.text[name.byte_range()].to_owned(),
                    line: name.start_position().row as u32 + 1,
                    end: declarator.end_byte(),
                    is_integer: name == declarator && WIDE_TYPES.contains(&type_name),
                }));
            }
        }
        unset
    }

    /// With each of these starting at zero.
    pub fn with_zeroed(&self, variables: &[Unset]) -> Self {
        let zero = if self.language == &C {
            " = {0}"
        } else {
            " = {}"
        };
        self.copy(self.with_values(variables.iter(), zero))
    }

    /// With each unset integer starting at a large value.
    pub(super) fn with_integers_filled(&self) -> Self {
        let unset = self.unset_variables();
        // In C++, a jump may not pass a declaration that has a value.
        let is_filled = |it: &&Unset| it.is_integer && !self.text.contains("goto");
        self.with_text(self.with_values(unset.iter().filter(is_filled), LARGE))
    }

    fn with_values<'a>(&self, variables: impl Iterator<Item = &'a Unset>, value: &str) -> String {
        replaced(
            &self.text,
            variables.map(|it| (it.end..it.end, value.to_owned())),
        )
    }
}

/// Not one that is `static` or `extern`, or that a later `case` would jump past.
fn is_local_declaration(node: Node<'_>) -> bool {
    node.kind() == "declaration"
        && !node.has_error()
        && is_inside(node, &["compound_statement"])
        && node
            .parent()
            .is_some_and(|parent| parent.kind() != "case_statement")
        && node.child_by_field_name("value").is_none()
        && (node.children(&mut node.walk())).all(|child| child.kind() != "storage_class_specifier")
}

/// The name in a declarator of a variable, an array or a pointer that has no value.
fn bare_name(mut declarator: Node<'_>) -> Option<Node<'_>> {
    while matches!(declarator.kind(), "array_declarator" | "pointer_declarator") {
        declarator = declarator.child_by_field_name("declarator")?;
    }
    (declarator.kind() == "identifier").then_some(declarator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_locals_without_a_value_are_filled_or_zeroed() {
        let text = |[a, others]: [&str; 2]| {
            format!(
                "int g; void f() {{ static int s; int a{a}, b = 1, c[4]{others}, *d{others}, e();\n\
                 Fish h{others}; if (int i = b) switch (b) {{ case 1: int j; case 2: break; }} }}"
            )
        };
        let source = Source::of("a.cpp", &text(["", ""]));
        assert_eq!(source.with_integers_filled().text, text([LARGE, ""]));
        assert_eq!(
            source.with_zeroed(&source.unset_variables()).text,
            text([" = {}"; 2])
        );
    }
}

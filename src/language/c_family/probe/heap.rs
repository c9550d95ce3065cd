//! Telling the probe of each block that is allocated or freed, so that pointers can be followed.

use tree_sitter::Node;

use super::{Pass, child};
use crate::syntax::descendants;

impl<'t> Pass<'_, 't> {
    /// Wraps `node` if it allocates or frees.
    pub(super) fn note_heap(&mut self, node: Node<'t>) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "new_expression" if field("placement").is_none() => {
                let length = child(node, "new_declarator");
                let count = match length.and_then(|length| length.child_by_field_name("length")) {
                    Some(length) => self.repeatable(length)?,
                    None => "1".into(),
                };
                self.wrap(
                    node,
                    "shark_made(",
                    format!(", {count}, {})", field("arguments").is_none()),
                );
            }
            "delete_expression" => {
                self.wrap(*self.code.parts(node).last()?, " shark_deleted(", ")");
            }
            "call_expression" => {
                let name = self
                    .code
                    .text(field("function")?)
                    .trim_start_matches("std::");
                let arguments = self.code.parts(field("arguments")?);
                if let ("free", &[block]) | ("realloc", &[block, _]) = (name, &arguments[..]) {
                    self.wrap(block, "shark_freed(", ")");
                }
                let size = match (name, &arguments[..]) {
                    ("malloc", &[size]) | ("realloc", &[_, size]) => self.repeatable(size)?,
                    ("calloc", &[count, size]) => {
                        format!("{} * {}", self.repeatable(count)?, self.repeatable(size)?)
                    }
                    _ => return None,
                };
                self.wrap(
                    node,
                    "shark_allocated(",
                    format!(", {size}, {})", u8::from(name == "malloc")),
                );
            }
            _ => {}
        }
        Some(())
    }

    /// An expression that does nothing, and so can be written a second time.
    fn repeatable(&self, expression: Node<'t>) -> Option<String> {
        let acts = |node: Node<'_>| {
            let kinds = [
                "call_expression",
                "update_expression",
                "assignment_expression",
            ];
            kinds.contains(&node.kind())
        };
        let text = self.code.text(expression);
        (!descendants(expression).any(acts) && !text.contains('\n')).then(|| format!("({text})"))
    }
}

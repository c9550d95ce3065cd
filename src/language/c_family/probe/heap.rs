//! Telling the probe of each block that is allocated or freed, so that pointers can be followed.

use tree_sitter::Node;

use super::Pass;
use crate::language::probe::rewriting::{child, parts};
use crate::syntax::descendants;

impl<'t> Pass<'t> {
    /// Wraps `node` if it allocates, and returns what must be added after it.
    pub(super) fn note_heap(&mut self, node: Node<'t>) -> Option<String> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "new_expression" if field("placement").is_none() => {
                let length = child(node, "new_declarator");
                let count = match length.and_then(|length| length.child_by_field_name("length")) {
                    Some(length) => self.repeatable(length)?,
                    None => "1".into(),
                };
                self.out.before(node, "shark_made(");
                Some(format!(", {count}, {})", field("arguments").is_none()))
            }
            "delete_expression" => {
                self.out.before(*parts(node).last()?, " shark_deleted(");
                Some(")".into())
            }
            "call_expression" => {
                let name = self
                    .out
                    .text(field("function")?)
                    .trim_start_matches("std::");
                let arguments = parts(field("arguments")?);
                if let ("free", &[block]) | ("realloc", &[block, _]) = (name, &arguments[..]) {
                    self.out.before(block, "shark_freed(");
                    self.out.after(block, ")");
                }
                let size = match (name, &arguments[..]) {
                    ("malloc", &[size]) | ("realloc", &[_, size]) => self.repeatable(size)?,
                    ("calloc", &[count, size]) => {
                        format!("{} * {}", self.repeatable(count)?, self.repeatable(size)?)
                    }
                    ("exit", [_]) => {
                        self.out.before(node, "(shark_end(), ");
                        return Some(")".into());
                    }
                    _ => return None,
                };
                self.out.before(node, "shark_allocated(");
                Some(format!(", {size}, {}, 0)", u8::from(name == "malloc")))
            }
            _ => None,
        }
    }

    /// An expression that does nothing, and so can be written a second time.
    fn repeatable(&self, expression: Node<'_>) -> Option<String> {
        let acts = |node: Node<'_>| {
            let kinds = [
                "call_expression",
                "update_expression",
                "assignment_expression",
            ];
            kinds.contains(&node.kind())
        };
        let text = self.out.text(expression);
        (!descendants(expression).any(acts) && !text.contains('\n')).then(|| format!("({text})"))
    }
}

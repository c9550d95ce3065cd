//! Writers that keep what they are given until they are flushed.

use crate::language::Source;

const WRITERS: [&str; 4] = [
    "BufferedWriter",
    "PrintWriter",
    "OutputStreamWriter",
    "BufferedOutputStream",
];
const FLUSHERS: [&str; 2] = ["flush", "close"];

impl Source {
    /// The line and the type of a buffered writer, if it is not flushed or closed by name anywhere.
    pub fn unflushed_writer(&self) -> Option<(u32, &'static str)> {
        let tree = self.parse();
        let text = |node: tree_sitter::Node<'_>| &self.text[node.byte_range()];
        let mut made = crate::syntax::descendants(tree.root_node())
            .filter(|node| node.kind() == "object_creation_expression");
        let (creation, writer) = made.find_map(|node| {
            let class = text(node.child_by_field_name("type")?).rsplit('.').next()?;
            Some((node, WRITERS.into_iter().find(|&writer| writer == class)?))
        })?;
        // A resource of a `try` has a name too, but closes itself.
        let holder = creation
            .parent()
            .filter(|holder| holder.kind() != "resource")?;
        let variable = text(
            holder
                .child_by_field_name("name")
                .or(holder.child_by_field_name("left"))?,
        );
        let is_flushed = crate::syntax::descendants(tree.root_node()).any(|call| {
            let part = |field| call.child_by_field_name(field).map_or("", text);
            FLUSHERS.contains(&part("name")) && part("object").contains(variable)
        });
        (!is_flushed).then_some((creation.start_position().row as u32 + 1, writer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_writer_is_unflushed_unless_it_is_flushed_or_closed_itself() {
        let found = |body: &str| {
            let text = format!("class A {{ void f() {{\n{body} }} }}");
            Source::of("A.java", &text).unflushed_writer()
        };
        let make = "var out = new java.io.BufferedWriter(new OutputStreamWriter(System.out))";
        assert_eq!(
            found(&format!("{make}; in.close(); /* out.flush(); */")),
            Some((2, "BufferedWriter"))
        );
        assert_eq!(found(&format!("{make}; out.flush();")), None);
        assert_eq!(found(&format!("try ({make}) {{}}")), None);
    }
}

//! The code that no edit may change, move or set off: that which names a file or a command, data, and
//! statements that may not be built.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Code, Kind, regex};

impl<'t> Code<'t> {
    /// Whether it must stay as it is, where it is.
    pub fn is_frozen(&self, node: Node<'t>) -> bool {
        node.has_error() || self.frozen.contains(&node.id()) || self.kind(node) == Kind::Import
    }

    /// The ids of such code, of all that holds it, and of the conditions that decide whether it runs.
    pub(super) fn find_frozen(&self) -> BTreeSet<usize> {
        let outside = regex(self.dialect.outside);
        let ends = Vec::from_iter(outside.find_iter(self.source).map(|it| it.end() - 1));
        let reaches_outside =
            |node: Node<'t>| ends.iter().any(|end| node.byte_range().contains(end));
        let reaching: Vec<Node<'t>> = (self.nodes.iter().copied())
            .filter(|&it| self.is(it, &[Kind::Call, Kind::Declaration]) && reaches_outside(it))
            .collect();
        // A string that is kept, or is handed to a function that opens things, may become a path.
        let keeps = |above: Node<'t>| match self.kind(above) {
            Kind::Assignment | Kind::Declaration | Kind::Return => true,
            _ => self.callee(above).is_some_and(reaches_outside),
        };
        let paths = self.all(Kind::Text).filter(|&text| {
            !reaching.is_empty()
                && self.text(text).contains(char::is_alphabetic)
                && self.above(text).any(keeps)
        });
        let data = self.all(Kind::Table).filter(|&it| self.is_large_table(it));
        let mut frozen = BTreeSet::new();
        for node in reaching.iter().copied().chain(paths).chain(data) {
            let conditions =
                (self.above(node)).filter_map(|it| it.child_by_field_name("condition"));
            for whole in conditions.chain([self.statement_of(node).unwrap_or(node)]) {
                frozen.extend(self.inside(whole).iter().map(Node::id));
            }
            frozen.extend(self.above(node).map(|above| above.id()));
        }
        for node in (self.all(Kind::Conditional)).filter(|&it| self.is_statement(it)) {
            frozen.extend(self.inside(node).iter().map(Node::id));
            frozen.extend(self.above(node).map(|above| above.id()));
        }
        frozen
    }
}

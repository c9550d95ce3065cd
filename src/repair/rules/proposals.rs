//! Where rules put their edits, and how those are ranked.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::{Change, Code, Cost, Edit, Gap};

pub struct Proposals<'c, 't> {
    code: &'c Code<'t>,
    /// The id of the rule that is at work.
    pub(super) rule: &'static str,
    /// They have no lines until they are ranked.
    pub edits: Vec<Edit<'t>>,
}

impl<'c, 't> Proposals<'c, 't> {
    pub fn new(code: &'c Code<'t>) -> Self {
        Self {
            code,
            rule: "",
            edits: Vec::new(),
        }
    }

    pub fn push(&mut self, cost: Cost, mut changes: Vec<Change<'t>>) {
        let source = self.code.source;
        changes
            .retain(|it| !matches!(it, Change::Replace(old, new) if source[old.clone()] == *new));
        if !changes.is_empty() {
            self.edits.push(Edit {
                rule: self.rule,
                changes,
                cost,
                lines: Vec::new(),
            });
        }
    }

    pub fn replace(&mut self, cost: Cost, node: Node<'t>, text: impl Into<String>) {
        self.replace_range(cost, node.byte_range(), text);
    }

    pub fn replace_range(&mut self, cost: Cost, range: Range<usize>, text: impl Into<String>) {
        self.push(cost, vec![Change::Replace(range, text.into())]);
    }

    pub fn insert(&mut self, cost: Cost, gap: Gap<'t>, statements: String) {
        self.push(cost, vec![Change::insert(gap, statements)]);
    }

    pub fn exchange(&mut self, cost: Cost, one: Node<'t>, other: Node<'t>) {
        let put = |from: Node<'t>, to| Change::replace(to, self.code.lifted(from.byte_range()));
        self.push(cost, vec![put(other, one), put(one, other)]);
    }

    /// The `most` cheapest, each text once. Of two that cost the same, the earlier rule's is first.
    pub(super) fn ranked(self, most: usize) -> Vec<Edit<'t>> {
        let (code, mut edits) = (self.code, self.edits);
        (code.dialect.link)(code, &mut edits);
        edits.sort_by_key(|edit| edit.cost);
        let mut seen = HashSet::new();
        let is_new = |edit: &Edit<'t>| {
            let splices = edit.changes.iter().flat_map(|change| code.splices(change));
            seen.insert(Vec::from_iter(splices))
        };
        let with_lines = |mut edit: Edit<'t>| {
            edit.lines = edit.changes.iter().map(|it| line(code, it)).collect();
            edit.lines.dedup();
            edit
        };
        edits
            .into_iter()
            .filter(is_new)
            .take(most)
            .map(with_lines)
            .collect()
    }
}

fn line<'t>(code: &Code<'t>, change: &Change<'t>) -> u32 {
    match change {
        Change::Replace(range, _) => code.line_at(range.start),
        Change::Delete(statement) => code.line(*statement),
        Change::Insert { gap, .. } => match (gap.after, gap.before) {
            (Some(after), Some(before)) if code.text(after).contains('\n') => code.line(before),
            _ => code.line_at(gap.at()),
        },
    }
}

//! Where rules put their edits, and how those are ranked.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::context::coordinates;
use crate::syntax::{Change, Code, Cost, Edit, Gap, Kind};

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
            .filter(|edit| !is_pointless(code, edit))
            .filter(is_new)
            .take(most)
            .map(with_lines)
            .collect()
    }
}

/// Whether it leaves what a linter would flag: something assigned to itself, compared with itself or
/// tested twice, a cell whose row is its column, or a loop that counts away from its bound.
fn is_pointless<'t>(code: &Code<'t>, edit: &Edit<'t>) -> bool {
    let replaced = edit.changes.iter().filter_map(|change| match change {
        Change::Replace(range, text) => Some((range.clone(), text.clone())),
        _ => None,
    });
    let splices = Vec::from_iter(replaced);
    let is_idle = |text: &str| {
        let sides = text.trim_end_matches(';').split_once(" = ");
        sides.is_some_and(|(target, value)| target.trim() == value)
    };
    let new = |node: Node<'t>| code.rewritten(node.byte_range(), &splices);
    let has_twins = |node: Node<'t>| match code.kind(node) {
        Kind::Binary | Kind::Assignment if !["+", "*", "+="].contains(&code.operator(node)) => {
            let mut parts = code.parts(node);
            // The clauses of one condition nest to the left.
            while code.is_junction(node) && code.operator(parts[0]) == code.operator(node) {
                parts.splice(..1, code.parts(parts[0]));
            }
            let texts = HashSet::<String>::from_iter(parts.iter().map(|&it| new(it)));
            texts.len() < HashSet::<&str>::from_iter(parts.iter().map(|&it| code.text(it))).len()
        }
        Kind::Index => coordinates(code, node).is_some_and(|(row, column)| {
            new(row) == new(column)
                && code.text(row) != code.text(column)
                && new(row).parse::<u8>().is_err()
        }),
        Kind::Loop => (node.child_by_field_name("update"))
            .zip(code.condition(node))
            .is_some_and(|(update, test)| {
                let (update, test) = (new(update), new(test));
                update.contains("--")
                    && test.contains('<')
                    && !test.contains('>')
                    && !test.contains("0 <")
            }),
        _ => false,
    };
    // An edit to a macro is made at each use, and one use may have the same argument twice.
    let is_in_macro = |(range, _): &(Range<usize>, String)| {
        let node = code.root.descendant_for_byte_range(range.start, range.end);
        node.is_some_and(|it| {
            code.upwards(it)
                .any(|it| it.kind() == "preproc_function_def")
        })
    };
    !splices.iter().any(is_in_macro)
        && edit.changes.iter().any(|change| match change {
            Change::Insert { text, .. } => text.lines().any(is_idle),
            Change::Replace(range, text) => {
                let node = code.root.descendant_for_byte_range(range.start, range.end);
                let mut around = node.into_iter().flat_map(|it| code.upwards(it));
                let is_within = |it: Node<'t>| {
                    it.byte_range() != *range
                        && code.statement_of(it) == node.and_then(|it| code.statement_of(it))
                };
                is_idle(text) || around.any(|it| is_within(it) && has_twins(it))
            }
            Change::Delete(_) => false,
        })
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

#[cfg(test)]
mod tests {
    use super::super::propose;
    use crate::language::Source;

    #[test]
    fn no_edit_is_one_that_a_linter_would_flag() {
        let text = "int a[4][4], b[4][4];
void copy(int x, int y) {
    for (int i = 0; i < 4; i++) if (x < 4 && y < 4) a[x][i] = b[x][i];
}
int main() { copy(0, 1); }";
        let source = Source::of("a.cpp", text);
        let tree = source.parse();
        let code = source.code(&tree).unwrap();
        let all = Vec::from_iter(propose(&code, 4000).iter().map(|it| code.apply(it)));
        let is_offered = |new: &str| all.iter().any(|it| it.contains(new));
        assert!(is_offered("x <= 4 && y < 4") && is_offered("a[y][i] = b[x][i]"));
        for flagged in [
            "i < 4; i--",
            "(x < 4 && x < 4)",
            "b[x][i] = b[x][i]",
            "a[i][i]",
        ] {
            assert!(!is_offered(flagged), "{flagged}");
        }
    }
}

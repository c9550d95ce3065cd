//! The checks for undefined behaviour on Windows, where the sanitizers' libraries are not to be had.
//!
//! Microsoft's compiler has no check of an index, and no compiler there can give the line of a
//! container's. So each index is checked in the source.

use tree_sitter::Node;

use crate::language::{Mode, Settings, Source, System};
use crate::syntax::{descendants, is_inside, replaced};

/// Read before the source.
pub const HEADER: &str = include_str!("index.h");
/// Linked in.
pub const RUNTIME: &str = include_str!("report.c");

/// What is indexed is written a second time, so it must be short and do nothing.
const LONGEST_INDEXED: usize = 200;
const ACTIONS: [&str; 4] = [
    "assignment_expression",
    "call_expression",
    "new_expression",
    "update_expression",
];

pub fn are_in(settings: Settings) -> bool {
    (settings.system, settings.mode) == (System::Windows, Mode::Sanitized)
}

/// With `a[i]` as `a[JUDGE_INDEX((a), (i), USE)]`. No line moves.
pub fn with_checked_indices(source: &Source) -> Source {
    let (tree, text) = (source.parse(), &*source.text);
    let around_index = |node: Node<'_>| {
        let indexed = node.child_by_field_name("argument")?;
        let index = match node.child_by_field_name("indices") {
            Some(list) => list.named_child(0).filter(|_| list.child_count() == 3)?,
            None => node.child_by_field_name("index")?,
        };
        let name = &text[indexed.byte_range()];
        let is_repeatable = name.len() <= LONGEST_INDEXED
            && !name.contains('\n')
            && !descendants(indexed).any(|part| ACTIONS.contains(&part.kind()));
        let may_be_checked = is_repeatable
            && index.kind() != "initializer_list"
            && is_inside(node, &["compound_statement"]);
        let (start, end) = (index.start_byte(), index.end_byte());
        may_be_checked.then(|| {
            [
                (start..start, format!("JUDGE_INDEX(({name}), (")),
                (end..end, format!("), {})", use_of(node, text))),
            ]
        })
    };
    let subscripts = descendants(tree.root_node()).filter(|it| it.kind() == "subscript_expression");
    source.with_text(replaced(
        text,
        subscripts.filter_map(around_index).flatten(),
    ))
}

/// As `index.h` calls it.
fn use_of(subscript: Node<'_>, text: &str) -> &'static str {
    let is_part = |it: &Node<'_>| {
        ["subscript_expression", "field_expression"].contains(&it.kind())
            && it.start_byte() == subscript.start_byte()
    };
    let mut around = std::iter::successors(subscript.parent(), Node::parent);
    let is_inner = subscript.parent().is_some_and(|it| is_part(&it));
    match around.find(|it| !is_part(it) && it.kind() != "parenthesized_expression") {
        Some(it) if it.kind() == "pointer_expression" && text[it.byte_range()].starts_with('&') => {
            "JUDGE_ADDRESS"
        }
        _ if is_inner => "JUDGE_PART",
        _ => "JUDGE_WHOLE",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_is_checked_unless_that_would_repeat_an_action() {
        for name in ["a.c", "a.cpp"] {
            let text = "int *p = &a[1];\nvoid f() { g(a[i++][j], &a[4], s[b[k]].x); }";
            assert_eq!(
                with_checked_indices(&Source::of(name, text)).text,
                "int *p = &a[1];\nvoid f() { g(a[JUDGE_INDEX((a), (i++), JUDGE_PART)][j], \
                 &a[JUDGE_INDEX((a), (4), JUDGE_ADDRESS)], \
                 s[JUDGE_INDEX((s), (b[JUDGE_INDEX((b), (k), JUDGE_WHOLE)]), JUDGE_PART)].x); }"
            );
        }
    }
}

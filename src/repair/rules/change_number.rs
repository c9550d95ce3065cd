//! One constant for another.
//!
//! ```py
//! - for fish in range(1, 16):
//! + for fish in range(1, 17):
//!       move(fish)
//! ```

use super::*;

pub const ID: &str = "change-number";

/// The puzzle's own numbers: a side, the headings and the fish, counted from 0 or from 1.
const SIZES: [i64; 7] = [3, 4, 7, 8, 9, 16, 17];
/// Library functions whose numbers have no bearing on the answer.
const SETTINGS: [&str; 3] = ["tie", "sync_with_stdio", "setrecursionlimit"];

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for &node in &context.nodes {
        let Some((old, parent)) = code.number(node).zip(code.parent(node)) else {
            continue;
        };
        let is_setting = code
            .parent(parent)
            .is_some_and(|it| SETTINGS.contains(&code.name_text(it)));
        if is_setting || code.number(parent).is_some() {
            continue;
        }
        // A table of directions is mended outright by another rule.
        let is_in_table = code.kind(parent) == Kind::Table
            && (code.parts(parent).len() >= 8 || code.is_under(parent, &[Kind::Table]));
        let mut values = vec![
            (COMMON + STEP, old + 1),
            (COMMON + STEP, old - 1),
            (OCCASIONAL, -old),
        ];
        values.extend([0, 1, -1].map(|new| (OCCASIONAL + DOUBT + 2 * doubt(old > 2), new)));
        values.extend(
            SIZES
                .map(|new| (RARE + doubt(new > 2 * old || old > 2 * new), new))
                .into_iter()
                .filter(|_| old > 2),
        );
        values.extend([(RARE + STEP, old + 2), (RARE + STEP, old - 2)]);
        let range = node.start_byte()..node.start_byte() + code.text(node).trim_end().len();
        for (cost, new) in values {
            if !is_odd(context, node, parent, old, new) {
                out.replace_range(
                    cost + 3 * doubt(is_in_table),
                    range.clone(),
                    new.to_string(),
                );
            }
        }
    }
}

/// Whether nobody would write that number there, even if it happened to work.
fn is_odd<'t>(
    context: &Context<'_, 't>,
    node: Node<'t>,
    parent: Node<'t>,
    old: i64,
    new: i64,
) -> bool {
    let (code, role) = (context.code, context.roles.of(node));
    let is_last = code.parts(parent).last() == Some(&node);
    let operator = if code.kind(parent) == Kind::Binary {
        code.operator(parent)
    } else {
        ""
    };
    let is_limit = is_last && (role.starts_with("range#") || ["<", "%"].contains(&operator));
    let starts_total = |(target, value): &(Node<'t>, Node<'t>)| {
        *value == node && context.totals.has(code.text(*target))
    };
    let is_size = ["array_declarator", "dimensions_expr"].contains(&parent.kind());
    match new {
        _ if is_size => new != old + 1 || code.nearest(node, &[Kind::Parameter]).is_some(),
        // Seven turns are enough for eight headings only by luck.
        7 => is_limit,
        1 => operator == "*",
        0 => ["+", "-", "*", "/", "//", "%"].contains(&operator),
        ..0 => {
            old > 1
                || role.starts_with('[')
                || is_last && ["+", "-", "*", "/", "//", "%"].contains(&operator)
                || context.bindings.iter().any(starts_total)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::edited;

    #[test]
    fn odd_numbers_are_not_proposed() {
        let source = "def go(total, d):\n    for turn in range(6):\n        go(total + meal + 1, d)\n    print(total)\ngo(0, 0)\n";
        let all = edited(super::ID, "a.py", source);
        assert!(all.iter().any(|text| text.contains("range(8)")));
        assert!(all.iter().any(|text| text.contains("go(0, -1)")));
        for odd in ["range(7)", "+ 0", "go(-1"] {
            assert!(!all.iter().any(|text| text.contains(odd)), "{odd}");
        }
    }
}

//! An `if` that should be an `else if`, a `while` or no test at all, or an `else if` that should stand alone.
//!
//! ```py
//! - if not inside(x + dx[heading]):
//! + while not inside(x + dx[heading]):
//!       heading = (heading + 1) % 8
//! ```

use super::*;

pub const ID: &str = "change-branch";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for node in context.all(Kind::If) {
        let Some((word, body)) = node.child(0).zip(node.child_by_field_name("consequence")) else {
            continue;
        };
        if code.text(word) == code.dialect.else_if {
            out.replace(OCCASIONAL, word, "if");
        }
        let statements = code.statements(body);
        if statements.is_empty()
            || node.child_by_field_name("alternative").is_some()
            || !code.is_under(node, &[Kind::Block])
            || !code.can_finish(body)
        {
            continue;
        }
        out.replace(OCCASIONAL + STEP, node, code.lifted(span(&statements)));
        out.replace(OCCASIONAL + DOUBT, word, "while");
        let next = code.gap_after(node).before;
        if let Some(next) = next.filter(|&it| code.kind(it) == Kind::If && !code.is_frozen(it)) {
            let (both, second_word) = (
                span(&[node, next]),
                next.start_byte()..next.start_byte() + "if".len(),
            );
            let text = code.rewritten(both.clone(), &[(second_word, code.dialect.else_if.into())]);
            out.replace_range(OCCASIONAL + STEP, both, text);
        }
    }
}

//! A term, a clause, a sign or a `not` too many.
//!
//! ```py
//!   total = int(input())
//! - print(total + 1)
//! + print(total)
//! ```

use super::*;

pub const ID: &str = "drop-operand";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let text = |node: Node<'t>| code.lifted(node.byte_range());
    for node in context
        .all(Kind::Unary)
        .filter(|&it| code.number(it).is_none())
    {
        if let [operand] = code.parts(node)[..] {
            out.replace(COMMON, node, text(operand));
        }
    }
    for node in context.all(Kind::Binary) {
        let is_junction = code.is_junction(node);
        let Some((left, right)) =
            (code.sides(node)).filter(|_| is_junction || context.variables.is_integer(node))
        else {
            continue;
        };
        // The brackets go too if they are left around a name.
        let brackets = code.parent(node).filter(|&it| {
            code.kind(it) == Kind::Parentheses
                && code.is_under(it, &[Kind::Binary])
                && code.kind(left) != Kind::Binary
        });
        let cost = if code.number(right).is_some() {
            COMMON
        } else {
            OCCASIONAL
        };
        out.replace(cost + STEP, brackets.unwrap_or(node), text(left));
        out.replace(OCCASIONAL + DOUBT, node, text(right));
    }
}

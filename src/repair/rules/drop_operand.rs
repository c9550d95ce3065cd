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
        // A clause that is to go must come before the edits that only keep it from ever holding.
        let costs = match code.number(right) {
            _ if is_junction => [COMMON; 2],
            Some(_) => [COMMON + STEP, OCCASIONAL + DOUBT],
            None => [OCCASIONAL + STEP, OCCASIONAL + DOUBT],
        };
        out.replace(costs[0], brackets.unwrap_or(node), text(left));
        out.replace(costs[1], node, text(right));
    }
}

//! Brackets that were left out, or put in the wrong place.
//!
//! ```py
//!   heading = int(input())
//! - heading = heading + 1 % 8
//! + heading = (heading + 1) % 8
//! ```

use super::*;

pub const ID: &str = "regroup";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let text = |node: Node<'t>| code.lifted(node.byte_range());
    for node in context.all(Kind::Binary) {
        let (operator, is_junction) = (code.operator(node), code.is_junction(node));
        let is_alike = |it: Node<'t>| match is_junction {
            true => code.is_junction(it),
            false => code.kind(it) == Kind::Binary && context.variables.is_integer(it),
        };
        let opened = |it: Node<'t>| {
            let (first, second) = code.sides(it).filter(|_| is_alike(it))?;
            Some((text(first), code.operator(it), text(second)))
        };
        let Some((left, right)) = code.sides(node).filter(|_| is_alike(node)) else {
            continue;
        };
        if let Some((first, between, second)) = opened(right) {
            let cost = if between == "%" { COMMON } else { RARE };
            out.replace(
                cost,
                node,
                format!("({} {operator} {first}) {between} {second}", text(left)),
            );
        }
        if let Some((first, between, second)) = opened(code.bare(left)) {
            // De Morgan's law, half applied.
            let (and, or) = (code.dialect.and, code.dialect.or);
            let last = match is_junction && between == operator {
                true if operator == or => and,
                true => or,
                false => operator,
            };
            let are_twins = context.roles.mirrored(&second) == code.text(right);
            let cost = if are_twins { COMMON } else { RARE };
            out.replace(
                cost,
                node,
                format!("{first} {between} ({second} {last} {})", text(right)),
            );
            out.replace(RARE, left, text(code.bare(left)));
        }
    }
}

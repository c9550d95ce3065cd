//! A flag, a condition or a part of one that is the wrong way round.
//!
//! ```py
//! - if alive[fish]:
//! + if not alive[fish]:
//!       skip()
//! ```

use super::*;

pub const ID: &str = "negate-test";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let (and, or) = (code.dialect.and, code.dialect.or);
    for node in context.all(Kind::Boolean) {
        if code.loop_of(node).and_then(|it| code.condition(it)) != Some(node) {
            let is_false = code.text(node).eq_ignore_ascii_case("false");
            out.replace(COMMON, node, code.dialect.booleans[usize::from(is_false)]);
        }
    }
    for (condition, _) in context.conditions() {
        out.replace(OCCASIONAL + steps(2), condition, code.opposite(condition));
        for &test in code
            .inside(condition)
            .iter()
            .filter(|&&it| code.is_test(it))
        {
            if code.kind(test) != Kind::Binary && !code.is_under(test, &[Kind::Unary]) {
                out.replace(COMMON + STEP, test, code.opposite(test));
            }
        }
        if code.is_junction(condition) {
            let old = code.operator(condition);
            let new = if old == and { or } else { and };
            let text = code.lifted(condition.byte_range());
            out.replace(
                OCCASIONAL,
                condition,
                text.replace(&format!(" {old} "), &format!(" {new} ")),
            );
        }
    }
}

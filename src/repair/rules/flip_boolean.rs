//! True for false, or false for true.
//!
//! ```py
//! - alive[fish] = True
//! + alive[fish] = False
//! ```

use super::*;

pub const ID: &str = "flip-boolean";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for node in context.all(Kind::Boolean) {
        if code
            .loop_of(node)
            .is_none_or(|it| code.condition(it) != Some(node))
        {
            let is_false = code.text(node).eq_ignore_ascii_case("false");
            out.replace(COMMON, node, code.dialect.booleans[usize::from(is_false)]);
        }
    }
}

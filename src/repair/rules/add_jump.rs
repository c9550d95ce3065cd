//! A missing `break`, `continue` or `return` at the end of a block.
//!
//! ```py
//!   for turn in range(8):
//!       if is_free(turn):
//!           move(turn)
//! +         break
//! ```

use super::*;

pub const ID: &str = "add-jump";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for gap in context
        .spots
        .iter()
        .map(|spot| spot.gap)
        .filter(|gap| gap.before.is_none())
    {
        let is_in_if = code.is_under(gap.body, &[Kind::If, Kind::Else]);
        for jump in context.jumps(gap.beside()) {
            let is_break = jump.starts_with("break");
            out.insert(
                COMMON + steps(1 + usize::from(!is_break)) + doubt(!is_in_if),
                gap,
                jump,
            );
        }
    }
}

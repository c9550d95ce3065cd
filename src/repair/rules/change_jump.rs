//! One of `break`, `continue` and `return` for another.
//!
//! ```py
//!   for far in range(1, 4):
//!       if is_empty(far):
//! -         break
//! +         continue
//!       eat(far)
//! ```

use super::*;

pub const ID: &str = "change-jump";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let jumps = JUMPS.into_iter().flat_map(|kind| context.all(kind));
    for jump in jumps.filter(|&it| !context.code.is_only_exit(it)) {
        for (rank, other) in context.jumps(jump).into_iter().enumerate() {
            out.replace(COMMON - STEP + steps(rank), jump, other);
        }
    }
}

//! An `==` that stands for `=`, or an `=` in a condition.
//!
//! ```py
//!   def clear(grid, x, y):
//! -     grid[x][y] == 0
//! +     grid[x][y] = 0
//!   clear(grid, 0, 0)
//! ```

use super::*;

pub const ID: &str = "assign-or-compare";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for node in context
        .all(Kind::Binary)
        .chain(context.all(Kind::Assignment))
    {
        let holder = code.nearest(node, &[Kind::If, Kind::Simple, Kind::Block]);
        let (cost, new) = match code.operator(node) {
            "==" if code.is_under(node, &[Kind::Simple]) => (CERTAIN, "="),
            "=" if holder.is_some_and(|it| code.kind(it) == Kind::If) => (LIKELY, "=="),
            _ => continue,
        };
        out.replace(cost, code.operators(node)[0], new);
    }
}

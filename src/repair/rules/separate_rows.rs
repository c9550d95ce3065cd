//! A list that holds one row many times.
//!
//! ```py
//! - grid = [[0] * 4] * 4
//! + grid = [[0] * 4 for _ in range(4)]
//! ```

use super::*;

pub const ID: &str = "separate-rows";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for product in context
        .all(Kind::Binary)
        .filter(|&it| code.operator(it) == "*")
    {
        if let Some((list, count)) = code
            .sides(product)
            .filter(|it| code.kind(it.0) == Kind::Table)
            && let [row] = code.parts(list)[..]
            && code.is(row, &[Kind::Binary, Kind::Table, Kind::Comprehension])
        {
            let (row, count) = (code.text(row), code.text(code.bare(count)));
            out.replace(
                LIKELY + DOUBT,
                product,
                format!("[{row} for _ in range({count})]"),
            );
        }
    }
}

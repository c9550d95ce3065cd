//! A condition that lacks one of its tests.
//!
//! ```py
//!   def move(grid, x, y, nx, ny):
//! -     if inside(nx, ny):
//! +     if inside(nx, ny) and grid[nx][ny] != -1:
//!           grid[nx][ny] = grid[x][y]
//!   move(grid, 0, 1, 1, 1)
//!   grid[0][0] = -1
//! ```

use super::*;

pub const ID: &str = "add-clause";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let (and, or) = (code.dialect.and, code.dialect.or);
    for (condition, spot) in context.conditions() {
        let old = code.lifted(condition.byte_range());
        let is_known = |word| mentions(&old, word) || spot.variable(word).is_some();
        let tests = code
            .inside(condition)
            .iter()
            .filter(|&&it| code.is_test(it));
        let twins = Vec::from_iter(tests.map(|&it| context.roles.mirrored(code.text(it))));
        let twins = twins.iter().filter(|twin| words(twin).all(is_known));
        let predicates = (spot.predicates.iter())
            .filter(|it| !old.contains(&it.holds) && !old.contains(&it.fails))
            .flat_map(|it| it.both_ways().map(|test| (RARE + it.cost, test)));
        for (cost, test) in predicates.chain(twins.map(|twin| (COMMON, &twin[..]))) {
            for (joint, other) in [(and, or), (or, and)]
                .into_iter()
                .filter(|_| !old.contains(test))
            {
                let is_mixed = code.is_junction(condition) && code.operator(condition) == other;
                let cost = cost + 2 * doubt(is_mixed);
                let whole = if is_mixed && joint == and {
                    format!("({old})")
                } else {
                    old.clone()
                };
                let test = if test.contains(&format!(" {other} ")) {
                    format!("({test})")
                } else {
                    test.into()
                };
                out.replace(cost, condition, format!("{whole} {joint} {test}"));
                // It may have to come first, to keep the rest from a bad index or a null.
                if old.contains(['[', '.'])
                    && (!test.contains('[') || test.contains("null") || test.contains("None"))
                {
                    out.replace(
                        cost + steps(2),
                        condition,
                        format!("{test} {joint} {whole}"),
                    );
                }
            }
        }
    }
}

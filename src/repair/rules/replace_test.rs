//! A test of the wrong thing.
//!
//! ```py
//!   def eat(grid, alive, x, y):
//!       fish = grid[x][y]
//! -     if grid[x][y] > 16:
//! +     if alive[fish]:
//!           alive[fish] = False
//!           alive[0] = True
//!   eat(grid, alive, 0, 0)
//! ```

use super::*;

pub const ID: &str = "replace-test";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for (condition, spot) in context.conditions() {
        let tests = code
            .inside(condition)
            .iter()
            .filter(|&&it| code.is_test(it));
        let is_new = |it: &&str| !code.text(condition).contains(it);
        for &old in tests {
            for predicate in &spot.predicates {
                for new in predicate.both_ways().into_iter().filter(is_new) {
                    let is_loose =
                        old != condition && new.contains(&format!(" {} ", code.dialect.or));
                    let text = if is_loose {
                        format!("({new})")
                    } else {
                        new.into()
                    };
                    out.replace(REMOTE + predicate.cost + doubt(old != condition), old, text);
                }
            }
        }
    }
}

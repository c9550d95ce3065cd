//! A function that reads a global, while its caller has a variable of its own by that name.
//!
//! ```py
//!   import sys
//! - sx, sy = 0, 0
//! - def is_free(x, y):
//! + def is_free(x, y, sx, sy):
//!       return (x, y) != (sx, sy)
//! - def move_fish():
//! -     return is_free(1, 1)
//! + def move_fish(sx, sy):
//! +     return is_free(1, 1, sx, sy)
//!   def search(sx, sy):
//! -     move_fish()
//! +     move_fish(sx, sy)
//!   search(0, 0)
//! ```

use super::*;

pub const ID: &str = "pass-value";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    for &(_, owner) in code.functions.iter().filter(|it| context.is_used(it.1)) {
        let reached = code.reached_from(&[owner]);
        let is_hidden = |global: &&Variable<'t>| {
            let mut mentions = reached
                .iter()
                .filter(|&&it| it != owner)
                .flat_map(|&it| variables.mentions(global, it))
                .peekable();
            variables.is_global(global)
                && (variables.all.iter()).any(|it| {
                    it.name == global.name && code.function_of(it.declared) == Some(owner)
                })
                && mentions.peek().is_some()
                && mentions.all(|it| code.is_read(it))
        };
        let hidden = Vec::from_iter(variables.all.iter().filter(is_hidden));
        let singles = hidden.chunks(1).map(|it| (OCCASIONAL, it));
        for (cost, globals) in [(COMMON, &hidden[..])]
            .into_iter()
            .chain(singles)
            .filter(|it| !it.1.is_empty())
        {
            out.push(
                cost + doubt(!code.recurses(owner)),
                context.passing_down(owner, globals).unwrap_or_default(),
            );
        }
    }
}

//! An answer that is worked out and never printed.
//!
//! ```py
//!   def search(depth):
//!       return depth and 1 + search(depth - 1)
//! - search(3)
//! + print(search(3))
//! ```

use super::*;

pub const ID: &str = "add-print";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    if context.totals.answer.is_some_and(|it| {
        code.loop_of(it).is_none() && code.function_of(it).is_none_or(|it| !code.recurses(it))
    }) {
        return;
    }
    let idiom = code.idiom(code.dialect.print);
    for spot in &context.spots {
        let gap = spot.gap;
        let is_outermost = gap.body == code.root
            || code.is_under(gap.body, &[Kind::Function])
            || code.is_in_main(gap.body) && code.above(gap.body).count() == 2;
        let is_at_end = gap.before.is_none_or(|it| code.kind(it) == Kind::Return);
        let Some(last) = gap
            .after
            .filter(|&it| is_outermost && is_at_end && code.is_in_main(it))
        else {
            continue;
        };
        for variable in &spot.visible {
            let cost = COMMON + doubt(!context.totals.bests.contains(variable.name));
            if context.is_amount(variable) {
                out.insert(cost, gap, filled(idiom, &[variable.name]));
            } else if !code.dialect.has_types
                && code.source.contains(&format!("{}.append(", variable.name))
            {
                out.insert(
                    cost,
                    gap,
                    filled(idiom, &[&format!("max({})", variable.name)]),
                );
            }
        }
        if let Some(call) = code
            .expression_of(last)
            .filter(|&it| context.variables.gives_value(it) && !code.is_frozen(it))
        {
            out.replace(COMMON, last, filled(idiom, &[code.text(call)]));
        }
    }
}

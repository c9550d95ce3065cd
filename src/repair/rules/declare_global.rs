//! A function that assigns to an outer variable, and so makes one of its own.
//!
//! ```py
//!   best = 0
//!   def keep(total):
//! +     global best
//!       best = total
//!   keep(3)
//! ```

use super::*;

pub const ID: &str = "declare-global";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    for function in context
        .all(Kind::Function)
        .filter(|_| !code.dialect.has_types)
    {
        let Some(gap) = code.first_gap(function) else {
            continue;
        };
        let is_assigned = |it: &&Variable<'t>| {
            code.function_of(it.declared) == Some(function)
                && !variables.parameters(function).contains(it)
        };
        let locals = Vec::from_iter(variables.all.iter().filter(is_assigned).map(|it| it.name));
        for outer in variables.all.iter().filter(|it| locals.contains(&it.name)) {
            let word = match code.function_of(outer.declared) {
                None => "global",
                own if own == code.function_of(function) => "nonlocal",
                _ => continue,
            };
            let cost = COMMON + steps(2) + doubt(context.is_counter(outer));
            out.insert(cost, gap, format!("{word} {}", outer.name));
            if let Some(twin) = context
                .roles
                .twin(outer.name)
                .filter(|it| locals.contains(it) && outer.name < *it)
            {
                out.insert(cost, gap, format!("{word} {}, {twin}", outer.name));
            }
        }
    }
}

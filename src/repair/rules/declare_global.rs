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
            // The statement that makes the local reads it first.
            let own = variables
                .all
                .iter()
                .filter(is_assigned)
                .find(|it| it.name == outer.name);
            let first = own.and_then(|it| code.expression_of(code.statement_of(it.declared)?));
            let must_crash = first.is_some_and(|it| {
                code.sides(it).is_some_and(|(_, value)| {
                    code.operator(it) != "=" || mentions(code.text(value), outer.name)
                })
            });
            let cost = match must_crash && !context.is_counter(outer) {
                true => CERTAIN,
                false => COMMON + steps(2) + doubt(context.is_counter(outer)),
            };
            out.insert(cost, gap, format!("{word} {}", outer.name));
            if let Some(twin) = context
                .roles
                .twin(outer.name)
                .filter(|it| locals.contains(it) && outer.name < *it)
            {
                out.insert(
                    cost.max(LIKELY),
                    gap,
                    format!("{word} {}, {twin}", outer.name),
                );
            }
        }
    }
}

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
        let locals = Vec::from_iter(variables.all.iter().filter(is_assigned));
        let local = |name: &str| locals.iter().find(|it| it.name == name);
        for outer in variables.all.iter().filter(|it| it.owner.is_none()) {
            let (own, word) = match (local(outer.name), code.function_of(outer.declared)) {
                (Some(own), None) => (own, "global"),
                (Some(own), around) if around == code.function_of(function) => (own, "nonlocal"),
                _ => continue,
            };
            // The statement that makes the local reads it first.
            let first = code.statement_of(own.declared);
            let must_crash = first
                .and_then(|it| code.expression_of(it))
                .is_some_and(|it| {
                    code.sides(it).is_some_and(|(_, value)| {
                        let reads = variables.mentions(own, value);
                        // A comprehension declares its own variables.
                        code.operator(it) != "="
                            || !reads.is_empty() && !reads.contains(&own.declared)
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
                .filter(|it| local(it).is_some() && outer.name < *it)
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

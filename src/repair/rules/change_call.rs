//! A call of the wrong function.
//!
//! ```py
//! - best = min(best, total)
//! + best = max(best, total)
//! ```

use super::*;

pub const ID: &str = "change-call";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    let signature = |function| {
        let types = variables
            .parameters(function)
            .into_iter()
            .map(|it| &it.type_name);
        (
            Vec::from_iter(types),
            variables.result_of(function),
            code.parent(function),
        )
    };
    let signatures = Vec::from_iter(code.functions.iter().map(|it| signature(it.1)));
    for call in context.all(Kind::Call) {
        let Some(name) = code.name(call) else {
            continue;
        };
        match code.text(name) {
            "min" => out.replace(COMMON, name, "max"),
            "max" => out.replace(RARE, name, "min"),
            _ => {}
        }
        let Some(own) = code.callee(call).map(signature) else {
            continue;
        };
        for (&(new, function), its_own) in code.functions.iter().zip(&signatures) {
            if *its_own == own
                && new != "main"
                && !code.is_frozen(function)
                && code.function_of(call) != Some(function)
                && variables.is_declared(new, call.start_byte())
            {
                out.replace(RARE - 2 * evidence(!context.is_used(function)), name, new);
            }
        }
    }
}

//! A name that is read and never given a value, because it is mistyped there or where it is assigned.
//!
//! ```py
//!   def step(x, y):
//! -     ny = x + 1
//! +     nx = x + 1
//!       ny = y + 1
//!       return nx, ny
//!   step(0, 0)
//! ```

use super::*;

pub const ID: &str = "bind-name";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    let is_unbound = |&name: &Node<'t>| {
        !code.dialect.has_types
            && variables.named(name).is_none()
            && !["name", "function", "attribute"]
                .iter()
                .any(|field| code.fills(name, field))
    };
    for unbound in context
        .all(Kind::Name)
        .filter(is_unbound)
        .take(MOST_VARIABLES)
    {
        let name = code.text(unbound);
        for variable in variables.visible(unbound, unbound.start_byte()) {
            if !are_close(name, variable.name) {
                continue;
            }
            let mentions =
                variables.mentions(variable, code.function_of(unbound).unwrap_or(code.root));
            for write in mentions
                .into_iter()
                .filter(|&it| !code.is_read(it) && !code.is_frozen(it))
            {
                out.replace(LIKELY, write, name);
            }
            out.replace(LIKELY + STEP, unbound, variable.name);
        }
    }
}

/// Whether, case aside, no more than two letters in a row differ.
fn are_close(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|it| Vec::from_iter(it.to_lowercase().chars()));
    let start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let end = (one[start..].iter().rev())
        .zip(other[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    one.len().max(other.len()) - start - end <= 2.min(1 + start + end)
}

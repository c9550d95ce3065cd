//! A copy that is written to in place of the original, or a reference that all branches share.
//!
//! ```cpp
//!   struct Fish { int x; } fish[17];
//!   int main() {
//! -     Fish one = fish[1];
//! +     Fish &one = fish[1];
//!       one.x = 2;
//!   }
//! ```

use super::*;

pub const ID: &str = "change-reference";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for variable in context
        .variables
        .all
        .iter()
        .filter(|_| code.dialect.has_references)
    {
        let name = variable.declared;
        let Some((parent, function)) = code.parent(name).zip(code.function_of(name)) else {
            continue;
        };
        if code.is_frozen(name) || !context.is_used(name) {
            continue;
        }
        let is_copy = match code.kind(parent) {
            Kind::Parameter => !code.recurses(function),
            Kind::Loop => true,
            _ => parent
                .child_by_field_name("value")
                .is_some_and(|it| code.kind(it) == Kind::Index),
        };
        if parent.kind() == "reference_declarator" {
            let is_shared = code.recurses(function) && code.is_under(parent, &[Kind::Parameter]);
            let space = if code.source[..parent.start_byte()].ends_with(' ') {
                ""
            } else {
                " "
            };
            out.replace(
                if is_shared { COMMON } else { RARE },
                parent,
                format!("{space}{}", variable.name),
            );
        } else if is_copy && context.effects.changes(&[function], variable) {
            let cost = if variable.is_scalar() {
                OCCASIONAL + DOUBT
            } else {
                COMMON
            };
            out.replace(cost, name, format!("&{}", variable.name));
        }
    }
}

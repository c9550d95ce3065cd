//! One variable or field for another, above all a row for a column.
//!
//! ```cpp
//!   struct Fish { int x, y; };
//!   void put(Fish &fish, int x, int y) {
//!       fish.x = x;
//! -     fish.y = x;
//! +     fish.y = y;
//!   }
//!   int main() { put(first, 0, 0); }
//! ```

use super::*;

pub const ID: &str = "change-name";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables, roles) = (context.code, context.variables, &context.roles);
    let mut uses = std::collections::HashMap::new();
    let used = |name| variables.of(name).filter(|it| it.declared != name);
    for variable in code.all(Kind::Name).filter_map(used) {
        *uses.entry(variable.declared.id()).or_insert(0) += 1;
    }
    for node in context.all(Kind::Name) {
        let Some(old) = variables.of(node).filter(|_| context.is_in_code(node)) else {
            continue;
        };
        let (is_read, at) = (code.is_read(node), node.start_byte());
        let is_set = !is_read && code.parent(node).is_some_and(|it| code.operator(it) == "=");
        let is_measured = code
            .above(node)
            .take(2)
            .any(|it| it.kind() == "sizeof_expression");
        let others = if is_set {
            variables.in_scope(node, at)
        } else {
            variables.visible(node, at)
        };
        // A variable that is left unused is a sign that the edit only switches something off.
        let is_last_use = old.declared != node && uses[&old.declared.id()] == 1;
        for new in others.into_iter().take(MOST_VARIABLES) {
            let is_alike = new.type_name == old.type_name
                || is_measured && !new.is_scalar() && !new.is_constant;
            if !is_alike || new.is_constant && !is_read || new.type_name.contains("tring") {
                continue;
            }
            let are_kin = roles.are_alike(old.name, new.name)
                || new.name.contains(old.name)
                || old.name.contains(new.name)
                || code.dialect.has_types && !new.is_scalar();
            let cost = match roles.fit(new.name, roles.of(node)) {
                _ if roles.twin(old.name) == Some(new.name) => COMMON,
                Fit::Seen => COMMON + DOUBT,
                _ if are_kin => OCCASIONAL + STEP,
                Fit::Similar => OCCASIONAL + DOUBT,
                Fit::Unrelated => REMOTE,
            };
            let is_far =
                new.is_scalar() && code.function_of(new.declared) != code.function_of(node);
            let unread = evidence(is_read && context.is_unread(new));
            // Its later uses would be left with no value.
            let is_first = old.declared == node && roles.twin(old.name) != Some(new.name);
            out.replace(
                cost + steps(is_far.into()) + 2 * doubt(is_first || is_last_use) - unread,
                node,
                new.name,
            );
        }
    }
    for access in context.all(Kind::Field) {
        let Some((_, field)) = code.sides(access) else {
            continue;
        };
        for (name, type_name) in variables.siblings(access) {
            if type_name == variables.type_of(access)
                && (type_name.is_some() || !code.dialect.has_types)
            {
                let is_twin = roles.twin(code.text(field)) == Some(name);
                out.replace(
                    if is_twin { COMMON } else { OCCASIONAL + DOUBT },
                    field,
                    name,
                );
            }
        }
    }
}

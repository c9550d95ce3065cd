//! A constant, a variable or an element where one of another sort was meant, such as a field for a marker.
//!
//! ```java
//!   class Main {
//!       static class Fish { int number, x, y; }
//!       static int[][] grid;
//!       static void run(Fish mover, Fish other) {
//!           grid[other.x][other.y] = mover.number;
//! -         grid[mover.x][mover.y] = -1;
//! +         grid[mover.x][mover.y] = other.number;
//!       }
//!   }
//! ```

use super::*;

pub const ID: &str = "change-value";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables, roles) = (context.code, context.variables, &context.roles);
    for &node in &context.nodes {
        let (role, own_type) = (roles.of(node), variables.type_of(node));
        let is_literal = code.is(node, &[Kind::Boolean, Kind::Null])
            || code.number(node).is_some() && !code.is_under(node, &[Kind::Unary])
            || code.is(node, &[Kind::Table, Kind::Call])
                && role.starts_with('=')
                && is_marker(context, node);
        let is_value =
            is_literal || code.is_assignable(node) && !variables.needed_by(node).is_empty();
        let is_data = is_literal && role.is_empty() && code.is_under(node, &[Kind::Table]);
        if !is_value || is_data || !code.is_read(node) || !context.is_in_code(node) {
            continue;
        }
        let visible = variables.visible(node, node.start_byte());
        for new in visible.iter().take(MOST_VARIABLES) {
            if code.kind(node) != Kind::Name && Some(&new.type_name) == own_type.as_ref() {
                let cost = OCCASIONAL + DOUBT + roles.fit(new.name, role).cost();
                out.replace(cost - evidence(context.is_unread(new)), node, new.name);
            }
        }
        // What the program puts in such a place elsewhere, and what this was copied from.
        let sources = roles
            .holders(&format!("={}", code.text(node)))
            .iter()
            .filter(|&&it| code.is_assignable(it));
        for &other in roles
            .holders(role)
            .iter()
            .chain(sources)
            .take(MOST_VARIABLES)
        {
            let are_markers = is_literal && is_marker(context, other);
            let has_null = [node, other].iter().any(|&it| code.kind(it) == Kind::Null);
            let is_alike =
                variables.type_of(other) == own_type || has_null && role.starts_with('=');
            let is_plain = match code.kind(other) {
                Kind::Name | Kind::Assignment | Kind::Update | Kind::Text => false,
                Kind::Call => are_markers,
                Kind::Binary => !code.is_under(node, &[Kind::Binary]),
                _ => !code.is_frozen(other),
            };
            if is_alike && is_plain && are_among(&variables.needed_by(other), &visible) {
                let cost = if are_markers {
                    COMMON + DOUBT
                } else {
                    RARE + STEP
                };
                out.replace(cost, node, code.lifted(other.byte_range()));
            }
        }
        if variables.is_integer(node) {
            change_number_for_element(context, node, out);
            if !is_literal && !code.is_term(node) {
                out.replace(REMOTE + STEP, node, "0");
                out.replace(REMOTE + DOUBT, node, "1");
            }
        }
    }
}

fn is_marker<'t>(context: &Context<'_, 't>, node: Node<'t>) -> bool {
    context.variables.needed_by(node).is_empty() && context.code.receiver(node).is_none()
}

/// Only a value that is stored, passed or added to a total.
fn change_number_for_element<'t>(
    context: &Context<'_, 't>,
    node: Node<'t>,
    out: &mut Proposals<'_, 't>,
) {
    let (code, role) = (context.code, context.roles.of(node));
    let is_added = role
        .strip_prefix('+')
        .is_some_and(|it| context.totals.has(it));
    let is_passed = code
        .above(node)
        .nth(1)
        .is_some_and(|it| code.callee(it).is_some());
    let is_stored = role.starts_with('=') && !code.is_under(node, &[Kind::Binary]);
    let Some(spot) = context
        .spot_before(node)
        .filter(|_| is_added || is_passed || is_stored)
    else {
        return;
    };
    let shapes = Vec::from_iter(
        context
            .roles
            .holders(role)
            .iter()
            .map(|&it| shape(code, it)),
    );
    for slot in spot
        .slots
        .iter()
        .filter(|it| it.is_integer() && !it.is_variable())
    {
        let is_usual =
            is_added || shapes.contains(&slot.shape) || role.strip_prefix('=') == Some(&slot.shape);
        out.replace(
            REMOTE + slot.cost - evidence(is_usual) - evidence(is_added),
            node,
            &slot.text,
        );
    }
}

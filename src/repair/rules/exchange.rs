//! Two indices, arguments, operands or sides of an assignment in the wrong order.
//!
//! ```py
//!   for x in range(4):
//!       for y in range(4):
//! -         grid[y][x] = read()
//! +         grid[x][y] = read()
//! ```

use super::*;

pub const ID: &str = "exchange";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    for (row, column) in context.cells() {
        out.exchange(COMMON + STEP, row, column);
    }
    let are_alike = |one, other| {
        let type_name = variables.type_of(one);
        type_name == variables.type_of(other) && (type_name.is_some() || !code.dialect.has_types)
    };
    for &node in &context.nodes {
        match (code.kind(node), &code.parts(node)[..]) {
            (Kind::Arguments | Kind::Table, parts) if parts.len() < 8 => {
                for (index, &one) in parts.iter().enumerate() {
                    for (between, &other) in parts[index + 1..].iter().enumerate() {
                        if are_alike(one, other) {
                            out.exchange(if between == 0 { OCCASIONAL } else { RARE }, one, other);
                        }
                    }
                }
            }
            (Kind::Binary, &[left, right]) => {
                let is_ordered =
                    ["-", "/", "%"].contains(&code.operator(node)) && code.number(right).is_none();
                if is_ordered || code.is_junction(node) && !code.is_junction(left) {
                    out.exchange(RARE, left, right);
                }
            }
            (Kind::Assignment, &[target, value]) if code.operator(node) == "=" => {
                let is_constant = variables.of(value).is_some_and(|it| it.is_constant);
                if code.is_assignable(value) && !is_constant && are_alike(target, value) {
                    out.exchange(OCCASIONAL + steps(2), target, value);
                }
            }
            _ => {}
        }
    }
}

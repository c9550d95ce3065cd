//! A heading that does not come round after the eighth, or comes round in the wrong place.
//!
//! ```py
//!   dx = [0, -1, -1, 0, 1, 1, 1, 0, -1]
//!   for turn in range(8):
//! -     heading = (first + turn) % 9
//! +     heading = (first + turn - 1) % 8 + 1
//!       x += dx[heading]
//!   first = 1
//! ```

use super::*;

pub const ID: &str = "wrap-heading";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for node in context
        .nodes
        .iter()
        .copied()
        .filter(|&it| !code.is_term(it))
    {
        match (code.kind(node), code.operator(node)) {
            (Kind::Assignment | Kind::Update, "+=" | "++") => wrap_increase(context, node, out),
            (Kind::Binary, "+") => wrap_sum(context, node, node, out),
            (Kind::Binary, "%") => wrap_sum(context, node, code.bare(code.parts(node)[0]), out),
            _ => {}
        }
    }
    for node in context.numbers_read() {
        if code.kind(node) != Kind::Binary
            && !code.is_term(node)
            && context.is_used_as_heading(node)
        {
            out.replace(
                OCCASIONAL + DOUBT,
                node,
                format!("{} % 8", code.operand(node)),
            );
        }
    }
}

/// Writes `whole`, which is the sum or holds it, for headings that count from 0 and from 1.
fn wrap_sum<'t>(
    context: &Context<'_, 't>,
    whole: Node<'t>,
    sum: Node<'t>,
    out: &mut Proposals<'_, 't>,
) {
    let code = context.code;
    let Some((left, right)) = code.sides(sum).filter(|_| code.operator(sum) == "+") else {
        return;
    };
    let brackets = code
        .parent(whole)
        .filter(|it| it.kind() == "parenthesized_expression");
    if brackets.is_some_and(|it| code.is_term(it)) {
        return;
    }
    let (text, place) = (code.text(sum), brackets.unwrap_or(whole));
    if context.is_used_as_heading(whole) || context.is_heading(left) {
        out.replace(COMMON, place, format!("({text}) % 8"));
        out.replace(
            COMMON + STEP,
            whole,
            match code.text(right) {
                "1" => format!("{} % 8 + 1", code.text(left)),
                _ => format!("({text} - 1) % 8 + 1"),
            },
        );
    } else if context.variables.is_integer(sum) {
        out.replace(REMOTE, place, format!("({text}) % 8"));
    }
}

fn wrap_increase<'t>(context: &Context<'_, 't>, node: Node<'t>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let Some(target) = node
        .named_child(0)
        .filter(|&it| context.variables.is_integer(it))
    else {
        return;
    };
    let step = code
        .sides(node)
        .map_or("1".into(), |(_, value)| code.operand(value));
    let (name, cost) = (
        code.text(target),
        if context.is_heading(target) {
            COMMON
        } else {
            REMOTE
        },
    );
    out.replace(cost, node, format!("{name} = ({name} + {step}) % 8"));
    out.replace(cost + STEP, node, format!("{name} = {name} % 8 + {step}"));
}

//! A step that is not multiplied by its distance, or a heading that is not turned by its count.
//!
//! ```py
//!   dx = [-1, -1, 0, 1, 1, 1, 0, -1]
//!   for far in range(1, 4):
//! -     nx = x + dx[heading]
//! +     nx = x + dx[heading] * far
//! ```

use super::*;

pub const ID: &str = "use-counter";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, mut last) = (context.code, None);
    for node in context
        .numbers_read()
        .filter(|&it| code.loop_of(it).is_some())
    {
        let text = code.lifted(node.byte_range());
        let table = code
            .base_name(node)
            .filter(|_| code.kind(node) == Kind::Index);
        let is_step = table.is_some_and(|it| context.directions.tables.contains(&code.text(it)))
            && code.parent(node).is_some_and(|it| code.operator(it) != "*");
        let is_heading = !code.is_term(node) && context.is_used_as_heading(node);
        if !is_step && !is_heading {
            continue;
        }
        let is_around = |it: &&Variable<'t>| {
            let own = code.statement_of(it.declared);
            it.type_name == INTEGER && code.loop_of(node) == own
        };
        for counter in context
            .variables
            .visible(node, node.start_byte())
            .into_iter()
            .filter(is_around)
        {
            let body = code
                .loop_of(node)
                .and_then(|it| it.child_by_field_name("body"));
            let name = counter.name;
            let unread = 2 * evidence(body.is_some_and(|it| !mentions(code.text(it), name)));
            match is_step {
                true => {
                    out.replace(OCCASIONAL - unread, node, format!("{text} * {name}"));
                    // The row's step and the column's.
                    if let Some(row) = last.filter(|&it| code.loop_of(it) == code.loop_of(node)) {
                        let scaled =
                            |it| Change::replace(it, format!("{} * {name}", code.text(it)));
                        out.push(OCCASIONAL - unread, vec![scaled(row), scaled(node)]);
                    }
                }
                false => out.replace(RARE - unread, node, format!("({text} + {name}) % 8")),
            }
        }
        last = Some(node).filter(|_| is_step).or(last);
    }
}

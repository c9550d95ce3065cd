//! A walk that stops, or sticks, where it should take its next step and go on.
//!
//! ```py
//!   while inside(x, y):
//!       if grid[x][y] == 0:
//! -         break
//! +         x += dx[heading]
//! +         y += dy[heading]
//! +         continue
//!       eat(x, y)
//!       x += dx[heading]
//!       y += dy[heading]
//! ```

use super::*;

pub const ID: &str = "step-and-continue";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for jump in JUMPS.into_iter().flat_map(|kind| context.all(kind)) {
        let Some(body) = code
            .loop_of(jump)
            .and_then(|it| it.child_by_field_name("body"))
        else {
            continue;
        };
        let visible = context.variables.visible(jump, jump.start_byte());
        let is_step = |it: &&Node<'t>| {
            let targets = code
                .expression_of(**it)
                .map_or(Vec::new(), |it| code.targets(it));
            !targets.is_empty()
                && it.start_byte() > jump.end_byte()
                && !code.is_frozen(**it)
                && are_among(&context.variables.needed_by(**it), &visible)
                && targets.iter().all(|&it| code.kind(it) != Kind::Index)
        };
        let statements = code.statements(body);
        let most = statements
            .iter()
            .rev()
            .take(LONGEST_RUN)
            .take_while(is_step)
            .count();
        for length in 1..=most {
            let step = code.lifted(span(&statements[statements.len() - length..]));
            let text = format!("{step}\n{}", code.dialect.statement("continue"));
            out.push(
                COMMON + DOUBT + steps(most - length),
                vec![code.restated(&[jump], text)],
            );
        }
    }
}

//! Output besides the answer.
//!
//! ```py
//!   for row in grid:
//!       total = sum(row)
//! -     for cell in row:
//! -         print(cell)
//! - print('total')
//!   print(total)
//! ```

use super::*;

pub const ID: &str = "delete-prints";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let kept = context.totals.answer.and_then(|it| code.statement_of(it));
    let mut prints = context.totals.prints.clone();
    prints.retain(|&it| Some(it) != kept && !code.is_frozen(it) && !code.calls_any(it));
    // A function that does nothing else is left as it is, and its calls go.
    let is_idle = |prints: &[Node<'t>], node: Node<'t>| {
        let is_print = |it: Node<'t>| {
            prints
                .iter()
                .any(|print| print.byte_range().contains(&it.start_byte()))
        };
        code.inside(node).iter().any(|&it| is_print(it))
            && code.inside(node).iter().all(|&it| {
                is_print(it)
                    || !code.is(
                        it,
                        &[Kind::Simple, Kind::Return, Kind::Break, Kind::Continue],
                    )
            })
    };
    let idle = Vec::from_iter(
        code.functions
            .iter()
            .map(|it| it.1)
            .filter(|&it| is_idle(&prints, it)),
    );
    let calls = context.all(Kind::Simple).filter(|&it| {
        code.expression_of(it)
            .and_then(|call| code.callee(call))
            .is_some_and(|it| idle.contains(&it))
    });
    prints.extend(calls);
    let mut deleted = Vec::new();
    for &print in prints.iter().filter(|&&it| {
        context.is_used(it) && code.function_of(it).is_none_or(|it| !idle.contains(&it))
    }) {
        let around = code
            .upwards(print)
            .take_while(|&it| code.kind(it) != Kind::Function && it != code.root);
        let whole = around
            .filter(|&it| code.is_under(it, &[Kind::Block]) && is_idle(&prints, it))
            .last();
        deleted.extend(whole.filter(|it| !deleted.contains(it)));
    }
    out.push(
        COMMON + DOUBT,
        deleted.into_iter().map(Change::Delete).collect(),
    );
}

//! A statement or an `else` that should not be there.
//!
//! ```py
//!   total = eat()
//! - total = 0
//!   print(total)
//! ```

use super::*;

pub const ID: &str = "delete-statement";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for statement in context.actions().filter(|&it| !code.is_only_exit(it)) {
        let otherwise = code
            .above(statement)
            .nth(1)
            .filter(|&it| code.kind(it) == Kind::Else);
        if code.siblings(statement).len() > 1 {
            let cost = if code.is(statement, &JUMPS) {
                COMMON + steps(2)
            } else {
                OCCASIONAL
            };
            out.push(
                cost + steps(code.height(statement)),
                vec![Change::Delete(statement)],
            );
        } else if let Some(otherwise) = otherwise {
            // A block with no braces cannot be left empty.
            let deleted = if code.dialect.has_braces {
                statement
            } else {
                otherwise
            };
            out.push(OCCASIONAL, vec![Change::Delete(deleted)]);
        }
    }
}

//! A value that should be one more or one less.
//!
//! ```java
//!   class Main {
//!       public static void main(String[] args) {
//!           Scanner in = new Scanner(System.in);
//! -         int heading = in.nextInt();
//! +         int heading = in.nextInt() - 1;
//!       }
//!   }
//! ```

use super::*;

pub const ID: &str = "off-by-one";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for node in context.numbers_read() {
        let (text, role) = (code.lifted(node.byte_range()), context.roles.of(node));
        // One more on a total would only cancel a slip that is elsewhere.
        let is_shifted = code.kind(node) == Kind::Binary && text.ends_with(" 1");
        if is_shifted
            || code.is_term(node)
            || context.totals.has(&text)
            || context.totals.answer == Some(node)
        {
            continue;
        }
        // Numbers and headings are read counting from 1.
        let is_input = code.kind(node) == Kind::Call && code.callee(node).is_none();
        let cost = match is_input || context.is_used_as_heading(node) || role.starts_with("range#")
        {
            true => OCCASIONAL,
            false => RARE + steps(2) + doubt(code.is_under(node, &[Kind::Binary])),
        };
        out.replace(cost, node, format!("{text} - 1"));
        out.replace(cost + STEP, node, format!("{text} + 1"));
    }
    for call in context
        .all(Kind::Call)
        .filter(|&it| code.name_text(it) == "range")
    {
        match code.arguments(call)[..] {
            [end] => out.replace(OCCASIONAL, end, format!("1, {}", code.text(end))),
            [start, end] if code.text(start) == "1" => {
                out.replace_range(COMMON, start.start_byte()..end.start_byte(), "");
            }
            _ => {}
        }
    }
}

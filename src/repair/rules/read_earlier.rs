//! An element, such as the first fish, that is wanted after it has been overwritten.
//!
//! ```py
//!   def search(total):
//!       global best
//!       best = max(best, total)
//!   best = 0
//!   grid = [[0] * 4 for _ in range(4)]
//! + first_fish = grid[0][0]
//!   grid[0][0] = -1
//! - search(0)
//! + search(first_fish)
//!   print(best)
//! ```

use super::*;

pub const ID: &str = "read-earlier";

const FIRST_CELL: &str = "[0][0]";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let totals = (context.bindings.iter()).filter(|it| context.totals.has(code.text(it.0)));
    let starts = totals
        .map(|it| it.1)
        .filter(|&it| code.text(it) == "0" && code.is_in_main(it));
    let elements = context
        .numbers_read()
        .filter(|&it| code.text(it).contains('[') && code.is_assignable(it));
    for node in starts.chain(elements) {
        let Some(reader) = code
            .statement_of(node)
            .filter(|&it| code.kind(it) != Kind::Loop)
        else {
            continue;
        };
        let mut run = code.siblings(reader);
        run.retain(|it| it.start_byte() <= reader.start_byte());
        for start in (0..run.len().saturating_sub(1)).rev().take(LONGEST_RUN) {
            let (run, writer) = (&run[start..], run[start]);
            let Some(spot) = context
                .spot_before(writer)
                .filter(|_| !run.iter().any(|&it| code.is_frozen(it)))
            else {
                break;
            };
            let targets = code
                .expression_of(writer)
                .map_or(Vec::new(), |it| code.targets(it));
            for slot in spot.slots.iter().filter(|it| it.is_integer()) {
                let (text, is_first) = (&slot.text[..], slot.text.contains(FIRST_CELL));
                let is_wanted = text == code.text(node) || is_first && code.text(node) == "0";
                let is_overwritten = targets
                    .iter()
                    .any(|&it| code.kind(it) != Kind::Name && text.starts_with(code.text(it)))
                    || is_first
                        && code.calls_any(writer)
                        && spot
                            .variable(slot.root)
                            .is_some_and(|it| context.effects.changes(&[writer], it));
                if is_wanted && is_overwritten {
                    let name = if is_first {
                        code.new_name("first", "fish")
                    } else {
                        code.new_name("old", "value")
                    };
                    let rest = code.rewritten(span(run), &[(node.byte_range(), name.clone())]);
                    let text = format!("{}\n{rest}", code.declarations(INTEGER, &[(&name, text)]));
                    out.push(
                        OCCASIONAL + doubt(!is_first),
                        vec![code.restated(run, text)],
                    );
                }
            }
        }
    }
}

//! A best total that is overwritten, or is not kept on every way out.
//!
//! ```java
//!   class Main {
//!       static int best;
//!       static void search(int far, int total) {
//! +         best = Math.max(best, total);
//!           if (far > 3) return;
//!           search(far + 1, total + far);
//!       }
//!       public static void main(String[] args) {
//!           search(0, 0);
//!           System.out.println(best);
//!       }
//!   }
//! ```

use super::*;

pub const ID: &str = "keep-best";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables, totals) = (context.code, context.variables, &context.totals);
    for assignment in context
        .all(Kind::Assignment)
        .filter(|&it| ["=", "+="].contains(&code.operator(it)))
    {
        if let Some((target, value)) = code.sides(assignment)
            && variables.of(target).is_some_and(|it| context.is_amount(it))
            && (variables.is_integer(value) || code.calls_any(value))
            && code.number(value).is_none()
            && code.name_text(value) != "max"
        {
            let (name, value) = (code.text(target), code.text(value));
            let cost = if totals.bests.contains(name) {
                COMMON
            } else {
                RARE
            };
            out.replace(
                cost,
                assignment,
                format!("{name} = {}", context.larger(name, value)),
            );
        }
    }
    for spot in &context.spots {
        let amounts = || spot.visible.iter().filter(|it| context.is_amount(it));
        for best in amounts().filter(|it| totals.bests.contains(it.name)) {
            let sharing = context.sharing(spot.gap.beside(), &[best.name]);
            // The top of the function is on every way out.
            let is_top = code
                .function_of(spot.gap.beside())
                .and_then(|it| code.first_gap(it))
                == Some(spot.gap);
            for total in amounts().filter(|it| it.name != best.name) {
                let cost = OCCASIONAL
                    + if is_top { 0 } else { STEP + spot.cost }
                    + 2 * doubt(!totals.has(total.name));
                let insertion =
                    Change::insert(spot.gap, context.keeping_larger(best.name, total.name));
                out.push(cost, sharing.iter().cloned().chain([insertion]).collect());
            }
            // A result that is thrown away.
            if let Some(next) = spot.gap.before.filter(|&it| !code.is_frozen(it))
                && let Some(call) = code.expression_of(next)
                && variables.gives_value(call)
            {
                out.replace(
                    OCCASIONAL,
                    next,
                    context.keeping_larger(best.name, code.text(call)),
                );
            }
        }
    }
}

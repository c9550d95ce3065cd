//! A missing test that skips the rest of a turn, a loop or a function, such as a bounds check.
//!
//! ```cpp
//!   int dx[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dy[] = {0, -1, -1, -1, 0, 1, 1, 1};
//!   int main() {
//!       for (int d = 0; d < 8; d++) {
//!           int nx = 1 + dx[d], ny = 1 + dy[d];
//! +         if (nx < 0 || nx >= 4 || ny < 0 || ny >= 4) continue;
//!           visit(nx, ny);
//!       }
//!   }
//! ```

use super::*;

pub const ID: &str = "add-early-exit";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for spot in &context.spots {
        let Some(next) = spot.gap.before else {
            continue;
        };
        let function = code.text(code.function_of(next).unwrap_or(code.root));
        let jumps = context.jumps(next);
        for predicate in &spot.predicates {
            // A test comes as early as it can: first in its block, or just after what it tests is known.
            let is_known_by = |after: Node<'t>| {
                let targets = code.text(after).split('=').next().unwrap_or("");
                words(targets)
                    .any(|word| spot.variable(word).is_some() && mentions(&predicate.holds, word))
            };
            let delay = match spot.gap.after {
                Some(after) if code.kind(after) == Kind::If => STEP,
                Some(after) if !is_known_by(after) => 2 * DOUBT,
                _ => 0,
            };
            let is_made = predicate.both_ways().iter().any(|it| function.contains(it));
            let cost = RARE + predicate.cost + delay + doubt(is_made);
            for (way, condition) in predicate.both_ways().into_iter().enumerate() {
                for (rank, jump) in jumps.iter().enumerate() {
                    out.insert(
                        cost + steps(way + 2 * rank),
                        spot.gap,
                        code.guarded(condition, jump),
                    );
                }
            }
        }
    }
}

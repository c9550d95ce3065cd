//! One statement or several that should run only if a test holds.
//!
//! ```cpp
//!   struct Fish { int x, y; } fish[17];
//!   int grid[4][4];
//!   void run(int x, int y, int nx, int ny) {
//!       int other = grid[nx][ny];
//! -     fish[other].x = x;
//! -     fish[other].y = y;
//! +     if (other != 0) {
//! +         fish[other].x = x;
//! +         fish[other].y = y;
//! +     }
//!       grid[x][y] = 0;
//!   }
//! ```

use super::*;

pub const ID: &str = "add-guard";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for spot in &context.spots {
        let Some(next) = spot
            .gap
            .before
            .filter(|&it| it != spot.gap.body && code.starts_line(it))
        else {
            continue;
        };
        let mut rest = code.rest_from(next);
        let is_plain = |it: &&Node<'t>| code.kind(**it) == Kind::Simple && !code.is_frozen(**it);
        rest.truncate(rest.iter().take(LONGEST_RUN).take_while(is_plain).count());
        for predicate in spot.predicates.iter().filter(|_| !rest.is_empty()) {
            let subjects =
                Vec::from_iter(words(&predicate.holds).filter(|it| spot.variable(it).is_some()));
            let is_about =
                |it: &Node<'t>| subjects.iter().all(|name| mentions(code.text(*it), name));
            let about = rest.iter().take_while(|it| is_about(it)).count();
            let follows_one = spot.gap.after.is_some_and(|it| {
                is_plain(&&it)
                    && is_about(&it)
                    && !code.text(it).starts_with(subjects.first().unwrap_or(&""))
            });
            for length in 1..=rest.len() {
                // The likeliest run is that of all the statements about what is tested, or all that are left.
                let is_whole = length == about
                    || length == rest.len() && code.gap_after(rest[length - 1]).before.is_none();
                if length > about.max(1) && !is_whole {
                    continue;
                }
                let run = &rest[..length];
                let cost = RARE
                    + predicate.cost
                    + doubt(about == 0)
                    + doubt(!is_whole)
                    + doubt(follows_one);
                for (way, condition) in predicate.both_ways().into_iter().rev().enumerate() {
                    let text = code.guarded(condition, &code.lifted(span(run)));
                    out.replace_range(cost + steps(1 + way), span(run), text);
                }
            }
        }
    }
}

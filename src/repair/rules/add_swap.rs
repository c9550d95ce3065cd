//! Two elements that are not exchanged, or are exchanged with nothing to hold one of them.
//!
//! ```java
//!   class Main {
//!       static int[][] grid;
//!       static void run(int x, int y, int nx, int ny) {
//! +         int temp = grid[x][y];
//!           grid[x][y] = grid[nx][ny];
//! -         grid[nx][ny] = grid[x][y];
//! +         grid[nx][ny] = temp;
//!       }
//!   }
//! ```

use super::*;

pub const ID: &str = "add-swap";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let (idiom, holder) = (code.idiom(code.dialect.swap), code.new_name("temp", ""));
    // The idiom may have to spell the type out.
    let swap = |one: &str, other: &str, type_name: Option<&str>| {
        let spelt = type_name.filter(|it| !it.contains(BOOLEAN));
        let spelt = spelt.or((!idiom.contains("$3")).then_some(""))?;
        Some(filled(idiom, &[one, other, spelt, &holder]))
    };
    for spot in &context.spots {
        let (near, _) = spot.assigned_around(code);
        let elements = Vec::from_iter(
            spot.slots
                .iter()
                .filter(|it| !it.is_variable() && context.can_assign(it)),
        );
        for (index, one) in elements.iter().enumerate() {
            let others = elements[index + 1..]
                .iter()
                .filter(|it| it.shape == one.shape && it.root == one.root);
            for other in others.take(LONGEST_RUN) {
                let is_written = near.contains(&&one.text[..]) || near.contains(&&other.text[..]);
                let cost = OCCASIONAL + DOUBT + spot.cost + other.cost + doubt(is_written);
                if let Some(text) = swap(&one.text, &other.text, one.type_name.as_deref()) {
                    out.insert(cost, spot.gap, text);
                }
                // The records that hold them, which the program may never name.
                if let [Some(one), Some(other)] = [one, other].map(|it| it.text.rsplit_once("]."))
                    && let Some(text) = swap(&format!("{}]", one.0), &format!("{}]", other.0), None)
                {
                    out.insert(cost - DOUBT, spot.gap, text);
                }
            }
        }
    }
    let assigned = |statement| {
        Some(code.assigned(code.expression_of(statement)?))
            .filter(|it| it.len() == 1)
            .map(|it| it[0])
    };
    for statement in context.actions() {
        let Some((target, value)) = assigned(statement) else {
            continue;
        };
        if code.kind(target) == Kind::Name || shape(code, target) != shape(code, value) {
            continue;
        }
        let next = code.gap_after(statement).before;
        let back = next.filter(|&it| {
            assigned(it).is_some_and(|(second, _)| code.text(second) == code.text(value))
        });
        let is_lost = back
            .and_then(assigned)
            .is_some_and(|(_, it)| code.text(it) == code.text(target));
        let text = swap(
            code.text(target),
            code.text(value),
            context.variables.type_of(target).as_deref(),
        );
        let run = Vec::from_iter([statement].into_iter().chain(back));
        out.push(
            if is_lost { CERTAIN } else { OCCASIONAL },
            Vec::from_iter(text.map(|it| code.restated(&run, it))),
        );
    }
}

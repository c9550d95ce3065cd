//! A statement that is needed once more: as it is, for the other coordinate, or with other variables.
//!
//! ```java
//!   class Main {
//!       static List<Integer> eaten;
//!       static int[][] grid;
//!       static void run(int x, int y) {
//!           int meal = grid[x][y];
//! +         eaten.add(meal);
//!       }
//!       public static void main(String[] args) {
//!           int first = grid[0][0];
//!           eaten.add(first);
//!       }
//!   }
//! ```

use super::*;

pub const ID: &str = "repeat-statement";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for statement in context
        .actions()
        .filter(|&it| !code.is(it, &JUMPS) && !context.totals.prints.contains(&it))
    {
        let (text, height) = (code.lifted(statement.byte_range()), code.height(statement));
        let needed = context.variables.needed_by(statement);
        if needed.is_empty() && !code.calls_any(statement) {
            continue;
        }
        // Assignments with other variables are another rule's.
        let is_adaptable = code
            .expression_of(statement)
            .is_some_and(|it| code.targets(it).is_empty() && !code.calls_any(it));
        for spot in &context.spots {
            let is_near = spot.is_near(code, statement);
            if spot.gap.after == Some(statement) && height < 3 && code.kind(statement) != Kind::Loop
            {
                let twin = context.roles.mirrored(&text);
                let is_known = |word| {
                    mentions(&text, word)
                        || spot.variable(word).is_some()
                        || twin.contains(&format!(".{word}"))
                };
                if !code.text(spot.gap.body).contains(&twin)
                    && twin != text
                    && words(&twin).all(is_known)
                {
                    out.insert(COMMON, spot.gap, twin);
                }
            }
            if !is_near && height > 0
                || spot.gap.neighbours().any(|it| it == statement)
                || !spot.can_take(code, statement)
            {
                continue;
            }
            let cost = RARE + steps(height + usize::from(!is_near)) + spot.cost;
            if is_adaptable {
                for (distance, renaming) in spot.renamings(context, &needed) {
                    out.insert(cost + distance - DOUBT, spot.gap, renamed(&text, &renaming));
                }
            } else if are_among(&needed, &spot.visible) {
                out.insert(cost + STEP, spot.gap, text.clone());
            }
        }
    }
}

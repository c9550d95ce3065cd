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
                // Ids and headings are often kept side by side, and what is done to one is due to the other.
                let is_twice = |it: &&&Variable<'t>| {
                    !it.is_scalar() && words(&text).filter(|word| *word == it.name).count() > 1
                };
                for array in needed.iter().filter(is_twice).take(1) {
                    for other in spot
                        .visible
                        .iter()
                        .filter(|it| it.type_name == array.type_name && !mentions(&text, it.name))
                    {
                        out.insert(
                            COMMON + DOUBT
                                - 2 * evidence(!mentions(code.text(spot.gap.body), other.name)),
                            spot.gap,
                            renamed(&text, &vec![(array.name, other.name.into())]),
                        );
                    }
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

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    #[test]
    fn what_is_done_to_the_ids_is_done_to_the_headings() {
        let diff = "
  int id[9][16], way[9][16];
  int main() {
      for (int i = 0; i < 16; i++) {
          id[1][i] = id[0][i];
+         way[1][i] = way[0][i];
      }
  }";
        assert_proposed(super::ID, "a.c", diff);
    }
}

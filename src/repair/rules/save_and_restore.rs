//! A variable that one branch of the search changes, and that is not put back for the next.
//!
//! ```cpp
//!   #include <cstring>
//!   int grid[4][4];
//!   void search(int x) {
//!       for (int far = 1; far < 4; far++) {
//!           if (x + far > 3) break;
//! +         int saved_grid[4][4];
//! +         memcpy(saved_grid, grid, sizeof(saved_grid));
//!           grid[x][0] = 0;
//!           search(x + far); // deeper
//! +         memcpy(grid, saved_grid, sizeof(saved_grid));
//!       }
//!   }
//!   int main() { search(0); }
//! ```

use super::*;

pub const ID: &str = "save-and-restore";

/// Of copying one variable.
const MOST_WAYS: usize = 4;

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    for branch in context.branches() {
        // The call's own block, and each that holds it within the loop.
        let body = code
            .loop_of(branch)
            .and_then(|it| it.child_by_field_name("body"));
        let statements = code
            .upwards(branch)
            .take_while(|&it| it == branch || Some(it) != body);
        for (depth, statement) in statements.filter(|&it| code.is_statement(it)).enumerate() {
            let mut block = code.siblings(statement);
            block.retain(|&it| !code.is(it, &JUMPS));
            if !block.contains(&statement) || block.iter().any(|&it| code.is_frozen(it)) {
                continue;
            }
            let mut state = context.state(&block);
            state.retain(|it| {
                !context.totals.bests.contains(it.name)
                    && (variables.is_global(it) || !it.is_scalar() || context.totals.has(it.name))
            });
            let after = &code.source
                [branch.end_byte()..code.function_of(branch).unwrap_or(branch).end_byte()];
            let forgotten =
                Vec::from_iter(state.iter().copied().filter(|it| !mentions(after, it.name)));
            let (numbers, objects): (Vec<_>, Vec<_>) =
                state.iter().copied().partition(|it| it.is_scalar());
            let mut add = |cost: Cost, saved: &[&Variable<'t>], way| {
                out.push(
                    cost + DOUBT * depth as Cost,
                    changes(context, &block, statement, saved, way),
                );
            };
            for variable in &state {
                for way in 0..if variable.is_scalar() { 1 } else { MOST_WAYS } {
                    add(
                        COMMON + DOUBT + steps(way) + doubt(!forgotten.contains(variable)),
                        &[variable],
                        way,
                    );
                }
            }
            for (rank, all) in [&forgotten, &objects, &state, &numbers]
                .into_iter()
                .enumerate()
                .filter(|it| it.1.len() > 1)
            {
                add(OCCASIONAL + steps(rank), all, 0);
            }
        }
    }
}

/// From the first statement of the block that changes one of them, to the end of the block.
fn changes<'t>(
    context: &Context<'_, 't>,
    block: &[Node<'t>],
    call: Node<'t>,
    saved: &[&Variable<'t>],
    way: usize,
) -> Vec<Change<'t>> {
    let code = context.code;
    let is_first = |&it: &Node<'t>| {
        it == call
            || saved
                .iter()
                .any(|variable| context.effects.changes(&[it], variable))
    };
    let run = &block[block.iter().position(is_first).unwrap_or(0)..];
    let backup = context.backup(saved, way);
    if backup.save.is_empty() {
        return Vec::new();
    }
    let mut changes = vec![code.restated(run, backup.around(&code.lifted(span(run))))];
    changes.extend(context.sharing(call, &backup.assigned));
    changes.extend(backup.support);
    changes
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    #[test]
    fn what_only_a_called_function_changes_is_saved_too() {
        let diff = "
  import copy
  grid, heading = [[0] * 4], 0
  def eat(x):
      global heading
      heading += grid[0][x]
      grid[0][x] = 0
  def search():
+     global heading
      for x in range(4):
+         saved_grid = copy.deepcopy(grid)
+         saved_heading = heading
          eat(x)
          search()
+         grid[:] = saved_grid
+         heading = saved_heading
  search()";
        assert_proposed(super::ID, "a.py", diff);
    }

    #[test]
    fn an_array_is_copied_by_a_loop_where_there_is_no_memcpy() {
        let diff = "
  struct Fish { int x; };
  struct Fish fish[17];
  void search(int far) {
      while (far--) {
+         struct Fish saved_fish[17];
+         for (int i = 0; i < 17; i++) saved_fish[i] = fish[i];
          fish[far].x = 0;
          search(far);
+         for (int i = 0; i < 17; i++) fish[i] = saved_fish[i];
      }
  }
  int main() { search(3); }";
        assert_proposed(super::ID, "a.c", diff);
    }
}

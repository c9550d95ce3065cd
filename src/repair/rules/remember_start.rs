//! A loop that changes a cell or a heading, and then needs the one that it started from.
//!
//! ```py
//!   def jump(grid, x, y):
//! +     start_x, start_y = x, y
//!       for _ in range(3):
//!           x += 1
//!           y += 1
//! -         grid[x - 1][y - 1] = 0
//! +         grid[start_x][start_y] = 0
//!   jump(read(), 0, 0)
//! ```

use super::*;

pub const ID: &str = "remember-start";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    let cells = context.cells();
    for node in context.actions().filter(|&it| code.kind(it) == Kind::Loop) {
        let Some((body, spot)) = node
            .child_by_field_name("body")
            .zip(context.spot_before(node))
        else {
            continue;
        };
        let mut add = |cost, remembered: &[&str], replaced: &[Node<'t>]| {
            let names = Vec::from_iter(
                remembered
                    .iter()
                    .map(|it| code.new_name("start", words(it).last().unwrap_or(""))),
            );
            let values = Vec::from_iter(
                names
                    .iter()
                    .map(String::as_str)
                    .zip(remembered.iter().copied()),
            );
            let splices = Vec::from_iter(
                replaced
                    .iter()
                    .map(Node::byte_range)
                    .zip(names.iter().cloned()),
            );
            let text = format!(
                "{}\n{}",
                code.declarations(INTEGER, &values),
                code.rewritten(node.byte_range(), &splices)
            );
            out.push(cost, vec![code.restated(&[node], text)]);
        };
        let written = code
            .inside(body)
            .iter()
            .filter(|&&it| code.loop_of(it) == Some(node));
        let written = Vec::from_iter(
            written
                .flat_map(|&it| code.targets(it))
                .map(|it| code.text(it)),
        );
        for (_, row, column) in spot.pairs.iter().filter(|it| written.contains(&&it.1[..])) {
            for &(old_row, old_column) in cells
                .iter()
                .filter(|it| body.byte_range().contains(&it.0.start_byte()))
            {
                let is_derived =
                    code.kind(old_row) == Kind::Binary && code.text(old_row).contains(row);
                add(
                    RARE - evidence(is_derived),
                    &[row, column],
                    &[old_row, old_column],
                );
            }
        }
        // A value that is worked out from itself and the counter adds up the counter's values.
        for (target, value) in code.inside(body).iter().flat_map(|&it| code.assigned(it)) {
            let own = code
                .inside(value)
                .iter()
                .find(|&&it| code.text(it) == code.text(target));
            let is_counted = variables
                .needed_by(value)
                .iter()
                .any(|it| code.statement_of(it.declared) == Some(node));
            if let Some(&own) = own.filter(|_| {
                is_counted
                    && context.is_heading(target)
                    && code.kind(target) == Kind::Name
                    && spot.variable(code.text(target)).is_some()
            }) {
                add(COMMON, &[code.text(target)], &[own]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    #[test]
    fn turns_are_counted_from_the_first_heading() {
        let diff = "
  int dx[] = {-1, -1, 0, 1, 1, 1, 0, -1};
  int main() {
      int d = 2;
+     int start_d = d;
      for (int i = 0; i < 8; i++) {
-         d = (d + i) % 8;
+         d = (start_d + i) % 8;
          if (dx[d] > 0) break;
      }
  }";
        assert_proposed(super::ID, "a.cpp", diff);
    }
}

//! Moves that are taken back in the order in which they were made, and not in reverse.
//!
//! ```py
//!   def search(grid, moves):
//!       search(grid, [])
//! -     for one, other in moves:
//! +     for one, other in reversed(moves):
//!           grid[one], grid[other] = grid[other], grid[one]
//!   search([0, 1], [(0, 1)])
//! ```

use super::*;

pub const ID: &str = "reverse-loop";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let (forwards, backwards) = code.dialect.reversal;
    let (forwards, calls) = (crate::syntax::regex(forwards), code.recursive_calls());
    for node in context.all(Kind::Loop) {
        let follows = |&call: &Node<'t>| {
            call.end_byte() <= node.start_byte() && code.function_of(call) == code.function_of(node)
        };
        if let Some(head) = forwards
            .find(code.text(node))
            .filter(|_| calls.iter().any(follows))
        {
            let range = node.start_byte()..node.start_byte() + head.end();
            out.replace_range(COMMON, range, forwards.replace(head.as_str(), backwards));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    #[test]
    fn a_counter_goes_down() {
        let diff = "
  int grid[16], from[16], count;
  void search(int depth) {
      search(depth + 1);
-     for (int i = 0; i < count; i++) grid[from[i]] = i;
+     for (int i = count - 1; i >= 0; i--) grid[from[i]] = i;
  }
  int main() { search(0); }";
        assert_proposed(super::ID, "a.c", diff);
    }
}

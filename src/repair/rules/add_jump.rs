//! A missing `break`, `continue` or `return` at the end of a block.
//!
//! ```py
//!   for turn in range(8):
//!       if is_free(turn):
//!           move(turn)
//! +         break
//! ```

use super::*;

pub const ID: &str = "add-jump";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for gap in context
        .spots
        .iter()
        .map(|spot| spot.gap)
        .filter(|gap| gap.before.is_none())
    {
        let is_branch = code.is_under(gap.body, &[Kind::If, Kind::Else]) || code.is_case(gap.body);
        for jump in context.jumps(gap.beside()) {
            let is_break = jump.starts_with("break");
            out.insert(
                COMMON + steps(1 + usize::from(!is_break)) + doubt(!is_branch),
                gap,
                jump,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    #[test]
    fn a_case_that_falls_through_gets_a_break() {
        let function = "
  void main() {
      switch (heading) {
      case 0:
          row--;
+         break;
      case 1:
          col--;
      }
  }
";
        assert_proposed(super::ID, "a.c", function);
        assert_proposed(super::ID, "A.java", &format!("  class A {{{function}  }}"));
    }
}

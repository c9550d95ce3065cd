//! A function that reads a global, while its caller has a variable of its own by that name.
//!
//! ```py
//!   import sys
//! - sx, sy = 0, 0
//! - def is_free(x, y):
//! + def is_free(x, y, sx, sy):
//!       return (x, y) != (sx, sy)
//! - def move_fish():
//! -     return is_free(1, 1)
//! + def move_fish(sx, sy):
//! +     return is_free(1, 1, sx, sy)
//!   def search(sx, sy):
//! -     move_fish()
//! +     move_fish(sx, sy)
//!   search(0, 0)
//! ```

use super::*;

pub const ID: &str = "pass-value";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    for &(_, owner) in code.functions.iter().filter(|it| context.is_used(it.1)) {
        let reached = code.reached_from(&[owner]);
        let is_hidden = |global: &&Variable<'t>| {
            let mut mentions = reached
                .iter()
                .filter(|&&it| it != owner)
                .flat_map(|&it| variables.mentions(global, it))
                .peekable();
            variables.is_global(global)
                && (variables.all.iter()).any(|it| {
                    it.name == global.name && code.function_of(it.declared) == Some(owner)
                })
                && mentions.peek().is_some()
                && mentions.all(|it| code.is_read(it))
        };
        let hidden = Vec::from_iter(variables.all.iter().filter(is_hidden));
        // Where the fish move before the recursive call, the shark is already where that call has it.
        let mut calls = code.within(owner, Kind::Call);
        let call = calls.find(|&it| code.callee(it) == Some(owner));
        let names = variables.parameters(owner).into_iter().map(|it| it.name);
        let passed = call.into_iter().flat_map(|it| code.arguments(it));
        let next = Vec::from_iter(names.zip(passed.map(|it| code.text(it).to_owned())));
        let singles = hidden.chunks(1).map(|it| (OCCASIONAL, it));
        for (cost, globals) in [(COMMON, &hidden[..])].into_iter().chain(singles) {
            for given in [&Vec::new(), &next]
                .into_iter()
                .filter(|_| !globals.is_empty())
            {
                let changes = context.passing_down(owner, globals, given);
                out.push(
                    cost + doubt(!code.recurses(owner)),
                    changes.unwrap_or_default(),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    #[test]
    fn moves_before_the_call_are_given_the_new_cell() {
        let diff = "
  int sx;
- bool is_free(int x) { return x != sx; }
+ bool is_free(int x, int sx) { return x != sx; }
  void search(int sx) {
      for (int nx = sx + 1; nx < 4; nx++) {
-         is_free(1);
+         is_free(1, nx);
          search(nx);
      }
  }
  int main() { search(sx); }";
        assert_proposed(super::ID, "a.cpp", diff);
    }
}

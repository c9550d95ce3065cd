//! A restore that only rebinds a name, so that the object which others share stays changed.
//!
//! ```py
//!   from copy import deepcopy
//!   def search(grid):
//!       for far in range(3):
//!           saved = deepcopy(grid)
//!           grid[0][far] = 0
//!           search(grid)
//! -         grid = saved
//! +         grid[:] = saved
//!   search(read())
//! ```

use super::*;

pub const ID: &str = "restore-in-place";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for statement in context
        .all(Kind::Simple)
        .filter(|_| code.dialect.shares_objects)
    {
        let assigned = code
            .expression_of(statement)
            .map_or(Vec::new(), |it| code.assigned(it));
        if assigned.is_empty()
            || !code
                .function_of(statement)
                .is_some_and(|it| code.recurses(it))
        {
            continue;
        }
        // A backup that several branches are restored from must be copied each time.
        for is_copied in [false, true] {
            let (mut restores, mut supports) = (Vec::new(), Vec::new());
            for &(target, value) in &assigned {
                let Some(variable) = context.variables.of(target).filter(|it| !it.is_scalar())
                else {
                    break;
                };
                let first = |from: &str, to: &str| {
                    context
                        .duplicates(from, to, &variable.type_name)
                        .into_iter()
                        .next()
                };
                let mut saved = code.text(value).to_owned();
                if let Some(copy) = first(&saved, "").filter(|it| is_copied && it.fill.is_empty()) {
                    saved = copy.value;
                    supports.extend(copy.support);
                }
                let is_backup = code.kind(code.original_of(value).unwrap_or(value)) == Kind::Name;
                restores.extend(
                    first(variable.name, &saved)
                        .filter(|_| is_backup)
                        .map(|it| it.restore),
                );
            }
            if restores.len() == assigned.len() {
                let change = code.restated(&[statement], restores.join("\n"));
                out.push(
                    COMMON + doubt(is_copied),
                    [vec![change], supporting(supports)].concat(),
                );
            }
        }
    }
}

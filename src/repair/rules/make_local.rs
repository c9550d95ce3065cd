//! A global, such as a backup, that each call of a recursive function needs for itself.
//!
//! ```cpp
//! - int grid[4], saved[4];
//! - void save() { memcpy(saved, grid, sizeof(grid)); }
//! + int grid[4];
//! + void save(int saved[4]) { memcpy(saved, grid, sizeof(grid)); }
//!   void search(int x) {
//! -     save();
//! +     int saved[4];
//! +     save(saved);
//!       for (int far = x + 1; far < 4; far++) search(far);
//!       memcpy(grid, saved, sizeof(grid));
//!   }
//!   int main() { grid[0] = 1; search(0); }
//! ```

use super::*;

pub const ID: &str = "make-local";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    let mut functions = Vec::from_iter(
        context
            .branches()
            .into_iter()
            .filter_map(|it| code.function_of(it)),
    );
    functions.dedup();
    for function in functions {
        let reached = code.reached_from(&[function]);
        let is_private = |it: &&Variable<'t>| {
            let users = variables
                .mentions(it, code.root)
                .into_iter()
                .filter(|&name| name != it.declared);
            let users = Vec::from_iter(users.map(|name| code.function_of(name)));
            variables.is_global(it)
                && !context.totals.has(it.name)
                && !code.is_frozen(it.declared)
                && context.effects.changes(&[function], it)
                && users.iter().all(|user| user.is_some_and(|user| reached.contains(&user)))
                // A number that is passed on would no longer be changed for its caller.
                && (!it.is_scalar() || users.iter().all(|&user| user == Some(function)))
        };
        let globals = Vec::from_iter(variables.all.iter().filter(is_private));
        out.push(
            COMMON + STEP,
            changes(context, function, &globals).unwrap_or_default(),
        );
        for &global in &globals {
            out.push(
                RARE,
                changes(context, function, &[global]).unwrap_or_default(),
            );
        }
    }
}

fn changes<'t>(
    context: &Context<'_, 't>,
    function: Node<'t>,
    globals: &[&Variable<'t>],
) -> Option<Vec<Change<'t>>> {
    let (code, variables) = (context.code, context.variables);
    let declaration = |global: &&Variable<'t>| {
        let value = context.bindings.iter().find(|it| it.0 == global.declared);
        let value = value.map(|it| code.lifted(it.1.byte_range()));
        let (base, declarator) = variables.spelling(global).unwrap_or(("", global.name));
        match value {
            _ if !code.dialect.has_types
                && variables
                    .mentions(global, function)
                    .first()
                    .is_some_and(|&it| !code.is_read(it)) =>
            {
                None
            }
            Some(value) => Some(code.declarations(base, &[(declarator, &value)])),
            None => Some(code.dialect.statement(&format!("{base} {declarator}"))),
        }
    };
    let mut changes = context
        .passing_down(function, globals, &Vec::new())
        .filter(|_| !globals.is_empty())?;
    changes.extend(context.unsharing(function, &Vec::from_iter(globals.iter().map(|it| it.name))));
    let declarations = Vec::from_iter(globals.iter().filter_map(declaration));
    if !declarations.is_empty() {
        changes.push(Change::insert(
            code.first_gap(function)?,
            declarations.join("\n"),
        ));
    }
    Some(changes)
}

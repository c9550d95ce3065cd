//! A missing call of one of the program's functions, above all of one that nothing calls.
//!
//! ```py
//!   def move_fish(grid):
//!       grid[0][1] = grid[1][0]
//!   def search(grid):
//!       grid[0][0] = -1
//! +     move_fish(grid)
//!   search(read())
//! ```

use super::*;

pub const ID: &str = "add-call";

/// Of one function at one gap.
const MOST_CALLS: usize = 6;

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    let searches = Vec::from_iter(
        context
            .branches()
            .into_iter()
            .filter_map(|it| code.function_of(it)),
    );
    for &(name, function) in &code.functions {
        let Some(body) = function.child_by_field_name("body") else {
            continue;
        };
        let only_prints = !code.text(body).contains(" = ")
            && context
                .totals
                .prints
                .iter()
                .any(|&it| code.function_of(it) == Some(function));
        if name == "main" || only_prints || code.is_frozen(function) || !variables.may_return(body)
        {
            continue;
        }
        let (parameters, is_used) = (variables.parameters(function), context.is_used(function));
        let calls = code
            .all(Kind::Call)
            .filter(|&it| code.callee(it) == Some(function));
        let (callers, recurses) = (
            Vec::from_iter(calls.map(|it| code.function_of(it))),
            code.recurses(function),
        );
        for spot in &context.spots {
            let here = code.function_of(spot.gap.beside());
            let is_reachable = here.is_none_or(|it| code.parent(it) == code.parent(function));
            // A function calls itself only in a loop, and only if it does not do so yet.
            let is_needless =
                here == Some(function) && (code.loop_of(spot.gap.beside()).is_none() || recurses);
            if !is_reachable || is_needless || !variables.is_declared(name, spot.gap.at()) {
                continue;
            }
            let is_called_here = callers.contains(&here);
            let is_in_search =
                here.is_none_or(|it| code.name_text(it) == "main" || searches.contains(&it));
            let lacks_search =
                searches.is_empty() && here == Some(function) && parameters.len() > 1;
            let cost = if is_used && !lacks_search {
                OCCASIONAL + DOUBT + 2 * doubt(is_called_here || !is_in_search)
            } else {
                COMMON
            } + spot.cost / 2;
            for (extra, arguments) in argument_lists(context, spot, name, &parameters) {
                let call = code
                    .dialect
                    .statement(&format!("{name}({})", arguments.join(", ")));
                out.insert(cost + extra, spot.gap, call);
            }
        }
    }
}

fn argument_lists<'t>(
    context: &Context<'_, 't>,
    spot: &Spot<'_, 't>,
    function: &str,
    parameters: &[&Variable<'t>],
) -> Vec<(Cost, Vec<&'t str>)> {
    let mut lists: Vec<(Cost, Vec<&str>)> = vec![(0, Vec::new())];
    for (index, parameter) in parameters.iter().enumerate() {
        let role = format!("{function}#{index}");
        let is_never_given = context.roles.holders(&role).len() < 2;
        let mut longer = Vec::new();
        for variable in spot
            .visible
            .iter()
            .filter(|it| it.type_name == parameter.type_name)
        {
            let is_named_alike =
                parameter.name.contains(variable.name) || variable.name.contains(parameter.name);
            let fit = if is_named_alike {
                Fit::Seen
            } else {
                context.roles.fit(variable.name, &role)
            };
            let extra = (fit.cost().min(DOUBT) + spot.distance(variable.name)) / 2;
            for (cost, given) in &lists {
                if (fit < Fit::Unrelated || !variable.is_scalar() || is_never_given)
                    && !given.contains(&variable.name)
                {
                    longer.push((cost + extra, [&given[..], &[variable.name]].concat()));
                }
            }
        }
        longer.sort();
        longer.truncate(MOST_CALLS);
        lists = longer;
    }
    lists
}

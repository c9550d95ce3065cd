//! A shark that eats only the biggest fish in reach. The choice becomes a loop, each turn of which is
//! saved and restored, and a loop that plays the game becomes a function that calls itself.
//!
//! ```py
//!   def search(grid, x):
//!       meal, reach = grid[x], [(grid[nx], nx) for nx in range(x + 1, 4)]
//!       if not reach:
//!           return meal
//! -     _, nx = max(reach)
//! -     return meal + search(grid, nx)
//! +     best = 0
//! +     for _, nx in reach:
//! +         best = max(best, meal + search(grid, nx))
//! +     return best
//!   print(search(read(), 0))
//! ```

mod choice;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::*;
use crate::syntax::Splice;
use choice::Choice;

pub const ID: &str = "try-every-candidate";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    let recursive = code.recursive_calls();
    for choice in choice::all(context) {
        if recursive
            .iter()
            .any(|it| span(&choice.action).contains(&it.start_byte()))
        {
            // The function may copy what it is passed.
            for is_saved in [false, true] {
                let changes = in_recursion(context, &choice, is_saved);
                out.push(COMMON + steps(is_saved.into()), changes.unwrap_or_default());
            }
        } else {
            out.push(COMMON, in_game_loop(context, &choice).unwrap_or_default());
        }
    }
}

/// What is done with the chosen fish already makes a recursive call.
fn in_recursion<'t>(
    context: &Context<'_, 't>,
    choice: &Choice<'t>,
    is_saved: bool,
) -> Option<Vec<Change<'t>>> {
    let code = context.code;
    let (function, last) = (code.function_of(choice.action[0])?, *choice.action.last()?);
    let best = code.new_name("best", "");
    let mut state = choice.state(context, &choice.statements);
    // An answer that is added to along the way is the total of one path, and the best must be kept apart.
    let is_summed = |it: &Variable<'t>| {
        let is_increased = |name: &Node<'t>| {
            code.parent(*name)
                .is_some_and(|it| code.operator(it) == "+=")
        };
        context
            .variables
            .mentions(it, code.root)
            .iter()
            .any(is_increased)
    };
    let answer = context.totals.answer.filter(|&it| {
        context
            .variables
            .of(it)
            .is_some_and(|it| state.contains(&it) && is_summed(it))
    });
    state.retain(|it| !context.totals.bests.contains(it.name) || is_summed(it));
    state.retain(|it| is_saved || context.variables.is_global(it));
    let backup = context.backup(&state, 0);
    let result = last
        .named_child(0)
        .filter(|_| code.kind(last) == Kind::Return);
    let keeping = result.map(|it| {
        (
            last.byte_range(),
            context.keeping_larger(&best, &choice.text(code, it)),
        )
    });
    // A result that is stored would be that of the last candidate.
    let stored = code
        .expression_of(last)
        .and_then(|it| code.assigned(it).pop());
    let stored = stored.filter(|it| code.callee(it.1) == Some(function));
    let keeping = keeping.or(stored.map(|(target, call)| {
        (
            last.byte_range(),
            context.keeping_larger(code.text(target), &choice.text(code, call)),
        )
    }));
    let mut text = choice.rewritten(
        code,
        span(&choice.statements),
        &Vec::from_iter(keeping),
        |action| backup.around(action),
    );
    let mut changes = backup.support.clone();
    let mut assigned: Vec<&str> = backup.assigned.clone();
    if result.is_some() {
        let (start, end) = (
            code.declarations(INTEGER, &[(&best, "0")]),
            code.dialect.statement(&format!("return {best}")),
        );
        text = format!("{start}\n{text}\n{end}");
    } else if let Some(answer) = answer {
        let (at, mut top) = (
            code.heading_start(function),
            context.keeping_larger(&best, code.text(answer)),
        );
        if !code.dialect.has_types {
            top = format!("global {best}\n{top}");
        }
        changes.push(Change::Replace(at..at, global_best(code, &best)));
        changes.extend([
            Change::insert(code.first_gap(function)?, top),
            Change::replace(answer, &best),
        ]);
        assigned.push(code.text(answer));
    }
    changes.extend(context.sharing(last, &assigned));
    changes.push(code.restated(&choice.statements, text));
    Some(changes)
}

fn global_best(code: &Code<'_>, name: &str) -> String {
    format!(
        "{}{}\n\n",
        code.dialect.global,
        code.declarations(INTEGER, &[(name, "0")])
    )
}

/// A loop plays one path to its end. The choice is in that loop, or in a function that it calls last.
fn in_game_loop<'t>(context: &Context<'_, 't>, choice: &Choice<'t>) -> Option<Vec<Change<'t>>> {
    let (code, variables) = (context.code, context.variables);
    let anchor = choice.statements[0];
    let chooser = code
        .function_of(anchor)
        .filter(|_| code.loop_of(anchor).is_none());
    let call = chooser.and_then(|function| {
        context
            .all(Kind::Call)
            .find(|&it| code.callee(it) == Some(function))
    });
    let game = code
        .loop_of(call.unwrap_or(anchor))
        .filter(|&it| !code.is_frozen(it))?;
    let turn = code.statements(game.child_by_field_name("body")?);
    let (scoring, answer) = scoring(context, game)?;
    let (name, best) = (code.new_name("search", ""), code.new_name("best", ""));

    let is_outer = |it: &&Variable<'t>| {
        !game.byte_range().contains(&it.declared.start_byte()) && !it.is_constant
    };
    let used = [game, answer]
        .into_iter()
        .chain(scoring.iter().copied())
        .flat_map(|it| variables.needed_by(it));
    let mut locals = Vec::from_iter(used.filter(|it| {
        is_outer(it) && !variables.is_global(it) && it.declared.start_byte() < game.start_byte()
    }));
    locals.retain(|it| {
        code.dialect.has_types
            || context
                .effects
                .is_live(&[&turn[..], &[answer]].concat(), it)
    });
    locals.sort_by_key(|it| it.declared.start_byte());
    locals.dedup();
    if call.is_some() && !locals.is_empty() {
        return None;
    }
    let arguments = Vec::from_iter(locals.iter().map(|it| it.name)).join(", ");
    let parameters = Vec::from_iter(locals.iter().map(|it| context.parameter(it))).join(", ");
    let again = code.dialect.statement(&format!("{name}({arguments})"));
    let head = filled(code.dialect.procedure, &[&name, &parameters]);

    let mut state = choice.state(context, &Vec::from_iter(turn.iter().copied().chain(call)));
    state.retain(|it| is_outer(it) && (chooser.is_none() || variables.is_global(it)));
    let backup = context.backup(&state, 0);
    let searching = |action: &str| backup.around(&format!("{action}\n{again}"));
    let leave = code.dialect.statement("return");
    let exits = code
        .within(game, Kind::Break)
        .filter(|&it| code.loop_of(it) == Some(game));
    let mut splices = Vec::from_iter(exits.map(|it| (it.byte_range(), leave.clone())));
    // An `else` at the end that only left the loop has nothing more to do.
    let last = *turn.last()?;
    if let Some((done, otherwise)) = last
        .child_by_field_name("consequence")
        .zip(last.child_by_field_name("alternative"))
        && matches!(choice::body_of(code, otherwise)[..], [only] if code.kind(only) == Kind::Break)
    {
        splices.push((done.end_byte()..last.end_byte(), String::new()));
    }
    // A print on the way out of the loop comes after the search.
    let print = code
        .statement_of(answer)
        .filter(|it| game.byte_range().contains(&it.start_byte()));
    let mut start = again.clone();
    if let Some(print) = print {
        splices.push((
            print.start_byte()..code.gap_after(print).before?.start_byte(),
            String::new(),
        ));
        start = format!(
            "{again}\n{}",
            code.rewritten(print.byte_range(), &[(answer.byte_range(), best.clone())])
        );
    }
    let mut changes = backup.support.clone();
    changes.extend(print.is_none().then(|| Change::replace(answer, &best)));
    let mut keeping = context.keeping_larger(&best, code.text(answer));
    if !scoring.is_empty() {
        keeping = format!("{}\n{keeping}", code.lifted(span(&scoring)));
    }
    // The best is kept first of all, unless a turn begins by adding to the total.
    let adds = |it: &&Node<'t>| {
        variables
            .needed_by(answer)
            .iter()
            .any(|total| context.effects.changes(&[**it], total))
    };
    let added = turn
        .iter()
        .take_while(|it| it.end_byte() <= call.unwrap_or(anchor).start_byte())
        .filter(adds)
        .last();
    splices.extend(added.map(|it| {
        (
            it.byte_range(),
            format!("{}\n{keeping}", code.lifted(it.byte_range())),
        )
    }));
    let mut prelude = global_best(code, &best);
    let body = if let Some((chooser, call)) = chooser.zip(call) {
        // The function no longer says whether the game goes on, so what tested that goes.
        let tests = &turn[turn.partition_point(|it| it.end_byte() <= call.start_byte())..];
        let bare_call = code.dialect.statement(code.text(call));
        splices.push(match tests {
            [] => (last.end_byte()..last.end_byte(), format!("\n{bare_call}")),
            [_, rest @ ..] if !rest.iter().any(|&it| code.calls_any(it)) => {
                (span(tests), bare_call)
            }
            _ => return None,
        });
        changes.extend(without_result(code, chooser, choice, searching));
        changes.extend(context.sharing(anchor, &backup.assigned));
        if !variables.is_declared(code.name_text(chooser), 0) {
            let at = code.heading_start(chooser);
            changes.push(Change::Replace(at..at, format!("{head};\n\n")));
        }
        code.rewritten(code.heading_start(turn[0])..span(&turn).end, &splices)
    } else {
        choice.rewritten(
            code,
            code.heading_start(turn[0])..span(&turn).end,
            &splices,
            searching,
        )
    };

    let mut statements = Vec::new();
    if !code.dialect.has_types {
        let assigned = context.state(&turn).into_iter().filter(|it| {
            variables.is_global(it)
                && variables
                    .mentions(it, game)
                    .iter()
                    .any(|&name| !code.is_read(name))
        });
        let restored = backup
            .assigned
            .iter()
            .filter(|it| chooser.is_none() && !mentions(&arguments, it));
        let mut names = Vec::from_iter(
            assigned
                .map(|it| it.name)
                .chain(restored.copied())
                .chain([&best[..]]),
        );
        names.sort_unstable();
        names.dedup();
        statements.push(format!("global {}", names.join(", ")));
    }
    statements.extend(added.is_none().then_some(keeping));
    let condition = code
        .condition(game)
        .filter(|_| code.text(game).starts_with("while") && !code.is_endless(game));
    statements.extend(condition.map(|it| code.guarded(&code.opposite(it), &leave)));
    statements.push(body);
    prelude += &format!("{}\n\n", code.headed(&head, &statements.join("\n")));

    let replaced = game.start_byte()..scoring.last().unwrap_or(&game).end_byte();
    match code.function_of(game).map(|it| code.heading_start(it)) {
        Some(at) => changes.extend([
            Change::Replace(at..at, prelude),
            Change::Replace(replaced, start),
        ]),
        None => changes.push(Change::Replace(replaced, prelude + &start)),
    }
    Some(changes)
}

/// The statements after the game that work out its total, and the total as it is printed or returned.
fn scoring<'t>(context: &Context<'_, 't>, game: Node<'t>) -> Option<(Vec<Node<'t>>, Node<'t>)> {
    let (code, printed) = (context.code, context.totals.answer);
    let mut after = code.rest_from(game).split_off(1);
    let answer_in = |statement: &Node<'t>| match code.kind(*statement) {
        Kind::Return => statement
            .named_child(0)
            .filter(|&it| code.number(it).is_none()),
        _ => printed.filter(|it| statement.byte_range().contains(&it.start_byte())),
    };
    let found = after
        .iter()
        .enumerate()
        .find_map(|(index, it)| Some((index, answer_in(it)?)));
    let (index, answer) = found.or(printed.map(|it| (0, it)))?;
    after.truncate(index);
    Some((after, answer))
}

/// The changes to a function that made the choice, and gave back whether there was one.
fn without_result<'t>(
    code: &Code<'t>,
    function: Node<'t>,
    choice: &Choice<'t>,
    searching: impl Fn(&str) -> String,
) -> Vec<Change<'t>> {
    let rewritten: Range<usize> = span(&choice.statements);
    let (mut changes, mut splices) = (Vec::new(), Vec::<Splice>::new());
    changes.extend(
        function
            .child_by_field_name("type")
            .map(|it| Change::replace(it, "void")),
    );
    for jump in code.within(function, Kind::Return) {
        let bare = code.dialect.statement("return");
        match rewritten.contains(&jump.start_byte()) {
            true if choice.action.last() == Some(&jump) => {
                splices.push((jump.byte_range(), String::new()))
            }
            true => splices.push((jump.byte_range(), bare)),
            false
                if code.gap_after(jump).before.is_none()
                    && code.above(jump).nth(1) == Some(function) =>
            {
                changes.push(Change::Delete(jump))
            }
            false => changes.push(Change::replace(jump, bare)),
        }
    }
    changes.push(Change::Replace(
        rewritten.clone(),
        choice.rewritten(code, rewritten, &splices, searching),
    ));
    changes
}

//! The rules of repair. Each is a file that proposes edits of one kind, from what [`Context`] knows of
//! the program. The example in its documentation is run as a test.

mod context;
mod proposals;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod weights;

mod add_assignment;
mod add_call;
mod add_clause;
mod add_early_exit;
mod add_guard;
mod add_jump;
mod add_pair;
mod add_print;
mod add_swap;
mod add_to_total;
mod assign_or_compare;
mod bind_name;
mod change_branch;
mod change_cell;
mod change_jump;
mod change_name;
mod change_number;
mod change_operator;
mod change_reference;
mod change_value;
mod copy_value;
mod declare_global;
mod delete_prints;
mod delete_statement;
mod drop_operand;
mod exchange;
mod guard_swap;
mod keep_best;
mod make_local;
mod measure_array;
mod mend_directions;
mod move_statement;
mod negate_test;
mod off_by_one;
mod pass_value;
mod read_earlier;
mod regroup;
mod remember_start;
mod repeat_change;
mod repeat_statement;
mod restore_in_place;
mod reverse_loop;
mod save_and_restore;
mod separate_rows;
mod step_and_continue;
mod try_every_candidate;
mod undo;
mod use_counter;
mod wrap_heading;

// The rules take these from here.
use tree_sitter::Node;

use crate::syntax::gaps::JUMPS;
use crate::syntax::variables::{BOOLEAN, INTEGER, are_among};
use crate::syntax::{
    Change, Code, Cost, Duplicate, Edit, Kind, Variable, Variables, filled, mentions, span, words,
};
use context::{Context, Fit, MOST_VARIABLES, Slot, Spot, renamed, shape, step_lists, supporting};
pub use keep_best::ID as KEEP_BEST;
use proposals::Proposals;
pub use weights::CERTAIN;
use weights::*;

/// The most statements that one edit moves, guards or repeats as a run.
const LONGEST_RUN: usize = 6;

type Rule = for<'t> fn(&Context<'_, 't>, &mut Proposals<'_, 't>);

macro_rules! by_id {
    ($($rule:ident)*) => { &[$(($rule::ID, $rule::propose)),*] };
}

/// Of two edits that cost the same, that of the earlier rule comes first. So those that mend what is
/// there come before those that add to it, which may only make up for a slip.
const RULES: &[(&str, Rule)] = by_id! {
    assign_or_compare bind_name measure_array mend_directions change_operator drop_operand regroup change_number off_by_one
    wrap_heading use_counter change_name change_cell exchange
    repeat_change change_value negate_test change_branch change_jump step_and_continue
    copy_value separate_rows change_reference restore_in_place declare_global make_local pass_value
    try_every_candidate remember_start delete_statement delete_prints move_statement
    add_clause add_early_exit add_guard guard_swap add_jump
    undo reverse_loop keep_best add_to_total read_earlier repeat_statement add_assignment add_pair add_swap add_call add_print
    save_and_restore
};

/// The `most` likeliest edits, in order.
pub fn propose<'t>(code: &Code<'t>, most: usize) -> Vec<Edit<'t>> {
    let variables = Variables::new(code);
    Context::new(&variables, None).map_or(Vec::new(), |it| by_every_rule(&it).ranked(most))
}

/// The `most` likeliest edits that add or change writes to the variable `target`, under any of its
/// names. They reach further down than those of [`propose`].
pub fn assignments<'t>(code: &Code<'t>, target: &str, most: usize) -> Vec<Edit<'t>> {
    let variables = Variables::new(code);
    let Some(context) = Context::new(&variables, Some(target)) else {
        return Vec::new();
    };
    let writes = |line: &str| {
        let written = line.split_once('=').map_or(line, |(targets, _)| targets);
        let is_test = matches!(
            words(line.trim_start()).next(),
            Some("if" | "elif" | "while" | "for" | "return")
        );
        !is_test && context.focus.iter().any(|name| mentions(written, name))
    };
    let touches = |change: &Change<'t>| match change {
        Change::Insert { text, .. } => text.lines().any(writes),
        Change::Delete(statement) => writes(code.text(*statement)),
        Change::Replace(range, text) if text.contains('\n') => {
            text.lines()
                .any(|it| writes(it) && !code.source[range.clone()].contains(it.trim()))
                || writes(code.line_text(range.start))
        }
        Change::Replace(range, _) => writes(code.line_text(range.start)),
    };
    let mut proposals = by_every_rule(&context);
    proposals
        .edits
        .retain(|edit| edit.changes.iter().any(touches));
    proposals.ranked(most)
}

/// The one edit that takes out all output but the answer.
pub fn deleting_prints<'t>(code: &Code<'t>) -> Option<Edit<'t>> {
    let (variables, mut proposals) = (Variables::new(code), Proposals::new(code));
    delete_prints::propose(&Context::new(&variables, None)?, &mut proposals);
    proposals.ranked(1).pop()
}

fn by_every_rule<'c, 't>(context: &Context<'c, 't>) -> Proposals<'c, 't> {
    let mut proposals = Proposals::new(context.code);
    for (id, rule) in RULES {
        proposals.rule = id;
        rule(context, &mut proposals);
    }
    // An assignment of something to itself cannot be meant, whichever rule mends it.
    let code = context.code;
    let idle = context.bindings.iter().filter(|&&(target, value)| {
        code.kind(target) != Kind::Name && code.text(target) == code.text(value)
    });
    for idle in idle.map(|&(target, value)| span(&[target, value])) {
        let is_within = |edit: &&mut Edit<'t>| matches!(&edit.changes[..], [Change::Replace(it, _)] if idle.contains(&it.start));
        proposals
            .edits
            .iter_mut()
            .filter(is_within)
            .for_each(|edit| edit.cost -= 2 * EVIDENCE);
    }
    proposals
}

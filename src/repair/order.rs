//! The edits of a version that could mend it, likeliest first, each with the rule to try it on.

use std::collections::HashSet;

use tree_sitter::Node;

use super::rules::KEEP_BEST;
use super::version::{Target, Version};
use crate::blame::Broken;
use crate::check::{Fact, Situation};
use crate::instrument::Sites;
use crate::language::Message;
use crate::steps::READERS;
use crate::syntax::{Change, Code, Cost, Edit, Kind, Variable, Variables, regex, words};

/// Taken off the cost of an edit on a line that a tool or a wrong value points at, of one in the code
/// that ran as a rule was broken, and of one on a line of that rule.
const AT_FAULT: Cost = 14;
const NEAR_FAULT: Cost = 10;
const OF_A_RULE: Cost = 6;
/// The same, for an edit of a kind that often mends such a rule.
const OF_A_KIND: Cost = 8;
/// Added for one to code of another stage than the rule's.
const ELSEWHERE: Cost = 8;
/// Added for each rule before its own, whose fault may be all that breaks it.
const LATER_RULE: Cost = 3;

pub struct Candidate<'c, 't> {
    pub edit: &'c Edit<'t>,
    /// An index of the version's targets, if it has any.
    pub target: usize,
    /// It is of a kind that often mends that one's rule.
    pub is_usual: bool,
}

/// `messages` are what tools say of this version's lines.
pub fn in_order<'c, 't>(
    edits: &'c [Edit<'t>],
    code: &Code<'t>,
    sites: &Sites,
    version: &Version,
    messages: &[Message],
) -> Vec<Candidate<'c, 't>> {
    let diagnosis = &version.diagnosis;
    let written = (diagnosis.broken.iter()).filter_map(|it| it.example.value.as_ref()?.line);
    let at_fault = Vec::from_iter(messages.iter().map(|it| it.line).chain(written));
    // Where the board was misread, no run shows which code reads it.
    let reads =
        |it: &Node<'t>| words(code.text(*it)).any(|word| READERS.split(' ').any(|it| it == word));
    let readers = code
        .nodes
        .iter()
        .copied()
        .filter(|&it| code.is(it, &[Kind::Loop, Kind::Simple]));
    let reading = Vec::from_iter(readers.filter(reads).map(|it| code.line(it)));
    let undefined = regex(r"name '([^']+)' is not defined|No module named|cannot import");
    let lacking =
        (messages.iter()).find_map(|it| Some((it.line, undefined.captures(&it.text)?.get(1))));
    let visited = diagnosis.visited();
    // A statement that is added to one branch is no fix, if the other has never run and may need it too.
    let rests_on_unchecked = |change: &Change<'t>| {
        let Change::Insert { gap, .. } = change else {
            return false;
        };
        let choice = code
            .nearest(gap.body, &[Kind::If])
            .filter(|_| diagnosis.is_unfinished());
        let is_other = |at| {
            choice.is_some_and(|it| it.byte_range().contains(&at))
                && !gap.body.byte_range().contains(&at)
        };
        let mut statements = sites.all.iter().enumerate();
        statements.any(|(index, site)| {
            site.is_simple && is_other(site.statement.start) && !visited.contains(&index)
        })
    };
    // Where nothing crashes, a larger array only gives a stray index somewhere to land.
    let variables = Variables::new(code);
    let may_resize = !messages.is_empty() || diagnosis.is_unfinished();
    let may_help = |edit: &&Edit<'t>| {
        let is_about = |(line, name): (u32, Option<regex_lite::Match<'_>>)| {
            let mut texts = edit.changes.iter().flat_map(|change| code.splices(change));
            name.is_some_and(|name| {
                edit.lines.contains(&line) || texts.any(|(_, text)| text.contains(name.as_str()))
            })
        };
        lacking.is_none_or(is_about)
            && !edit.changes.iter().any(rests_on_unchecked)
            && (may_resize || !edit.changes.iter().all(|it| resizes(&variables, it)))
    };
    // None where none of its code runs before the rule is broken.
    let evidence = |edit: &Edit<'t>, target: Option<&Target>| {
        let around = target.and_then(|it| it.around.as_ref());
        // What is declared outside any function may bear on any line.
        let is_in = |ring: usize, or: &dyn Fn(usize) -> bool| {
            let mut places = edit.changes.iter().map(|it| sites.before(it).zip(around));
            places.any(|it| it.is_none_or(|(site, all)| all[ring].contains(&site) || or(site)))
        };
        let is_on = |lines: &[u32]| edit.lines.iter().any(|line| lines.contains(line));
        let rule = target.and_then(|it| it.rule.as_ref());
        let lines = rule.map_or(&[][..], |it| &it.lines);
        let is_of_a_kind = rule.is_some() && is_usual(edit, rule);
        let is_elsewhere =
            rule.is_some_and(|it| (it.stages & version.stages_of(edit, sites)).is_empty());
        // Such a rule is as sure of its lines as a tool is. A mark that was left shows far from its cause.
        let is_sure =
            lines.len() <= 2 || rule.is_some_and(|it| it.situation == Some(Situation::AheadMarked));
        let is_at_fault = is_on(&at_fault)
            || edit.rule == KEEP_BEST
                && rule.is_some_and(|it| it.fact == Fact::BestKept && it.situation.is_some())
            || rule.is_some_and(|it| it.fact == Fact::InputHeld) && is_on(&reading)
            || is_sure && is_on(lines);
        let is_near = is_in(1, &|site| diagnosis.layout.setting_up.contains(&site));
        is_in(0, &|_| false).then(|| {
            Cost::from(is_at_fault) * AT_FAULT
                + Cost::from(is_near) * NEAR_FAULT
                + Cost::from(is_on(lines)) * OF_A_RULE
                + Cost::from(is_of_a_kind) * OF_A_KIND
                - Cost::from(is_elsewhere && !is_at_fault) * ELSEWHERE
        })
    };
    let aimed = edits.iter().filter(may_help).filter_map(|edit| {
        let costs = (0..version.targets.len().max(1)).filter_map(|target| {
            let evidence = evidence(edit, version.targets.get(target))?;
            Some((edit.cost + LATER_RULE * target as Cost - evidence, target))
        });
        let (cost, target) = costs.min()?;
        let rule = version.targets.get(target).and_then(|it| it.rule.as_ref());
        Some((
            cost,
            Candidate {
                edit,
                target,
                is_usual: is_usual(edit, rule),
            },
        ))
    });
    let mut aimed = Vec::from_iter(aimed);
    aimed.sort_by_key(|it| it.0);
    let mut seen = HashSet::new();
    aimed.retain(|it| seen.insert(code.edit_splices(it.1.edit)));
    aimed.into_iter().map(|it| it.1).collect()
}

/// Whether it changes a length in the statement that makes an array.
fn resizes<'t>(variables: &Variables<'_, 't>, change: &Change<'t>) -> bool {
    let (code, Change::Replace(range, _)) = (variables.code, change) else {
        return false;
    };
    let Some(node) = code.root.descendant_for_byte_range(range.start, range.end) else {
        return false;
    };
    let is_length = code.number(node).is_some_and(|it| it >= 4)
        && code.parent(node).is_some_and(|it| match code.kind(it) {
            Kind::Arguments => code.parts(it)[0] == node,
            Kind::Binary => code.operator(it) == "*",
            kind => kind != Kind::Table,
        });
    let is_made_here = |it: &Variable<'t>| {
        !it.is_scalar() && code.statement_of(it.declared) == code.statement_of(node)
    };
    is_length && variables.all.iter().any(is_made_here)
}

/// Whether such edits often mend a broken rule, beside the slips that any line can have.
fn is_usual(edit: &Edit<'_>, rule: Option<&Broken>) -> bool {
    use Fact::*;
    let fact = match rule {
        None => Ends,
        Some(rule) if rule.situation == Some(Situation::AheadMarked) => CellLeft,
        Some(rule) if rule.is_after_branch() => Restored,
        Some(rule) => rule.fact,
    };
    let ids = match fact {
        InputHeld => "off-by-one add-assignment separate-rows",
        TakesTurn | Target | FinishesTurn => {
            "mend-directions wrap-heading use-counter add-clause pass-value add-guard"
        }
        InOrder | MovesOnce => "add-jump change-jump",
        EatenRests | PreyGone => "add-assignment add-early-exit guard-swap",
        HeadingKept | CellEntered | CellLeft | OtherHeading | NothingElse => {
            "add-assignment add-swap change-reference"
        }
        OwnPlace | OtherPlace => "add-assignment add-pair add-swap guard-swap change-reference",
        Eats | InReach | OthersStay => "pass-value add-clause use-counter remember-start exchange",
        Tried => {
            "change-jump step-and-continue drop-operand use-counter try-every-candidate add-call"
        }
        BestKept | Printed => "keep-best add-to-total read-earlier declare-global add-print",
        Restored | SharkRestored => {
            "restore-in-place undo copy-value separate-rows change-reference make-local reverse-loop save-and-restore"
        }
        Ends => "try-every-candidate make-local pass-value change-reference",
    };
    ids.split(' ').any(|id| id == edit.rule)
}

//! The edits of a version that could mend it, likeliest first.

use std::collections::BTreeSet;

use super::baseline::Baseline;
use crate::instrument::Sites;
use crate::language::Message;
use crate::syntax::{Change, Code, Cost, Edit, Kind, regex};

/// Taken off the cost of an edit on a line that a tool or a wrong value points at, of one in the code
/// that ran as the difference came about, and of one on a line of a broken rule.
const AT_FAULT: Cost = 14;
const NEAR_FAULT: Cost = 10;
const OF_A_RULE: Cost = 6;

/// `messages` are what tools say of this version's lines.
pub fn in_order<'c, 't>(
    edits: impl Iterator<Item = &'c Edit<'t>>,
    code: &Code<'t>,
    sites: &Sites,
    baseline: &Baseline,
    messages: &[Message],
) -> Vec<&'c Edit<'t>> {
    let (diagnosis, around) = (&baseline.diagnosis, baseline.around.as_ref());
    let written = baseline.difference().and_then(|it| it.value.as_ref()?.line);
    // A rule with so few lines is as sure of them as a tool is.
    let few = diagnosis
        .broken
        .iter()
        .filter(|it| it.lines.len() <= 2)
        .flat_map(|it| it.lines.iter().copied());
    let at_fault = BTreeSet::from_iter(messages.iter().map(|it| it.line).chain(written).chain(few));
    let of_rules = BTreeSet::from_iter(diagnosis.broken.iter().flat_map(|it| &it.lines));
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
        let mut statements = sites
            .all
            .iter()
            .enumerate()
            .filter(|(_, site)| site.is_simple);
        statements.any(|(index, site)| is_other(site.statement.start) && !visited.contains(&index))
    };
    let may_help = |edit: &&Edit<'t>| {
        let is_run = |site: Option<usize>| {
            site.zip(around)
                .is_none_or(|(site, [run, _])| run.contains(&site))
        };
        let is_about = |(line, name): (u32, Option<regex_lite::Match<'_>>)| {
            let mut texts = edit.changes.iter().flat_map(|change| code.splices(change));
            name.is_some_and(|name| {
                edit.lines.contains(&line) || texts.any(|(_, text)| text.contains(name.as_str()))
            })
        };
        edit.changes
            .iter()
            .any(|change| is_run(sites.before(change)))
            && lacking.is_none_or(is_about)
            && !edit.changes.iter().any(rests_on_unchecked)
    };
    let mut edits = Vec::from_iter(edits.filter(may_help));
    edits.sort_by_cached_key(|edit| {
        // What is declared outside any function may bear on any line.
        let is_near = edit.changes.iter().any(|change| {
            let mut site = sites.before(change).zip(around).into_iter();
            site.all(|(site, [_, near])| {
                near.contains(&site) || diagnosis.layout.setting_up.contains(&site)
            })
        });
        let is_at_fault = edit.lines.iter().any(|line| at_fault.contains(line));
        let is_of_a_rule = edit.lines.iter().any(|line| of_rules.contains(line));
        edit.cost
            - Cost::from(is_at_fault) * AT_FAULT
            - Cost::from(is_near) * NEAR_FAULT
            - Cost::from(is_of_a_rule) * OF_A_RULE
    });
    edits
}

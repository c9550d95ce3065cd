//! Making an edit to a macro that was written out one that the learner could make: to its argument
//! wherever that stands in the body, or to its body and so to every use.

use std::ops::Range;

use super::uses::{self, Use};
use super::{MARK, Macro, marked, tokens, written};
use crate::syntax::{Change, Code, Edit, Splice, spliced};

/// An edit that would leave a macro written out is dropped.
pub fn link<'t>(code: &Code<'t>, edits: &mut Vec<Edit<'t>>) {
    if !code.source.contains(MARK) {
        return;
    }
    let tokens = tokens(code.source);
    let macros = Macro::all(&tokens);
    let mut uses = uses::all(code.source, &tokens, &macros);
    uses.sort_by_key(|it| it.range().len());
    for edit in std::mem::take(edits) {
        let is_whole_part = |change: &Change<'t>| matches!(change, Change::Replace(range, _) if uses.iter().any(|it| it.parts.contains(range)));
        edits.extend(relinked(code, &uses, &edit, Reading::Argument));
        if edit.changes.iter().any(is_whole_part) {
            edits.extend(relinked(code, &uses, &edit, Reading::Body));
        }
    }
}

/// What a change to the whole of an argument is taken for.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Argument,
    /// The body has the wrong parameter there.
    Body,
}

fn relinked<'t>(
    code: &Code<'t>,
    uses: &[Use<'_, '_>],
    edit: &Edit<'t>,
    reading: Reading,
) -> Option<Edit<'t>> {
    let (mut changes, mut all) = (Vec::new(), Vec::<Splice>::new());
    for change in &edit.changes {
        let (range, new) = as_splice(code, change);
        let is_around = |it: &&Use<'_, '_>| {
            !it.is_definition && it.range().start <= range.start && range.end <= it.range().end
        };
        match uses.iter().find(is_around) {
            Some(found) if found.range() != range => {
                all.extend(linked(code.source, uses, found, (range, new), reading)?)
            }
            // Something else may take the place of a whole use, but not most of that use's own code.
            Some(_) if !new.contains(MARK) && 2 * new.len() > range.len() => return None,
            _ => changes.push(change.clone()),
        }
    }
    all.sort_by_key(|(range, _)| (range.start, range.end));
    all.dedup();
    let are_apart = all.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start);
    changes.extend(
        all.into_iter()
            .map(|(range, text)| Change::Replace(range, text)),
    );
    are_apart.then(|| Edit {
        changes,
        lines: Vec::new(),
        ..*edit
    })
}

/// A statement that is added is taken for a change to the one beside it.
fn as_splice<'t>(code: &Code<'t>, change: &Change<'t>) -> Splice {
    match change {
        Change::Replace(range, text) => (range.clone(), text.clone()),
        Change::Delete(statement) => (statement.byte_range(), String::new()),
        Change::Insert { gap, text, .. } => {
            let (range, beside) = (gap.beside().byte_range(), code.text(gap.beside()));
            match gap.after {
                Some(_) => (range, format!("{beside} {text}")),
                None => (range, format!("{text} {beside}")),
            }
        }
    }
}

/// The changes that keep every use of a macro in step with this change to one of them.
fn linked(
    source: &str,
    uses: &[Use<'_, '_>],
    found: &Use<'_, '_>,
    (range, new): Splice,
    reading: Reading,
) -> Option<Vec<Splice>> {
    let (of, parts) = (found.of, &found.parts);
    let first = parts.iter().position(|it| range.start < it.end)?;
    let last = parts
        .iter()
        .rposition(|it| it.start < range.end)
        .unwrap_or(0)
        .max(first);
    let run = |it: &Use<'_, '_>| it.parts[first].start..it.parts[last].end;
    let whole = run(found).start.min(range.start)..run(found).end.max(range.end);
    let new = spliced(source, whole, vec![(range, new.replace('\n', " "))]);
    // Whatever takes the place of a mark keeps it.
    let put = |range: Range<usize>, text: String| match source[range.clone()].contains(MARK)
        && !text.contains(MARK)
    {
        true => (range, marked(text)),
        false => (range, text),
    };
    let name = of.body[first].text;
    if reading == Reading::Argument && first == last && of.parameters.contains(&name) {
        let places = of.body.iter().zip(parts).filter(|(it, _)| it.text == name);
        return Some(
            places
                .map(|(_, range)| put(range.clone(), new.clone()))
                .collect(),
        );
    }
    let body = with_parameters(&new, found, source, first..last + 1);
    let body = tokens(&body);
    // A macro that stops using a parameter could not be found again.
    let rest = || {
        of.body[..first]
            .iter()
            .chain(&body)
            .chain(&of.body[last + 1..])
    };
    of.parameters
        .iter()
        .all(|name| rest().any(|it| it.text == *name))
        .then_some(())?;
    let others = uses.iter().filter(|it| it.of.name == of.name);
    Some(
        others
            .map(|it| {
                put(
                    run(it),
                    written(&body, &of.parameters, &it.arguments(source)),
                )
            })
            .collect(),
    )
}

/// `code` with each argument of a use made its parameter. A number is taken for an argument only if that
/// stood among the `changed` tokens of the body.
fn with_parameters(code: &str, found: &Use<'_, '_>, source: &str, changed: Range<usize>) -> String {
    let (own, mut splices) = (tokens(code), Vec::new());
    for (name, argument) in found.of.parameters.iter().zip(found.arguments(source)) {
        let argument = tokens(&argument);
        let is_number = argument[0].text.starts_with(|c: char| c.is_ascii_digit());
        if is_number
            && !found.of.body[changed.clone()]
                .iter()
                .any(|it| it.text == *name)
        {
            continue;
        }
        let runs = own.windows(argument.len());
        let runs = runs.filter(|run| {
            run.iter()
                .map(|it| it.text)
                .eq(argument.iter().map(|it| it.text))
        });
        let runs = runs
            .map(super::extent)
            .filter(|run| !code[..run.start].ends_with('.'));
        splices.extend(runs.map(|run| (run, (*name).to_owned())));
    }
    spliced(code, 0..code.len(), splices)
}

//! Putting a reply's functions and classes in the place of the learner's of the same names.

use std::ops::Range;

use super::lines::{Lines, is_diff, is_ellipsis};
use crate::language::Source;
use crate::steps::Outline;
use crate::syntax::regex;

struct Definition<'t> {
    name: &'t str,
    part: usize,
    lines: Range<usize>,
}

/// Those right inside a class, or outside all.
fn inside<'t>(outline: &Outline<'t>, class: Option<usize>) -> Vec<Definition<'t>> {
    let line = |at: usize| outline.text[..at].matches('\n').count();
    let definition = |part: usize| {
        let (start, end) = (
            &outline.parts[part],
            &outline.parts[outline.parts[part].partner],
        );
        Some(Definition {
            name: outline.defined(part)?,
            part,
            lines: line(start.range.start)..line(end.range.end) + 1,
        })
    };
    outline.children(class).filter_map(definition).collect()
}

/// With those inside them, the outer first.
fn all<'t>(outline: &Outline<'t>) -> Vec<Definition<'t>> {
    let (mut all, mut index) = (inside(outline, None), 0);
    while let Some(part) = all.get(index).map(|it| it.part) {
        all.extend(inside(outline, Some(part)));
        index += 1;
    }
    all
}

/// Whether it has a whole function or class, and is not just a few lines.
pub fn has_any(own: &Source, block: &str) -> bool {
    let block = own.with_text(block.into());
    !is_diff(&block.text)
        && Outline::new(&block, false)
            .is_some_and(|it| !it.is_garbled && !inside(&it, None).is_empty())
}

/// Whether it is a program by itself: it reads, it prints, and it calls none of the learner's functions that it lacks.
pub fn is_whole(own: &Source, block: &str) -> bool {
    let reads = regex(
        r"(?i)input|stdin|scanf|\bcin\b|system\.in|readline|readln|getchar|open\(0|readFileSync",
    );
    let starts = |text: &str| {
        regex(r"(?m)^\s*(#\s*include|(public )?class )").is_match(text)
            && regex(r"main\s*\(").is_match(text)
    };
    let block = own.with_text(block.into());
    let [own_outline, outline] = [own, &block].map(|it| Outline::new(it, false));
    let lacks = |(own, outline): (Outline<'_>, Outline<'_>)| {
        let functions = all(&own);
        outline
            .undeclared()
            .any(|name| functions.iter().any(|it| it.name == name))
    };
    let has_braces = own.language.dialect.is_none_or(|it| it.has_braces);
    reads.is_match(&block.text)
        && regex(r"(?i)print|cout|write|console\.log|puts").is_match(&block.text)
        && (!has_braces || starts(&block.text) || !starts(&own.text))
        && !block
            .text
            .lines()
            .any(|it| is_ellipsis(it) && !own.text.contains(it.trim()))
        && !own_outline.zip(outline).is_some_and(lacks)
}

pub fn put(own: &Source, mut lines: Lines, block: &str) -> Lines {
    let block = own.with_text(block.into());
    if let Some(outline) = Outline::new(&block, false) {
        let given = Vec::from_iter(block.text.lines());
        put_all(own, &mut lines, &outline, None, &given, 0..given.len());
    }
    lines
}

/// The lines `within` of a block, which are the inside of this class or all of it.
fn put_all(
    own: &Source,
    lines: &mut Lines,
    outline: &Outline<'_>,
    class: Option<usize>,
    given: &[&str],
    within: Range<usize>,
) {
    let place_of = |lines: &Lines, name: &str| {
        let source = own.with_text(lines.text());
        let found = all(&Outline::new(&source, false)?)
            .into_iter()
            .find(|it| it.name == name);
        found.map(|it| it.lines)
    };
    let indent = |line: &str| (line.len() - line.trim_start().len()) as isize;
    let shift = |lines: &Lines, at: usize, first: &str| {
        lines.all.get(at).map_or(0, |it| indent(it)) - indent(first)
    };
    let definitions = inside(outline, class);
    let mut done = within.start;
    for (index, definition) in definitions.iter().enumerate() {
        // What is new goes before the next of the block's definitions that the learner has, or else before its first use.
        let known = definitions[index..]
            .iter()
            .find_map(|it| place_of(lines, it.name));
        let at = known.map_or_else(|| first_use(own, lines, definition.name), |it| it.start);
        let loose = &given[done.min(definition.lines.start)..definition.lines.start];
        let at = at + put_loose(lines, loose, at);
        let text = &given[definition.lines.clone()];
        let members = inside(outline, Some(definition.part));
        let is_class = !members.is_empty() && !text[0].contains("def ");
        // A comment at the end of a Python function is no part of it.
        let next = given.get(definition.lines.end);
        let is_part = (text.iter())
            .chain(next.filter(|it| indent(it) > indent(text[0])))
            .any(|it| is_ellipsis(it) && !own.text.contains(it.trim()));
        match place_of(lines, definition.name) {
            Some(_)
                if is_class
                    && (is_part
                        || members.iter().any(|it| it.name == "main")
                        || text[0].contains("Main")) =>
            {
                let inner = definition.lines.start + 1
                    ..definition.lines.end - usize::from(outline.has_braces);
                put_all(own, lines, outline, Some(definition.part), given, inner);
            }
            Some(old) if is_part => lines.put_runs(text, old.start),
            Some(old) => lines.replace(old.clone(), text, shift(lines, old.start, text[0])),
            None => lines.replace(at..at, text, shift(lines, at, text[0])),
        }
        done = definition.lines.end;
    }
    lines.put_runs(&given[done.min(within.end)..within.end], 0);
}

/// Lines above a definition, such as imports and constants. Gives how many were added at line `at` or above.
fn put_loose(lines: &mut Lines, loose: &[&str], at: usize) -> usize {
    let before = lines.all.len();
    let is_import = regex(r"^(import|from|#\s*include|use) ");
    for run in loose.split(|it| is_ellipsis(it) || it.trim().is_empty()) {
        let (imports, rest): (Vec<&str>, Vec<&str>) =
            run.iter().partition(|it| is_import.is_match(it));
        let end = at + lines.all.len().saturating_sub(before);
        match lines
            .find(&rest, 0)
            .filter(|it| lines.declare_alike(it.lines.start, &rest))
        {
            Some(found) => lines.replace(found.lines, &rest, found.shift),
            None => lines.replace(end..end, &rest, 0),
        }
        let top = lines
            .all
            .iter()
            .position(|it| is_import.is_match(it))
            .unwrap_or(0);
        lines.replace(top..top, &imports, 0);
    }
    lines.all.len().saturating_sub(before)
}

/// The first line of the learner's innermost function that has this name in it, or of the first function of all.
fn first_use(own: &Source, lines: &Lines, name: &str) -> usize {
    let source = own.with_text(lines.text());
    let definitions = Outline::new(&source, false).map_or(Vec::new(), |it| all(&it));
    let used = lines.all.iter().position(|it| it.contains(name));
    let around = definitions
        .iter()
        .rfind(|it| used.is_some_and(|line| it.lines.contains(&line)));
    let first = definitions
        .iter()
        .filter(|it| !lines.all[it.lines.start].contains("class "))
        .map(|it| it.lines.start)
        .min();
    around
        .map(|it| it.lines.start)
        .or(first)
        .or(used)
        .unwrap_or(0)
}

//! Writing new code in the manner of the program: its indentation, its braces and its names.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::{Change, Code, Idiom, Kind, regex, shifted, words};

/// A head and its one statement share a line up to this length.
const LONGEST_LINE: usize = 80;

#[derive(Default)]
pub(super) struct Style<'t> {
    /// One level of indentation.
    step: &'t str,
    /// An opening brace has a line to itself.
    has_lone_braces: bool,
    is_camel_case: bool,
    /// Those that are taken.
    names: HashSet<&'t str>,
}

impl<'t> Style<'t> {
    pub(super) fn of(code: &Code<'t>) -> Self {
        // The first block with its statements on lines of their own stands for all.
        let blocks = code.all(Kind::Block).filter(|&block| block != code.root);
        let mut blocks = blocks.filter_map(|block| Some((block, block.named_child(0)?)));
        let model = blocks.find(|&(_, first)| code.starts_line(first));
        let step = model.and_then(|(block, first)| {
            let outer = code.indent_at(code.parent(block)?.start_byte());
            code.indent_at(first.start_byte()).strip_prefix(outer)
        });
        let named = code
            .nodes
            .iter()
            .filter(|&&it| it.child_count() == 0 || code.kind(it) == Kind::Import);
        let names: HashSet<&str> = named.flat_map(|&it| words(code.text(it))).collect();
        let count = |mark: fn(char) -> bool| {
            names
                .iter()
                .filter(|it| it.starts_with(char::is_lowercase) && it.contains(mark))
                .count()
        };
        Self {
            step: step.filter(|step| !step.is_empty()).unwrap_or("    "),
            has_lone_braces: model.is_some_and(|(block, _)| code.starts_line(block)),
            is_camel_case: count(char::is_uppercase) > count(|it| it == '_'),
            names,
        }
    }
}

impl<'t> Code<'t> {
    /// The first of them that suits this program.
    pub fn idiom(&self, idioms: &[Idiom]) -> &'static str {
        let suits = |(needs, _): &&Idiom| needs.is_empty() || regex(needs).is_match(self.source);
        idioms.iter().find(suits).map_or("", |&(_, text)| text)
    }

    /// The head of a loop or a function, and statements as its body.
    pub fn headed(&self, head: &str, statements: &str) -> String {
        let is_short = !statements.contains('\n')
            && !statements.starts_with("for ")
            && head.len() + statements.len() < LONGEST_LINE;
        if !self.dialect.has_braces {
            format!("{head}:{}", self.nested(statements))
        } else if is_short {
            format!("{head} {statements}")
        } else {
            let space = if self.style.has_lone_braces {
                '\n'
            } else {
                ' '
            };
            format!("{head}{space}{{{}\n}}", self.nested(statements))
        }
    }

    /// `if` around some statements.
    pub fn guarded(&self, condition: &str, statements: &str) -> String {
        match self.dialect.has_braces {
            true => self.headed(&format!("if ({condition})"), statements),
            false => self.headed(&format!("if {condition}"), statements),
        }
    }

    /// On a new line, and one level deeper.
    fn nested(&self, statements: &str) -> String {
        shifted(&format!("\n{statements}"), self.style.step)
    }

    /// Other statements in place of a run of them, in a block of their own where they need one.
    pub fn restated(&self, run: &[Node<'t>], statements: String) -> Change<'t> {
        let text = match self.dialect.has_braces {
            _ if !statements.contains('\n') => statements,
            true if !self.is_under(run[0], &[Kind::Block]) => {
                format!("{{{}\n}}", self.nested(&statements))
            }
            false if !self.starts_line(run[0]) => self.nested(&statements),
            _ => statements,
        };
        Change::Replace(span(run), text)
    }

    /// Statements that make variables of one type, each with its value.
    pub fn declarations(&self, type_name: &str, values: &[(&str, &str)]) -> String {
        if !self.dialect.has_types {
            return self.assignments(values);
        }
        let each = values
            .iter()
            .map(|(name, value)| format!("{name} = {value}"));
        format!("{type_name} {};", Vec::from_iter(each).join(", "))
    }

    /// Statements that give each target its value.
    pub fn assignments(&self, values: &[(&str, &str)]) -> String {
        if self.dialect.has_tuples {
            let (targets, values): (Vec<&str>, Vec<&str>) = values.iter().copied().unzip();
            return format!("{} = {}", targets.join(", "), values.join(", "));
        }
        let each = values
            .iter()
            .map(|(target, value)| self.dialect.statement(&format!("{target} = {value}")));
        Vec::from_iter(each).join("\n")
    }

    /// A name that the program does not use, made of `first` and `second` as its own names are.
    pub fn new_name(&self, first: &str, second: &str) -> String {
        let name = match second.chars().next() {
            None => first.to_owned(),
            Some(initial) if self.style.is_camel_case => {
                format!(
                    "{first}{}{}",
                    initial.to_uppercase(),
                    &second[initial.len_utf8()..]
                )
            }
            Some(_) => format!("{first}_{second}"),
        };
        let numbered = (2..).map(|number| format!("{name}{number}"));
        let mut names = std::iter::once(name.clone()).chain(numbered);
        names
            .find(|it| !self.style.names.contains(it.as_str()))
            .unwrap_or_default()
    }

    /// Names for the counters of new loops.
    pub fn new_counters(&self) -> impl Iterator<Item = &'static str> {
        let names = "i j k r c m n p q u v w ii jj kk".split(' ');
        names.filter(|name| !self.style.names.contains(name))
    }
}

/// `template` with the first value for `$1`, the second for `$2`, and so on.
pub fn filled(template: &str, values: &[&str]) -> String {
    let mut pieces = template.split('$');
    let mut text = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let (number, rest) = piece.split_at(1);
        text += values[number.parse::<usize>().expect("a hole has a number") - 1];
        text += rest;
    }
    text
}

/// From the start of the first to the end of the last. There must be one.
pub fn span(run: &[Node<'_>]) -> Range<usize> {
    run[0].start_byte()..run[run.len() - 1].end_byte()
}

//! Writing new code in the manner of the program: its indentation, its braces and its names.

use std::ops::Range;

use tree_sitter::Node;

use super::{Change, Code, Idiom, Kind, mentions, regex, shifted};

/// A head and its one statement share a line up to this length.
const LONGEST_LINE: usize = 80;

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
            let is_on_own_line = self.first_block().is_some_and(|it| self.starts_line(it));
            let space = if is_on_own_line { '\n' } else { ' ' };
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
        let step = self.first_block().and_then(|block| {
            let outer = self.indent_at(self.parent(block)?.start_byte());
            self.indent_at(block.named_child(0)?.start_byte())
                .strip_prefix(outer)
        });
        let step = step.filter(|step| !step.is_empty()).unwrap_or("    ");
        shifted(&format!("\n{statements}"), step)
    }

    /// The first that has its statements on lines of their own. The others are taken to be like it.
    fn first_block(&self) -> Option<Node<'t>> {
        let mut blocks = self.all(Kind::Block).filter(|&block| block != self.root);
        blocks.find(|block| block.named_child(0).is_some_and(|it| self.starts_line(it)))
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
        let names = || self.all(Kind::Name).map(|it| self.text(it));
        let names = || names().filter(|it| it.starts_with(char::is_lowercase));
        let camels = names().filter(|it| it.contains(char::is_uppercase)).count();
        let name = match second.chars().next() {
            None => first.to_owned(),
            Some(initial) if camels > names().filter(|it| it.contains('_')).count() => {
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
        names.find(|it| !self.has_name(it)).unwrap_or_default()
    }

    /// Names for the counters of new loops.
    pub fn new_counters(&self) -> impl Iterator<Item = &'static str> {
        let names = "i j k r c m n p q u v w ii jj kk".split(' ');
        names.filter(|name| !self.has_name(name))
    }

    fn has_name(&self, name: &str) -> bool {
        self.nodes.iter().any(|&node| match self.kind(node) {
            Kind::Import => mentions(self.text(node), name),
            _ => self.text(node) == name,
        })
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

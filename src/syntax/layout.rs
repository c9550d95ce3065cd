//! Making an edit in the file's own indentation and line ends.
//!
//! The text of a change has its lines joined by `\n`, and indented as if it began in column 0.

use std::ops::Range;

use tree_sitter::Node;

use super::gaps::Gap;
use super::{Change, Code, Edit, Kind, Splice, spliced};

impl<'t> Code<'t> {
    /// The whole file, edited.
    pub fn apply(&self, edit: &Edit<'t>) -> String {
        let text = &self.source;
        let splices = edit.changes.iter().flat_map(|change| self.splices(change));
        spliced(text, 0..text.len(), splices.collect())
    }

    pub fn splices(&self, change: &Change<'t>) -> Vec<Splice> {
        match change {
            Change::Replace(range, text) => {
                let text = self.indented(text, self.indent_at(range.start));
                vec![(range.clone(), text)]
            }
            Change::Delete(statement) => vec![(self.extent(*statement), String::new())],
            Change::Insert { gap, text, comment } if self.kind(gap.body) == Kind::Block => {
                vec![self.insertion(gap, text, comment)]
            }
            Change::Insert { gap, text, comment } => self.braced(gap, text, comment),
        }
    }

    fn insertion(&self, gap: &Gap<'t>, text: &str, comment: &str) -> Splice {
        let first = self.statements(gap.body)[0];
        let indent = self.indent_at(first.start_byte());
        let (own_line, end) = (self.indented(text, indent) + comment, self.line_end());
        let separator = if self.dialect.compiled.is_some() {
            " "
        } else {
            "; "
        };
        let (at, text) = match gap.after {
            Some(last) if self.starts_line(first) && self.rest_of_line(last).is_some() => {
                (self.end_of_line(last), format!("{end}{indent}{own_line}"))
            }
            Some(last) => (last.end_byte(), format!("{separator}{text}")),
            None if self.starts_line(first) => {
                (first.start_byte(), format!("{own_line}{end}{indent}"))
            }
            None => (first.start_byte(), format!("{text}{separator}")),
        };
        (at..at, text)
    }

    /// A second statement for a body that has no braces.
    fn braced(&self, gap: &Gap<'t>, text: &str, comment: &str) -> Vec<Splice> {
        let (body, end) = (gap.body, self.line_end());
        let header = std::iter::successors(body.prev_sibling(), Node::prev_sibling)
            .find(|&node| self.kind(node) != Kind::Comment)
            .map_or(body.start_byte(), |node| node.end_byte());
        let (between, added, close_at, close) =
            if self.starts_line(body) && self.rest_of_line(body).is_some() {
                let indent = self.indent_at(body.start_byte());
                let close = format!("{end}{}}}", self.indent_at(header));
                let added = self.indented(text, indent) + comment;
                (
                    format!("{end}{indent}"),
                    added,
                    self.end_of_line(body),
                    close,
                )
            } else {
                (" ".into(), text.to_owned(), body.end_byte(), " }".into())
            };
        let (at, added) = match gap.after {
            Some(_) => (close_at, between + &added),
            None => (body.start_byte(), added + &between),
        };
        let splices = [(header, " {".into()), (at, added), (close_at, close)];
        splices.map(|(at, text)| (at..at, text)).into()
    }

    /// What goes with a statement: its lines if it has them to itself, or else the space beside it.
    fn extent(&self, statement: Node<'t>) -> Range<usize> {
        let (text, range) = (&self.source, statement.byte_range());
        let before = &text[..range.start];
        if self.rest_of_line(statement).is_none() {
            let after = text[range.end..].trim_start_matches([' ', '\t', ';']);
            range.start..text.len() - after.len()
        } else if self.starts_line(statement) {
            let above = before.trim_end_matches([' ', '\t']);
            above.strip_suffix(self.line_end()).unwrap_or(above).len()..self.end_of_line(statement)
        } else {
            before.trim_end().len()..range.end
        }
    }

    /// The comment, if any, between a node and the end of its line. None if there is code there.
    pub fn rest_of_line(&self, node: Node<'t>) -> Option<&'t str> {
        let rest = &self.source[node.end_byte()..self.end_of_line(node)];
        let code = rest.trim_start_matches([' ', '\t', ';']);
        (code.is_empty() || code.starts_with('#') || code.starts_with("//")).then_some(rest)
    }

    fn end_of_line(&self, node: Node<'t>) -> usize {
        let rest = &self.source[node.end_byte()..];
        node.end_byte() + rest.find(['\r', '\n']).unwrap_or(rest.len())
    }

    pub fn starts_line(&self, node: Node<'t>) -> bool {
        self.indent_at(node.start_byte()).len() == node.start_position().column
    }

    pub fn indent_at(&self, at: usize) -> &'t str {
        let before = &self.source[..at];
        let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn line_end(&self) -> &'static str {
        match self.source.split_once('\n') {
            Some((first, _)) if first.ends_with('\r') => "\r\n",
            _ => "\n",
        }
    }

    fn indented(&self, text: &str, indent: &str) -> String {
        text.replace('\n', &format!("{}{indent}", self.line_end()))
    }

    /// A part of the source, as the text of a change.
    pub fn lifted(&self, range: Range<usize>) -> String {
        let indent = self.indent_at(range.start);
        let text = self.source[range].replace('\r', "");
        text.replace(&format!("\n{indent}"), "\n")
    }

    /// `if` around some statements, laid out as the code `near` it is.
    pub fn guarded(&self, condition: &str, statements: &str, near: Node<'t>) -> String {
        let own = self.indent_at(near.start_byte());
        let mut outer = self
            .above(near)
            .map(|node| self.indent_at(node.start_byte()));
        let outer = outer.find(|outer| outer.len() < own.len());
        let step = outer.map_or("    ", |outer| &own[outer.len()..]);
        let body = format!("\n{statements}").replace('\n', &format!("\n{step}"));
        match self.dialect.compiled {
            None => format!("if {condition}:{body}"),
            Some(_) if statements.contains('\n') => format!("if ({condition}) {{{body}\n}}"),
            Some(_) => format!("if ({condition}) {statements}"),
        }
    }
}

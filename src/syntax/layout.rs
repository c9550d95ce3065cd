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
        spliced(self.source, 0..self.source.len(), self.edit_splices(edit))
    }

    pub fn edit_splices(&self, edit: &Edit<'t>) -> Vec<Splice> {
        let changes = self.with_heading_moved(edit);
        let changes = changes.as_ref().map_or(&edit.changes[..], |it| &it[..]);
        changes
            .iter()
            .flat_map(|change| self.splices(change))
            .collect()
    }

    /// A loop or an `if` that moves takes along the lines of comment above it.
    fn with_heading_moved(&self, edit: &Edit<'t>) -> Option<[Change<'t>; 2]> {
        let [Change::Delete(moved), Change::Insert { gap, text, comment }] = &edit.changes[..]
        else {
            return None;
        };
        let heading = self.heading_start(*moved)..moved.start_byte();
        if heading.is_empty() || !text.contains('\n') {
            return None;
        }
        let above = self.source[..heading.start].trim_end_matches([' ', '\t']);
        let above = above.strip_suffix(self.line_end()).unwrap_or(above);
        let (gap, text) = (*gap, self.lifted(heading) + text);
        Some([
            Change::Replace(above.len()..self.extent(*moved).end, String::new()),
            Change::Insert { gap, text, comment },
        ])
    }

    /// The start of the lines of comment right above a statement, or its own if there are none.
    pub fn heading_start(&self, statement: Node<'t>) -> usize {
        let mut start = statement.start_byte();
        let lines = self.source[..start].rsplit('\n').zip(0..);
        let mut line_end = start;
        for (line, index) in lines {
            let text = line.trim_start();
            match index {
                0 if text.is_empty() => {}
                1.. if self.is_comment(text) => start = line_end - text.len(),
                _ => break,
            }
            line_end = line_end.saturating_sub(line.len() + 1);
        }
        start
    }

    fn is_comment(&self, text: &str) -> bool {
        text.starts_with(self.dialect.comment)
    }

    pub fn splices(&self, change: &Change<'t>) -> Vec<Splice> {
        match change {
            Change::Replace(range, text) => vec![self.replacement(range.clone(), text)],
            Change::Delete(statement) => vec![(self.extent(*statement), String::new())],
            Change::Insert { gap, text, comment } if self.kind(gap.body) == Kind::Block => {
                vec![self.insertion(gap, text, comment)]
            }
            Change::Insert { gap, text, comment } => self.braced(gap, text, comment),
        }
    }

    /// A comment that ends the last line stays on that line, if the new text goes on after it.
    fn replacement(&self, mut range: Range<usize>, text: &str) -> Splice {
        let mut text = text.to_owned();
        if text.contains('\n') && !range.is_empty() {
            let rest = &self.source[range.end..];
            let rest = &rest[..rest.find(['\r', '\n']).unwrap_or(rest.len())];
            let last = self.source[range.clone()].lines().last().unwrap_or("");
            let last = last.trim_start();
            if let Some(at) = text.rfind(&format!("{last}\n"))
                && self.is_comment(rest.trim_start())
                && !text.ends_with(last)
            {
                text.insert_str(at + last.len(), rest);
                range.end += rest.len();
            }
        }
        let text = self.indented(&text, self.indent_at(range.start));
        (range, text)
    }

    fn insertion(&self, gap: &Gap<'t>, text: &str, comment: &str) -> Splice {
        let first = self.statements(gap.body)[0];
        let indent = self.indent_at(first.start_byte());
        let (own_line, end) = (self.indented(text, indent) + comment, self.line_end());
        let separator = if self.dialect.has_braces { " " } else { "; " };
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
        (code.is_empty() || self.is_comment(code)).then_some(rest)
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
        match text.contains('\n') {
            true => shifted(text, indent).replace('\n', self.line_end()),
            false => text.to_owned(),
        }
    }

    /// A part of the source, as the text of a change.
    pub fn lifted(&self, range: Range<usize>) -> String {
        match &self.source[range.clone()] {
            line if !line.contains('\n') => line.to_owned(),
            _ => self.rewritten(range, &[]),
        }
    }

    /// The same, with some parts of it replaced by the texts of changes.
    pub fn rewritten(&self, range: Range<usize>, replacements: &[Splice]) -> String {
        let indent = self.indent_at(range.start);
        let splices = (replacements.iter())
            .map(|(part, text)| (part.clone(), shifted(text, self.indent_at(part.start))));
        let text = spliced(self.source, range, splices.collect()).replace('\r', "");
        each_later_line(&text, |line| {
            line.strip_prefix(indent).unwrap_or(line).to_owned()
        })
    }
}

/// With `indent` before every line but the first.
pub fn shifted(text: &str, indent: &str) -> String {
    each_later_line(text, |line| [indent, line].concat())
}

/// Changes the lines after the first. A blank line in the middle stays as it is.
fn each_later_line(text: &str, change: impl Fn(&str) -> String) -> String {
    let last = text.matches('\n').count();
    let changed =
        |(index, line): (usize, &str)| match index == 0 || index < last && line.trim().is_empty() {
            true => line.to_owned(),
            false => change(line),
        };
    Vec::from_iter(text.split('\n').enumerate().map(changed)).join("\n")
}

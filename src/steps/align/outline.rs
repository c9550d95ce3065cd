//! A source as a row of parts: simple statements, and the heads and ends of blocks. Comments, braces and
//! spaces are no part of what is compared.

use std::ops::Range;

use tree_sitter::Node;

use super::names::{Names, is_among, is_block, is_function};
use crate::language::Source;
use crate::syntax::{descendants, regex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Simple,
    Head,
    End,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub shape: Shape,
    /// Indices of its tokens. An end has those after its brace.
    pub tokens: Range<usize>,
    /// With its brace. Empty for the end of a block that has none.
    pub range: Range<usize>,
    pub has_brace: bool,
    /// It is the head of a function or a class.
    pub is_definition: bool,
    /// The head of the block that it is in. An end is outside its own.
    pub parent: Option<usize>,
    /// A head's end, an end's head, or else itself.
    pub partner: usize,
}

pub struct Outline<'t> {
    pub text: &'t str,
    pub tokens: Vec<Range<usize>>,
    pub parts: Vec<Part>,
    pub names: Names<'t>,
    pub has_braces: bool,
    /// Its parts are its lines, whatever is in them.
    pub is_flat: bool,
    pub has_errors: bool,
    /// An error takes in several lines, so its blocks are not to be trusted.
    pub is_garbled: bool,
}

/// An outline that is being made.
struct Reader<'o, 't> {
    outline: &'o mut Outline<'t>,
    /// The first token that is in no part yet, and the first byte that has not been read.
    pending: usize,
    read: usize,
    parent: Option<usize>,
}

impl<'t> Outline<'t> {
    /// None if it is nested too deeply.
    pub fn new(source: &'t Source, is_flat: bool) -> Option<Self> {
        let (tree, text) = (source.parse(), source.text.as_str());
        let has_braces = source.language.dialect.is_none_or(|it| it.has_braces);
        let root = tree.root_node();
        let is_wide = |it: Node<'_>| it.is_error() && text[it.byte_range()].trim().contains('\n');
        let mut outline = Self {
            text,
            tokens: Vec::new(),
            parts: Vec::new(),
            names: Names::new(text, root, has_braces)?,
            has_braces,
            is_flat,
            has_errors: root.has_error(),
            is_garbled: root.has_error() && descendants(root).any(is_wide),
        };
        let mut reader = Reader {
            outline: &mut outline,
            pending: 0,
            read: 0,
            parent: None,
        };
        let mut cursor = root.walk();
        root.children(&mut cursor)
            .for_each(|it| reader.statement(it));
        if is_flat {
            reader.make_lines();
        }
        Some(outline)
    }

    pub fn token(&self, index: usize) -> &'t str {
        &self.text[self.tokens[index].clone()]
    }

    /// The index of the name that a token is.
    pub fn name(&self, token: usize) -> Option<usize> {
        self.names.at.get(&self.tokens[token].start).copied()
    }

    /// A part with all that is in its block.
    pub fn whole(&self, part: usize) -> Range<usize> {
        part..self.parts[part].partner.max(part) + 1
    }

    /// The parts right inside a head's block, or those outside all blocks, but for ends.
    pub fn children(&self, head: Option<usize>) -> impl Iterator<Item = usize> + Clone {
        let within = head.map_or(0..self.parts.len(), |head| self.whole(head));
        within
            .filter(move |&it| self.parts[it].parent == head && self.parts[it].shape != Shape::End)
    }

    pub fn depth(&self, part: usize) -> usize {
        std::iter::successors(self.parts[part].parent, |&it| self.parts[it].parent).count()
    }

    pub fn is_in_function(&self, part: usize) -> bool {
        let is_class = |head: usize| {
            self.children(Some(head))
                .any(|it| self.parts[it].is_definition)
        };
        self.parts[part].parent.is_some_and(|head| !is_class(head))
    }

    /// The names that it uses and does not declare, but for members.
    pub fn undeclared(&self) -> impl Iterator<Item = &'t str> {
        let names = self.names.all.iter();
        names
            .filter(|it| it.declared.is_none() && !it.is_member())
            .map(|it| it.text)
    }

    /// The name that a function's or a class's head declares.
    pub fn defined(&self, part: usize) -> Option<&'t str> {
        let part = Some(&self.parts[part]).filter(|it| it.is_definition)?;
        part.tokens.clone().find_map(|token| {
            let (name, at) = (self.name(token)?, self.tokens[token].start);
            let is_called = self.text[self.tokens[token].end..]
                .trim_start()
                .starts_with('(');
            (is_called || self.names.all[name].declared == Some(at)).then(|| self.token(token))
        })
    }

    /// Of the line that holds this offset.
    pub fn indent_at(&self, at: usize) -> &'t str {
        indent_of_last_line(&self.text[..at])
    }
}

pub fn indent_of_last_line(text: &str) -> &str {
    let line = &text[text.rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

impl Reader<'_, '_> {
    fn statement(&mut self, node: Node<'_>) {
        let first = self.outline.parts.len();
        let is_documentation = node.kind() == "expression_statement"
            && node.child_count() == 1
            && node.child(0).is_some_and(|it| it.kind() == "string");
        if is_documentation {
            return self.skip(node);
        }
        self.visit(node);
        let is_tail = self.outline.parts.len() > first || !node.is_named();
        let Outline {
            tokens,
            parts,
            is_flat,
            ..
        } = &mut *self.outline;
        match parts.last_mut() {
            _ if *is_flat || self.pending == tokens.len() => {}
            Some(last)
                if is_tail && (last.has_brace || !node.is_named()) && last.shape != Shape::Head =>
            {
                (last.tokens.end, self.pending) = (tokens.len(), tokens.len());
                last.range.end = self.read;
            }
            _ => self.push(Shape::Simple, None),
        }
        let kind = node.kind();
        if let Some(head) = self
            .outline
            .parts
            .get_mut(first)
            .filter(|it| it.shape == Shape::Head)
        {
            head.is_definition = is_function(kind)
                || ["class_", "struct_", "decorated_"]
                    .iter()
                    .any(|it| kind.starts_with(it));
        }
    }

    fn visit(&mut self, node: Node<'_>) {
        let kind = node.kind();
        let is_literal = kind.ends_with("literal") && kind != "class_literal";
        let is_text = (kind.contains("string") || is_literal) && !node.has_error();
        if kind.contains("comment") || kind == "line_continuation" {
            return self.skip(node);
        } else if node.child_count() == 0 || is_text {
            return self.leaf(node);
        }
        let mut cursor = node.walk();
        let children = Vec::from_iter(node.children(&mut cursor));
        if is_block(kind) && !self.outline.is_flat {
            return self.block(&children);
        }
        let holds_statements = kind.starts_with("preproc_if")
            || kind.starts_with("preproc_el")
            || is_among(
                kind,
                "case_statement switch_block_statement_group switch_case switch_default",
            );
        for (index, &child) in children.iter().enumerate() {
            let field = node.field_name_for_child(index as _);
            if self.outline.is_flat {
                self.visit(child);
            } else if is_bare_body(kind, field, child.kind()) {
                self.block(&[child]);
            } else if holds_statements && child.is_named() && matches!(field, None | Some("body")) {
                self.push(Shape::Simple, None);
                self.statement(child);
            } else {
                self.visit(child);
            }
        }
    }

    fn block(&mut self, children: &[Node<'_>]) {
        let (open, inside, close) = match children {
            [open, inside @ .., close] if open.kind() == "{" && !close.is_missing() => {
                (Some(*open), inside, Some(*close))
            }
            _ => (None, children, None),
        };
        let head = self.outline.parts.len();
        self.push(Shape::Head, open);
        let outer = self.parent.replace(head);
        inside.iter().for_each(|&it| self.statement(it));
        self.parent = outer;
        let end = self.outline.parts.len();
        self.push(Shape::End, close);
        (
            self.outline.parts[head].partner,
            self.outline.parts[end].partner,
        ) = (end, head);
    }

    /// Makes a part of the pending tokens.
    fn push(&mut self, shape: Shape, brace: Option<Node<'_>>) {
        let Outline { tokens, parts, .. } = &mut *self.outline;
        let own = std::mem::replace(&mut self.pending, tokens.len())..tokens.len();
        let brace = brace.map(|it| it.byte_range());
        let mut ranges = tokens[own.clone()].iter().chain(&brace);
        let last_end = parts.last().map_or(0, |it| it.range.end);
        let first = ranges.next().cloned().unwrap_or(last_end..last_end);
        let range = first.start..ranges.last().map_or(first.end, |it| it.end);
        self.read = self.read.max(range.end);
        if shape != Shape::Simple || !own.is_empty() {
            parts.push(Part {
                shape,
                tokens: own,
                range,
                has_brace: brace.is_some(),
                is_definition: false,
                parent: self.parent,
                partner: parts.len(),
            });
        }
    }

    fn skip(&mut self, node: Node<'_>) {
        self.read = self.read.max(node.end_byte());
    }

    fn leaf(&mut self, node: Node<'_>) {
        let (text, range) = (self.outline.text, node.byte_range());
        // A grammar may pass over a character that its compiler refuses, such as a no-break space.
        let passed = self.read.min(range.start)..range.start;
        let odd = text[passed.clone()].match_indices(|c: char| !c.is_ascii() && c.is_whitespace());
        let mut found =
            Vec::from_iter(odd.map(|(at, it)| passed.start + at..passed.start + at + it.len()));
        let spelt = &text[range.clone()];
        if node.kind() == "preproc_arg" {
            let (code, token) = (
                spelt.split("//").next().unwrap_or(spelt),
                regex(r"\w+|[^\s\\]"),
            );
            found.extend(
                token
                    .find_iter(code)
                    .map(|it| range.start + it.start()..range.start + it.end()),
            );
        } else if !spelt.trim_ascii().is_empty() && (self.outline.has_braces || spelt != ";") {
            found.push(range);
        }
        self.read = found.last().map_or(self.read, |it| it.end);
        self.outline.tokens.extend(found);
    }

    /// Where blocks go by indentation, that is a line's first token.
    fn make_lines(&mut self) {
        let (text, all) = (self.outline.text, std::mem::take(&mut self.outline.tokens));
        for line in all.chunk_by(|one, next| !text[one.end..next.start].contains('\n')) {
            let start = line[0].start;
            let indent = self.outline.indent_at(start);
            if !self.outline.has_braces && !indent.is_empty() && text[..start].ends_with(indent) {
                self.outline.tokens.push(start - indent.len()..start);
            }
            self.outline.tokens.extend_from_slice(line);
            self.push(Shape::Simple, None);
        }
    }
}

/// Whether a child is the one statement of a loop, an `if` or an `else` that has no braces.
fn is_bare_body(parent: &str, field: Option<&str>, child: &str) -> bool {
    let is_statement = |kind: &str| kind.ends_with("_statement") || kind == "for_range_loop";
    let is_else = parent == "else_clause" || field == Some("alternative");
    is_statement(child)
        && !is_block(child)
        && match is_else {
            true => child != "if_statement",
            false => is_statement(parent) && matches!(field, Some("body" | "consequence")),
        }
}

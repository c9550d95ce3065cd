//! The learner's text with some changes, in its own indentation, braces and line ends.

use std::collections::HashMap;

use super::Chosen;
use super::outline::{Outline, Part, Shape, indent_of_last_line};
use super::pair::Side;
use crate::syntax::{Splice, spliced};

/// A part of either version, in its place among both's.
pub struct Piece {
    pub origin: Origin,
    pub presence: Presence,
    /// Each with the change that makes it.
    pub splices: Vec<(usize, Splice)>,
    /// It is the learner's, and a change puts it elsewhere.
    pub is_moved: bool,
}

pub enum Origin {
    Own(usize),
    Other {
        part: Part,
        index: usize,
        /// Its later lines are indented as if it began in column 0.
        text: String,
        /// Where parts are lines, what comes before it on its own.
        indent: Option<String>,
        starts_line: bool,
    },
}

/// Whether it is there, by the change that decides.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Always,
    With(usize),
    Without(usize),
}

impl Origin {
    pub fn of_other(side: &Side<'_, '_>, index: usize) -> Self {
        let (outline, part) = (side.outline, side.outline.parts[index].clone());
        let indent = outline.indent_at(part.range.start);
        Self::Other {
            text: side.written(part.tokens.clone(), Some(indent)),
            indent: outline.is_flat.then(|| indent.to_owned()),
            starts_line: outline.starts_line(index),
            index,
            part,
        }
    }
}

impl Outline<'_> {
    /// What follows a part on its line, if no other part does.
    fn trail(&self, part: usize) -> std::ops::Range<usize> {
        let end = self.parts[part].range.end;
        let next = self.parts[part + 1..]
            .iter()
            .find(|it| !it.range.is_empty());
        let rest = &self.text[end..next.map_or(self.text.len(), |it| it.range.start)];
        let line_end = |from: usize| Some(from + rest[from..].find(['\r', '\n'])?);
        let length = line_end(0).and_then(|length| match rest[..length].rfind("/*") {
            Some(open) if !rest[..open].contains("//") => line_end(open + rest[open..].find("*/")?),
            _ => Some(length),
        });
        end..end + length.unwrap_or(if next.is_some() { 0 } else { rest.len() })
    }

    /// The lines above a part, and the start of its own. The first part has only the latter.
    fn lead(&self, part: usize) -> &str {
        let start = self.parts[part].range.start;
        match (0..part).rfind(|&it| !self.parts[it].range.is_empty()) {
            Some(before) => &self.text[self.trail(before).end.min(start)..start],
            None => &self.text[self.text[..start].rfind('\n').map_or(0, |it| it + 1)..start],
        }
    }

    fn starts_line(&self, part: usize) -> bool {
        self.parts[..part].iter().all(|it| it.range.is_empty()) || self.lead(part).contains('\n')
    }

    fn indent(&self, part: usize) -> &str {
        self.indent_at(self.parts[part].range.start)
    }

    /// How much further in a head's statements stand, if they have lines of their own.
    fn step_of(&self, head: usize) -> Option<&str> {
        let first = self
            .children(Some(head))
            .next()
            .filter(|&it| self.starts_line(it))?;
        self.indent(first)
            .strip_prefix(self.indent(head))
            .filter(|it| !it.is_empty())
    }

    /// Whether most of its opening braces have a line to themselves.
    fn has_lone_braces(&self) -> bool {
        let heads = (0..self.parts.len()).filter(|&it| self.step_of(it).is_some());
        let heads = heads.map(|it| &self.parts[it]).filter(|it| it.has_brace);
        let is_alone = |it: &&Part| {
            self.text[..it.range.end - 1]
                .trim_end_matches([' ', '\t'])
                .ends_with('\n')
        };
        2 * heads.clone().filter(is_alone).count() > heads.count()
    }
}

impl Piece {
    fn is_in(&self, chosen: &Chosen) -> bool {
        match self.presence {
            Presence::Always => true,
            Presence::With(change) => chosen.contains(&change),
            Presence::Without(change) => !chosen.contains(&change),
        }
    }

    /// Its part, and a number that no other piece's part has.
    fn part<'a>(&'a self, own: &'a Outline<'_>) -> (&'a Part, isize) {
        match &self.origin {
            Origin::Own(index) => (&own.parts[*index], *index as isize),
            Origin::Other { part, index, .. } => (part, !(*index as isize)),
        }
    }

    fn own(&self) -> Option<usize> {
        match self.origin {
            Origin::Own(index) => Some(index),
            Origin::Other { .. } => None,
        }
    }
}

/// For each head that is there, by the index of its piece, the pieces right inside its block.
fn blocks(
    own: &Outline<'_>,
    pieces: &[Piece],
    chosen: &Chosen,
) -> Option<HashMap<usize, Vec<usize>>> {
    let (mut blocks, mut open) = (HashMap::new(), Vec::<(usize, Vec<usize>)>::new());
    for (index, piece) in pieces.iter().enumerate().filter(|it| it.1.is_in(chosen)) {
        let (part, _) = piece.part(own);
        if part.shape == Shape::End {
            let (head, children) = open.pop()?;
            let (head_part, id) = pieces[head].part(own);
            let is_its_end = id
                == if piece.own().is_some() {
                    part.partner as isize
                } else {
                    !(part.partner as isize)
                };
            let was_empty = head_part.partner == part.partner + 1;
            (is_its_end && (was_empty || !children.is_empty())).then_some(())?;
            blocks.insert(head, children);
            continue;
        }
        open.last_mut().into_iter().for_each(|it| it.1.push(index));
        open.extend((part.shape == Shape::Head).then(|| (index, Vec::new())));
    }
    open.is_empty().then_some(blocks)
}

/// A block that is being written.
#[derive(Clone, Default)]
struct Block {
    /// Its head, if that is the learner's.
    own: Option<usize>,
    /// Of its head's line, as it was and as it is.
    indents: [String; 2],
    /// Of a statement that is new to it.
    inner: String,
    has_braces: bool,
    /// It was on one line, and no longer fits there.
    is_opened: bool,
    is_inline: bool,
}

struct Writer<'a> {
    own: &'a Outline<'a>,
    line_end: &'a str,
    step: &'a str,
    has_lone_braces: bool,
    text: String,
    open: Vec<Block>,
    /// The last part that was written, if it is the learner's.
    last: Option<usize>,
    /// The empty lines above a statement that was left out. They stay if what follows has none.
    blank: &'a str,
}

pub fn text(own: &Outline<'_>, pieces: &[Piece], chosen: &Chosen) -> Option<String> {
    let blocks = blocks(own, pieces, chosen)?;
    let written =
        Vec::from_iter((0..own.parts.len()).filter(|&it| !own.parts[it].range.is_empty()));
    let (&first, &last) = written.first().zip(written.last())?;
    let is_crlf = own
        .text
        .split_once('\n')
        .is_some_and(|it| it.0.ends_with('\r'));
    let mut steps = (0..own.parts.len()).filter_map(|it| own.step_of(it));
    let mut writer = Writer {
        own,
        line_end: if is_crlf { "\r\n" } else { "\n" },
        step: steps.next().unwrap_or("    "),
        has_lone_braces: own.has_lone_braces(),
        text: String::new(),
        open: vec![Block::default()],
        last: None,
        blank: "",
    };
    for (index, piece) in pieces.iter().enumerate() {
        let children = blocks
            .get(&index)
            .map(|it| Vec::from_iter(it.iter().map(|&it| &pieces[it])));
        match piece.own() {
            _ if piece.is_in(chosen) => writer.piece(piece, children, chosen),
            Some(part) if matches!(piece.presence, Presence::Without(_)) => {
                writer.leave_out(piece, part, pieces)
            }
            _ => {}
        }
    }
    // Every line was written after a line end, the first too.
    let body = writer
        .text
        .strip_prefix(writer.line_end)
        .unwrap_or(&writer.text);
    let start = own.parts[first].range.start - own.lead(first).len();
    Some([&own.text[..start], body, &own.text[own.trail(last).end..]].concat())
}

impl<'a> Writer<'a> {
    fn block(&self) -> &Block {
        self.open.last().expect("the file's is never closed")
    }

    /// The lines above one of the learner's parts.
    fn above(&self, part: usize) -> &'a str {
        let lead = self.own.lead(part);
        lead[..lead.rfind('\n').unwrap_or(0)].trim_end_matches('\r')
    }

    /// The same, if they have a comment.
    fn comments(&self, part: usize) -> &'a str {
        Some(self.above(part))
            .filter(|it| !it.trim().is_empty())
            .unwrap_or("")
    }

    /// The comments above a statement stay, unless they move with it or go with its block.
    fn leave_out(&mut self, piece: &Piece, part: usize, pieces: &[Piece]) {
        let own = &self.own.parts[part];
        let goes_with = |part: usize| {
            pieces
                .iter()
                .any(|it| it.own() == Some(part) && it.presence == piece.presence)
        };
        let is_end = own.shape == Shape::End;
        let is_inside = match is_end {
            true => goes_with(part - 1),
            false => piece.is_moved || own.parent.is_some_and(goes_with),
        };
        if !is_inside && !own.range.is_empty() {
            match self.comments(part) {
                "" if self.blank.is_empty() => self.blank = self.above(part),
                comments => self.text += comments,
            }
        }
    }

    fn piece(&mut self, piece: &Piece, children: Option<Vec<&Piece>>, chosen: &Chosen) {
        let (part, _) = piece.part(self.own);
        let closed = (part.shape == Shape::End)
            .then(|| self.open.pop())
            .flatten();
        let blank = std::mem::take(&mut self.blank);
        if closed.is_none()
            && !part.is_definition
            && piece.own().is_none_or(|it| self.above(it).is_empty())
        {
            self.text += blank;
        }
        let start = match &piece.origin {
            Origin::Own(index) if !part.range.is_empty() => {
                self.own_part(piece, *index, closed.as_ref(), chosen)
            }
            origin => self.new_part(origin, part, closed.as_ref()),
        };
        let indent = indent_of_last_line(&self.text[..start]).to_owned();
        let block = children.map(|children| self.block_of(piece, &children, indent));
        let adds_brace = block
            .as_ref()
            .is_some_and(|it| it.has_braces && !(part.has_brace && piece.own().is_some()));
        if adds_brace && !self.has_lone_braces {
            self.text += if part.tokens.is_empty() { "{" } else { " {" };
        }
        if let Some(index) = piece.own().filter(|_| !part.range.is_empty()) {
            self.text += &self.own.text[self.own.trail(index)];
        }
        if let Some(block) = block
            .as_ref()
            .filter(|_| adds_brace && self.has_lone_braces)
        {
            self.text += &[self.line_end, &block.indents[1], "{"].concat();
        }
        self.open.extend(block);
    }

    fn block_of(&self, head: &Piece, children: &[&Piece], indent: String) -> Block {
        let (own, index) = (self.own, head.own());
        let is_same = index.is_some_and(|it| {
            own.children(Some(it))
                .map(Some)
                .eq(children.iter().map(|it| it.own()))
        });
        let has_braces =
            head.part(own).0.has_brace || own.has_braces && !is_same && children.len() != 1;
        let step = index.and_then(|it| own.step_of(it));
        Block {
            own: index,
            inner: [&indent, step.unwrap_or(self.step)].concat(),
            indents: [index.map_or("", |it| own.indent(it)).to_owned(), indent],
            has_braces,
            is_opened: !is_same && step.is_none(),
            is_inline: index.is_none()
                && !has_braces
                && matches!(children, [only] if matches!(only.origin, Origin::Other { starts_line: false, .. })),
        }
    }

    /// Gives the offset at which its code begins.
    fn own_part(
        &mut self,
        piece: &Piece,
        index: usize,
        closed: Option<&Block>,
        chosen: &Chosen,
    ) -> usize {
        let (own, part) = (self.own, &self.own.parts[index]);
        let (block, old) = (closed.unwrap_or(self.block()), own.indent(index));
        let is_at_home = closed.is_some()
            || block.own == part.parent && (block.own.is_some() || self.open.len() == 1);
        let before = (0..index).rfind(|&it| !own.parts[it].range.is_empty());
        let new = match old.strip_prefix(&block.indents[0]) {
            _ if closed.is_some() && block.is_opened => block.indents[1].clone(),
            _ if !is_at_home || block.is_opened => block.inner.clone(),
            Some(further) => [&block.indents[1], further].concat(),
            None => old.to_owned(),
        };
        let shifted = |text: &str| match old == new {
            true => text.to_owned(),
            false => crate::syntax::regex(&format!(r"\n{old}([ \t]*\S|\z)"))
                .replace_all(text, format!("\n{new}$1"))
                .into_owned(),
        };
        let is_in_place = !matches!(piece.presence, Presence::With(_));
        let lead = match own.lead(index) {
            lead if before.is_none() => shifted(&[self.line_end, lead].concat()),
            lead if lead.contains('\n') && is_in_place => shifted(lead),
            lead if !lead.contains('\n')
                && self.last == before
                && is_at_home
                && !block.is_opened =>
            {
                lead.to_owned()
            }
            _ if closed.is_some() => [self.line_end, &new].concat(),
            _ => [&shifted(self.comments(index)), self.line_end, &new].concat(),
        };
        let splices = piece.splices.iter().filter(|it| chosen.contains(&it.0));
        let code = spliced(
            own.text,
            part.range.clone(),
            splices.map(|it| it.1.clone()).collect(),
        );
        self.text += &lead;
        let start = self.text.len();
        self.text += &shifted(&code);
        self.last = Some(index);
        start
    }

    /// One of the other's, or the end of a block that had no braces.
    fn new_part(&mut self, origin: &Origin, part: &Part, closed: Option<&Block>) -> usize {
        let (text, own_indent) = match origin {
            Origin::Other { text, indent, .. } => (text.as_str(), indent.as_ref()),
            Origin::Own(_) => ("", None),
        };
        let brace = match closed {
            Some(block) if !block.has_braces => return self.text.len(),
            Some(_) if text.starts_with(char::is_alphabetic) => "} ",
            Some(_) => "}",
            None => "",
        };
        let indent = own_indent
            .unwrap_or(closed.map_or(&self.block().inner, |it| &it.indents[1]))
            .clone();
        let follows_brace =
            text.starts_with("else") && self.text.ends_with('}') && !self.has_lone_braces;
        if closed.is_none() && (self.block().is_inline || follows_brace && own_indent.is_none()) {
            self.text.push(' ');
        } else {
            let is_apart = part.is_definition && !self.text.is_empty();
            self.text += &[&self.line_end.repeat(1 + usize::from(is_apart)), &*indent].concat();
        }
        let start = self.text.len();
        self.text += &[
            brace,
            &text.replace('\n', &[self.line_end, &indent].concat()),
        ]
        .concat();
        self.last = None;
        start
    }
}

//! A report in words, before it is drawn. The terminal and the page draw the same sections, and so
//! cannot disagree.
//!
//! Every string is plain text, and may hold what a user wrote. In a paragraph or a heading,
//! `backticks` mark code.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub heading: Option<Label>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Block {
    /// With a label such as `warning` or `help` before it.
    Paragraph { label: Option<Label>, text: String },
    /// Short labels side by side, such as the stages.
    Row { labels: Vec<Label> },
    /// What a program or a compiler printed.
    Output {
        lines: Vec<Label>,
        /// Where the lines are only a part of it. The page has it behind a fold.
        whole: Option<String>,
    },
    /// A line of the learner's source, with a note on a part of it.
    Source(Snippet),
    /// Lines taken out and put in.
    Change {
        /// The cell, in a notebook.
        caption: Option<String>,
        lines: Vec<ChangedLine>,
    },
    /// Side by side.
    Seas { seas: Vec<SeaView> },
    /// An input to copy, with labelled answers under it.
    Board {
        text: String,
        answers: Vec<(String, Label)>,
    },
    /// Something to type in a terminal.
    Command { lead: String, text: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Label {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Warn,
    Shark,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Snippet {
    pub file: String,
    pub number: LineNumber,
    /// The whole line, in three parts.
    pub before: String,
    pub marked: String,
    pub after: String,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChangedLine {
    /// `-`, `+`, or a space for a line that stays.
    pub sign: char,
    /// In the learner's file, if it is from there.
    pub number: Option<LineNumber>,
    pub text: String,
}

/// Both from 1. They differ only in a notebook.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineNumber {
    /// In the whole program.
    pub line: u32,
    pub shown: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeaView {
    pub caption: Option<String>,
    /// In reading order, each three columns wide.
    pub cells: Vec<Label>,
    /// Indices into `cells`.
    pub marked: Vec<usize>,
}

impl Tone {
    pub fn of(self, text: impl ToString) -> Label {
        Label {
            text: text.to_string(),
            tone: self,
        }
    }
}

impl Section {
    pub fn new(heading: String, blocks: Vec<Block>) -> Self {
        Self {
            heading: Some(Tone::Strong.of(heading)),
            blocks,
        }
    }

    pub fn untitled(blocks: Vec<Block>) -> Self {
        Self {
            heading: None,
            blocks,
        }
    }
}

impl Block {
    pub fn paragraph(text: impl Into<String>) -> Self {
        Self::Paragraph {
            label: None,
            text: text.into(),
        }
    }

    pub fn labelled(label: Label, text: impl Into<String>) -> Self {
        Self::Paragraph {
            label: Some(label),
            text: text.into(),
        }
    }
}

impl Snippet {
    /// Line `line` of `source`. It marks the first `part` in it, or else the whole statement.
    pub fn of(
        source: &crate::language::Source,
        line: u32,
        part: &str,
        note: String,
    ) -> Option<Self> {
        let text = source.text.lines().nth(line.checked_sub(1)? as usize)?;
        let (start, length) = match text.find(part) {
            Some(start) if !part.is_empty() => (start, part.len()),
            _ => (text.len() - text.trim_start().len(), text.trim().len()),
        };
        let (file, shown) = super::place::file_and_line(source, line);
        let [before, marked, after] = super::clip::around(text, start..start + length);
        Some(Self {
            file,
            number: LineNumber { line, shown },
            before,
            marked,
            after,
            note,
        })
    }
}

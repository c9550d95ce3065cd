//! One program that can run as any of many edits. It reads which from a file, so a build is shared,
//! and so is a warm process.
//!
//! Edited programs often loop for ever. This one counts the turns of its loops and its calls, and fails
//! at once when they pass the number that the file allows.

mod expansion;
mod loaded;
mod places;
mod switched;

use tree_sitter::Node;

use crate::language::{File, Source};
use crate::syntax::{Code, Edit, Kind};
pub use expansion::Expansion;

const CHOICE_FILE: &str = "shark-edit";
/// The steps that a call of a recursive function counts for. It bounds the depth as well.
const RECURSIVE_CALL: usize = 400;

pub struct Combined<'c, 't> {
    source: Source,
    code: &'c Code<'t>,
    edits: &'c [Edit<'t>],
    form: Form<'t>,
}

enum Form<'t> {
    Loaded(loaded::Units),
    Switched(switched::Sites<'t>),
}

impl<'c, 't> Combined<'c, 't> {
    pub fn new(source: &Source, code: &'c Code<'t>, edits: &'c [Edit<'t>]) -> Self {
        let form = match &code.dialect.compiled {
            None => Form::Loaded(loaded::Units::new(code)),
            Some(compiled) => Form::Switched(switched::Sites::new(code, compiled, edits)),
        };
        Self {
            source: source.clone(),
            code,
            edits,
            form,
        }
    }

    pub fn source(&mut self) -> Source {
        self.source.copy(match &mut self.form {
            Form::Loaded(units) => units.program(self.code),
            Form::Switched(sites) => sites.program(self.code),
        })
    }

    /// Whether it can run as that edit.
    pub fn holds(&self, edit: usize) -> bool {
        match &self.form {
            Form::Loaded(_) => true,
            Form::Switched(sites) => sites.holds(edit),
        }
    }

    /// Whether that edit changes a declaration, and so needs a build of its own.
    pub fn cannot_hold(&self, edit: usize) -> bool {
        matches!(&self.form, Form::Switched(sites) if sites.apart.contains(&edit))
    }

    /// The file that makes it run as an edit that it holds, or as the unedited program.
    pub fn choice(&self, edit: Option<usize>, steps: usize) -> File {
        let choice = match &self.form {
            Form::Loaded(units) => units.choice(self.code, edit.map(|edit| &self.edits[edit])),
            Form::Switched(sites) => sites.choice(edit),
        };
        File::new(CHOICE_FILE, format!("{steps}{choice}"))
    }

    /// Gives up the edits that may have caused errors on these lines of the last [`Self::source`].
    /// False if there are none.
    pub fn give_up(&mut self, lines: &[usize]) -> bool {
        match &mut self.form {
            Form::Loaded(_) => false,
            Form::Switched(sites) => sites.give_up(self.code, lines),
        }
    }
}

impl<'t> Code<'t> {
    pub fn is_recursive(&self, function: Node<'t>) -> bool {
        let mut calls = self
            .inside(function)
            .iter()
            .filter(|&&it| self.kind(it) == Kind::Call);
        calls.any(|&call| self.name_text(call) == self.name_text(function))
    }

    /// What a turn of a loop, or a call of a function, counts for.
    fn steps_of(&self, node: Node<'t>) -> usize {
        match self.kind(node) {
            Kind::Function if self.is_recursive(node) => RECURSIVE_CALL,
            _ => 1,
        }
    }
}

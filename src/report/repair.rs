//! A verified fix.

use super::Lang;
use super::blocks::Section;
use crate::diagnose::repair::Repair;
use crate::language::Source;

pub fn help(_: Lang, _: &Source, _: &Repair) -> Section {
    Section::untitled(Vec::new())
}

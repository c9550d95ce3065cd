//! What small edits need to know of the language.

use crate::language::edits::Dialect;

pub static DIALECT: Dialect = Dialect;

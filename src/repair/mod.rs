//! Finding edits that mend a program.

pub mod rules;

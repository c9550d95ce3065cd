//! Small edits to a source.

pub struct Dialect;

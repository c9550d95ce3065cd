//! Recording variables.

use crate::language::Source;

pub fn probe(_: &Source) -> Option<Source> {
    None
}

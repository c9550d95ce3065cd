//! Running many boards in one process.

use crate::language::{Recipe, Source};

pub fn add_to(_: &mut Recipe, _: &Source) {}

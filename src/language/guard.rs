//! Keeping a copy from reaching outside its folder.

use super::{Recipe, Settings, Source};

pub(super) fn add_to(_recipe: &mut Recipe, _source: &Source, _settings: Settings) {}

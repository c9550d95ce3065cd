//! Which JavaScript sources are offered to `host.cjs`. It checks the rest as they run.

use crate::language::{File, Recipe, Source, host};

const SCRIPT: &str = "shark_host.cjs";
/// A run has built-in classes of its own, but Node's objects are made of the host's. Only these
/// words can tell the two apart. And a context cannot load modules.
const SEES_THE_CONTEXT: &str = r"(?i)prototype|__proto__|instanceof|\.constructor|\bimport\b";

pub fn add_to(recipe: &mut Recipe, source: &Source) {
    let is_script = recipe.files[0].path.ends_with(".cjs");
    if is_script && !source.matches(SEES_THE_CONTEXT) {
        host::add(recipe, File::new(SCRIPT, include_str!("host.cjs")), SCRIPT);
    }
}

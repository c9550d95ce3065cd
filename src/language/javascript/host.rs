//! Which JavaScript sources are offered to `host.cjs`. It checks the rest as they run.

use crate::language::running::host::Files;
use crate::language::{Recipe, Source};

const FILES: Files = &[("shark_host.cjs", include_bytes!("host.cjs"))];
/// A run has built-in classes of its own, but Node's objects are made of the host's. Only these
/// words can tell the two apart. And a context cannot load modules.
const SEES_THE_CONTEXT: &str = r"(?i)prototype|__proto__|instanceof|\.constructor|\bimport\b";

pub fn add_to(recipe: &mut Recipe, source: &Source) {
    let is_script = recipe.files[0].path.ends_with(".cjs");
    if is_script && !source.matches(SEES_THE_CONTEXT) {
        recipe.add_host(FILES, &["../shark_host.cjs"]);
    }
}

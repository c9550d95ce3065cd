//! Which Python sources are offered to `host.py`. It checks the rest as they run.

use crate::language::running::host::Files;
use crate::language::{Recipe, Source};

const FILES: Files = &[("shark_host.py", include_bytes!("host.py"))];
/// These lead from a program's own objects to the interpreter's, past the host's checks.
const WAYS_OUT: &str = r"\b(?:__(?:globals|self|subclasses|closure|(?:kw)?defaults|loader|spec)__|f_(?:back|globals))\b";

/// Ours. The host imports it once, with the real library.
const PROBE: &str = "shark_probe.py";

pub fn add_to(recipe: &mut Recipe, source: &Source) {
    // A sibling keeps state of its own, and may stand in for a module that the host trusts.
    let is_alone = source.siblings.iter().all(|file| file.path == PROBE);
    if is_alone && !source.matches(WAYS_OUT) {
        recipe.add_host(FILES, &["../shark_host.py"]);
    }
}

//! A run that ended because it tried to reach outside its folder, which an online judge refuses too.

use crate::execution::Run;
pub use crate::language::Refusal;
use crate::language::Source;

/// None unless `run` ended at a refusal. A command is never confined, and so has none.
pub fn find(source: &Source, run: &Run) -> Option<Refusal> {
    if !run.has_exited() || run.is_clean() {
        return None;
    }
    let by_guard = source.refused_by_guard(&run.stderr);
    by_guard.or_else(|| source.refused_by_system(&run.stderr))
}

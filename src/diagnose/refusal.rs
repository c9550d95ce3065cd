//! A run that ended because it tried to reach outside its folder, which an online judge refuses too.

use crate::execution::Run;
pub use crate::language::Refusal;
use crate::language::{Act, NamedFile, Source};

/// None unless `run` ended at a refusal. A command is never confined, and so has none.
pub fn find(source: &Source, run: &Run) -> Option<Refusal> {
    if !run.has_exited() || run.is_clean() {
        return None;
    }
    let by_guard = source.refused_by_guard(&run.stderr);
    by_guard.or_else(|| source.refused_by_system(&run.stderr))
}

/// The file that was refused, if the source names it and may well want its board from it.
pub fn sample(source: &Source, refusal: &Refusal) -> Option<NamedFile> {
    let path = refusal.path.as_ref().filter(|_| refusal.act == Act::Read)?;
    let mut files = source.named_files().into_iter();
    files.find(|file| {
        file.path == *path && !Source::is_code(path.rsplit(['/', '\\']).next().unwrap_or(path))
    })
}

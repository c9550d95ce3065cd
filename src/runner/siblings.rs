//! Reading the files that a source takes from beside it.

use std::fs;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use crate::language::{Source, decode};

/// Whose the files beside a source are.
#[derive(Clone, Copy, PartialEq)]
pub enum Neighbours {
    Own,
    /// A group's, so some are the programs of other members.
    Shared,
    /// Nobody asked for that folder to be judged.
    Private,
}

/// `source` was read from `path`, in `encoding` if given. A file that cannot be read is left out, and the
/// toolchain then says that it is missing.
pub fn gather(
    path: &Path,
    source: &mut Source,
    encoding: Option<&'static Encoding>,
    neighbours: Neighbours,
) {
    // Standard input has no folder.
    let Some(folder) = path.parent().filter(|_| path.is_file()) else {
        return;
    };
    let language = source.language;
    source.gather_siblings(|name| {
        let sibling = Some(folder.join(name)).filter(|file| file.is_file() && file != path)?;
        let mut bytes = Vec::new();
        let mut file = fs::File::open(sibling)
            .ok()?
            .take(Source::MOST_BYTES as u64 + 1);
        let length = file.read_to_end(&mut bytes).ok()?;
        let text = (length <= Source::MOST_BYTES).then(|| decode(&bytes, encoding).0)?;
        let mut steps = Path::new(name).ancestors().filter(|step| *step != "");
        let is_its_own = Source::is_code(name)
            && !steps.any(|step| folder.join(step).is_symlink())
            && neighbours != Neighbours::Private
            && (neighbours == Neighbours::Own || !Source::is_whole_program(&text));
        match is_its_own {
            true => Some(text),
            false => language.in_place_of_withheld(name),
        }
    });
}

//! Reading the files that a source takes from beside it.

use std::fs;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use crate::language::{Source, decode};

/// `source` was read from `path`, in `encoding` if given. A file that cannot be read is left out, and the
/// toolchain then says that it is missing.
pub fn gather(path: &Path, source: &mut Source, encoding: Option<&'static Encoding>) {
    // Standard input has no folder.
    let Some(folder) = path.parent().filter(|_| path.is_file()) else {
        return;
    };
    source.gather_siblings(|name| {
        let sibling = Some(folder.join(name)).filter(|file| file.is_file() && file != path)?;
        let mut bytes = Vec::new();
        let mut file = fs::File::open(sibling)
            .ok()?
            .take(Source::MOST_BYTES as u64 + 1);
        let length = file.read_to_end(&mut bytes).ok()?;
        (length <= Source::MOST_BYTES).then(|| decode(&bytes, encoding).0)
    });
}

//! What the text of a source shows that it does, apart from the puzzle.

mod handlers;
mod hashing;
mod input_files;
mod readers;
mod third_party;
mod unflushed;

use super::{Remark, Source, java};
pub use input_files::NamedFile;

impl Source {
    /// Those of the recipe that built it, and those that hold however it is built.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = self.built_with.clone().unwrap_or_default();
        if self.has_byte_order_mark && self.language == &java::JAVA {
            remarks.push(Remark::ByteOrderMark);
        }
        remarks.extend(self.notebook.as_ref().map(|_| Remark::Notebook));
        remarks.extend(third_party::find(self));
        let mixed = self.mixed_readers();
        remarks.extend(mixed.map(|it| Remark::MixedReaders(it.line as usize, it.reader)));
        remarks
    }

    /// The files that it seems to read or write.
    pub fn named_files(&self) -> Vec<NamedFile> {
        input_files::find(self)
    }
}

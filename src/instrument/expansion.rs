//! A source as it is edited: with the macros that would hide its loops written out.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::language::Source;

pub struct Expansion<'s> {
    original: &'s Source,
    /// Every line stands where it does in the original.
    pub source: Source,
}

impl<'s> Expansion<'s> {
    pub fn new(original: &'s Source) -> Self {
        let dialect = original.language.dialect;
        let text = match dialect.and_then(|it| it.compiled.as_ref()) {
            Some(compiled) => (compiled.expand)(&original.text),
            None => original.text.clone(),
        };
        let source = original.with_text(text);
        Self { original, source }
    }

    /// An edited [`Self::source`], with each line that the edit left alone as the learner wrote it.
    pub fn restore(&self, edited: &Source) -> Source {
        let [original, expanded, edited] = [self.original, &self.source, edited]
            .map(|source| source.text.split_inclusive('\n').collect::<Vec<_>>());
        let changes = capture_diff_slices(Algorithm::Myers, &expanded, &edited);
        let lines = changes.iter().flat_map(|change| match change.tag() {
            DiffTag::Equal => &original[change.old_range()],
            _ => &edited[change.new_range()],
        });
        self.original.copy(lines.copied().collect())
    }
}

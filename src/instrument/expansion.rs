//! A source as it is instrumented and edited: with its macros written out, and the code that is switched
//! off left out.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::language::Source;
use crate::language::probe::Probe;

pub struct Expansion<'s> {
    pub original: &'s Source,
    /// Every line stands where it does in the original.
    pub source: Source,
    pub probe: &'static Probe,
}

impl<'s> Expansion<'s> {
    /// None in a language that cannot be instrumented.
    pub fn new(original: &'s Source) -> Option<Self> {
        let source = (original.language.probe?.expand)(original);
        Some(Self {
            original,
            probe: source.language.probe?,
            source,
        })
    }

    /// An edited text of [`Self::source`], with each line that the edit left alone as the learner wrote it.
    pub fn restore(&self, edited: &str) -> Source {
        let [expanded, edited] =
            (self.probe.fold)(&self.original.text, [&self.source.text, edited]);
        let [original, expanded, edited] = [&self.original.text, &expanded, &edited]
            .map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let changes = capture_diff_slices(Algorithm::Myers, &expanded, &edited);
        let lines = changes.iter().flat_map(|change| match change.tag() {
            DiffTag::Equal => &original[change.old_range()],
            _ => &edited[change.new_range()],
        });
        self.original.copy(lines.copied().collect())
    }
}

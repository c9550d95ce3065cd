//! What is beyond a browser, and so gets no verdict.

use serde::Deserialize;
use teenage_shark::internals::report::Lang;

/// Why there is no verdict.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Beyond {
    Language(String),
    /// A module, a header or a function.
    Lacks(String),
    Exceptions,
    SlowCompiler,
    NarrowLong,
}

impl Beyond {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Language(name) => lang.site_cannot_run(name),
            Self::Lacks(name) => lang.site_lacks(name),
            Self::Exceptions => lang.site_no_exceptions(),
            Self::SlowCompiler => lang.site_slow_compiler(),
            Self::NarrowLong => lang.site_narrow_long(),
        }
    }
}

//! What must change in a source before it is submitted.

/// Something about a source that we put up with, and an online judge may not.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    JavaPackage,
    /// The class with `main` has this name.
    JavaClass(String),
    CompiledAsCpp,
    /// It needs this file from beside it.
    Sibling(String),
    /// It built only once these standard headers were added.
    MissingHeaders(Vec<String>),
    /// A name or a header that belongs to Microsoft's toolchain, and the first line that has it.
    MicrosoftOnly(usize, String),
    /// `main` is declared `void` at this line.
    VoidMain(usize),
    /// This line works the Windows console, as `system("pause")` does. We left that out.
    ConsoleCall(usize, String),
    /// It builds under the first of these versions of its language, and not under the usual second.
    Standard(&'static str, &'static str),
    /// It starts with one, which its compiler would refuse.
    ByteOrderMark,
    /// This line needs a library that is no part of the language.
    ThirdParty(usize, String),
    Notebook,
    /// This line parts `cin` from this function of C's, and both read. Only gcc's library takes notice.
    MixedReaders(usize, &'static str),
}

impl Remark {
    /// Promised: scripts match on it.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::JavaPackage => "java-package",
            Self::JavaClass(_) => "java-class",
            Self::CompiledAsCpp => "compiled-as-cpp",
            Self::Sibling(_) => "sibling-file",
            Self::MissingHeaders(_) => "missing-header",
            Self::MicrosoftOnly(..) => "visual-studio",
            Self::VoidMain(_) => "void-main",
            Self::ConsoleCall(..) => "console-call",
            Self::Standard(..) => "language-standard",
            Self::ByteOrderMark => "byte-order-mark",
            Self::ThirdParty(..) => "third-party",
            Self::Notebook => "notebook",
            Self::MixedReaders(..) => "mixed-readers",
        }
    }

    /// The line that it is about, if it is about one.
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::MicrosoftOnly(line, _)
            | Self::VoidMain(line)
            | Self::ConsoleCall(line, _)
            | Self::MixedReaders(line, _)
            | Self::ThirdParty(line, _) => Some(*line as u32),
            _ => None,
        }
    }

    /// Whether it says which language, or which version of it, the source is built as.
    pub(in crate::language) fn is_about_language(&self) -> bool {
        matches!(self, Self::Standard(..) | Self::CompiledAsCpp)
    }
}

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
        }
    }
}

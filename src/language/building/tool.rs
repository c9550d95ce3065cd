//! Compilers and interpreters, and where they are installed.

/// A compiler or an interpreter.
pub struct Tool {
    /// What it may be called on the PATH, best first.
    pub names: &'static [&'static str],
    pub windows_names: &'static [&'static str],
    /// Where installers and IDEs put it without adding it to the PATH, best first.
    pub places: &'static [Place],
    /// Arguments that make an interpreter print where it really is, and then each folder of its
    /// packages on a line. A version manager's shim cannot work behind the wall.
    pub where_is: &'static [&'static str],
    /// The same, for a tool that is only asked if it may be a shim.
    pub home: Option<Home>,
    /// The user's variables that it needs, beside those that every tool does.
    pub inherits: &'static str,
    /// Its runtime looks itself up in `/proc`.
    pub reads_own_process: bool,
    /// Arguments that succeed wherever the tool works at all.
    pub version: &'static [&'static str],
    /// What it must then print, where another tool may go by its name.
    pub signature: Option<&'static str>,
    /// How its runtime says that it could not start, through no fault of the program.
    pub start_failures: &'static [&'static str],
    /// How to get it on Windows, macOS and Debian.
    pub install: [&'static str; 3],
}

impl Tool {
    /// One that has the same names everywhere, and is only looked for on the PATH.
    pub(in crate::language) const fn new(
        names: &'static [&'static str],
        install: [&'static str; 3],
    ) -> Self {
        Self {
            names,
            windows_names: names,
            places: &[],
            where_is: &[],
            home: None,
            inherits: "",
            reads_own_process: false,
            version: &["--version"],
            signature: None,
            start_failures: &[],
            install,
        }
    }
}

/// How to find the folder around the `bin` that a tool is really in.
pub struct Home {
    /// A path that such a folder has.
    pub sign: &'static str,
    /// They make it print the folder, as the first group of `pattern`.
    pub arguments: &'static [&'static str],
    pub pattern: &'static str,
}

#[derive(Clone, Copy)]
pub enum Place {
    /// An absolute path with `/` between its parts. The first may be `~` or a `$VARIABLE`, and the
    /// others may end in `*`.
    Folder(&'static str),
    /// The compiler of the newest Visual Studio, which keeps its own records.
    VisualStudio,
}

/// A folder of files that the tool and the program are given, such as a compiler that is a set of classes.
pub struct Library {
    /// The command that is installed with it. Its places are those of the folder itself.
    pub tool: Tool,
    /// Where the folder may be, from that command's.
    pub from_tool: &'static [&'static str],
    /// One that is in the folder.
    pub file: &'static str,
}

impl Library {
    /// It stands for the folder in any arguments.
    pub const FOLDER: &'static str = "$LIBRARY";
}

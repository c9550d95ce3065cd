//! What edits need to know of a language, as data.

/// What a syntax node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    Lambda,
    Class,
    Block,
    If,
    Else,
    Loop,
    /// An expression as a statement.
    Simple,
    Declaration,
    Parameter,
    Break,
    Continue,
    Return,
    /// A statement that others jump to by name.
    Label,
    Assignment,
    /// `++` or `--`.
    Update,
    Binary,
    Unary,
    Call,
    Index,
    Field,
    Name,
    Number,
    Boolean,
    Null,
    Text,
    Arguments,
    /// A tuple, a list, or values in braces.
    Table,
    Comprehension,
    Parentheses,
    /// Never looked into.
    Import,
    Comment,
    Other,
}

pub struct Dialect {
    /// Each kind's names in the grammar, between spaces.
    pub kinds: &'static [(Kind, &'static str)],
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// False, then true.
    pub booleans: [&'static str; 2],
    /// Ways to write the larger of `$1` and `$2`, best first.
    pub larger: &'static [Idiom],
    /// Ways to copy `$1`.
    pub copies: &'static [Idiom],
    /// Finds code that names a file or a command, or could reach one.
    pub outside: &'static str,
    /// None where blocks go by indentation, and variables have no types.
    pub compiled: Option<Compiled>,
}

/// A way to write something, in a program that matches `needs`, for a value whose type matches `of`.
pub struct Idiom {
    pub needs: &'static str,
    pub of: &'static str,
    pub text: &'static str,
}

/// How a language with braces and types holds many edits in one build.
pub struct Compiled {
    /// Put before and after the source. Between them they fill the array `chosen`, of `$SITES`
    /// numbers, from the file `$FILE`, and define `step`.
    pub prelude: &'static str,
    pub postlude: &'static str,
    /// Writes out the macros that hide code from the parser, and moves no line.
    pub expand: fn(&str) -> String,
    pub chosen: &'static str,
    /// A function that counts so many steps, and is true or ends the program.
    pub step: &'static str,
    /// A function that makes a statement of any expression, if one is needed.
    pub discard: &'static str,
    /// The text that variants may add to a function, in bytes.
    pub room_in_function: usize,
    /// A global's first value may be worked out at run time.
    pub has_computed_globals: bool,
    /// The compiler refuses to read a local that may have no value.
    pub checks_assignment: bool,
    /// A variable or parameter is a copy unless `&` makes it a reference.
    pub has_references: bool,
}

impl Dialect {
    pub fn kind(&self, name: &str) -> Kind {
        let mut kinds = self.kinds.iter();
        let found = kinds.find(|(_, names)| names.split_whitespace().any(|one| one == name));
        found.map_or(Kind::Other, |&(kind, _)| kind)
    }

    pub fn statement(&self, text: &str) -> String {
        match self.compiled {
            Some(_) => format!("{text};"),
            None => text.to_owned(),
        }
    }
}

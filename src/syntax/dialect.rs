//! What edits need to know of a language, as data.

use super::{Code, Edit, Splice, Variables};

/// What a syntax node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    Lambda,
    Class,
    /// Statements in a row. Those of a `case` have no braces of their own.
    Block,
    /// Its body holds cases, and not statements.
    Switch,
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
    /// A tuple, a list, a dictionary, or values in braces.
    Table,
    Comprehension,
    Parentheses,
    /// Code under a condition of the preprocessor, which may or may not be built.
    Conditional,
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
    pub else_if: &'static str,
    /// Of whole numbers.
    pub division: &'static str,
    /// What begins a comment that runs to the end of its line.
    pub comment: &'static str,
    /// Blocks are in braces, conditions in brackets, and statements end in `;`. Otherwise blocks go
    /// by indentation.
    pub has_braces: bool,
    /// Variables are declared, with types. Otherwise an assignment makes one, which is its function's
    /// own unless a `global` statement says not.
    pub has_types: bool,
    /// One assignment can give values to several variables.
    pub has_tuples: bool,
    /// Assigning or passing an object or an array shares it. Otherwise an object is copied, and an
    /// array cannot be assigned.
    pub shares_objects: bool,
    /// `&` makes a variable or a parameter a reference.
    pub has_references: bool,
    /// The compiler refuses to read a local that may have no value.
    pub checks_assignment: bool,
    /// The tests that `$1` is null and that it is not, where any object may be null.
    pub null_tests: Option<[&'static str; 2]>,
    /// The test that `$1` is at least 0 and less than `$2`.
    pub in_range: &'static str,
    /// The head of a loop that gives `$1` each value in `$2`.
    pub for_each: &'static str,
    /// The head of a function `$1` that takes the parameters `$2` and gives nothing.
    pub procedure: &'static str,
    /// What comes before the declaration of a variable that all functions can use.
    pub global: &'static str,
    /// The larger of `$1` and `$2`.
    pub larger: &'static [Idiom],
    /// Statements that exchange `$1` and `$2`, of type `$3`. They may use the new name `$4`.
    pub swap: &'static [Idiom],
    /// A statement that prints the number `$1`.
    pub print: &'static [Idiom],
    /// The names of the functions and streams that print.
    pub printers: &'static [&'static str],
    /// Methods that add `$2` to the collection `$1`, each with a call that takes it out again.
    pub removals: &'static [(&'static str, &'static str)],
    /// Finds the head of a loop that goes forwards, and rewrites it to go backwards.
    pub reversal: (&'static str, &'static str),
    /// Ways to make the variable `to` a copy of the value `from`. The first shares nothing with it.
    pub copies: fn(&Variables<'_, '_>, from: &str, to: &str, type_name: &str) -> Vec<Duplicate>,
    /// Makes each edit to a macro that was written out an edit to the macro itself.
    pub link: for<'t> fn(&Code<'t>, &mut Vec<Edit<'t>>),
    /// Finds code that names a file or a command, or could reach one.
    pub outside: &'static str,
}

/// A pattern that a program must match, and a way to write something in such a program. In a list the
/// best comes first, and the last suits any program.
pub type Idiom = (&'static str, &'static str);

/// One way to make a variable a copy of a value.
#[derive(Default)]
pub struct Duplicate {
    /// An expression that makes the copy, or only makes room for it.
    pub value: String,
    /// Statements that then fill that room. There may be none.
    pub fill: String,
    /// Statements that declare the variable and do both.
    pub declaration: String,
    /// Statements that put what the copy holds back into the original.
    pub restore: String,
    /// An import or a constructor that has to be added.
    pub support: Option<Splice>,
}

impl Dialect {
    pub const COUNTING_DOWN: (&'static str, &'static str) = (
        r"^(for\s*\(int (\w+))\s*=\s*0;\s*\w+\s*<\s*([^;=]+);\s*(\w+\+\+|\+\+\w+)\)",
        "$1 = $3 - 1; $2 >= 0; $2--)",
    );

    pub fn kind(&self, name: &str) -> Kind {
        let mut kinds = self.kinds.iter();
        let found = kinds.find(|(_, names)| names.split_whitespace().any(|one| one == name));
        found.map_or(Kind::Other, |&(kind, _)| kind)
    }

    pub fn statement(&self, text: &str) -> String {
        match self.has_braces {
            true => format!("{text};"),
            false => text.to_owned(),
        }
    }
}

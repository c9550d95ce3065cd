//! What small edits need to know of the language.

use crate::syntax::{Dialect, Idiom, Kind};

pub static DIALECT: Dialect = Dialect {
    kinds: &[
        (Kind::Function, "function_definition"),
        (Kind::Lambda, "lambda"),
        (Kind::Class, "class_definition"),
        (Kind::Block, "module block"),
        (Kind::If, "if_statement elif_clause"),
        (Kind::Else, "else_clause"),
        (Kind::Loop, "for_statement while_statement"),
        (Kind::Simple, "expression_statement delete_statement"),
        (Kind::Break, "break_statement"),
        (Kind::Continue, "continue_statement"),
        (Kind::Return, "return_statement"),
        (Kind::Assignment, "assignment augmented_assignment"),
        (
            Kind::Binary,
            "binary_operator boolean_operator comparison_operator",
        ),
        (Kind::Unary, "not_operator unary_operator"),
        (Kind::Call, "call"),
        (Kind::Index, "subscript"),
        (Kind::Field, "attribute"),
        (Kind::Name, "identifier"),
        (Kind::Number, "integer"),
        (Kind::Boolean, "true false"),
        (Kind::Null, "none"),
        (Kind::Text, "string"),
        (Kind::Arguments, "argument_list"),
        (
            Kind::Table,
            "list tuple expression_list pattern_list tuple_pattern list_pattern",
        ),
        (
            Kind::Comprehension,
            "list_comprehension dictionary_comprehension set_comprehension generator_expression",
        ),
        (Kind::Parentheses, "parenthesized_expression"),
        (
            Kind::Import,
            "import_statement import_from_statement future_import_statement global_statement \
             nonlocal_statement decorator type",
        ),
        (Kind::Comment, "comment line_continuation"),
    ],
    and: "and",
    or: "or",
    not: "not ",
    booleans: ["False", "True"],
    larger: &[anywhere("max($1, $2)")],
    copies: &[
        Idiom {
            needs: r"(?m)^import .*\bcopy\b",
            of: "",
            text: "copy.deepcopy($1)",
        },
        Idiom {
            needs: r"(?m)^from copy import .*(deepcopy\s*(,|$)|\*)",
            of: "",
            text: "deepcopy($1)",
        },
        anywhere("$1[:]"),
        anywhere("[row[:] for row in $1]"),
        anywhere("[[cell[:] for cell in row] for row in $1]"),
        Idiom {
            needs: r"\{|dict\(",
            of: "",
            text: "dict($1)",
        },
        Idiom {
            needs: r"\{|dict\(",
            of: "",
            text: "{key: value[:] for key, value in $1.items()}",
        },
    ],
    outside: r"\b(open|exec|eval|__import__|Path|system|popen|unlink|rmdir|rmtree|chdir|Popen)\s*\(|\b(os|subprocess|shutil|pathlib|socket|ctypes)\s*\.",
    compiled: None,
};

const fn anywhere(text: &'static str) -> Idiom {
    Idiom {
        needs: "",
        of: "",
        text,
    }
}

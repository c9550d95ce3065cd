//! What small edits need to know of the languages.

use crate::syntax::{Compiled, Dialect, Idiom, Kind};

pub static DIALECT: Dialect = dialect(true);
pub static C_DIALECT: Dialect = dialect(false);

const fn dialect(is_cpp: bool) -> Dialect {
    Dialect {
        kinds: KINDS,
        and: "&&",
        or: "||",
        not: "!",
        booleans: if is_cpp {
            ["false", "true"]
        } else {
            ["0", "1"]
        },
        larger: &[
            Idiom {
                needs: r"using namespace std|(#define|int) max\(",
                of: "",
                text: "max($1, $2)",
            },
            Idiom {
                needs: "",
                of: "",
                text: "$1 > $2 ? $1 : $2",
            },
        ],
        copies: &[],
        outside: r"\b(f?open|freopen|f?open_s|freopen_s|[io]?fstream|system|_?popen|exec[lv]\w*|fork|unlink|rename|rmdir|socket|filesystem|FILE)\b|[^.>]\bremove\s*\(",
        compiled: Some(Compiled {
            prelude: CHOICE,
            postlude: "",
            expand: super::macros::expand,
            chosen: "shark_chosen",
            step: "shark_step",
            discard: "",
            room_in_function: usize::MAX,
            has_computed_globals: is_cpp,
            checks_assignment: false,
            has_references: is_cpp,
        }),
    }
}

const KINDS: &[(Kind, &str)] = &[
    (Kind::Function, "function_definition"),
    (Kind::Lambda, "lambda_expression"),
    (Kind::Class, "struct_specifier class_specifier"),
    (Kind::Block, "compound_statement"),
    (Kind::If, "if_statement"),
    (Kind::Else, "else_clause"),
    (
        Kind::Loop,
        "for_statement for_range_loop while_statement do_statement",
    ),
    (Kind::Simple, "expression_statement"),
    (Kind::Declaration, "declaration field_declaration"),
    (
        Kind::Parameter,
        "parameter_declaration optional_parameter_declaration",
    ),
    (Kind::Break, "break_statement"),
    (Kind::Continue, "continue_statement"),
    (Kind::Return, "return_statement"),
    (Kind::Label, "labeled_statement"),
    (Kind::Assignment, "assignment_expression"),
    (Kind::Update, "update_expression"),
    (Kind::Binary, "binary_expression"),
    (Kind::Unary, "unary_expression"),
    (Kind::Call, "call_expression"),
    (Kind::Index, "subscript_expression"),
    (Kind::Field, "field_expression"),
    (Kind::Name, "identifier"),
    (Kind::Number, "number_literal"),
    (Kind::Boolean, "true false"),
    (Kind::Null, "null nullptr"),
    (Kind::Text, "string_literal raw_string_literal"),
    (Kind::Arguments, "argument_list"),
    (Kind::Table, "initializer_list"),
    (
        Kind::Parentheses,
        "parenthesized_expression condition_clause subscript_argument_list",
    ),
    (
        Kind::Import,
        "preproc_include preproc_call preproc_function_def using_declaration",
    ),
    (Kind::Comment, "comment"),
];

/// Every function begins with a step, and so the first reads the choice. In C++ that must happen
/// before the globals get their values.
const CHOICE: &str = r#"#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
static int shark_chosen[$SITES], shark_steps, shark_has_read;
static int shark_step(int count) {
    if (!shark_has_read) {
        int site, variant;
        FILE *file = fopen("$FILE", "r");
        if (!file || fscanf(file, "%d", &shark_steps) != 1) exit(1);
        while (fscanf(file, "%d %d", &site, &variant) == 2) shark_chosen[site] = variant;
        fclose(file);
        shark_has_read = 1;
    }
    if ((shark_steps -= count) < 0) exit(1);
    return 1;
}
#ifdef __cplusplus
static int shark_is_ready = shark_step(0);
#endif
"#;

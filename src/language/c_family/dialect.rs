//! What small edits need to know of the languages.

use crate::syntax::{Dialect, Duplicate, Kind, Variables};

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
        else_if: "else if",
        division: "/",
        comment: "//",
        has_braces: true,
        has_types: true,
        has_tuples: false,
        shares_objects: false,
        has_references: is_cpp,
        checks_assignment: false,
        null_tests: None,
        in_range: "$1 >= 0 && $1 < $2",
        for_each: "for (auto $1 : $2)",
        procedure: "void $1($2)",
        global: "",
        larger: &[
            (r"using namespace std|(#define|int) max\(", "max($1, $2)"),
            ("std::max", "std::max($1, $2)"),
            ("", "$1 > $2 ? $1 : $2"),
        ],
        swap: &[
            ("using namespace std", "swap($1, $2);"),
            ("std::", "std::swap($1, $2);"),
            ("", "$3 $4 = $1;\n$1 = $2;\n$2 = $4;"),
        ],
        print: &[
            ("std::cin", "std::cout << $1;"),
            (r"\bcin\b", "cout << $1;"),
            ("", r#"printf("%d\n", $1);"#),
        ],
        printers: &["printf", "puts", "cout"],
        reversal: Dialect::COUNTING_DOWN,
        removals: &[("push_back", "$1.pop_back()"), ("insert", "$1.erase($2)")],
        copies,
        link: super::macros::link,
        outside: r"\b(f?open|freopen|f?open_s|freopen_s|[io]?fstream|system|_?popen|exec[lv]\w*|fork|unlink|rename|rmdir|socket|filesystem|FILE)\b|[^.>]\bremove\s*\(",
    }
}

/// Assignment copies anything but an array, and only a variable shows how long its array is.
fn copies(variables: &Variables<'_, '_>, from: &str, to: &str, type_name: &str) -> Vec<Duplicate> {
    let code = variables.code;
    let mut alike = Vec::from_iter(variables.all.iter().filter(|it| it.type_name == type_name));
    alike.sort_by_key(|it| it.name != from);
    let mut spellings = alike.iter().filter_map(|it| variables.spelling(it));
    let Some((base, declarator)) =
        spellings.find(|(_, it)| !it.contains('*') && !it.contains("[]"))
    else {
        return Vec::new();
    };
    let sizes = &declarator[declarator.find('[').unwrap_or(declarator.len())..];
    let headers = ["cstring", "string.h", "memory.h", "bits/stdc++.h"];
    let has_memcpy = !base.contains('<') && headers.iter().any(|it| code.source.contains(it));
    let assign = |target: &str, value: &str| {
        if has_memcpy && !sizes.is_empty() {
            return format!("memcpy({target}, {value}, sizeof({to}));");
        }
        let sizes = sizes
            .split(['[', ']'])
            .filter(|size| !size.trim().is_empty());
        let loops: Vec<_> = sizes.zip(code.new_counters()).collect();
        let indices: String = loops.iter().map(|(_, it)| format!("[{it}]")).collect();
        let assignment = format!("{target}{indices} = {value}{indices};");
        loops.iter().rfold(assignment, |inner, (size, it)| {
            code.headed(
                &format!("for (int {it} = 0; {it} < {size}; {it}++)"),
                &inner,
            )
        })
    };
    vec![Duplicate {
        declaration: match sizes {
            "" => format!("{base} {to} = {from};"),
            _ => format!("{base} {to}{sizes};\n{}", assign(to, from)),
        },
        restore: assign(from, to),
        ..Duplicate::default()
    }]
}

const KINDS: &[(Kind, &str)] = &[
    (Kind::Function, "function_definition"),
    (Kind::Lambda, "lambda_expression"),
    (
        Kind::Class,
        "struct_specifier class_specifier union_specifier",
    ),
    (Kind::Block, "compound_statement case_statement"),
    (Kind::Switch, "switch_statement"),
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
    (Kind::Conditional, "preproc_if preproc_ifdef"),
    (Kind::Comment, "comment"),
];

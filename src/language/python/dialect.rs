//! What small edits need to know of the language.

use std::sync::LazyLock;

use regex_lite::Regex;
use tree_sitter::Node;

use crate::syntax::{Code, Dialect, Duplicate, Kind, Splice, Variables, regex};

pub static DIALECT: Dialect = Dialect {
    kinds: &[
        (Kind::Function, "function_definition"),
        (Kind::Lambda, "lambda"),
        (Kind::Class, "class_definition"),
        (Kind::Block, "module block"),
        (Kind::Switch, "match_statement"),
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
            "list tuple set dictionary expression_list pattern_list tuple_pattern list_pattern",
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
    else_if: "elif",
    division: "//",
    comment: "#",
    has_braces: false,
    has_types: false,
    has_tuples: true,
    shares_objects: true,
    has_references: false,
    checks_assignment: false,
    null_tests: Some(["$1 is None", "$1 is not None"]),
    in_range: "0 <= $1 < $2",
    for_each: "for $1 in $2",
    procedure: "def $1($2)",
    global: "",
    larger: &[("", "max($1, $2)")],
    swap: &[("", "$1, $2 = $2, $1")],
    print: &[("", "print($1)")],
    printers: &["print", "pprint", "stdout"],
    reversal: (r"^(for .+? in )([\w.]+):", "${1}reversed($2):"),
    removals: &[("append", "$1.pop()"), ("add", "$1.remove($2)")],
    copies,
    link: |_, _| {},
    outside: r"\b(open|exec|eval|__import__|Path|system|popen|unlink|rmdir|rmtree|chdir|Popen)\s*\(|\b(os|subprocess|shutil|pathlib|socket|ctypes)\s*\.",
};

/// How deep a value goes cannot be seen from its name, so there is a copy for each depth.
fn copies(variables: &Variables<'_, '_>, from: &str, to: &str, _: &str) -> Vec<Duplicate> {
    let code = variables.code;
    let assigned = code.all(Kind::Assignment).flat_map(|it| code.assigned(it));
    let is_keyed = (assigned.filter(|&(target, _)| code.text(target) == from)).any(|(_, value)| {
        code.text(value).starts_with('{')
            || ["dict", "defaultdict", "set"].contains(&code.name_text(value))
    });
    let (restore, shallower) = if is_keyed {
        let values = format!("{{key: value[:] for key, value in {from}.items()}}");
        let restore = format!("{from}.clear()\n{from}.update({to})");
        (restore, vec![format!("{from}.copy()"), values])
    } else if code.source.contains(&format!("{from}."))
        && !code.source.contains(&format!("{from}["))
    {
        (format!("{from} = {to}"), Vec::new())
    } else {
        let rows = format!("[row[:] for row in {from}]");
        let cells = format!("[[cell[:] for cell in row] for row in {from}]");
        (
            format!("{from}[:] = {to}"),
            vec![format!("{from}[:]"), rows, cells],
        )
    };
    let (deep_copy, import) = deep_copy(code);
    let own = (code.functions.iter())
        .filter(|(name, it)| name.contains("copy") && variables.parameters(*it).len() == 1)
        .map(|(name, _)| format!("{name}({from})"));
    let others = own.chain(shallower).map(|value| (value, None));
    let duplicate = |(value, support)| Duplicate {
        declaration: format!("{to} = {value}"),
        value,
        fill: String::new(),
        restore: restore.clone(),
        support,
    };
    let all = std::iter::once((format!("{deep_copy}({from})"), import)).chain(others);
    all.map(duplicate).collect()
}

/// What the program can call `deepcopy`, and the import that it needs for that.
fn deep_copy(code: &Code<'_>) -> (&'static str, Option<Splice>) {
    static BY_NAME: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^from copy import .*(deepcopy\s*(,|$)|\*)"));
    static BY_MODULE: LazyLock<Regex> = LazyLock::new(|| regex(r"^import .*\bcopy\s*(,|$)"));
    let statements = code.parts(code.root);
    let imports = |pattern: &Regex| {
        (statements.iter())
            .any(|&it| code.kind(it) == Kind::Import && pattern.is_match(code.text(it)))
    };
    if imports(&BY_NAME) {
        return ("deepcopy", None);
    } else if imports(&BY_MODULE) {
        return ("copy.deepcopy", None);
    }
    let is_head = |it: &&Node<'_>| code.kind(**it) == Kind::Import || code.is_documentation(**it);
    let import = "from copy import deepcopy";
    let (at, text) = match statements.iter().take_while(is_head).last() {
        Some(&last) => {
            let comment = code.rest_of_line(last).unwrap_or("");
            (last.end_byte() + comment.len(), format!("\n{import}"))
        }
        None => {
            let first = statements.first().map_or(0, |&it| code.heading_start(it));
            (first, format!("{import}\n\n"))
        }
    };
    ("deepcopy", Some((at..at, text)))
}

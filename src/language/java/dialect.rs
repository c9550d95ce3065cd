//! What small edits need to know of the language.

mod copies;

use crate::syntax::{Compiled, Dialect, Kind};

pub static DIALECT: Dialect = Dialect {
    kinds: &[
        (Kind::Function, "method_declaration constructor_declaration"),
        (Kind::Lambda, "lambda_expression"),
        (Kind::Class, "class_declaration record_declaration"),
        (Kind::Block, "block constructor_body"),
        (Kind::If, "if_statement"),
        (
            Kind::Loop,
            "for_statement enhanced_for_statement while_statement do_statement",
        ),
        (Kind::Simple, "expression_statement"),
        (
            Kind::Declaration,
            "local_variable_declaration field_declaration explicit_constructor_invocation",
        ),
        (Kind::Parameter, "formal_parameter"),
        (Kind::Break, "break_statement"),
        (Kind::Continue, "continue_statement"),
        (Kind::Return, "return_statement throw_statement"),
        (Kind::Label, "labeled_statement"),
        (Kind::Assignment, "assignment_expression"),
        (Kind::Update, "update_expression"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression"),
        (Kind::Call, "method_invocation object_creation_expression"),
        (Kind::Index, "array_access"),
        (Kind::Field, "field_access"),
        (Kind::Name, "identifier"),
        (Kind::Number, "decimal_integer_literal"),
        (Kind::Boolean, "true false"),
        (Kind::Null, "null_literal"),
        (Kind::Text, "string_literal"),
        (Kind::Arguments, "argument_list"),
        (Kind::Table, "array_initializer"),
        (Kind::Parentheses, "parenthesized_expression"),
        (
            Kind::Import,
            "import_declaration package_declaration modifiers switch_label",
        ),
        (Kind::Comment, "line_comment block_comment"),
    ],
    and: "&&",
    or: "||",
    not: "!",
    booleans: ["false", "true"],
    else_if: "else if",
    division: "/",
    comment: "//",
    has_braces: true,
    has_types: true,
    has_tuples: false,
    shares_objects: true,
    has_references: false,
    checks_assignment: true,
    null_tests: Some(["$1 == null", "$1 != null"]),
    in_range: "$1 >= 0 && $1 < $2",
    for_each: "for (var $1 : $2)",
    procedure: "static void $1($2)",
    global: "static ",
    larger: &[("", "Math.max($1, $2)")],
    swap: &[("", "$3 $4 = $1;\n$1 = $2;\n$2 = $4;")],
    print: &[("", "System.out.println($1);")],
    printers: &["print", "println", "printf", "write"],
    removals: &[
        ("add", "$1.remove($1.size() - 1)"),
        ("add", "$1.remove($2)"),
        ("push", "$1.pop()"),
    ],
    copies: copies::copies,
    outside: r"\b(File\w*|RandomAccessFile|Paths?|Runtime|Process\w*|\w*Socket|URL|setIn|setOut)\b",
    compiled: Some(Compiled {
        prelude: "",
        postlude: CHOICE,
        expand: str::to_owned,
        chosen: "Shark_.chosen",
        step: "Shark_.step",
        discard: "Shark_.discard",
        // A method holds 64 KiB of bytecode, and a variant's is at most about as long as its text.
        room_in_function: 60_000,
        has_computed_globals: true,
        checks_assignment: true,
    }),
};

/// It throws an `Error`, since programs catch `Exception`.
const CHOICE: &str = r#"
class Shark_ {
    static final int[] chosen = new int[$SITES];
    static int steps;
    static {
        try (java.io.InputStream file = new java.io.FileInputStream("$FILE")) {
            byte[] bytes = new byte[1024];
            java.lang.String[] words = new java.lang.String(bytes, 0, file.read(bytes)).split(" ");
            steps = Integer.parseInt(words[0]);
            for (int i = 1; i + 1 < words.length; i += 2)
                chosen[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
    }
    static boolean step(int count) {
        if ((steps -= count) < 0) throw new java.lang.Error();
        return true;
    }
    static void discard(Object value) {}
}
"#;

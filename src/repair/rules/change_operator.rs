//! One operator for another, or `min` for `max`.
//!
//! ```cpp
//!   int main() {
//! -     for (int fish = 1; fish < 16; fish++) move(fish);
//! +     for (int fish = 1; fish <= 16; fish++) move(fish);
//!   }
//! ```

use super::*;

pub const ID: &str = "change-operator";

/// For each operator, those that are meant commonly, occasionally and rarely, between commas.
const MEANT: &[(&str, [&str; 3])] = &[
    ("<", ["<=", ">,>=", "!=,=="]),
    ("<=", ["<", ">=,>", "=="]),
    (">", [">=", "<,<=", "!=,=="]),
    (">=", [">", "<=,<", "=="]),
    ("==", ["!=", "<=,>=", ">,<"]),
    ("!=", ["==", ">", "<,>=,<="]),
    ("is", ["==,is not", "", ""]),
    ("is not", ["!=,is", "", ""]),
    ("in", ["not in", "", ""]),
    ("not in", ["in", "", ""]),
    ("&&", ["||", "", ""]),
    ("||", ["&&", "", ""]),
    ("and", ["or", "", ""]),
    ("or", ["and", "", ""]),
    ("+", ["-", "*", ""]),
    ("-", ["+", "", ""]),
    ("*", ["", "+", ""]),
    ("/", ["", "%,//", "*"]),
    ("//", ["", "%", "*"]),
    ("%", ["", "", "/,//"]),
    ("&", ["", "%", ""]),
    ("=", ["", "", "+="]),
    ("+=", ["=,-=", "", ""]),
    ("-=", ["+=", "=", ""]),
    ("++", ["", "--", ""]),
    ("--", ["", "++", ""]),
];

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for name in context.all(Kind::Call).filter_map(|it| code.name(it)) {
        if code.text(name) == "min" {
            out.replace(COMMON, name, "max");
        }
    }
    let kinds = [Kind::Binary, Kind::Assignment, Kind::Update];
    for node in kinds.into_iter().flat_map(|kind| context.all(kind)) {
        let is_numeric = code
            .parts(node)
            .iter()
            .any(|&it| context.variables.is_integer(it));
        let compiles = |new: &&str| match *new {
            "" => false,
            "==" | "!=" | "&&" | "||" => true,
            "/" | "//" => *new == code.dialect.division,
            "+=" => is_numeric,
            _ => is_numeric || !code.dialect.has_types,
        };
        for operator in code.operators(node) {
            let meant = MEANT.iter().find(|(old, _)| *old == code.text(operator));
            for (others, cost) in meant
                .iter()
                .flat_map(|it| it.1)
                .zip([COMMON, OCCASIONAL, RARE])
            {
                for new in others.split(',').filter(compiles) {
                    out.replace(cost, operator, new);
                }
            }
        }
    }
}

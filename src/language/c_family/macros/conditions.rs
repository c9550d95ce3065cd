//! Deciding each `#if` as the build did, where the source and the system are enough to tell.

use std::collections::{BTreeSet, HashMap};

use super::{Token, directives, extent, tokens};
use crate::language::Source;

/// Finds the comment that stands for a line which was left out, with that line's index.
pub const LEFT_OUT: &str = r"/\*#(\d+)\*/";

type Names<'s> = HashMap<&'s str, Meaning>;

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Undefined,
    /// With its value, if that is a known number.
    Defined(Option<i64>),
    Unknown,
}

/// The operators of a condition, from the loosest to the tightest.
const LEVELS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["+", "-"],
    &["*"],
];
const DEEPEST: usize = 64;

/// An `#if` that has begun.
struct Open {
    /// Its directives are left for the compiler.
    is_left: bool,
    is_on: bool,
    has_been_on: bool,
}

/// The text, less the code that is switched off and the directives that did that.
pub fn decided(source: &Source) -> String {
    let (text, mut names) = (&source.text, predefined());
    for sibling in &source.siblings {
        let tokens = tokens(&sibling.text);
        let defined = directives(&tokens)
            .filter(|it| it[1].text == "define")
            .filter_map(|it| it.get(2));
        names.extend(defined.map(|it| (it.text, Meaning::Unknown)));
    }
    let ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
    let line = |at: usize| ends.partition_point(|&end| end < at);
    let tokens = tokens(text);
    let all = Vec::from_iter(directives(&tokens));
    let (mut open, mut off, mut after_last) = (Vec::<Open>::new(), BTreeSet::new(), 0);
    for (index, directive) in all.iter().enumerate() {
        let (word, range) = (directive[1].text, extent(directive));
        let is_off = |open: &[Open]| open.iter().any(|it| !it.is_on);
        let was_off = is_off(&open);
        if word.starts_with("if") {
            let is_left = !was_off && !can_be_decided(&all[index..], &names);
            open.push(Open {
                is_left,
                is_on: true,
                has_been_on: false,
            });
        }
        let is_sure = open.iter().all(|it| !it.is_left);
        let is_decided = open.last().is_some_and(|it| !it.is_left)
            && ["if", "el", "endif"].iter().any(|it| word.starts_with(it));
        match (word, open.last_mut(), directive.get(2)) {
            ("endif", ..) => drop(open.pop()),
            (_, Some(last), _) if is_decided => {
                last.is_on = !last.has_been_on && holds(directive, &names) == Some(true);
                last.has_been_on |= last.is_on;
            }
            ("define" | "undef", _, Some(name)) if !was_off => {
                let meaning = match word {
                    _ if !is_sure => Meaning::Unknown,
                    "define" => Meaning::Defined(value(&directive[3..], &names, 0)),
                    _ => Meaning::Undefined,
                };
                names.insert(name.text, meaning);
            }
            _ => {}
        }
        let first = if was_off {
            after_last
        } else {
            line(range.start)
        };
        after_last = line(range.end) + 1;
        off.extend((first..after_last).filter(|_| was_off || is_decided));
    }
    let kept = |(index, line): (usize, &str)| match off.contains(&index) {
        true => format!(
            "/*#{index}*/{}",
            &line[line.trim_end_matches(['\r', '\n']).len()..]
        ),
        false => line.to_owned(),
    };
    text.split_inclusive('\n').enumerate().map(kept).collect()
}

/// Any other name that begins with `_` may be the compiler's own.
fn predefined() -> Names<'static> {
    let known = [
        ("ONLINE_JUDGE", true),
        ("BOJ", true),
        ("true", true),
        ("_DEBUG", false),
        ("_LOCAL", false),
        ("__DEBUG", false),
        ("__LOCAL", false),
        ("_WIN32", cfg!(windows)),
        ("__linux__", cfg!(target_os = "linux")),
        ("__APPLE__", cfg!(target_os = "macos")),
    ];
    // Only on Windows may the compiler be Microsoft's.
    let others = [("_MSC_VER", false), ("_WIN64", false)]
        .into_iter()
        .filter(|_| !cfg!(windows));
    let meaning = |is_set| {
        if is_set {
            Meaning::Defined(Some(1))
        } else {
            Meaning::Undefined
        }
    };
    let compiler = [("__GNUC__", Meaning::Defined(None))]
        .into_iter()
        .filter(|_| !cfg!(windows));
    // The standard headers define these.
    let library = [
        "NULL",
        "EOF",
        "INT_MAX",
        "INT_MIN",
        "LLONG_MAX",
        "M_PI",
        "WIN32",
        "linux",
        "unix",
    ];
    (known
        .into_iter()
        .chain(others)
        .map(|(name, is_set)| (name, meaning(is_set))))
    .chain(compiler)
    .chain(library.map(|name| (name, Meaning::Unknown)))
    .collect()
}

fn meaning(name: &str, names: &Names<'_>) -> Meaning {
    let usual = if name.starts_with('_') {
        Meaning::Unknown
    } else {
        Meaning::Undefined
    };
    names.get(name).copied().unwrap_or(usual)
}

/// Whether it is known which branch is taken, of the `#if` that `directives` begin with.
fn can_be_decided(directives: &[&[Token<'_>]], names: &Names<'_>) -> bool {
    let mut depth = 0;
    for directive in directives {
        let word = directive[1].text;
        depth += i32::from(word.starts_with("if")) - i32::from(word == "endif");
        if depth == 0 {
            return true;
        }
        if depth == 1 && (word.starts_with("if") || word.starts_with("el")) {
            match holds(directive, names) {
                Some(false) => {}
                known => return known.is_some(),
            }
        }
    }
    false
}

fn holds(directive: &[Token<'_>], names: &Names<'_>) -> Option<bool> {
    match directive[1].text {
        "else" => Some(true),
        "ifdef" | "elifdef" => is_defined(directive.get(2)?.text, names),
        "ifndef" | "elifndef" => is_defined(directive.get(2)?.text, names).map(|it| !it),
        _ => value(&directive[2..], names, 0).map(|it| it != 0),
    }
}

fn is_defined(name: &str, names: &Names<'_>) -> Option<bool> {
    let meaning = meaning(name, names);
    (meaning != Meaning::Unknown).then_some(meaning != Meaning::Undefined)
}

/// None if it is not known.
fn value(tokens: &[Token<'_>], names: &Names<'_>, depth: usize) -> Option<i64> {
    let inner = |tokens| value(tokens, names, depth + 1);
    let words = Vec::from_iter(tokens.iter().map(|it| it.text).filter(|_| depth < DEEPEST));
    for operators in LEVELS {
        let mut brackets = 0;
        let place = words.iter().rposition(|word| {
            brackets += i32::from(*word == ")") - i32::from(*word == "(");
            brackets == 0 && operators.contains(word)
        });
        if let Some(at) = place {
            return match (inner(&tokens[..at]), words[at], inner(&tokens[at + 1..])) {
                (Some(0), "&&", _) | (_, "&&", Some(0)) => Some(0),
                (Some(1..), "||", _) | (_, "||", Some(1..)) => Some(1),
                (left, "+", right) => left?.checked_add(right?),
                (left, "-", right) => left?.checked_sub(right?),
                (left, "*", right) => left?.checked_mul(right?),
                (left, "&&", right) => Some((left? != 0 && right? != 0).into()),
                (left, "||", right) => Some((left? != 0 || right? != 0).into()),
                (left, "!=", right) => Some((left? != right?).into()),
                (left, sign, right) => {
                    let order = ["<", "=", ">"][(left?.cmp(&right?) as i8 + 1) as usize];
                    Some(sign.contains(order).into())
                }
            };
        }
    }
    match words[..] {
        ["!", ..] => Some((inner(&tokens[1..])? == 0).into()),
        ["defined", name] | ["defined", "(", name, ")"] => is_defined(name, names).map(i64::from),
        ["(", .., ")"] => inner(&tokens[1..tokens.len() - 1]),
        [word] if word.starts_with(|c: char| c.is_ascii_digit()) => {
            word.trim_end_matches(['L', 'U']).parse().ok()
        }
        [name] => match meaning(name, names) {
            Meaning::Defined(value) => value,
            Meaning::Undefined => Some(0),
            Meaning::Unknown => None,
        },
        _ => None,
    }
}

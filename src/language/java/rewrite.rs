//! Making a Java source compile and start wherever it is put, without moving a line.
//!
//! The package line goes, and so do names outside ASCII: classes become files, and a JVM in the C
//! locale or on a foreign Windows can neither write nor load such a file.

use std::collections::HashMap;
use std::ops::Range;

use super::JAVA;
use crate::language::Names;
use crate::language::tokens::{Kind, Token, tokens};

pub struct Rewritten {
    pub text: String,
    /// The name that `javac` wants for it.
    pub file: String,
    pub main_class: String,
    pub had_package: bool,
    pub names: Names,
}

pub fn rewrite(source: &str) -> Rewritten {
    let had_package = tokens(source, &JAVA)
        .first()
        .is_some_and(|token| token.text == "package");
    let (text, mut names) = with_ascii_names(&without_package(source));
    let (public, main_class) = classes(&tokens(&text, &JAVA));
    names.0.sort();
    Rewritten {
        file: format!("{}.java", public.as_deref().unwrap_or("Main")),
        text,
        main_class,
        had_package,
        names,
    }
}

/// An editor also adds imports from the file's own package, which go with it.
fn without_package(source: &str) -> String {
    let tokens = tokens(source, &JAVA);
    let mut statements = tokens.split_inclusive(|token| token.text == ";");
    let Some(
        declaration @ [
            Token {
                text: "package", ..
            },
            package @ ..,
            _,
        ],
    ) = statements.next()
    else {
        return source.to_owned();
    };
    let spelt = |tokens: &[Token<'_>]| tokens.iter().map(|token| token.text).collect::<String>();
    let own = [
        format!("import{}.", spelt(package)),
        format!("importstatic{}.", spelt(package)),
    ];
    let imports = statements.take_while(|statement| statement[0].text == "import");
    let imports =
        imports.filter(|import| own.iter().any(|prefix| spelt(import).starts_with(prefix)));
    let removed = std::iter::once(declaration).chain(imports).flatten();
    replace(source, removed.map(|token| (token.span(), String::new())))
}

fn with_ascii_names(source: &str) -> (String, Names) {
    let mut words = tokens(source, &JAVA);
    words.retain(|token| token.kind == Kind::Word && !token.text.is_ascii());
    // Two garbled names may look alike and be different, but one used once can do no harm.
    let is_garbled = |word: &str| word.contains(char::REPLACEMENT_CHARACTER);
    let garbled = words.iter().filter(|word| is_garbled(word.text)).count();
    let is_name = |word: &str| word.chars().all(|c| c.is_ascii() || c.is_alphanumeric());
    words.retain(|word| is_name(word.text) || (garbled == 1 && is_garbled(word.text)));

    let mut ours: HashMap<&str, String> = HashMap::new();
    let edits = words.iter().map(|word| {
        let next = ours.len();
        (
            word.span(),
            ours.entry(word.text)
                .or_insert_with(|| format!("Name{next}_"))
                .clone(),
        )
    });
    let text = replace(source, edits);
    (
        text,
        Names(
            ours.into_iter()
                .map(|(theirs, ours)| (ours, theirs.to_owned()))
                .collect(),
        ),
    )
}

fn replace(source: &str, edits: impl Iterator<Item = (Range<usize>, String)>) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for (span, replacement) in edits {
        text += &source[copied..span.start];
        text += &replacement;
        copied = span.end;
    }
    text + &source[copied..]
}

/// The public class, and the binary name of the one to start.
fn classes(tokens: &[Token<'_>]) -> (Option<String>, String) {
    let (mut public, mut mains) = (None, Vec::new());
    // For each open brace, the class whose body it opens.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for window in tokens.windows(3) {
        match [window[0].text, window[1].text, window[2].text] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum", name, _] | ["record", name, "(" | "<"]
                if window[1].kind == Kind::Word =>
            {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    public.get_or_insert(name.to_owned());
                }
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => (is_public, _) = (false, scopes.pop()),
            ["void", "main", "("] if !scopes.is_empty() => {
                mains.push(
                    scopes
                        .iter()
                        .flatten()
                        .copied()
                        .collect::<Vec<_>>()
                        .join("$"),
                );
            }
            _ => {}
        }
    }
    let preferred = public.clone().unwrap_or("Main".into());
    let main = if mains.contains(&preferred) {
        None
    } else {
        mains.iter().find(|name| *name == "Main").or(mains.first())
    };
    (public, main.cloned().unwrap_or(preferred))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] args) {}";

    #[test]
    fn the_class_to_start_and_the_file_name_are_found() {
        for (source, file, main) in [
            (
                format!("class Fish {{ public int id; }} class Solution {{ {MAIN} }}"),
                "Main.java",
                "Solution",
            ),
            (
                format!("public class Fish {{}} class Main {{ {MAIN} }}"),
                "Fish.java",
                "Main",
            ),
            (
                format!("class A {{ {MAIN} }} public final class B {{ {MAIN} }}"),
                "B.java",
                "B",
            ),
            (
                format!("public class A {{ char c = '}}'; static class B {{ {MAIN} }} }}"),
                "A.java",
                "A$B",
            ),
            (
                format!("// public class Old {{\npublic class 청소년_상어 {{ {MAIN} }}"),
                "Name0_.java",
                "Name0_",
            ),
        ] {
            let rewritten = rewrite(&source);
            assert_eq!(
                (&*rewritten.file, &*rewritten.main_class),
                (file, main),
                "{source}"
            );
        }
    }

    #[test]
    fn lines_comments_and_strings_stay_as_they_are() {
        let rewritten = rewrite(
            "// 풀이\npackage 삼성.\nsw;\nimport 삼성.sw.Old.Fish;\nimport java.util.*;\nclass 상어 { 상어 a = f(\"상어\"); }",
        );
        assert_eq!(
            rewritten.text,
            "// 풀이\n \n\n \nimport java.util.*;\nclass Name0_ { Name0_ a = f(\"상어\"); }"
        );
        assert!(rewritten.had_package);
    }

    #[test]
    fn garbled_names_are_never_merged() {
        assert_eq!(rewrite("class \u{fffd}û {}").text, "class Name0_ {}");
        let two = "class A { int \u{fffd}; int f(int \u{fffd}) {} }";
        assert_eq!(rewrite(two).text, two);
    }
}

//! The preprocessor's part in a repair. Edits are made to a text that a parser can read, and are shown in
//! the one that the learner wrote. Every line stays where it is.
//!
//! [`expand`] leaves out the code that is switched off, and writes out the macros that hide statements,
//! types or expressions. [`link`] makes an edit to one use of a macro an edit to the macro, and [`fold`]
//! puts the macros back.

mod conditions;
mod link;
#[cfg(test)]
mod tests;
mod uses;

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::language::{Source, regex};
use crate::syntax::{Splice, replaced};
pub use link::link;

/// One for each macro that is written in terms of another.
const MOST_ROUNDS: usize = 4;
/// White space to the compiler. It tells a macro that was written out from the same code typed by hand.
const MARK: char = '\x0c';
/// A macro that starts with one of these is written out, however short it is.
const OPENERS: [&str; 10] = [
    "for", "while", "if", "do", "struct", "unsigned", "long", "int", "short", "char",
];

/// A comment, a literal, a word, a line end, the joining of two lines, an operator or any other character.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?s)//[^\n]*|/\*.*?\*/|R"\(.*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:\w|[^\x00-\x7f])+|\\\r?\n|->|::|\+\+|--|&&|\|\||<<|>>|[-+*/%&|^<>=!]=|."#,
    )
});

#[derive(Clone, Copy)]
struct Token<'s> {
    text: &'s str,
    start: usize,
    /// The start of the directive that it is in, if it is in one.
    directive: Option<usize>,
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }

    fn is_word(&self) -> bool {
        self.text
            .starts_with(|c: char| c.is_alphanumeric() || c == '_')
    }
}

/// Those that are not white space or comments.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut directive) = (Vec::new(), None);
    for found in TOKEN.find_iter(text) {
        let (text, start) = (found.as_str(), found.start());
        match text {
            "\n" => directive = None,
            "#" => directive = directive.or(Some(start)),
            _ => {}
        }
        if !(text.trim().is_empty() || ["//", "/*", "\\"].iter().any(|it| text.starts_with(it))) {
            tokens.push(Token {
                text,
                start,
                directive,
            });
        }
    }
    tokens
}

/// Each directive's tokens.
fn directives<'a, 's>(tokens: &'a [Token<'s>]) -> impl Iterator<Item = &'a [Token<'s>]> {
    let runs = tokens.chunk_by(|one, other| one.directive == other.directive);
    runs.filter(|run| run[0].directive.is_some() && run.len() > 1)
}

/// From the first to the last. There must be one.
fn extent(tokens: &[Token<'_>]) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].end()
}

/// With one space where the source has anything between two, and each of `parameters` made its argument.
fn written(tokens: &[Token<'_>], parameters: &[&str], arguments: &[String]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        text += if index > 0 && tokens[index - 1].end() < token.start {
            " "
        } else {
            ""
        };
        let given = parameters.iter().position(|&name| name == token.text);
        text += given.map_or(token.text, |index| &arguments[index]);
    }
    text
}

/// With a mark where it is inside the code, and so goes wherever that is copied to. A mark after a space
/// leaves the space as it would be shown.
fn marked(mut code: String) -> String {
    let second = tokens(&code).get(1).map_or(code.len(), |it| it.start);
    code.insert(second, MARK);
    code
}

struct Macro<'s> {
    name: &'s str,
    has_brackets: bool,
    parameters: Vec<&'s str>,
    body: Vec<Token<'s>>,
}

impl<'s> Macro<'s> {
    /// Those that are written out. One that is defined twice, or under a condition that is left, may mean
    /// something else.
    fn all(tokens: &[Token<'s>]) -> Vec<Self> {
        let (mut all, mut names, mut conditions) = (Vec::new(), Vec::new(), 0);
        for directive in directives(tokens) {
            match directive[1].text {
                "if" | "ifdef" | "ifndef" => conditions += 1,
                "endif" => conditions -= 1,
                "define" | "undef" => {
                    names.extend(directive.get(2).map(|it| it.text));
                    all.extend(Self::read(&directive[2..]).filter(|_| conditions == 0));
                }
                _ => {}
            }
        }
        all.retain(|it| {
            it.is_wanted() && names.iter().filter(|&&name| name == it.name).count() == 1
        });
        all
    }

    /// From what follows `#define`.
    fn read(definition: &[Token<'s>]) -> Option<Self> {
        let (name, rest) = definition.split_first()?;
        let has_brackets = rest.first()?.text == "(" && rest[0].start == name.end();
        let close = rest
            .iter()
            .position(|it| it.text == ")")
            .filter(|_| has_brackets);
        let (list, body) = rest.split_at(close.map_or(0, |close| close + 1));
        let parameters = list.iter().filter(|it| it.is_word()).map(|it| it.text);
        (!list.iter().any(|it| it.text == ".")).then(|| Self {
            name: name.text,
            has_brackets,
            parameters: parameters.collect(),
            body: body.to_vec(),
        })
    }

    /// A number is edited where it is defined, and the rules of repair know `max` by its name.
    fn is_wanted(&self) -> bool {
        let words = Vec::from_iter(self.body.iter().map(|it| it.text));
        let is_number = words
            .concat()
            .trim_matches(['(', ')'])
            .parse::<i64>()
            .is_ok();
        let is_known = ["max", "min"].contains(&&*self.name.to_lowercase());
        words.len() > 1
            && (words.len() > 2 || OPENERS.contains(&words[0]) || words.contains(&";"))
            && !(is_number || is_known || OPENERS.contains(&self.name))
            && !words.iter().any(|&word| word == self.name || word == "#")
            && self.parameters.iter().all(|name| words.contains(name))
    }

    /// What it stands for, and how many of the tokens after its name are its arguments.
    fn apply(&self, after: &[Token<'_>], text: &str) -> Option<(String, usize)> {
        let (mut arguments, mut length) = (Vec::new(), 0);
        if self.has_brackets {
            after.first().filter(|it| it.text == "(")?;
            let (mut depth, mut start) = (0, 1);
            for (index, token) in after.iter().enumerate() {
                depth += i32::from(token.text == "(") - i32::from(token.text == ")");
                if (depth == 0 || depth == 1 && token.text == ",") && start < index {
                    // An argument may hold the mark of an earlier round.
                    let own = &text[extent(&after[start..index])];
                    arguments.push(match own.contains('\n') {
                        true => written(&after[start..index], &[], &[]),
                        false => own.to_owned(),
                    });
                    start = index + 1;
                }
                length += 1;
                if depth == 0 {
                    break;
                }
            }
        }
        (arguments.len() == self.parameters.len()).then(|| {
            (
                marked(written(&self.body, &self.parameters, &arguments)),
                length,
            )
        })
    }
}

pub fn expand(source: &Source) -> String {
    let mut text = conditions::decided(source);
    for _ in 0..MOST_ROUNDS {
        match expand_once(&text) {
            Some(expanded) if expanded != text => text = expanded,
            _ => break,
        }
    }
    text
}

/// None if the text would outgrow a source file.
fn expand_once(text: &str) -> Option<String> {
    let tokens = tokens(text);
    let macros = Macro::all(&tokens);
    let (mut splices, mut next, mut size) = (Vec::<Splice>::new(), 0, text.len());
    while let Some(token) = tokens.get(next) {
        next += 1;
        let is_used = |it: &&Macro<'_>| it.name == token.text && it.body[0].start < token.start;
        let used = macros
            .iter()
            .find(is_used)
            .filter(|_| token.directive.is_none());
        if let Some((expansion, length)) = used.and_then(|it| it.apply(&tokens[next..], text)) {
            size = Some(size + expansion.len()).filter(|&size| size <= Source::MOST_BYTES)?;
            splices.push((extent(&tokens[next - 1..next + length]), expansion));
            next += length;
        }
    }
    Some(replaced(text, splices))
}

/// Each of `texts` with the macros of `original` put back, and the lines that were left out.
pub fn fold(original: &str, texts: [&str; 2]) -> [String; 2] {
    let lines = Vec::from_iter(original.split('\n'));
    texts.map(|text| {
        let text = (0..MOST_ROUNDS).fold(text.to_owned(), |text, _| fold_once(original, &text));
        let line = |found: &Captures<'_>| {
            let line = found[1]
                .parse()
                .ok()
                .and_then(|index: usize| lines.get(index));
            line.map_or(&found[0], |it| it.trim_end_matches('\r'))
                .to_owned()
        };
        regex(conditions::LEFT_OUT)
            .replace_all(&text, line)
            .replace(MARK, "")
    })
}

fn fold_once(original: &str, text: &str) -> String {
    let tokens = tokens(text);
    let macros = Macro::all(&tokens);
    let mut uses = uses::all(text, &tokens, &macros);
    uses.retain(|it| !it.is_definition);
    // Where one use lies in another, the inner is put back first.
    let ranges = Vec::from_iter(uses.iter().map(uses::Use::range));
    uses.retain(|outer| {
        let outer = outer.range();
        !(ranges.iter()).any(|it| *it != outer && outer.start <= it.start && it.end <= outer.end)
    });
    let call = |found: &uses::Use<'_, '_>| {
        let name = found.of.name;
        let tight = regex(&format!(r"{}\([^,\n]*,( ?)", regex_lite::escape(name)));
        let is_tight = tight
            .captures_iter(original)
            .last()
            .is_some_and(|it| it[1].is_empty());
        let arguments = found
            .arguments(text)
            .join(if is_tight { "," } else { ", " });
        match found.of.has_brackets {
            true => (found.range(), format!("{name}({MARK}{arguments})")),
            false => (found.range(), format!("{name}{MARK}")),
        }
    };
    replaced(text, uses.iter().map(call))
}

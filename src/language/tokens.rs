//! Just enough of a lexer to tell code from comments and strings in every language.

use std::ops::Range;

use regex_lite::Regex;

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// An identifier, keyword or number.
    Word,
    /// With its quotes.
    Quoted,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// Without the comments.
pub fn tokens<'a>(text: &'a str, language: &Language) -> Vec<Token<'a>> {
    // Whatever is left open runs to the end of its line or of the file, which keeps this linear.
    let comment = match language.name {
        "Python" => r#"#[^\r\n]*|"""(?s:.*?)(?:"""|\z)|'''(?s:.*?)(?:'''|\z)"#,
        _ => r#"//[^\r\n]*|/\*(?s:.*?)(?:\*/|\z)|"""(?s:.*?)(?:"""|\z)"#,
    };
    let single_quoted = match language.name {
        "Python" | "JavaScript" => r"'(?:\\.|[^'\\\r\n])*'?|`[^`]*`?",
        // One character only: a lone quote is a Rust lifetime or a digit separator.
        _ => r"'(?:\\.|[^'\\])'",
    };
    let pattern = format!(
        r#"({comment})|("(?:\\.|[^"\\\r\n])*"?|{single_quoted})|((?:[\w$]|[^\x00-\x7f])+)|\S"#
    );
    let pattern = Regex::new(&pattern).expect("it is valid");
    let code = pattern
        .captures_iter(text)
        .filter(|found| found.get(1).is_none());
    code.filter_map(|found| {
        let kind = match (found.get(2), found.get(3)) {
            (Some(_), _) => Kind::Quoted,
            (_, Some(_)) => Kind::Word,
            _ => Kind::Symbol,
        };
        found.get(0).map(|whole| Token {
            kind,
            text: whole.as_str(),
            start: whole.start(),
        })
    })
    .collect()
}

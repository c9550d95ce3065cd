//! Writing out the macros that hide statements or types from the parser, such as `FOR(i, n)`.
//! Every line stays where it is.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::language::{Source, regex};

/// One for each macro that is written in terms of another.
const MOST_ROUNDS: usize = 4;
/// A macro that starts with one of these, or has a `;`, is written out.
const OPENERS: [&str; 10] = [
    "for", "while", "if", "do", "struct", "unsigned", "long", "int", "short", "char",
];

/// A directive, a comment, a literal, a word or any other character.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?s)#(?:\\\r?\n|[^\n])*|//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:\w|[^\x00-\x7f])+|."#,
    )
});

struct Macro {
    /// None for one that takes no brackets.
    parameters: Option<Vec<String>>,
    body: String,
}

pub fn expand(source: &str) -> String {
    let mut text = source.to_owned();
    for _ in 0..MOST_ROUNDS {
        match expand_once(&text) {
            Some(expanded) if expanded != text => text = expanded,
            _ => break,
        }
    }
    text
}

fn tokens(text: &str) -> Vec<&str> {
    TOKEN.find_iter(text).map(|token| token.as_str()).collect()
}

/// None if the text would outgrow a source file.
fn expand_once(text: &str) -> Option<String> {
    let tokens = tokens(text);
    let directive = regex(r"(?s)^#\s*(define|undef|if|endif)\w*\s*(\w*)(?:\(([\w\s,]*)\))?(.*)");
    let mut macros: HashMap<&str, Macro> = HashMap::new();
    let (mut result, mut next, mut conditions) = (String::new(), 0, 0);
    while let Some(&token) = tokens.get(next) {
        next += 1;
        if let Some(found) = directive.captures(token) {
            let name = found.get(2)?.as_str();
            match &found[1] {
                "if" => conditions += 1,
                "endif" => conditions -= 1,
                _ => drop(macros.remove(name)),
            }
            let body = on_one_line(&found[4]);
            if &found[1] == "define" && conditions == 0 && is_wanted(name, &body, &macros) {
                let names = |list: &str| list.split(',').map(|name| name.trim().into()).collect();
                let parameters = found.get(3).map(|list| names(list.as_str()));
                macros.insert(name, Macro { parameters, body });
            }
        }
        let used = macros.get(token);
        match used.and_then(|used| used.apply(&tokens[next..])) {
            Some((expansion, length)) => {
                result += &expansion;
                result.extend(tokens[next..][..length].concat().matches('\n'));
                next += length;
            }
            None => result += token,
        }
        if result.len() > Source::MOST_BYTES {
            return None;
        }
    }
    Some(result)
}

fn is_wanted(name: &str, body: &str, wanted: &HashMap<&str, Macro>) -> bool {
    let words = tokens(body);
    let hides = |word: &&str| OPENERS.contains(word) || wanted.contains_key(word);
    let is_plain = |word: &&str| *word != name && *word != "__VA_ARGS__" && !word.starts_with('#');
    (words.first().is_some_and(hides) || words.contains(&";"))
        && words.iter().all(is_plain)
        && !OPENERS.contains(&name)
}

fn on_one_line(code: &str) -> String {
    let is_space = |token: &str| {
        matches!(token, "\\" | "\r" | "\n") || token.starts_with("//") || token.starts_with("/*")
    };
    let kept = tokens(code).into_iter();
    let kept = kept.map(|token| if is_space(token) { " " } else { token });
    kept.collect::<String>().trim().to_owned()
}

impl Macro {
    /// What it stands for, and how many of the tokens after its name are its arguments.
    fn apply(&self, after: &[&str]) -> Option<(String, usize)> {
        let Some(parameters) = &self.parameters else {
            return Some((self.body.clone(), 0));
        };
        let open = after.iter().position(|token| !token.trim().is_empty());
        let open = open.filter(|&open| after[open] == "(")?;
        let (mut arguments, mut depth) = (vec![String::new()], 0);
        for (index, &token) in after.iter().enumerate().skip(open + 1) {
            match token {
                ")" if depth == 0 => {
                    let word = |word: &str| {
                        let given = parameters.iter().position(|name| name == word);
                        let given = given.and_then(|index| arguments.get(index));
                        given.map_or(word.to_owned(), |given| on_one_line(given))
                    };
                    let expansion = tokens(&self.body).into_iter().map(word).collect();
                    return Some((expansion, index + 1));
                }
                "," if depth == 0 => arguments.push(String::new()),
                _ => {
                    depth += i32::from(token == "(") - i32::from(token == ")");
                    arguments.last_mut()?.push_str(token);
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::expand;

    #[test]
    fn macros_that_hide_statements_are_written_out_on_their_own_lines() {
        let defined = "#define N 4\n#define FOR(i, n) \\\n for (int i = 0; i < n; i++) // loop\n#define ROWS(i) FOR(i, N)\n";
        let text = format!("{defined}FOR(a,\nf(1, 2)) ROWS(b) puts(\"FOR(c, 3)\");");
        assert_eq!(
            expand(&text).strip_prefix(defined).unwrap(),
            "for (int a = 0; a < f(1, 2); a++)\n for (int b = 0; b < N; b++) puts(\"FOR(c, 3)\");"
        );
    }

    #[test]
    fn macros_that_may_mean_something_else_are_left() {
        for text in [
            "#ifdef A\n#define GO for (;;)\n#endif\nGO",
            "#define GO for (;;)\n#undef GO\nGO",
            "#define SAY(a) puts(#a);\nSAY(b)",
            "#define int long long\nint a;",
        ] {
            assert_eq!(expand(text), text);
        }
    }
}

//! Telling a reply's code from its prose.

use super::lines::{is_diff, unindented};
use crate::language::{Language, Source};
use crate::syntax::regex;

/// Those in the language of `own`, or in none, in order.
pub fn of_reply(own: &Source, reply: &str) -> Vec<String> {
    // A model's thoughts and a terminal's colours come before its answer, or amid it.
    let reply =
        anstream::adapter::strip_str(reply.rsplit("</think>").next().unwrap_or(reply)).to_string();
    let is_family = |it: &Language| {
        it == own.language || it.has_preprocessor() && own.language.has_preprocessor()
    };
    let is_wanted = |tag: &str| match Language::named(tag.trim_end_matches('3')) {
        Some(language) => is_family(language),
        None => ["", "diff", "patch"].contains(&tag),
    };
    let mut blocks = match fenced(&reply) {
        found if !found.is_empty() => Vec::from_iter(
            found
                .into_iter()
                .filter(|it| is_wanted(&it.0))
                .map(|it| it.1),
        ),
        _ if !own.with_text(reply.clone()).parse().root_node().has_error() => vec![reply],
        _ => between_prose(&reply),
    };
    let code = regex(r"[(=;\[]|\b(break|continue|return|global|import)\b");
    blocks.retain(|it| code.is_match(it));
    blocks
}

/// Each with its language. One that is never closed runs to the end.
fn fenced(reply: &str) -> Vec<(String, String)> {
    let (opening, mut lines) = (
        regex(r"^\s*(`{3,}|~{3,})\s*([^\s`:]*)[^`]*$"),
        reply.lines(),
    );
    let mut blocks = Vec::new();
    while let Some(line) = lines.next() {
        if let Some(found) = opening.captures(line) {
            let is_inside = |line: &&str| {
                !(line.trim().starts_with(&found[1])
                    && line.trim().trim_matches(['`', '~']).is_empty())
            };
            let inside = Vec::from_iter(lines.by_ref().take_while(is_inside));
            let indent = &line[..line.len() - line.trim_start().len()];
            let text = String::from_iter(
                inside
                    .iter()
                    .map(|it| format!("{}\n", it.strip_prefix(indent).unwrap_or(it))),
            );
            blocks.push((
                found[2].to_lowercase(),
                if is_diff(&text) {
                    text
                } else {
                    unindented(&text)
                },
            ));
        }
    }
    blocks
}

/// Text that was selected in a chat window has no fences, and has the window's labels.
fn between_prose(reply: &str) -> Vec<String> {
    let aside = regex(r#"(?s)""".*?"""|'''.*?'''|/\*.*?\*/|"[^"\n]*"|(?:#|//)[^\n]*"#);
    let bare = aside.replace_all(reply, |found: &regex_lite::Captures<'_>| {
        "_".to_owned() + &"\n".repeat(found[0].matches('\n').count())
    });
    let prose = regex(
        r"[가-힣]\s+[가-힣]|[가-힣][.:?!]?\s*$|`|^[A-Z][^;{}(=]*\s\w+[.:?!]\s*$|^(?:[A-Za-z']+,? ){5}[^;{]*$|^(?i:copy( code)?|edit)\s*$",
    );
    let is_prose = |bare: &str| prose.is_match(bare) || Language::named(bare.trim()).is_some();
    let lines = Vec::from_iter(reply.lines().zip(bare.lines().chain(std::iter::repeat(""))));
    let runs = lines.split(|it| is_prose(it.1));
    runs.map(|run| String::from_iter(run.iter().map(|it| format!("{}\n", it.0))))
        .collect()
}

//! Writing a cell's `source` as its file does. JSON has many ways to write one text, and a tool that
//! compares files would show each line that was written in another.

use std::collections::HashMap;

use serde_json::Value;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::language::regex;

/// One line of the cell, in the JSON.
struct Spelt<'a> {
    text: String,
    json: &'a str,
    /// What comes before the next, if that is in another string.
    gap: &'a str,
}

/// `old` is one string or a list of them. Each line that `text` keeps is as it was, and each character
/// of the others is written as it first was.
pub fn respelt(old: &str, text: &str) -> String {
    let unit = regex(r"(?is)\\ud[89ab]..\\u....|\\u....|\\.|.");
    let mut letters: HashMap<char, &str> = HashMap::new();
    let mut spans: Vec<(String, usize, usize)> = Vec::new();
    for string in regex(r#"(?s)"(?:[^"\\]|\\.)*""#).find_iter(old) {
        let inside = string.start() + 1;
        for found in unit.find_iter(&old[inside..string.end() - 1]) {
            let letter = serde_json::from_str(&format!("\"{}\"", found.as_str()));
            let letter = letter.unwrap_or(char::REPLACEMENT_CHARACTER);
            letters.entry(letter).or_insert(found.as_str());
            let end = inside + found.end();
            match spans.last_mut().filter(|line| !line.0.ends_with('\n')) {
                Some(line) => {
                    line.0.push(letter);
                    line.2 = end;
                }
                None => spans.push((letter.into(), inside + found.start(), end)),
            }
        }
    }
    let Some((first, last)) = spans.first().zip(spans.last()) else {
        return Value::from(text).to_string();
    };
    let (head, tail) = (&old[..first.1], &old[last.2..]);
    let usual_gap = match spans.get(1) {
        Some(second) => old[first.2..second.1].to_owned(),
        None => (head.strip_prefix('[')).map_or(String::new(), |start| format!("\",{start}")),
    };
    let spelt = |(index, (text, start, end)): (usize, &(String, usize, usize))| Spelt {
        text: text.clone(),
        json: &old[*start..*end],
        gap: (spans.get(index + 1)).map_or(&*usual_gap, |next| &old[*end..next.1]),
    };
    let lines = Vec::from_iter(spans.iter().enumerate().map(spelt));
    let spell = |letter: char| match letters.get(&letter) {
        Some(&known) => known.to_owned(),
        None => {
            let quoted = Value::from(letter.to_string()).to_string();
            quoted[1..quoted.len() - 1].to_owned()
        }
    };
    let before = Vec::from_iter(lines.iter().map(|line| &*line.text));
    let after = Vec::from_iter(text.split_inclusive('\n'));
    let mut pieces: Vec<String> = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &before, &after) {
        if change.tag() == DiffTag::Equal {
            let kept = lines[change.old_range()].iter();
            pieces.extend(kept.flat_map(|line| [line.json.into(), line.gap.into()]));
        } else {
            let new = after[change.new_range()].iter();
            pieces.extend(new.flat_map(|it| [it.chars().map(spell).collect(), usual_gap.clone()]));
        }
    }
    pieces.pop();
    format!("{head}{}{tail}", pieces.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_changes_is_written_anew() {
        let text = "# 상어 🦈 a/b\nif a <= b: # 상\nend";
        for old in [
            r##""# \uc0c1어 \ud83e\udd88 a\/b\nif a \u003c b: # \uc0c1\nend""##,
            r##"["# \uC0C1\uC5B4 🦈", " a/b\n", "if a \u003c b: # \uC0C1\n",  "end"]"##,
        ] {
            let new = old.replace(r"\u003c", r"\u003c=");
            assert_eq!(respelt(old, text), new.replace(",  ", ", "));
        }
        assert_eq!(
            respelt("[\n \"a\"\n]", "a\n\"b"),
            "[\n \"a\\n\",\n \"\\\"b\"\n]"
        );
    }
}

//! Characters that cannot be seen, which come with code pasted from a web page or a messenger.

use crate::language::Source;
use crate::syntax::regex;

#[derive(Clone, Debug, PartialEq)]
pub struct Invisible {
    pub character: char,
    /// Both from 1, the column in characters.
    pub line: u32,
    pub column: usize,
    /// How many such characters the code has, comments and strings aside.
    pub count: usize,
}

impl Source {
    /// The first that is on a line that a compiler or a runtime has `said` something about.
    pub fn invisible_character(&self, said: &str) -> Option<Invisible> {
        let suspects = self.text.char_indices().filter(|&(_, c)| is_invisible(c));
        suspects.clone().next()?;
        let tree = self.parse();
        let in_code = Vec::from_iter(suspects.filter(|&(at, c)| {
            let node = tree
                .root_node()
                .descendant_for_byte_range(at, at + c.len_utf8());
            let kind = node.map_or("", |node| node.kind());
            !kind.contains("comment") && !kind.contains("string")
        }));
        let place = regex(&format!(
            r#"{}(?::|\(|", line )(\d+)"#,
            regex_lite::escape(&self.name)
        ));
        let told = Vec::from_iter(
            place
                .captures_iter(said)
                .filter_map(|it| it[1].parse::<u32>().ok()),
        );
        let mut start = 0;
        for (line, text) in (1..).zip(self.text.split_inclusive('\n')) {
            let next = in_code.get(in_code.partition_point(|&(at, _)| at < start));
            if let Some(&(at, character)) = next.filter(|(at, _)| *at < start + text.len())
                && told.contains(&line)
            {
                let column = self.text[start..at].chars().count() + 1;
                return Some(Invisible {
                    character,
                    line,
                    column,
                    count: in_code.len(),
                });
            }
            start += text.len();
        }
        None
    }
}

/// Spaces other than ASCII's, control characters, and the usual ones of those with no width.
fn is_invisible(c: char) -> bool {
    !c.is_ascii_whitespace() && (c.is_whitespace() || c.is_control())
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_in_code_that_was_complained_of_is_named() {
        let source = Source::of(
            "a.py",
            "a = '\u{a0}' # \u{200b}\n상어\u{200b} = 1\nb =\u{3000}2\n",
        );
        let found = |said| source.invisible_character(said);
        assert_eq!(found("File \"a.py\", line 1"), None);
        let expected = Invisible {
            character: '\u{200b}',
            line: 2,
            column: 3,
            count: 2,
        };
        assert_eq!(found("File \"a.py\", line 2"), Some(expected));
        assert_eq!(found("a.py:3:1").unwrap().character, '\u{3000}');
    }
}

//! A variable's value, as a trace gives it.

use std::fmt::Write;

/// The runtimes stop well short of this, but a program's own `repr` need not.
const DEEPEST: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Value {
    /// Booleans, characters and strings of digits too.
    Integer(i32),
    Word(Box<str>),
    /// With the mark that says how they are reached, or a space.
    Parts(u8, Vec<(Key, Value)>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Index(i32),
    Pair(i32, i32),
    Name(Box<str>),
}

impl Value {
    pub fn parse(text: &str) -> Self {
        Parser { rest: text }.value(0)
    }

    pub fn integer(&self) -> Option<i32> {
        match self {
            Self::Integer(integer) => Some(*integer),
            _ => None,
        }
    }

    pub fn parts(&self) -> &[(Key, Value)] {
        match self {
            Self::Parts(_, parts) => parts,
            _ => &[],
        }
    }

    pub fn part(&self, key: &Key) -> Option<&Self> {
        let parts = self.parts();
        let in_place = match key {
            Key::Index(index) => parts.get(*index as usize),
            _ => None,
        };
        let mut found = in_place.into_iter().chain(parts);
        found.find(|(own, _)| own == key).map(|(_, part)| part)
    }

    pub fn at(&self, path: &[Key]) -> Option<&Self> {
        path.iter().try_fold(self, Self::part)
    }

    /// `path` from a variable of this value, as the program would write it.
    pub fn spell(&self, variable: &str, path: &[Key]) -> String {
        let (mut text, mut whole) = (variable.to_owned(), Some(self));
        for key in path {
            let mark = match whole {
                Some(Self::Parts(mark, _)) => *mark,
                _ => b' ',
            };
            let key_text = match key {
                Key::Index(index) => index.to_string(),
                Key::Pair(first, second) => format!("({first}, {second})"),
                Key::Name(name) if b".>".contains(&mark) => name.to_string(),
                Key::Name(name) => format!("\"{name}\""),
            };
            let _ = match mark {
                b'.' => write!(text, ".{key_text}"),
                b'>' => write!(text, "->{key_text}"),
                b'g' => write!(text, ".get({key_text})"),
                _ => write!(text, "[{key_text}]"),
            };
            whole = whole.and_then(|whole| whole.part(key));
        }
        text
    }

    fn into_key(self) -> Key {
        match self {
            Self::Integer(index) => Key::Index(index),
            Self::Word(name) => Key::Name(name),
            Self::Parts(_, parts) => match parts[..] {
                [(_, Self::Integer(first)), (_, Self::Integer(second))] => Key::Pair(first, second),
                _ => Key::Name("?".into()),
            },
        }
    }
}

/// It reads whatever it is given to the end, since a value may be cut short.
struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length.min(self.rest.len()));
        taken
    }

    fn value(&mut self, depth: usize) -> Value {
        self.rest = self.rest.trim_ascii_start();
        let is_open = |byte: &u8| b"[({".contains(byte) && depth < DEEPEST;
        let word = match self.rest.as_bytes() {
            [open, ..] if is_open(open) => return self.parts(b' ', 1, depth),
            [mark @ (b'.' | b'>' | b'g'), open, ..] if is_open(open) => {
                return self.parts(*mark, 2, depth);
            }
            [quote @ (b'"' | b'\''), inner @ ..] => {
                let length = inner
                    .iter()
                    .position(|byte| byte == quote)
                    .unwrap_or(inner.len());
                self.take(length + 2).trim_matches(char::from(*quote))
            }
            bytes => {
                let (mut length, mut open) = (0, 0);
                // Such as `set()`.
                while bytes
                    .get(length)
                    .is_some_and(|byte| open > 0 || !b",:])}".contains(byte))
                {
                    open += i32::from(bytes[length] == b'(') - i32::from(bytes[length] == b')');
                    length += 1;
                }
                self.take(length)
            }
        };
        match word {
            "True" => Value::Integer(1),
            "False" => Value::Integer(0),
            _ => (word.strip_suffix(".0").unwrap_or(word).parse())
                .map_or_else(|_| Value::Word(word.into()), Value::Integer),
        }
    }

    fn parts(&mut self, mark: u8, opening: usize, depth: usize) -> Value {
        self.take(opening);
        let mut parts = Vec::new();
        loop {
            self.rest = self.rest.trim_start_matches([',', ' ', ':']);
            if self.rest.is_empty() || self.rest.starts_with([']', ')', '}']) {
                self.take(1);
                return Value::Parts(mark, parts);
            }
            let first = self.value(depth + 1);
            parts.push(match self.rest.strip_prefix(':') {
                Some(rest) => {
                    self.rest = rest;
                    (first.into_key(), self.value(depth + 1))
                }
                None => (Key::Index(parts.len() as i32), first),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_spells_its_own_paths() {
        let name = |name: &str| Key::Name(name.into());
        for (text, path, spelt) in [
            (
                "[[0, 1], (None, '7')]",
                vec![Key::Index(1), Key::Index(1)],
                "a[1][1]",
            ),
            (
                "{(0, 1): .{'x': 7.0}}",
                vec![Key::Pair(0, 1), name("x")],
                "a[(0, 1)].x",
            ),
            (
                "g[?,.{행:7,},]",
                vec![Key::Index(1), name("행")],
                "a.get(1).행",
            ),
            (
                ">{s:set(),up:{\"k\":7,},}",
                vec![name("up"), name("k")],
                "a->up[\"k\"]",
            ),
        ] {
            let value = Value::parse(text);
            assert_eq!(value.at(&path).and_then(Value::integer), Some(7), "{text}");
            assert_eq!(value.spell("a", &path), spelt);
        }
    }

    #[test]
    fn a_value_that_is_cut_anywhere_keeps_what_came_before() {
        let text = "[7, {'상어': (1, \"],\")}, .{x:True}]";
        for (end, _) in text.char_indices().skip(2) {
            assert_eq!(Value::parse(&text[..end]).parts()[0].1, Value::Integer(7));
        }
        assert!(Value::parse(&"[".repeat(100_000)).integer().is_none());
    }
}

//! What a program died of, from the words of its runtime or of a sanitizer.

use crate::language::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    OutOfRange,
    NoObject,
    NoSuchName,
    NoSuchKey,
    TooDeep,
}

const WORDS: [(Crash, &[&str]); 5] = [
    (
        Crash::TooDeep,
        &["RecursionError", "StackOverflow", "stack-overflow"],
    ),
    (
        Crash::OutOfRange,
        &[
            "IndexError",
            "OutOfBounds",
            "out of bounds",
            "out_of_range",
            "buffer-overflow",
        ],
    ),
    (
        Crash::NoObject,
        &["NoneType", "NullPointer", "null pointer"],
    ),
    (Crash::NoSuchName, &["NameError", "UnboundLocalError"]),
    (Crash::NoSuchKey, &["KeyError"]),
];

impl Message {
    pub fn crash(&self) -> Option<Crash> {
        let mut all = WORDS.into_iter();
        let (crash, _) = all.find(|(_, words)| words.iter().any(|it| self.text.contains(it)))?;
        Some(crash)
    }

    /// Whether a stream holds nothing before the report of an exception.
    pub fn is_all_of(stream: &str) -> bool {
        let starts = ["Traceback (most", "Exception in thread"];
        starts
            .iter()
            .any(|start| stream.trim_start().starts_with(start))
    }
}

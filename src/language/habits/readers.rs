//! Readers of standard input that take more of it than they hand over.

use crate::language::Source;
use crate::syntax::{descendants, field_text, regex, replaced};

/// In Java, Python and Rust.
const BUFFERED: &str = r"(Scanner|InputStreamReader|InputStream|StreamTokenizer)\s*\(\s*System\.in\b|open\(\s*(0\s*[,)]|sys\.stdin)|sys\.stdin\.buffer|BufReader::new\(.*stdin";

/// C's, which have a buffer apart from that of `cin` once the two are not kept in step.
const OF_C: [&str; 7] = [
    "scanf",
    "scanf_s",
    "getchar",
    "getchar_unlocked",
    "gets",
    "fgets",
    "fscanf",
];

/// A C++ source reads with both `cin` and C's functions, and has told them not to keep in step.
pub struct MixedReaders {
    /// Of `sync_with_stdio(false)`.
    pub line: u32,
    pub reader: &'static str,
    /// The source, without that.
    pub in_step: Source,
}

impl Source {
    pub fn mixed_readers(&self) -> Option<MixedReaders> {
        let tree = self
            .text
            .contains("sync_with_stdio")
            .then(|| self.parse())?;
        let (text, nodes) = (&*self.text, Vec::from_iter(descendants(tree.root_node())));
        let calls = || nodes.iter().filter(|node| node.kind() == "call_expression");
        let unsyncs = regex(r"sync_with_stdio\s*\(\s*(false|0|NULL)\s*\)$");
        let unsyncing =
            Vec::from_iter(calls().filter(|it| unsyncs.is_match(&text[it.byte_range()])));
        let is_called = |name: &&str| {
            calls()
                .filter_map(|call| field_text(*call, "function", text))
                .any(|called| called.trim_start_matches("std::") == *name)
        };
        let reads = regex(r"\bcin\s*(>>|\.\s*(get|read|ignore))|getline\s*\(\s*(std::)?cin\b");
        let is_read = |found: regex_lite::Match<'_>| {
            let node = tree
                .root_node()
                .descendant_for_byte_range(found.start(), found.start() + 1);
            node.is_some_and(|node| node.kind() != "comment")
        };
        reads.find_iter(text).any(is_read).then_some(())?;
        let in_step = unsyncing.iter().filter_map(|call| {
            let arguments = call.child_by_field_name("arguments")?;
            Some((arguments.byte_range(), "(true)".to_owned()))
        });
        Some(MixedReaders {
            line: unsyncing.first()?.start_position().row as u32 + 1,
            reader: OF_C.into_iter().find(is_called)?,
            in_step: self.copy(replaced(text, in_step)),
        })
    }

    /// The last line that makes one.
    pub fn buffered_reader(&self) -> Option<u32> {
        let (maker, comment) = (regex(BUFFERED), regex(r"^\s*(//|#|/?\*)"));
        let lines = (1..).zip(self.text.lines());
        let makers = lines.filter(|(_, line)| maker.is_match(line) && !comment.is_match(line));
        makers.last().map(|(number, _)| number)
    }
}

//! The programs in a text that a learner was given: a file, or a chat reply that holds a whole file, some
//! functions, a few lines or a diff.
//!
//! What comes out is only built, run and compared token by token, so its layout is of no account.

mod blocks;
mod definitions;
mod lines;
#[cfg(test)]
mod tests;

use crate::language::Source;
use lines::Lines;

/// Each takes a judging.
const MOST_VERSIONS: usize = 3;
/// Ten times a long reply. Placing its parts takes time by the square of their lines.
pub const MOST_BYTES: usize = 256 << 10;

#[derive(Clone)]
pub struct Version {
    pub source: Source,
    /// The reply had only parts, which were put into the learner's program.
    pub is_pieced: bool,
}

impl Version {
    /// A whole program that came as a file of its own.
    pub fn of_file(source: &Source) -> Self {
        Self {
            source: source.copy(source.text.clone()),
            is_pieced: false,
        }
    }
}

/// The likeliest first. Empty if it has no code that is a program, or fits into `own`.
pub fn versions(own: &Source, reply: &str) -> Vec<Version> {
    let blocks = blocks::of_reply(own, &reply.replace("\r\n", "\n").replace('\r', "\n"));
    let is_whole = |block: &&String| !lines::is_diff(block) && definitions::is_whole(own, block);
    let (wholes, parts): (Vec<_>, Vec<_>) = blocks.iter().partition(is_whole);
    // A reply may begin by quoting the learner's program, and its last word is its best.
    let start = Lines::new(own);
    let (quoted, wholes): (Vec<_>, Vec<_>) =
        wholes.into_iter().rev().partition(|it| start.is_same(it));
    let (named, loose): (Vec<_>, Vec<_>) = parts
        .into_iter()
        .partition(|it| definitions::has_any(own, it));

    let pieced = |loose: &[&String]| {
        let (mut lines, mut quote) = (start.clone(), None);
        for block in loose {
            quote = lines.put(block, quote);
        }
        named
            .iter()
            .fold(lines, |lines, block| definitions::put(own, lines, block))
            .text()
    };
    let pieced = [pieced(&loose), pieced(&[])]
        .into_iter()
        .filter(|it| !start.is_same(it));
    let mut texts = Vec::from_iter(
        wholes
            .into_iter()
            .map(|it| (it.clone(), false))
            .chain(pieced.map(|it| (it, true))),
    );
    texts.dedup();
    if texts.is_empty() {
        texts.extend(quoted.first().map(|&it| (it.clone(), false)));
    }
    let version = |(text, is_pieced)| {
        let mut source = own.copy(text);
        (source.notebook, source.built_with) = (None, None);
        Version { source, is_pieced }
    };
    texts.into_iter().take(MOST_VERSIONS).map(version).collect()
}

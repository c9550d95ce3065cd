//! A verified fix.

use similar::{ChangeTag, DiffTag, TextDiff};

use super::blocks::{Block, ChangedLine, Section, Tone};
use super::{Lang, thousands};
use crate::diagnose::repair::{MOST_SOURCE_BYTES, Repair, is_too_long};
use crate::language::Source;

pub fn help(lang: Lang, source: &Source, repair: &Repair) -> Section {
    let boards = thousands(repair.boards as u64);
    let claim = match repair.is_noisy {
        true => lang.repair_is_right(boards),
        false => lang.repair_passes(boards),
    };
    let mut blocks = vec![Block::labelled(Tone::Good.of(lang.repair_label()), claim)];
    blocks.extend(changes(&source.text, &repair.text));
    Section::untitled(blocks)
}

/// Why there is no fix, if none was looked for. Empty otherwise.
pub fn skipped(lang: Lang, source: &Source) -> Section {
    let reason = is_too_long(source).then(|| lang.too_long_to_repair(MOST_SOURCE_BYTES >> 10));
    Section::untitled(reason.into_iter().map(Block::paragraph).collect())
}

/// A line that replaces another has its number. One that is only added has none, and stands between
/// its neighbours.
fn changes(old: &str, new: &str) -> Vec<Block> {
    let diff = TextDiff::from_lines(old, new);
    let only_replaces =
        (diff.ops().iter()).all(|op| matches!(op.tag(), DiffTag::Equal | DiffTag::Replace));
    let block = |group: Vec<similar::DiffOp>| {
        let mut lines = Vec::new();
        for op in &group {
            let mut replaced = op.old_range();
            for change in diff.iter_changes(op) {
                let (sign, index) = match change.tag() {
                    ChangeTag::Equal => (' ', change.old_index()),
                    ChangeTag::Delete => ('-', change.old_index()),
                    ChangeTag::Insert => ('+', replaced.next()),
                };
                lines.push(ChangedLine {
                    sign,
                    number: index.map(|index| index as u32 + 1),
                    text: change.value().trim_end_matches(['\r', '\n']).to_owned(),
                });
            }
        }
        Block::Change { lines }
    };
    let context = usize::from(!only_replaces);
    diff.grouped_ops(context).into_iter().map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::terminal;

    fn shown(old: &str, new: &str, is_noisy: bool) -> String {
        let repair = Repair {
            text: new.into(),
            diff: String::new(),
            lines: Vec::new(),
            boards: 2400,
            is_noisy,
        };
        let section = help(Lang::En, &Source::of("a.py", old), &repair);
        anstream::adapter::strip_str(&terminal::section(&section)).to_string()
    }

    #[test]
    fn a_changed_line_keeps_its_number_and_an_added_one_has_neighbours() {
        let changed = shown("a\r\nb\r\nc\r\n", "a\r\n상어\r\nc\r\n", false);
        assert!(
            changed.starts_with("help: with this change, your program passes all 2,400 boards")
        );
        assert!(changed.ends_with("\n2 - b\n2 + 상어\n"), "{changed}");
        let added = shown("a\nb\nc\n", "a\nb\nx\nc\n", true);
        assert!(added.contains("right answer") && !added.contains("passes"));
        assert!(added.ends_with("\n2   b\n  + x\n3   c\n"), "{added}");
    }
}

//! The steps of a fix: each one's cause, its change, and what that was seen to put right.

use similar::{ChangeTag, DiffTag, TextDiff};

use super::blocks::{Block, ChangedLine, LineNumber, Section, Tone};
use super::{Lang, join, place, stages, thousands};
use crate::blame::{Stage, Status};
use crate::diagnose::{Report, Worth};
use crate::language::Source;
use crate::steps::{Mending, Step, first_line};

/// What to do.
pub fn title(lang: Lang, report: &Report, step: &Step) -> String {
    let stages = report.failure().and_then(|it| it.stages());
    let is_unwritten = stages.is_some_and(|it| it[Stage::Output] == Status::Missing);
    let lines = step
        .lines
        .iter()
        .take(1)
        .map(|&it| place::in_words(lang, report.source.as_ref(), it));
    lang.step_title(step, is_unwritten, &join(lines, ""))
}

/// A section for each step, numbered, with what stands before and after them. None where they may not be told.
pub fn steps(lang: Lang, report: &Report) -> Vec<Section> {
    let mut sections = Vec::new();
    if let Some(against) = &report.against
        && let Worth::Mends { needed, .. } = against.worth
    {
        let whose = lang.other_version(report.assistant.is_some());
        sections.push(Section::untitled(vec![Block::paragraph(lang.other_mends(
            whose,
            against.changes,
            needed,
        ))]));
    }
    let Some((source, mending)) = report.mended() else {
        return sections;
    };
    for (number, (before, step)) in (1..).zip(mending.in_turn(&source.text)) {
        let mut blocks = vec![Block::paragraph(lang.step_reason(step))];
        blocks.extend(changes(lang, source, before, &step.text));
        blocks.extend(
            passes(lang, mending)
                .filter(|_| number == mending.steps.len())
                .map(Block::paragraph),
        );
        sections.push(Section::new(
            format!("{number}. {}", title(lang, report, step)),
            blocks,
        ));
    }
    if let Some(rest) = &mending.rest {
        let help = |text| Block::labelled(Tone::Warn.of(lang.repair_label()), text);
        let block = match (stages::missing(lang, rest.stages), rest.stages.first_bad()) {
            (Some(missing), _) => Block::labelled(Tone::Warn.of(lang.note_label()), missing + "."),
            (None, Some(stage)) => help(lang.more_is_wrong_in(stages::name(lang, stage))),
            (None, None) => help(lang.more_is_wrong()),
        };
        sections.push(Section::untitled(vec![block]));
    }
    sections
}

/// What all the steps together were seen to do, if they are a whole fix.
fn passes(lang: Lang, mending: &Mending) -> Option<String> {
    let verified = mending.verified?;
    let with = match mending.steps.len() {
        1 => lang.with_this(),
        2 => lang.with_both(),
        count => lang.with_all(count),
    };
    let boards = thousands(verified.boards as u64);
    let passes = match verified.noisy_on.is_some() {
        true => lang.repair_is_right(with, boards),
        false => lang.repair_passes(with, boards),
    };
    Some(join(
        [passes]
            .into_iter()
            .chain(mending.is_cut_short.then(|| lang.not_all_needed())),
        " ",
    ))
}

/// Numbered as in `source`. A line that replaces another has its number. One that is only added has none, and stands between
/// its neighbours.
fn changes(lang: Lang, source: &Source, old: &str, new: &str) -> Vec<Block> {
    let diff = TextDiff::from_lines(old, new);
    let only_replaces =
        (diff.ops().iter()).all(|op| matches!(op.tag(), DiffTag::Equal | DiffTag::Replace));
    let number = |index: usize| {
        let line = first_line(&source.text, old, index as u32 + 1);
        LineNumber {
            line,
            shown: source.place(line).1,
        }
    };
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
                    number: index.map(number),
                    text: change.value().trim_end_matches(['\r', '\n']).to_owned(),
                });
            }
        }
        // A line that is added goes into the cell of the line before it.
        let changed = lines.iter().position(|line| line.sign != ' ').unwrap_or(0);
        let own = lines[..=changed]
            .iter()
            .rev()
            .chain(&lines)
            .find_map(|line| line.number);
        let cell_of = |number: LineNumber| source.place(number.line).0;
        let cell = own.and_then(cell_of);
        lines.retain(|line| line.sign != ' ' || line.number.and_then(cell_of) == cell);
        Block::Change {
            caption: cell.map(|cell| lang.cell_number(cell)),
            lines: super::clip::changed(lines),
        }
    };
    let context = usize::from(!only_replaces);
    diff.grouped_ops(context).into_iter().map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::terminal;

    fn shown(first: &str, old: &str, new: &str) -> String {
        let section = Section::untitled(changes(Lang::En, &Source::of("a.py", first), old, new));
        anstream::adapter::strip_str(&terminal::section(&section)).to_string()
    }

    #[test]
    fn a_changed_line_keeps_its_first_number_and_an_added_one_has_neighbours() {
        let changed = shown("a\r\nb\r\n", "x\r\na\r\nb\r\n", "x\r\na\r\n상어\r\n");
        assert_eq!(changed, "2 - b\n2 + 상어\n");
        assert_eq!(
            shown("a\nb\nc\n", "a\nb\nc\n", "a\nb\nx\nc\n"),
            "2   b\n  + x\n3   c\n"
        );
    }
}

//! The steps of a fix: each one's cause, its change, and what that was seen to put right.

use similar::{ChangeTag, DiffTag, TextDiff};

use super::blocks::{Block, ChangedLine, LineNumber, Section, Tone};
use super::{Lang, broken, join, place, stages, thousands};
use crate::blame::{Stage, Status};
use crate::diagnose::Failure;
use crate::language::Source;
use crate::repair::{Step, first_line};

pub fn title(lang: Lang, source: &Source, failure: &Failure, step: &Step) -> String {
    let prints = step.stage == Some(Stage::Output)
        && failure
            .stages()
            .is_some_and(|it| it[Stage::Output] == Status::Missing);
    match &step.mends {
        _ if prints => lang.missing_output(),
        Some(rule) => broken::title(lang, failure, rule),
        None if step.stage == Some(Stage::Input) => lang.input_not_held(),
        None if failure.undefined.is_some() => lang.undefined_title(),
        None => lang.step_untitled(join(
            step.lines
                .iter()
                .take(1)
                .map(|&it| place::in_words(lang, Some(source), it)),
            "",
        )),
    }
}

/// A section for each step, numbered.
pub fn steps(lang: Lang, source: &Source, failure: &Failure) -> Vec<Section> {
    let steps = &failure.mending.steps;
    let mut before = source.text.as_str();
    let mut sections = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let mut blocks = changes(
            lang,
            source,
            std::mem::replace(&mut before, &step.text),
            &step.text,
        );
        blocks.push(Block::paragraph(effect(lang, failure, number)));
        let title = title(lang, source, failure, step);
        sections.push(Section::new(format!("{number}. {title}"), blocks));
    }
    if let Some(rest) = &failure.mending.rest {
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

/// Of the step with this number, from 1.
fn effect(lang: Lang, failure: &Failure, number: usize) -> String {
    let step = &failure.mending.steps[number - 1];
    if let Some(verified) = failure
        .mending
        .verified
        .filter(|_| number == failure.mending.steps.len())
    {
        let with = match number {
            1 => lang.with_this(),
            2 => lang.with_both(),
            _ => lang.with_all(number),
        };
        let boards = thousands(verified.boards as u64);
        return if verified.is_noisy {
            lang.repair_is_right(with, boards)
        } else {
            lang.repair_passes(with, boards)
        };
    }
    match step.stage.zip(step.settles) {
        Some((Stage::Input, _)) => lang.step_settles_input(),
        Some((Stage::FishMoves, count)) => lang.step_settles_moves(thousands(count as u64)),
        Some((Stage::Jumps, count)) => lang.step_settles_jumps(count),
        Some((Stage::Branches, count)) => lang.step_settles_branches(count),
        Some((Stage::Total | Stage::Output, _)) => lang.step_settles_total(),
        None if step.is_proved => lang.step_helps(),
        None => lang.step_is_needed(),
    }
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

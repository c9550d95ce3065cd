//! The steps of a fix: each one's cause, its change, and what that was seen to put right.

use similar::{ChangeTag, DiffTag, TextDiff};

use super::blocks::{Block, ChangedLine, LineNumber, Section, Tone};
use super::{Lang, difference, stages, thousands};
use crate::diagnose::Failure;
use crate::language::Source;
use crate::observe::{Stage, Status};
use crate::repair::{Step, first_line};

pub fn title(lang: Lang, failure: &Failure, step: &Step) -> String {
    let is_missing = |stage| {
        failure
            .stages
            .is_some_and(|stages| stages[stage] == Status::Missing)
    };
    match (&step.difference, step.stage) {
        (Some(found), _) => difference::title(lang, found),
        (None, Some(Stage::Output)) if is_missing(Stage::Output) => lang.missing_output(),
        (None, Some(stage)) => lang.wrong_stage(stages::name(lang, stage)),
        (None, None) => lang.step_untitled(),
    }
}

/// A section for each step, numbered if there are several. `first` is what was seen before any change.
pub fn steps(
    lang: Lang,
    source: &Source,
    failure: &Failure,
    mut first: Vec<Block>,
) -> Vec<Section> {
    let steps = &failure.mending.steps;
    let mut before = source.text.as_str();
    let mut sections = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let mut blocks = std::mem::take(&mut first);
        blocks.extend(changes(
            lang,
            source,
            std::mem::replace(&mut before, &step.text),
            &step.text,
        ));
        blocks.push(Block::paragraph(effect(lang, failure, number)));
        let title = title(lang, failure, step);
        sections.push(Section::new(
            if steps.len() > 1 {
                format!("{number}. {title}")
            } else {
                title
            },
            blocks,
        ));
    }
    if let Some(rest) = &failure.mending.rest {
        let stages = rest.survey.stages;
        let text = match (stages::missing(lang, stages), stages.first_bad()) {
            (Some(missing), _) => missing + ".",
            (None, Some(stage)) => lang.more_is_wrong_in(stages::name(lang, stage)),
            (None, None) => lang.more_is_wrong(),
        };
        sections.push(Section::untitled(vec![Block::labelled(
            Tone::Warn.of(lang.repair_label()),
            text,
        )]));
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
        Some((Stage::FishMoves, seen)) => lang.step_settles_moves(thousands(seen.moves as u64)),
        Some((Stage::Jumps, seen)) => lang.step_settles_jumps(seen.jumps),
        Some((Stage::Branches, seen)) => lang.step_settles_branches(seen.branches),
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

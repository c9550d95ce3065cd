//! What a report ends with: a failing board, and commands that show more.

use super::run;
use crate::diagnose::{Counterexample, Level, Report};
use crate::execution::Verdict;
use crate::language::Source;
use crate::report::blocks::{Block, Section, Tone};
use crate::report::{Lang, shell_word};

/// The way to the rest of the output, if `sections` show only a part of it.
pub fn whole_output(lang: Lang, report: &Report, sections: &[Section]) -> Option<Section> {
    let mut blocks = sections.iter().flat_map(|section| &section.blocks);
    blocks.find(|block| matches!(block, Block::Output { whole: Some(_), .. }))?;
    Some(open_command(
        report,
        report.source.as_ref()?,
        lang.see_whole_output(),
    ))
}

pub fn open_command(report: &Report, source: &Source, lead: String) -> Section {
    let text = again(report, source, report.plan.tells) + " --open";
    Section::untitled(vec![Block::Command { lead, text }])
}

/// The command that gives this report at another level, on the same board.
pub fn again(report: &Report, source: &Source, level: Level) -> String {
    let files = report.board_files.iter();
    let inputs = files.map(|file| format!(" --input {}", shell_word(file)));
    run::command(&source.name, level) + &String::from_iter(inputs)
}

pub fn board(
    lang: Lang,
    Counterexample { attempt, .. }: &Counterexample,
    heading: String,
) -> Section {
    let verdict = attempt.seen.outcome.verdict;
    let got = match (verdict, run::got(&attempt.run)) {
        (Verdict::WrongAnswer, Some(got)) if attempt.seen.is_over_all_fish() => {
            Tone::Bad.of(lang.over_all_fish(got))
        }
        (Verdict::WrongAnswer, got) => Tone::Bad.of(got.unwrap_or(lang.no_number())),
        (_, Some(got)) => Tone::Plain.of(format!("{got} ({})", verdict.code())),
        (_, None) => Tone::Bad.of(verdict.code()),
    };
    let board = Block::Board {
        text: attempt.seen.board.to_string(),
        answers: vec![
            (lang.expected_label(), Tone::Good.of(attempt.seen.expected)),
            (lang.got_label(), got),
        ],
    };
    Section::new(heading, vec![board])
}

//! The judge's report in words: as sections, as a row of a table, and as JSON.

mod failure;
mod json;
mod plain;
mod row;
mod run;
mod warning;

use std::time::Duration;

use super::blocks::{Block, Label, Section, Tone};
use super::{Lang, terminal, thousands};
use crate::diagnose::{Counterexample, Detail, EXTRA_MEALS, Plan, Report, Surplus};
use crate::execution::{Headline, Verdict};
pub use json::{error_json, json};
pub use row::Row;

/// The verdict's code, and its title.
pub fn headline(lang: Lang, headline: &Headline) -> (Label, String) {
    let name = name(lang, headline.verdict);
    let title = match (&headline.answers, headline.board) {
        (Some((expected, got)), _) => format!(
            "{name}: {}",
            lang.brief_answers(expected, run::short_number(got))
        ),
        (None, Some((number, of))) => lang.on_board_number(name, thousands(number), thousands(of)),
        (None, None) => name,
    };
    (code(headline.verdict), title)
}

/// The first line for the terminal, which can be printed before the rest is known.
pub fn first_line(lang: Lang, verdict: &Headline) -> String {
    let (code, title) = headline(lang, verdict);
    let title = Tone::Strong.of(title);
    format!("{}  {}\n", terminal::label(&code), terminal::label(&title))
}

/// What follows [`first_line`] in the terminal.
pub fn rest(lang: Lang, report: &Report) -> String {
    let sections = sections(lang, report);
    let gap = if sections[0].blocks.is_empty() {
        "\n"
    } else {
        ""
    };
    format!("{gap}{}", terminal::sections(&sections))
}

/// All that follows the headline. The first section goes on from it, and any may be empty.
pub fn sections(lang: Lang, report: &Report) -> Vec<Section> {
    let warnings = Section::untitled(warning::blocks(lang, report));
    match &report.detail {
        Detail::NotBuilt(compiler) => {
            let stopped = (!compiler.has_exited()).then(|| Block::paragraph(lang.build_stopped()));
            let words = run::excerpt(lang, &compiler.stderr, run::COMPILER_LINES);
            vec![
                Section::untitled(stopped.into_iter().chain([words]).collect()),
                warnings,
            ]
        }
        Detail::Accepted { slowest } => {
            let closing = report.is_submittable().map(|is_ready| match is_ready {
                true => lang.can_be_submitted(),
                false => lang.change_first(warning::to_do(lang, &report.warnings)),
            });
            let closing = Section::untitled(Vec::from_iter(closing.map(Block::paragraph)));
            vec![accepted(lang, *slowest, &report.plan), warnings, closing]
        }
        Detail::Noisy(shown, surplus) => {
            let (boards, attempt) = (thousands(report.plan.length()), &shown.attempt);
            let lead = match surplus {
                Surplus::Before => lang.prints_before_answer(boards),
                Surplus::After => lang.prints_after_answer(boards),
                Surplus::Form(printed) => {
                    lang.prints_other_form(boards, run::visible(printed), attempt.seen.expected)
                }
            };
            vec![
                Section::untitled(vec![Block::paragraph(lead)]),
                warnings,
                run::stdout(lang, &attempt.run),
                board(lang, shown, lang.board_heading()),
            ]
        }
        Detail::Failed(failure) => failure::sections(lang, report, failure, warnings),
    }
}

fn code(verdict: Verdict) -> Label {
    let tone = match verdict {
        Verdict::Accepted => Tone::Good,
        Verdict::Presentation => Tone::Warn,
        _ => Tone::Bad,
    };
    tone.of(verdict.code())
}

fn name(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => lang.verdict_accepted(),
        Verdict::WrongAnswer => lang.verdict_wrong(),
        Verdict::Presentation => lang.verdict_presentation(),
        Verdict::TimeLimit => lang.verdict_time(),
        Verdict::MemoryLimit => lang.verdict_memory(),
        Verdict::OutputLimit => lang.verdict_output(),
        Verdict::RuntimeError => lang.verdict_crash(),
        Verdict::CompileError => lang.verdict_compile(),
    }
}

fn accepted(lang: Lang, slowest: Duration, plan: &Plan) -> Section {
    let mut text = lang.passed_suite(plan.length() - plan.extra, slowest.as_millis().max(1));
    if plan.extra > 0 {
        let extra = lang.passed_extra(thousands(plan.extra), EXTRA_MEALS, plan.seed);
        text = format!("{text} {extra}");
    }
    Section::untitled([text, lang.not_a_proof()].map(Block::paragraph).into())
}

fn board(lang: Lang, Counterexample { attempt, .. }: &Counterexample, heading: String) -> Section {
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

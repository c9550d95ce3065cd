//! The judge's report in words: as sections, as a row of a table, and as JSON.

mod against;
mod concise;
mod ending;
mod failure;
mod headline;
mod hint;
mod json;
pub mod lead;
mod plain;
mod prompt;
mod refusal;
mod row;
mod run;
mod warning;

use super::blocks::{Block, Section};
use super::{Lang, join, place, terminal, thousands};
use crate::blame::Stages;
use crate::diagnose::{
    Detail, EXTRA_MEALS, Failure, Level, Most, OwnBoards, Plan, Report, Surplus,
};
use crate::execution::Peak;
#[cfg(feature = "internals")]
pub use against::may_ask;
pub use concise::concise;
use ending::{board, whole_output};
pub use headline::{first_line, headline, milliseconds};
pub use json::{error_json, json};
pub use prompt::prompt;
pub use row::Row;

/// What follows [`first_line`] in the terminal: the part that needs no search, and the rest. A file that
/// `is_fixed` by now fails on no board, and has no run to step through.
pub fn in_terminal(lang: Lang, report: &Report, is_fixed: bool) -> [String; 2] {
    let seen = report.failure().and_then(Failure::stages_seen);
    let [opening, mut rest] = parts(lang, report, seen);
    for section in rest.iter_mut().filter(|_| is_fixed) {
        (section.blocks).retain(|it| !matches!(it, Block::Board { .. } | Block::Command { .. }));
    }
    let goes_on = !opening
        .iter()
        .chain(&rest)
        .next()
        .is_some_and(|it| it.blocks.is_empty());
    let [opening, rest] = [opening, rest].map(|it| terminal::sections(&it));
    let after_gap = |text: String, has_gap: bool| {
        if has_gap && !text.is_empty() {
            format!("\n{text}")
        } else {
            text
        }
    };
    let is_rest_apart = !goes_on || !opening.is_empty();
    [after_gap(opening, !goes_on), after_gap(rest, is_rest_apart)]
}

/// All that follows the headline. The first section goes on from it, and any may be empty.
pub fn sections(lang: Lang, report: &Report) -> Vec<Section> {
    // A page is drawn once the search is over, so it has the settled stages at its top, and only there.
    let again = report
        .failure()
        .and_then(|failure| super::stages::by_steps(lang, failure));
    let mut sections = parts(lang, report, report.failure().and_then(Failure::stages)).concat();
    sections.retain(|section| Some(section) != again.as_ref());
    sections
}

fn parts(lang: Lang, report: &Report, stages: Option<Stages>) -> [Vec<Section>; 2] {
    let opening = report
        .failure()
        .map(|failure| failure::opening(lang, report, failure, stages));
    let mut parts = [opening.unwrap_or_default(), details(lang, report)];
    parts[1].extend(against::closing(lang, report));
    let own = report.own.filter(|_| !report.plan.skips_suite);
    if let Some((own, first)) = own.zip(parts.iter_mut().flatten().next()) {
        first
            .blocks
            .insert(0, Block::paragraph(own_boards(lang, own)));
    }
    parts
}

fn own_boards(lang: Lang, own: OwnBoards) -> String {
    let [given, tried, passed] =
        [own.given, own.tried, own.passed].map(|count| thousands(count as u64));
    match own.first_failed {
        None => lang.own_all_pass(given),
        Some(_) if own.given == 1 => lang.own_one_fails(),
        Some(first) if own.tried == own.given => lang.own_some_pass(passed, given, first),
        Some(first) => lang.own_some_tried(passed, tried, given, first),
    }
}

fn details(lang: Lang, report: &Report) -> Vec<Section> {
    let source = report.source.as_ref();
    let warnings = Section::untitled(warning::blocks(lang, report));
    match &report.detail {
        Detail::NotBuilt(compiler)
            if let Some(refusal) = source.and_then(|it| it.refused_to_build(&compiler.stderr)) =>
        {
            vec![refusal::of_build(lang, source, &refusal), warnings]
        }
        Detail::NotBuilt(compiler) => {
            let lead = match compiler.has_exited() {
                true => warning::typo(lang, report, &compiler.stderr).map(|(_, text)| text),
                false => Some(lang.build_stopped()),
            };
            let words = run::excerpt(
                lang,
                &place::in_traceback(source, &compiler.stderr),
                run::COMPILER_LINES,
            );
            vec![
                Section::untitled(
                    lead.map(Block::paragraph)
                        .into_iter()
                        .chain([words])
                        .collect(),
                ),
                warnings,
            ]
        }
        Detail::Accepted(most) => {
            let closing = report.is_submittable().map(|is_ready| match is_ready {
                true => lang.can_be_submitted(),
                false => lang.change_first(warning::to_do(lang, report)),
            });
            let closing = Section::untitled(Vec::from_iter(closing.map(Block::paragraph)));
            vec![accepted(lang, *most, &report.plan), warnings, closing]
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
            let mut sections = vec![
                Section::untitled(vec![Block::paragraph(lead)]),
                warnings,
                run::stdout(lang, &attempt.run),
                run::stderr(lang, source, &attempt.run),
                board(lang, shown, lang.board_heading()),
            ];
            sections.extend(whole_output(lang, report, &sections));
            sections
        }
        Detail::RightOnOwn(right) => {
            let run = &right.shown.attempt.run;
            let output = run::excerpt(lang, &run.stdout, run::STDOUT_LINES);
            vec![
                Section::new(lang.stdout_heading(), vec![output]),
                run::stderr(lang, source, run),
                warnings,
            ]
        }
        Detail::Failed(failure) if !report.tells(Level::Line) => {
            hint::sections(lang, report, failure)
        }
        Detail::Failed(failure) => failure::sections(lang, report, failure, warnings),
    }
}

fn accepted(lang: Lang, most: Most, plan: &Plan) -> Section {
    let extra =
        (plan.extra > 0).then(|| lang.passed_extra(thousands(plan.extra), EXTRA_MEALS, plan.seed));
    let passed = join(
        [lang.passed_suite(plan.length() - plan.extra)]
            .into_iter()
            .chain(extra),
        " ",
    );
    let time = lang.slowest_run(
        thousands(milliseconds(most.cpu)),
        thousands(milliseconds(plan.limits.cpu)),
    );
    let (megabytes, limit) = (
        |bytes: u64| bytes.div_ceil(1 << 20),
        plan.limits.memory >> 20,
    );
    let memory = most.memory.map(|peak| match peak {
        Peak::Measured(bytes) => lang.peak_memory(megabytes(bytes), limit),
        Peak::AtMost(bytes) => lang.peak_memory_at_most(megabytes(bytes), limit),
    });
    Section::untitled(
        [passed, time]
            .into_iter()
            .chain(memory)
            .map(Block::paragraph)
            .collect(),
    )
}

//! The judge's report in words: as sections here, and as `json` for a script.

mod json;
mod run;
mod warning;

use std::time::Duration;

use super::blocks::{Block, Label, Section, Tone};
use super::{Lang, diagnosis, diff, repair, terminal, thousands, watch};
use crate::diagnose::cause::{Cause, Finding};
use crate::diagnose::{
    Counterexample, Detail, EXTRA_MEALS, Failure, Headline, Plan, Report, Verdict,
};
pub use json::json;

/// The verdict's code, and its title.
pub fn headline(lang: Lang, headline: &Headline) -> (Label, String) {
    let tone = match headline.verdict {
        Verdict::Accepted => Tone::Good,
        Verdict::Presentation => Tone::Warn,
        _ => Tone::Bad,
    };
    let name = name(lang, headline.verdict);
    let title = match headline.board {
        Some((number, of)) => lang.on_board_number(name, thousands(number), thousands(of)),
        None => name,
    };
    (tone.of(headline.verdict.code()), title)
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
    let (lead, rest) = match &report.detail {
        Detail::NotBuilt(compiler) => {
            let stopped = (!compiler.has_exited()).then(|| Block::paragraph(lang.build_stopped()));
            let words = run::excerpt(lang, &compiler.stderr, 30, 3);
            (stopped.into_iter().chain([words]).collect(), Vec::new())
        }
        Detail::Accepted { slowest } => (accepted(lang, *slowest, &report.plan), Vec::new()),
        Detail::Noisy(shown) => {
            let lead = lang.only_the_answer(thousands(report.plan.length()));
            let mut rest = run::output(lang, &shown.attempt.run, true);
            rest.push(board(lang, shown, lang.board_heading()));
            (vec![Block::paragraph(lead)], rest)
        }
        Detail::Failed(failure) => {
            let ending = run::ending(lang, &failure.counterexample.attempt, &report.plan.limits);
            (
                Vec::from_iter(ending.map(Block::paragraph)),
                failed(lang, failure),
            )
        }
    };
    let warnings = report.warnings.iter().map(|one| warning::block(lang, one));
    let mut sections = Vec::from([lead, warnings.collect()].map(Section::untitled));
    if let (Some(source), Some(failure)) = (&report.source, report.failure()) {
        sections.push(watch::story(
            lang,
            source,
            &failure.counterexample,
            &failure.watched,
        ));
        sections.extend(
            failure
                .repair
                .iter()
                .map(|fix| repair::help(lang, source, fix)),
        );
    }
    sections.extend(rest);
    sections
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

fn accepted(lang: Lang, slowest: Duration, plan: &Plan) -> Vec<Block> {
    let mut text = lang.passed_suite(plan.length() - plan.extra, slowest.as_millis().max(1));
    if plan.extra > 0 {
        let extra = lang.passed_extra(thousands(plan.extra), EXTRA_MEALS, plan.seed);
        text = format!("{text} {extra}");
    }
    [text, lang.not_a_proof()].map(Block::paragraph).into()
}

fn failed(lang: Lang, failure: &Failure) -> Vec<Section> {
    let shown = &failure.counterexample;
    let Counterexample {
        attempt,
        tree,
        grids,
    } = shown;
    let mut sections = run::output(lang, &attempt.run, grids.is_none());
    let mut option = String::new();
    match &failure.cause {
        Cause::Named(naming) => {
            sections.extend(diagnosis::named(lang, naming, tree));
            if let [mistake] = naming.mistakes[..] {
                option = format!(" --mistake {}", mistake.id);
            }
        }
        Cause::Narrowed(findings) => {
            sections.extend(diagnosis::narrowed(lang, findings));
            if grids.is_none()
                && findings.iter().all(Finding::may_show_in_a_grid)
                && attempt.seen.outcome.answer.is_some()
            {
                sections.push(Section::untitled(vec![Block::paragraph(
                    lang.print_your_grid(),
                )]));
            }
        }
        Cause::Unsteady(..) | Cause::NotSought => {}
    }
    sections.extend(
        grids
            .iter()
            .map(|grids| Section::new(lang.grids_heading(), diff::blocks(lang, grids))),
    );

    let positions = tree.positions().len();
    let mut size = lang.board_size(positions);
    if positions < failure.first.positions {
        size = lang.down_from(size, failure.first.positions);
    }
    let heading = match failure.cause {
        Cause::NotSought => lang.board_heading(),
        _ => lang.simplest_heading(),
    };
    sections.push(board(lang, shown, format!("{heading} ({size})")));
    let one_line = attempt.seen.board.to_string().replace('\n', "/");
    sections.push(Section::untitled(vec![Block::Command {
        lead: lang.see_the_hunt(),
        text: format!("echo \"{one_line}\" | shark explain{option}"),
    }]));
    sections
}

fn board(lang: Lang, Counterexample { attempt, .. }: &Counterexample, heading: String) -> Section {
    let verdict = attempt.seen.outcome.verdict;
    let got = match (verdict, run::got(&attempt.run)) {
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

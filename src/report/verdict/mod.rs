//! The judge's report: for the terminal here, and as `json` and `card` for a script and the page.

mod card;
mod json;
mod run;
mod trouble;
mod warning;

use super::layout::{pad, width, wrap};
use super::mistakes::section;
use super::style::{BAD, CODE, FAINT, GOOD, STRONG, WARN, paint};
use super::{Lang, diagnosis, diff, thousands};
use crate::cases::Complexity;
use crate::judge::inquiry::{Diagnosis, Finding, Inquiry};
use crate::judge::{EXTRA_MEALS, Ending, Failure, Judgement, Limits, Plan, Stage, Trial, Verdict};
use crate::search::Tree;
pub use card::card;
pub use json::json;
pub use trouble::trouble;

pub fn text(lang: Lang, judgement: &Judgement, plan: Plan, limits: &Limits) -> String {
    let verdict = judgement.verdict();
    let mut title = name(lang, verdict);
    let (lead, rest) = match &judgement.stage {
        Stage::Unbuilt(compiler) => {
            let stopped = (!matches!(compiler.ending, Ending::Exited(_)))
                .then(|| wrap("", &lang.build_stopped()));
            (
                stopped.unwrap_or_default() + &run::excerpt(lang, &compiler.stderr, 30, 3),
                Vec::new(),
            )
        }
        Stage::Tried(trial) => match &trial.failure {
            None => (accepted(lang, trial, plan), Vec::new()),
            Some(noisy) => {
                let lead = wrap("", &lang.only_the_answer(thousands(plan.length())));
                (
                    lead,
                    [
                        run::output(lang, noisy, true),
                        vec![board(lang, noisy, &lang.board_heading())],
                    ]
                    .concat(),
                )
            }
        },
        Stage::Examined(trial, inquiry) => {
            title = lang.on_board_number(
                title,
                thousands(trial.seen.len() as u64),
                thousands(plan.length()),
            );
            let ending = run::ending(lang, &inquiry.failure, limits);
            (
                ending.map(|ending| wrap("", &ending)).unwrap_or_default(),
                examined(lang, inquiry),
            )
        }
    };
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Presentation => WARN,
        _ => BAD,
    };
    let head = format!(
        "{}  {}\n{lead}",
        paint(style, verdict.code()),
        paint(STRONG, title)
    );
    let warnings = judgement
        .warnings
        .iter()
        .map(|warning| warning::text(lang, warning))
        .collect();
    let sections: Vec<String> = [head, warnings]
        .into_iter()
        .chain(rest)
        .filter(|part| !part.is_empty())
        .collect();
    sections.join("\n")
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

fn accepted(lang: Lang, trial: &Trial, plan: Plan) -> String {
    let mut text = lang.passed_suite(plan.length() - plan.extra, trial.slowest.as_millis().max(1));
    if plan.extra > 0 {
        text = format!(
            "{text} {}",
            lang.passed_extra(thousands(plan.extra), EXTRA_MEALS, plan.seed)
        );
    }
    wrap("", &text) + &wrap("", &lang.not_a_proof())
}

fn examined(lang: Lang, inquiry: &Inquiry) -> Vec<String> {
    let Inquiry {
        failure,
        diagnosis,
        first,
        ..
    } = inquiry;
    let tree = Tree::new(&failure.seen.board);
    let grids = failure.grids(&tree);
    let mut sections = run::output(lang, failure, grids.is_none());
    let mut option = String::new();
    match diagnosis {
        Diagnosis::Named(naming) => {
            sections.extend(diagnosis::named(lang, naming, &failure.seen.board));
            if let [mistake] = naming.mistakes[..] {
                option = format!(" --mistake {}", mistake.id);
            }
        }
        Diagnosis::Narrowed(findings) => {
            sections.extend(diagnosis::narrowed(lang, findings));
            if grids.is_none()
                && findings.iter().all(Finding::may_show_in_a_grid)
                && failure.seen.outcome.answer.is_some()
            {
                sections.push(wrap("", &lang.print_your_grid()));
            }
        }
        Diagnosis::Unsteady(..) | Diagnosis::NotSought => {}
    }
    sections
        .extend(grids.map(|grids| section(&lang.grids_heading(), &diff::text(lang, &grids, "  "))));

    let positions = Complexity::of(&tree).positions;
    let mut size = lang.board_size(positions);
    if positions < first.positions {
        size = lang.down_from(size, first.positions);
    }
    let heading = if matches!(diagnosis, Diagnosis::NotSought) {
        lang.board_heading()
    } else {
        lang.simplest_heading()
    };
    sections.push(board(lang, failure, &format!("{heading} ({size})")));
    let one_line = failure.seen.board.to_string().replace('\n', "/");
    let command = format!("echo \"{one_line}\" | shark explain{option}");
    sections.push(format!(
        "{}\n{}\n",
        paint(FAINT, lang.see_the_hunt()),
        paint(CODE, command)
    ));
    sections
}

/// The board has no margin, since many programs could not read it with one.
fn board(lang: Lang, failure: &Failure, heading: &str) -> String {
    let labels = [lang.expected_label(), lang.got_label()];
    let columns = labels
        .iter()
        .map(|label| width(label) + 2)
        .max()
        .unwrap_or(0);
    let verdict = failure.seen.outcome.verdict;
    let got = run::got(&failure.run);
    let got = match (verdict, got) {
        (Verdict::WrongAnswer, got) => paint(BAD, got.unwrap_or(lang.no_number())),
        (_, Some(got)) => format!("{got} ({})", verdict.code()),
        (_, None) => paint(BAD, verdict.code()),
    };
    let [expected_label, got_label] = labels.map(|label| pad(&label, columns));
    let expected = paint(GOOD, failure.seen.expected);
    section(
        heading,
        &format!(
            "{}\n\n{expected_label}{expected}\n{got_label}{got}\n",
            failure.seen.board
        ),
    )
}

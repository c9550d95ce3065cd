//! The end of a report: what came of another version or of the assistant, and the offer to ask one.

use super::ending::board;
use super::headline::headline;
use super::run;
use crate::blame::Broken;
use crate::diagnose::{Against, Detail, Level, Report, Trouble, Worth};
use crate::execution::Verdict;
use crate::report::blocks::{Block, Section, Tone};
use crate::report::{Lang, broken, join, place, repair, shell_word};

pub fn closing(lang: Lang, report: &Report) -> Vec<Section> {
    let mut sections = Vec::new();
    // A failure has its steps in the middle of its story.
    if report.failure().is_none() || !report.tells(Level::Line) {
        sections.extend(repair::steps(lang, report));
    }
    if report.failure().is_none() && report.plan.tells == Level::Line {
        let steps = report.mending().into_iter().flat_map(|it| &it.steps);
        let lines = steps
            .flat_map(|it| &it.lines)
            .map(|&it| place::in_words(lang, report.source.as_ref(), it));
        let lines = Some(join(lines, ", ")).filter(|it| !it.is_empty());
        sections
            .extend(lines.map(|it| Section::untitled(vec![Block::paragraph(lang.rule_lines(it))])));
    }
    if let Some(against) = &report.against {
        sections.extend(match against.worth {
            Worth::IsWrong => still_wrong(lang, report, against),
            _ => vec![Section::untitled(Vec::from_iter(
                verdict(lang, report, against).map(Block::paragraph),
            ))],
        });
    }
    let trouble =
        trouble(lang, report).map(|it| Block::labelled(Tone::Warn.of(lang.note_label()), it));
    sections.push(Section::untitled(Vec::from_iter(trouble)));
    sections.push(Section::untitled(offer(lang, report)));
    sections
}

/// The same in a sentence or two, without the offer.
pub fn summary(lang: Lang, report: &Report) -> Vec<String> {
    let verdict = report
        .against
        .as_ref()
        .and_then(|it| verdict(lang, report, it));
    verdict.into_iter().chain(trouble(lang, report)).collect()
}

/// None where its steps say it.
fn verdict(lang: Lang, report: &Report, against: &Against) -> Option<String> {
    let whose = lang.other_version(report.assistant.is_some());
    let has_rules = report
        .failure()
        .and_then(|it| it.broken())
        .is_some_and(|it| !it.is_empty());
    Some(match against.worth {
        Worth::Mends { .. } => return None,
        Worth::IsWrong => {
            let (code, title) = headline(lang, &against.report.headline);
            lang.other_is_wrong(whose, code.text, title)
        }
        Worth::IsAnother if has_rules => {
            join([lang.other_is_another(whose), lang.start_from_rules()], " ")
        }
        Worth::IsAnother => lang.other_is_another(whose),
        Worth::IsUnsound => lang.other_is_unsound(whose),
        Worth::IsNotNeeded => lang.other_is_not_needed(whose),
    })
}

fn still_wrong(lang: Lang, report: &Report, against: &Against) -> Vec<Section> {
    let other = &*against.report;
    let rounds = report
        .assistant
        .as_ref()
        .map(|it| it.rounds)
        .filter(|&it| it > 1);
    let notes = [
        rounds.map(|it| lang.assistant_rounds(it)),
        (against.changes == 0).then(|| lang.other_is_same()),
        against.is_pieced.then(|| lang.other_is_pieced()),
    ];
    let mut blocks = Vec::from_iter(notes.into_iter().flatten().map(Block::paragraph));
    if let Detail::NotBuilt(compiler) = &other.detail {
        blocks.push(run::excerpt(lang, &compiler.stderr, run::STDERR_LINES));
    }
    if report.tells(Level::Symptom) && against.changes > 0 {
        let thrown = other.failure().and_then(|it| it.exception.as_ref());
        blocks.extend(thrown.map(|it| run::excerpt(lang, &it.text, run::STDOUT_LINES)));
        let compared = against.compared(report);
        let lists = [
            (Tone::Good.of(lang.other_mended()), compared.mended, report),
            (Tone::Bad.of(lang.other_broke()), compared.broke, other),
            (Tone::Warn.of(lang.other_left()), compared.left, other),
        ];
        for (label, rules, of) in lists {
            let title = |rule: &Broken| Some(broken::title(lang, of.failure()?, rule));
            blocks.extend(
                rules
                    .into_iter()
                    .filter_map(title)
                    .map(|it| Block::labelled(label.clone(), it)),
            );
        }
    }
    let shown = other.counterexample().filter(|_| against.changes > 0);
    if let Some(shown) = shown {
        blocks.push(Block::paragraph(lang.other_fails_on()));
        let mut board = board(lang, shown, String::new()).blocks;
        if let [Block::Board { answers, .. }] = &mut board[..] {
            answers[1].0 = lang.other_got_label();
        }
        blocks.extend(board);
    }
    vec![Section::new(
        verdict(lang, report, against).unwrap_or_default(),
        blocks,
    )]
}

pub fn trouble(lang: Lang, report: &Report) -> Option<String> {
    Some(match report.assistant.as_ref()?.trouble.as_ref()? {
        Trouble::IsMissing(name) => lang.assistant_is_missing(name),
        Trouble::Fails(said) if said.is_empty() => lang.assistant_fails(),
        Trouble::Fails(said) => {
            lang.assistant_fails_saying(run::shortened(said, run::LONGEST_LINE))
        }
        Trouble::Hangs(seconds) => lang.assistant_hangs(seconds),
        Trouble::Floods => lang.assistant_floods(crate::reply::MOST_BYTES >> 10),
        Trouble::HasNoCode => lang.assistant_has_no_code(),
    })
}

/// Whether to offer a message for an assistant: it is rejected, with no whole fix, and nothing is held back.
pub fn may_ask(report: &Report) -> bool {
    let has_fix = report.mending().is_some_and(|it| it.fix().is_some());
    let is_rejected = report.headline.verdict.is_failure()
        || report.against.is_some() && report.headline.verdict != Verdict::Accepted;
    is_rejected && !has_fix && report.plan.tells == Level::Fix && report.source.is_some()
}

fn offer(lang: Lang, report: &Report) -> Vec<Block> {
    let file = report.source.as_ref().filter(|_| may_ask(report));
    let offer = file.map(|it| Block::Command {
        lead: lang.ask_an_assistant(),
        text: format!("shark judge {} --prompt", shell_word(&it.name)),
    });
    Vec::from_iter(offer)
}

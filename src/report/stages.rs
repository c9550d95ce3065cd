//! The line of stages, and how far each was seen to be right.

use super::blocks::{Block, Label, Section, Tone};
use super::{Lang, join, thousands};
use crate::blame::{Diagnosis, Stage, Stages, Status};
use crate::check::Fact;
use crate::diagnose::{Failure, Report};

pub fn name(lang: Lang, stage: Stage) -> String {
    match stage {
        Stage::Input => lang.stage_input(),
        Stage::FishMoves => lang.stage_fish_moves(),
        Stage::Jumps => lang.stage_jumps(),
        Stage::Branches => lang.stage_branches(),
        Stage::Total => lang.stage_total(),
        Stage::Output => lang.stage_output(),
    }
}

/// A mark that reads the same without its colour.
pub fn mark(status: Status) -> (char, Tone) {
    match status {
        Status::Right => ('✓', Tone::Good),
        Status::Wrong => ('✗', Tone::Bad),
        Status::Missing => ('–', Tone::Warn),
        Status::Unknown => ('?', Tone::Faint),
    }
}

/// A mark for each stage, with no names.
pub fn marks(stages: Stages) -> [Label; Stage::ALL.len()] {
    Stage::ALL.map(|stage| {
        let (mark, tone) = mark(stages[stage]);
        tone.of(mark)
    })
}

pub fn row(lang: Lang, stages: Stages) -> Block {
    let label = |stage| {
        let (mark, tone) = mark(stages[stage]);
        tone.of(format!("{} {mark}", name(lang, stage)))
    };
    Block::Row {
        labels: Stage::ALL.map(label).into(),
    }
}

/// Empty where nothing is known of any.
pub fn section(lang: Lang, failure: &Failure, stages: Option<Stages>) -> Section {
    let Some(stages) = stages.filter(|&it| it != Stages::default()) else {
        return Section::untitled(Vec::new());
    };
    let diagnosis = failure.diagnosis.as_deref().ok();
    let legend = [
        (Status::Missing, lang.stages_legend_missing()),
        (Status::Unknown, lang.stages_legend_unknown()),
    ];
    let legend = legend
        .into_iter()
        .filter(|(status, _)| Stage::ALL.iter().any(|&stage| stages[stage] == *status));
    let legend = Vec::from_iter(legend.map(|(_, text)| Tone::Faint.of(text)));
    let mut blocks = vec![row(lang, stages)];
    blocks.extend((!legend.is_empty()).then_some(Block::Row { labels: legend }));
    let unchecked = join(
        diagnosis
            .iter()
            .flat_map(|it| &it.unchecked)
            .map(|&it| lang.unchecked(it)),
        ", ",
    );
    let sentences = [
        diagnosis.and_then(|it| right_so_far(lang, it)),
        missing(lang, stages).map(|title| title + "."),
        (!unchecked.is_empty()).then(|| lang.not_checked_yet(unchecked)),
    ];
    let sentences = join(sentences.into_iter().flatten(), " ");
    blocks.extend((!sentences.is_empty()).then(|| Block::paragraph(sentences)));
    Section::untitled(blocks)
}

/// The stages again, if the steps have shown another to be at fault.
pub fn by_steps(lang: Lang, failure: &Failure) -> Option<Section> {
    let (seen, now) = (failure.stages_seen().unwrap_or_default(), failure.stages()?);
    let is_news = Stage::ALL
        .iter()
        .any(|&stage| seen[stage].is_bad() != now[stage].is_bad());
    is_news.then(|| {
        Section::untitled(vec![
            Block::paragraph(lang.stages_by_steps()),
            row(lang, now),
        ])
    })
}

fn right_so_far(lang: Lang, diagnosis: &Diagnosis) -> Option<String> {
    let moves = thousands(diagnosis.count(Fact::Target) as u64);
    let is_right = diagnosis.is_draft() && diagnosis.stages[Stage::FishMoves] == Status::Right;
    is_right.then(|| lang.right_moves(moves, diagnosis.hunts.len()))
}

/// What is not written yet, if nothing before it is wrong.
pub fn missing(lang: Lang, stages: Stages) -> Option<String> {
    match stages
        .first_bad()
        .filter(|&stage| stages[stage] == Status::Missing)?
    {
        Stage::FishMoves => Some(lang.missing_moves()),
        Stage::Jumps => Some(lang.missing_jumps()),
        Stage::Branches => Some(lang.missing_branches()),
        _ => Some(lang.missing_output()),
    }
}

/// A report's stages, all of them right where every answer is.
pub fn of_report(report: &Report) -> Option<Stages> {
    match report.failure() {
        Some(failure) => failure.stages(),
        None if report.plan.skips_suite => None,
        None => (!report.headline.verdict.is_failure()).then_some(Stages::ALL_RIGHT),
    }
}

/// What has changed since the last try. None if nothing has.
pub fn changes(lang: Lang, before: Stages, now: Stages) -> Option<String> {
    let names = |has_changed: &dyn Fn(Stage) -> bool| {
        let changed = Stage::ALL.into_iter().filter(|&stage| has_changed(stage));
        Some(join(changed.map(|stage| name(lang, stage)), ", ")).filter(|names| !names.is_empty())
    };
    let mended = names(&|stage| before[stage] != Status::Right && now[stage] == Status::Right);
    let broken = names(&|stage| before[stage] == Status::Right && now[stage].is_bad());
    let sentences = [
        mended.map(|names| lang.stages_now_right(names)),
        broken.map(|names| lang.stages_broken(names)),
    ];
    Some(join(sentences.into_iter().flatten(), " ")).filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_that_is_only_hidden_has_not_broken() {
        let (mut before, mut now) = (Stages::ALL_RIGHT, Stages::ALL_RIGHT);
        assert_eq!(changes(Lang::En, before, now), None);
        (before[Stage::Input], before[Stage::Total]) = (Status::Wrong, Status::Missing);
        (now[Stage::Jumps], now[Stage::Branches]) = (Status::Wrong, Status::Unknown);
        let told = changes(Lang::En, before, now).unwrap();
        assert_eq!(
            told,
            "Now right: input, total. Right before, and wrong now: jumps."
        );
    }
}

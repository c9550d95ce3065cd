//! A mistake's name with its evidence, or what the probes show.

use super::blocks::{Block, Section, Tone};
use super::{Lang, join, mistakes};
use crate::diagnose::cause::{Finding, Kind, Naming, Tally};
use crate::mistakes::Mistake;
use crate::search::Tree;

/// The name alone, to stand beside a line of the program's own.
pub fn name(lang: Lang, naming: &Naming) -> Section {
    let named = naming.mistakes.iter();
    let titles =
        named.flat_map(|mistake| mistakes::introduction(lang, mistake).into_iter().take(1));
    Section::untitled(
        titles
            .chain([Block::paragraph(evidence(lang, naming))])
            .collect(),
    )
}

/// All that the catalogue has to say. `tree` is that of the board shown.
pub fn named(lang: Lang, naming: &Naming, tree: &Tree, with_fix: bool) -> Vec<Section> {
    let named = || naming.mistakes.iter();
    let introductions = named().flat_map(|mistake| mistakes::introduction(lang, mistake));
    let evidence = Block::paragraph(evidence(lang, naming));
    let mut sections = vec![Section::untitled(introductions.chain([evidence]).collect())];
    sections.extend(
        named()
            .filter(|_| with_fix)
            .map(|mistake| mistakes::fix(lang, mistake)),
    );
    sections.extend(naming.parting(tree).map(|parting| {
        Section::new(
            lang.parting_below_heading(),
            mistakes::parting(lang, &parting),
        )
    }));
    sections
}

fn evidence(lang: Lang, naming: &Naming) -> String {
    match naming.mistakes.len() {
        1 => lang.evidence(naming.boards, naming.wrong),
        _ => lang.evidence_for_both(naming.boards, naming.wrong),
    }
}

/// `unproven` fits all the `boards` run.
pub fn narrowed(
    lang: Lang,
    findings: &[Finding],
    unproven: &[&Mistake],
    boards: usize,
) -> Vec<Section> {
    let lead = match unproven {
        [] => lang.no_name(),
        _ => lang.unproven_name(
            join(unproven.iter().map(|mistake| mistake.id), " + "),
            boards,
        ),
    };
    let findings = findings.iter().map(|&finding| {
        let (title, body) = words(lang, finding);
        Section {
            heading: Some(Tone::Warn.of(title)),
            blocks: vec![Block::paragraph(body)],
        }
    });
    std::iter::once(Section::untitled(vec![Block::paragraph(lead)]))
        .chain(findings)
        .collect()
}

/// A title and a paragraph.
fn words(lang: Lang, finding: Finding) -> (String, String) {
    match finding {
        Finding::SameEverywhere(boards) => {
            (lang.same_everywhere_title(), lang.same_everywhere(boards))
        }
        Finding::BeforeSharkMoves(Tally { hits, boards }) => (
            lang.before_shark_moves_title(),
            lang.before_shark_moves(hits, boards),
        ),
        Finding::WithNoChoice(Tally { hits, boards }) => {
            (lang.no_choice_title(), lang.no_choice(hits, boards))
        }
        Finding::StateLeaks { first, later } => (
            lang.state_leaks_title(),
            lang.state_leaks(first, later.hits, later.boards),
        ),
        Finding::ChoiceUnexplored(failures) => (
            lang.choice_unexplored_title(),
            lang.choice_unexplored(failures),
        ),
        Finding::Only {
            kind,
            inside,
            others,
        } => {
            let title = match kind {
                Kind::EndsWithAllEaten => lang.only_all_eaten_title(),
                Kind::EndsFacingThreeEmpty => lang.only_three_empty_title(),
                Kind::EndsFacingEmpty => lang.only_empty_ending_title(),
                Kind::EndsAtWall => lang.only_wall_ending_title(),
                Kind::JumpsAGap => lang.only_gap_title(),
                Kind::JumpsThree => lang.only_three_title(),
                Kind::Long(meals) => lang.only_long_title(meals),
                Kind::EmptiesCells => lang.only_empty_title(),
                Kind::SharkMoves => lang.only_moving_title(),
            };
            (title, lang.only_counts(inside.hits, inside.boards, others))
        }
        Finding::AlwaysTooLow(failures) => (lang.too_low_title(), lang.too_low(failures)),
        Finding::AlwaysTooHigh(failures) => (lang.too_high_title(), lang.too_high(failures)),
    }
}

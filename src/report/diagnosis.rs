//! A mistake's name with its evidence, or what the probes show.

use super::blocks::{Block, Section, Tone};
use super::{Lang, mistakes};
use crate::diagnose::cause::{Finding, Kind, Naming, Tally};
use crate::search::Tree;

/// `tree` is that of the board shown.
pub fn named(lang: Lang, naming: &Naming, tree: &Tree) -> Vec<Section> {
    let named = || naming.mistakes.iter();
    let introductions = named().flat_map(|mistake| mistakes::introduction(lang, mistake));
    let evidence = Block::paragraph(evidence(lang, naming));
    let mut sections = vec![Section::untitled(introductions.chain([evidence]).collect())];
    sections.extend(named().map(|mistake| mistakes::fix(lang, mistake)));
    sections.extend(naming.parting(tree).map(|parting| {
        Section::new(
            lang.parting_below_heading(),
            mistakes::parting(lang, &parting),
        )
    }));
    sections
}

pub fn evidence(lang: Lang, naming: &Naming) -> String {
    match naming.mistakes.len() {
        1 => lang.evidence(naming.boards, naming.wrong),
        _ => lang.evidence_for_both(naming.boards, naming.wrong),
    }
}

pub fn narrowed(lang: Lang, findings: &[Finding]) -> Vec<Section> {
    let lead = if findings.is_empty() {
        lang.no_pattern()
    } else {
        lang.no_name()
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
pub fn words(lang: Lang, finding: Finding) -> (String, String) {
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
            let (title, advice) = match kind {
                Kind::EndsWithAllEaten => (lang.only_all_eaten_title(), lang.check_ending()),
                Kind::EndsFacingThreeEmpty => (lang.only_three_empty_title(), lang.check_ending()),
                Kind::EndsFacingEmpty => (lang.only_empty_ending_title(), lang.check_ending()),
                Kind::EndsAtWall => (lang.only_wall_ending_title(), lang.check_ending()),
                Kind::JumpsAGap => (lang.only_gap_title(), lang.check_jump()),
                Kind::JumpsThree => (lang.only_three_title(), lang.check_jump()),
                Kind::Long(meals) => (lang.only_long_title(meals), lang.check_long()),
                Kind::EmptiesCells => (lang.only_empty_title(), lang.check_empty()),
                Kind::SharkMoves => (lang.only_moving_title(), lang.check_moving()),
            };
            (
                title,
                format!(
                    "{} {advice}",
                    lang.only_counts(inside.hits, inside.boards, others)
                ),
            )
        }
        Finding::AlwaysTooLow(failures) => (lang.too_low_title(), lang.too_low(failures)),
        Finding::AlwaysTooHigh(failures) => (lang.too_high_title(), lang.too_high(failures)),
    }
}

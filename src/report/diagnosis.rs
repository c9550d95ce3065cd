//! A mistake's name with its evidence, or what the probes show.

use super::layout::wrap;
use super::style::{WARN, paint};
use super::{Lang, mistakes};
use crate::game::Board;
use crate::judge::inquiry::{Finding, Kind, Naming, Tally};
use crate::search::Tree;

/// The sections for a named mistake, on the board shown.
pub fn named(lang: Lang, naming: &Naming, board: &Board) -> Vec<String> {
    let introductions = naming
        .mistakes
        .iter()
        .map(|mistake| mistakes::introduction(lang, mistake));
    let mut sections = vec![introductions.collect::<String>() + &wrap("", &evidence(lang, naming))];
    sections.extend(
        naming
            .mistakes
            .iter()
            .map(|mistake| mistakes::fix(lang, mistake)),
    );
    let tree = Tree::new(board);
    let parting = naming.habits.parting(board, &tree);
    sections.extend(parting.map(|parting| {
        mistakes::section(
            &lang.parting_below_heading(),
            &mistakes::parting(lang, &parting),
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

pub fn narrowed(lang: Lang, findings: &[Finding]) -> Vec<String> {
    let lead = if findings.is_empty() {
        lang.no_pattern()
    } else {
        lang.no_name()
    };
    let findings = findings.iter().map(|&finding| {
        let (title, body) = words(lang, finding);
        format!("{}\n{}", paint(WARN, title), wrap("  ", &body))
    });
    std::iter::once(wrap("", &lead)).chain(findings).collect()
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

/// Promised: scripts match on it.
pub fn id(finding: Finding) -> &'static str {
    match finding {
        Finding::SameEverywhere(_) => "same-everywhere",
        Finding::BeforeSharkMoves(_) => "before-shark-moves",
        Finding::WithNoChoice(_) => "with-no-choice",
        Finding::StateLeaks { .. } => "state-leaks",
        Finding::ChoiceUnexplored(_) => "choice-unexplored",
        Finding::Only { kind, .. } => match kind {
            Kind::EndsWithAllEaten => "only-all-eaten",
            Kind::EndsFacingThreeEmpty => "only-ending-three-empty",
            Kind::EndsFacingEmpty => "only-ending-empty",
            Kind::EndsAtWall => "only-ending-wall",
            Kind::JumpsAGap => "only-jump-over-empty",
            Kind::JumpsThree => "only-jump-of-three",
            Kind::Long(_) => "only-long-hunts",
            Kind::EmptiesCells => "only-with-empty-cells",
            Kind::SharkMoves => "only-once-shark-moves",
        },
        Finding::AlwaysTooLow(_) => "always-too-low",
        Finding::AlwaysTooHigh(_) => "always-too-high",
    }
}

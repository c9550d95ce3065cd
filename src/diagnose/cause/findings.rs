//! What the outcomes show about a mistake that has no name. Each finding holds for every run seen.

use super::experiments::Record;
use super::shape::Kind;
use crate::cases::route::Route;

/// A pattern is reported only if chance would give it less often than this. About ten are looked
/// for, so one program in fifty could get a false one at worst.
const CHANCE: f64 = 0.002;
/// "Always" needs this many failures: ten fair coins agree once in 512 tries, which is [`CHANCE`].
const LEAST_FAILURES: usize = 10;
/// A hunt counts as long from this many meals. Any slip shows more on longer hunts, but one that
/// never shows in five rounds of fish moves is not in the moves.
const LONG_MEALS: usize = 6;
/// "The same on every board" needs this many: the suite's first five have different answers.
const LEAST_ALIKE: usize = 5;
/// One loss could be any rare slip; a leak gives them again and again.
const LEAST_LOSSES: usize = 2;

/// Of some boards, how many were hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub hits: usize,
    pub boards: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// It ended in the same way on this many boards.
    SameEverywhere(usize),
    /// Failures where the shark cannot move.
    BeforeSharkMoves(Tally),
    /// Failures where the best hunt is the first that a search tries. Some are too low, from
    /// whichever end it starts.
    WithNoChoice(Tally),
    /// Never too low on `first` boards whose best hunt comes first, yet it is on `later` ones.
    StateLeaks {
        first: usize,
        later: Tally,
    },
    /// Each of this many wrong answers is the total of a legal hunt.
    ChoiceUnexplored(usize),
    /// Failures on one kind of board, and none on the `others`.
    Only {
        kind: Kind,
        inside: Tally,
        others: usize,
    },
    /// All of this many failures.
    AlwaysTooLow(usize),
    AlwaysTooHigh(usize),
}

impl Finding {
    /// Promised: scripts match on it.
    pub fn id(self) -> &'static str {
        match self {
            Self::SameEverywhere(_) => "same-everywhere",
            Self::BeforeSharkMoves(_) => "before-shark-moves",
            Self::WithNoChoice(_) => "with-no-choice",
            Self::StateLeaks { .. } => "state-leaks",
            Self::ChoiceUnexplored(_) => "choice-unexplored",
            Self::Only { kind, .. } => match kind {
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
            Self::AlwaysTooLow(_) => "always-too-low",
            Self::AlwaysTooHigh(_) => "always-too-high",
        }
    }
}

pub fn draw(records: &[Record]) -> Vec<Finding> {
    let failures = tally(records, |_| true, failed).hits;
    if records.len() >= LEAST_ALIKE && are_alike(records) {
        return vec![Finding::SameEverywhere(records.len())];
    }
    let still = tally(records, |record| !record.shape.is(Kind::SharkMoves), failed);
    let only = only(records);
    let is_broad = |only: &Finding| {
        matches!(
            only,
            Finding::Only {
                kind: Kind::EmptiesCells | Kind::SharkMoves,
                ..
            }
        )
    };
    let one_cause = (still.hits > 0).then_some(Finding::BeforeSharkMoves(still));
    let one_cause = one_cause.or(only.filter(|only| !is_broad(only)));
    let mut findings = match one_cause
        .or_else(|| choice_unexplored(records))
        .or_else(|| state_leaks(records))
    {
        Some(finding) => vec![finding],
        None => with_no_choice(records).into_iter().chain(only).collect(),
    };
    if failures >= LEAST_FAILURES && tally(records, |_| true, too_low).hits == failures {
        findings.push(Finding::AlwaysTooLow(failures));
    }
    if failures >= LEAST_FAILURES
        && tally(records, |_| true, |record| record.seen.is_too_high()).hits == failures
    {
        findings.push(Finding::AlwaysTooHigh(failures));
    }
    // That the shark must move for it to fail is worth saying only when nothing else is.
    if findings.len() > 1 {
        findings.retain(|finding| {
            !matches!(
                finding,
                Finding::Only {
                    kind: Kind::SharkMoves,
                    ..
                }
            )
        });
    }
    findings
}

pub fn are_alike(records: &[Record]) -> bool {
    records
        .windows(2)
        .all(|pair| pair[0].seen.outcome.repeats(&pair[1].seen.outcome))
}

/// However state leaks, the first hunt searched is played before anything has been undone. So a
/// leak cannot make the answer too low on a board whose best hunt comes first.
fn state_leaks(records: &[Record]) -> Option<Finding> {
    // A crash says nothing of how good its hunts were, and is left out of every count.
    let is_answered = |record: &Record| record.seen.outcome.answer.is_some();
    let buried = answered_too_low(records, Route::Buried);
    let is_telling = |&route: &Route| {
        let first = answered_too_low(records, route);
        let too_high = tally(
            records,
            |record| record.shape.route == route,
            |record| record.seen.is_too_high(),
        );
        // A mistake in the rules errs both ways there, and mostly downwards, as those hunts are the best.
        let chance = by_chance(buried, first.boards) * 0.5f64.powi(too_high.hits as i32);
        first.hits == 0 && chance <= CHANCE
    };
    let route = [Route::Nearest, Route::Farthest]
        .into_iter()
        .find(is_telling)?;
    let later = tally(
        records,
        |record| {
            record.shape.route != route && record.shape.is(Kind::SharkMoves) && is_answered(record)
        },
        too_low,
    );
    // Never falling short at all is the mark of an extra move or meal.
    // A search that is merely cut short still answers with the total of some legal hunt.
    let is_illegal = |record: &Record| {
        record
            .seen
            .outcome
            .answer
            .is_some_and(|total| !record.shape.allows(total))
    };
    (later.hits >= LEAST_LOSSES && records.iter().any(is_illegal)).then_some(Finding::StateLeaks {
        first: answered_too_low(records, route).boards,
        later,
    })
}

fn choice_unexplored(records: &[Record]) -> Option<Finding> {
    let is_legal = |record: &Record| {
        record
            .seen
            .outcome
            .answer
            .is_some_and(|total| record.shape.allows(total))
    };
    let failures = records.iter().filter(|record| failed(record));
    let chance: f64 = failures
        .clone()
        .map(|record| record.shape.share_allowed(record.seen.expected))
        .product();
    let is_common = failures.clone().count() >= LEAST_FAILURES;
    (records.iter().all(is_legal) && is_common && chance <= CHANCE)
        .then(|| Finding::ChoiceUnexplored(failures.count()))
}

fn with_no_choice(records: &[Record]) -> Option<Finding> {
    let [near, far] =
        [Route::Nearest, Route::Farthest].map(|route| answered_too_low(records, route));
    let both = tally(
        records,
        |record| matches!(record.shape.route, Route::Nearest | Route::Farthest),
        failed,
    );
    (near.hits > 0 && far.hits > 0).then_some(Finding::WithNoChoice(both))
}

/// The kind of board that holds every failure and on which failing is likeliest.
fn only(records: &[Record]) -> Option<Finding> {
    let shortest = records
        .iter()
        .filter(|record| failed(record))
        .map(|record| record.shape.complexity.meals)
        .min()?;
    let long = (shortest >= LONG_MEALS).then_some(Kind::Long(shortest));
    let finding = |kind: Kind| {
        let inside = tally(records, |record| record.shape.is(kind), failed);
        let others = tally(records, |record| !record.shape.is(kind), failed);
        // Any mistake shows less on short hunts, so only as long ones are a fair comparison.
        let is_fair = |record: &Record| {
            !Kind::TELLING.contains(&kind) || record.shape.is(Kind::Long(shortest))
        };
        let fair = tally(
            records,
            |record| !record.shape.is(kind) && is_fair(record),
            failed,
        )
        .boards;
        let is_usual = 2 * inside.hits >= inside.boards || kind == Kind::SharkMoves;
        let is_sure = by_chance(inside, fair) <= CHANCE
            || (kind == Kind::EndsWithAllEaten && by_chance(inside, others.boards) <= CHANCE);
        (others.hits == 0 && is_usual && is_sure).then_some(Finding::Only {
            kind,
            inside,
            others: others.boards,
        })
    };
    Kind::TELLING
        .into_iter()
        .chain(long)
        .chain([Kind::EmptiesCells, Kind::SharkMoves])
        .find_map(finding)
}

/// The chance that all the hits fall `inside`, were they spread evenly over those and `others`.
fn by_chance(inside: Tally, others: usize) -> f64 {
    (0..inside.hits)
        .map(|hit| (inside.boards - hit) as f64 / (inside.boards + others - hit) as f64)
        .product()
}

fn answered_too_low(records: &[Record], route: Route) -> Tally {
    tally(
        records,
        |record| record.shape.route == route && record.seen.outcome.answer.is_some(),
        too_low,
    )
}

fn tally(
    records: &[Record],
    among: impl Fn(&Record) -> bool,
    is_hit: impl Fn(&Record) -> bool,
) -> Tally {
    let among = records.iter().filter(|record| among(record));
    among.fold(Tally { hits: 0, boards: 0 }, |sum, record| Tally {
        hits: sum.hits + usize::from(is_hit(record)),
        boards: sum.boards + 1,
    })
}

fn failed(record: &Record) -> bool {
    record.seen.failed()
}

fn too_low(record: &Record) -> bool {
    record.seen.is_too_low()
}

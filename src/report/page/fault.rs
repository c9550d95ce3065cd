//! The moment of a hunt at which a program goes wrong, and what to mark on the sea and the tree.

use serde::Serialize;

use super::Both;
use crate::blame::Difference;
use crate::check::Fact;
use crate::diagnose::cause::Cause;
use crate::diagnose::debug_prints::{self, WrongGrid};
use crate::diagnose::{Counterexample, Report};
use crate::game::Cell;
use crate::mistakes::{Departure, Mistake, Parting, Spot};
use crate::report::grid::{self, arrow};
use crate::report::text::mistakes::Entry;
use crate::report::{self, Lang, diff, mistakes, wrong_move};
use crate::search::Position;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    position: usize,
    /// 0 is the meal, then comes each fish's move, and last the shark's choice.
    step: usize,
    /// It stands in for what the step would say.
    sentence: Both<String>,
    marks: Vec<Mark>,
    /// The position that the program never goes on to.
    skipped: Option<usize>,
}

/// A cell to outline, with what the program has or does there, if that is known.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    cell: usize,
    tag: Option<Both<String>>,
}

impl Fault {
    pub fn of_report(report: &Report, shown: &Counterexample) -> Option<Self> {
        let failure = report.failure();
        let named = failure.and_then(|failure| match &failure.cause {
            Cause::Named(naming) => naming.parting(&shown.tree),
            _ => None,
        });
        let printed = || shown.grids.as_ref()?.difference.as_ref();
        let observed =
            failure.and_then(|failure| Self::of_observed(shown, failure.difference()?.0));
        observed
            .or_else(|| named.map(Self::of_parting))
            .or_else(|| printed().map(Self::of_printed))
    }

    /// Its sentence ends with what the mistake does, since the move alone may not show that.
    pub fn of_mistake(mistake: &Mistake, parting: Parting<'_>) -> Self {
        let fault = Self::of_parting(parting);
        let with_cause =
            |lang, sentence| format!("{sentence} {}", Entry::of(mistake).words(lang).does);
        Self {
            sentence: Both {
                en: with_cause(Lang::En, &fault.sentence.en),
                ko: with_cause(Lang::Ko, &fault.sentence.ko),
            },
            ..fault
        }
    }

    fn of_parting(parting: Parting<'_>) -> Self {
        let parting = wrong_move::in_step(parting);
        let (at, mut skipped) = (parting.at, None);
        let (shark, choice) = (at.meal().cell, at.swims().len() + 1);
        let wrong_cells = || {
            let cells = parting.pictures().into_iter().flat_map(|(truth, wrong)| {
                let mark = move |cell| Mark::tagged(cell, |lang| spot(lang, wrong.at(cell)));
                truth.differences(&wrong).into_iter().map(mark)
            });
            cells.collect()
        };
        let (step, marks) = match parting.departure {
            Departure::Meal(_) => (0, wrong_cells()),
            Departure::Swim(moved, _) => (moved, wrong_cells()),
            Departure::Restore(..) => (choice, wrong_cells()),
            Departure::Total(got) => {
                let mark = Mark::tagged(shark, |lang| lang.page_mark_total(got));
                (0, vec![mark])
            }
            Departure::SkipsJump(fish) => {
                skipped = at.child(fish);
                (choice, Vec::from_iter(skipped.map(Mark::skipped)))
            }
            Departure::JumpsTo(cell) => (choice, vec![Mark::tagged(cell, Lang::page_mark_jumps)]),
            Departure::LosesTotal => (choice, vec![Mark::tagged(shark, Lang::page_mark_lost)]),
            Departure::Fails => (0, Vec::new()),
        };
        Self {
            position: at.index(),
            step,
            sentence: Both::of(|lang| mistakes::parting_sentence(lang, &parting)),
            marks,
            skipped: skipped.map(Position::index),
        }
    }

    fn of_observed(shown: &Counterexample, found: &Difference) -> Option<Self> {
        let [en, ko] = Lang::ALL.map(|lang| report::difference::symptom(lang, found));
        let sentence = Both { en: en?, ko: ko? };
        let holds = |cell: Cell| {
            Mark::tagged(cell, |lang| {
                match found.detail.grids.and_then(|grids| grids.own[cell.index()]) {
                    Some((fish, heading)) => {
                        format!("{fish}{}", String::from_iter(heading.map(arrow)))
                    }
                    None => lang.page_empty(),
                }
            })
        };
        let at = shown.tree.follow(&found.eaten).ok()?;
        let skipped = found
            .detail
            .fish
            .filter(|_| found.fact == Fact::Tried)
            .and_then(|it| at.child(it));
        Some(Self {
            position: at.index(),
            step: found.moved.min(at.swims().len()) + 1,
            sentence,
            marks: (found.wrong_cells().into_iter().map(holds))
                .chain(skipped.map(Mark::skipped))
                .collect(),
            skipped: skipped.map(Position::index),
        })
    }

    /// A grid is printed some moves after the one that is to blame, and it is that one we go to.
    fn of_printed(difference: &WrongGrid) -> Self {
        let (step, cells) = match difference.cause {
            debug_prints::Explanation::Moves { first: swim, .. }
            | debug_prints::Explanation::Near(swim) => {
                let earlier = difference.movers.partition_point(|&fish| fish < swim.fish);
                (earlier + 1, vec![swim.from, swim.to])
            }
            _ => (difference.moved, difference.cells.clone()),
        };
        let mark = |cell: Cell| Mark {
            cell: cell.index(),
            tag: None,
        };
        Self {
            position: difference.at,
            step,
            sentence: Both::of(|lang| diff::parting(lang, difference)),
            marks: cells.into_iter().map(mark).collect(),
            skipped: None,
        }
    }
}

impl Mark {
    fn skipped(jump: Position<'_>) -> Self {
        Self::tagged(jump.meal().cell, Lang::page_mark_skipped)
    }

    fn tagged(cell: Cell, tag: impl Fn(Lang) -> String) -> Self {
        Self {
            cell: cell.index(),
            tag: Some(Both::of(tag)),
        }
    }
}

fn spot(lang: Lang, spot: Spot) -> String {
    match spot {
        Spot::Empty => lang.page_empty(),
        _ => grid::spot(spot).trim().to_owned(),
    }
}

//! What the viewer in `web/viewer` draws. All is decided here and given in both languages: the
//! viewer only replays it. Its types, `data.d.ts`, are generated from these.

mod fault;
mod file;
mod group;
mod hunt;
mod run;
#[cfg(test)]
mod types;
mod words;

use serde::Serialize;

use super::blocks::{Label, Section};
use super::{Lang, departure, verdict};
use crate::diagnose::{Detail, Level, Report};
use crate::game::Board;
use crate::mistakes::Mistake;
use crate::search::{Position, Tree};
use fault::Fault;
pub use file::{Page, SIGNATURE};
#[cfg(feature = "internals")]
pub use file::{Resources, resources};
pub use group::{GroupPage, Member};
use hunt::Hunts;
use run::WatchedRun;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageData {
    hunts: Hunts,
    /// The position to open at, before any other.
    opening: Option<usize>,
    story: Option<Both<Story>>,
    fault: Option<Fault>,
    run: Option<WatchedRun>,
}

/// What the terminal would say.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Story {
    /// The verdict's.
    code: Option<Label>,
    /// Empty if the sections speak for themselves.
    title: String,
    sections: Vec<Section>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Both<T> {
    en: T,
    ko: T,
}

impl PageData {
    #[cfg(feature = "internals")]
    pub fn of_board(board: &Board) -> Self {
        Self::of_tree(board, &Tree::new(board))
    }

    #[cfg(feature = "internals")]
    pub fn of_mistake(mistake: &Mistake, board: &Board) -> Self {
        Self::explaining(board, &Tree::new(board), Some(mistake), None)
    }

    /// It opens at `chosen`, the end of a hunt that the user gave.
    pub fn explaining(
        board: &Board,
        tree: &Tree,
        mistake: Option<&Mistake>,
        chosen: Option<Position<'_>>,
    ) -> Self {
        let story = |mistake| {
            Both::of(|lang| Story {
                code: None,
                title: String::new(),
                sections: departure::story(lang, mistake, board, chosen),
            })
        };
        let parting = mistake.and_then(|mistake| mistake.habits().parting(board, tree));
        Self {
            opening: chosen.map(Position::index),
            story: mistake.map(story),
            fault: mistake
                .zip(parting)
                .map(|(mistake, parting)| Fault::of_mistake(mistake, parting)),
            ..Self::of_tree(board, tree)
        }
    }

    /// None if there is no board to show.
    pub fn of_report(report: &Report) -> Option<Self> {
        let source = report.source.as_ref().filter(|_| report.tells(Level::Line));
        let (shown, run) = match &report.detail {
            Detail::RightOnOwn(right) => (
                &right.shown,
                source.and_then(|it| WatchedRun::of_right(it, right)),
            ),
            Detail::Failed(failure) => (
                &failure.counterexample,
                source.and_then(|it| WatchedRun::of(it, failure)),
            ),
            _ => (report.counterexample()?, None),
        };
        Some(Self {
            story: Some(Story::of_report(report)),
            fault: Fault::of_report(report, shown).filter(|_| report.tells(Level::Symptom)),
            run,
            ..Self::of_tree(&shown.attempt.seen.board, &shown.tree)
        })
    }

    fn of_tree(board: &Board, tree: &Tree) -> Self {
        Self {
            hunts: Hunts::of(board, tree),
            opening: None,
            story: None,
            fault: None,
            run: None,
        }
    }
}

impl Story {
    pub fn of_report(report: &Report) -> Both<Self> {
        Both::of(|lang| {
            let (code, title) = verdict::headline(lang, &report.headline);
            Self {
                code: Some(code),
                title,
                sections: verdict::sections(lang, report),
            }
        })
    }
}

impl<T> Both<T> {
    fn of(value: impl Fn(Lang) -> T) -> Self {
        Self {
            en: value(Lang::En),
            ko: value(Lang::Ko),
        }
    }
}

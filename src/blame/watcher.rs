//! The runs that it takes to follow a program.

use super::boards;
use crate::check::{Event, Fact, Hunt, Score};
use crate::decode::{Layout, Store, Views};
use crate::execution::Runner;
use crate::game::Board;
use crate::instrument::{Instrumented, Recording, Trial, Watch};
use crate::search::Tree;
use crate::set::Set;

/// A recording of every site is stopped here. A board of five states takes about 5,000.
pub const MOST_VISITS: usize = 12_000;
/// A right run visits the checkpoints about 20 times for each state. Some loops have 16 times the turns.
const VISITS_PER_STATE: usize = 300;

pub struct Watcher<'w, 'c, 't, R> {
    pub build: &'w Instrumented<'c, 't, R>,
    pub layout: &'w Layout,
}

impl<R: Runner> Watcher<'_, '_, '_, R> {
    /// The layout with each of these edits, from a run on the practice board.
    pub async fn layouts(
        build: &Instrumented<'_, '_, R>,
        edits: &[Option<usize>],
    ) -> Result<Vec<Layout>, R::Error> {
        let (watch, board, sites) = (&Watch::default(), boards::practice(), &build.sites);
        let trials = Vec::from_iter(edits.iter().map(|&edit| Trial {
            edit,
            board,
            watch,
            visits: MOST_VISITS,
        }));
        let learn = |_, run: &Recording<'_>| without_idle_stores(Layout::learn(sites, run), run);
        build.run(&trials, learn).await
    }

    /// Of each run of an edit on a board. It is stopped after so many visits, if that is given.
    pub async fn scores(
        &self,
        runs: &[(Option<usize>, Board)],
        visits: Option<usize>,
    ) -> Result<Vec<Score>, R::Error> {
        let layout = self.layout;
        self.follow(runs, visits, false, |hunt| hunt.score(layout))
            .await
    }

    /// Whether an edit takes the place of the code around a call of the search. In C and C++, a copy of the
    /// board that is declared there is at no site, and a pointer to it is then not followed.
    pub fn may_hide_board(&self, edit: usize) -> bool {
        let calls = Vec::from_iter(self.build.sites.calls.iter().map(|it| it.before));
        self.build.hides(edit, &calls)
    }

    /// With the shark's variables.
    pub async fn hunts(&self, boards: &[Board]) -> Result<Vec<Hunt>, R::Error> {
        let runs = Vec::from_iter(boards.iter().map(|&board| (None, board)));
        self.follow(&runs, None, true, |hunt| hunt).await
    }

    /// The layout and the hunts with headings counted as the code counts them, if the input was kept with
    /// another count. The moves and the jumps then go wrong alike, and are right once that is allowed for.
    pub async fn recounted(&self, hunts: &[Hunt]) -> Result<Option<(Layout, Vec<Hunt>)>, R::Error> {
        let count = |hunts: &[Hunt], fact: Fact, is_wrong: bool| {
            let first = Hunt::all_events(hunts).filter(|it| it.node == 0 && it.checked.has(fact));
            first.filter(|it| it.wrong.has(fact) == is_wrong).count()
        };
        let [right, wrong] = [false, true].map(|it| count(hunts, Fact::Target, it));
        // Headings from 0 are what the input's were meant to become, so the tables are as likely at fault.
        let kept = self.layout.views(0).and_then(Views::first_heading);
        let Some(kept) = kept.filter(|&it| it != 0 && wrong > right) else {
            return Ok(None);
        };
        let boards = Vec::from_iter(hunts.iter().map(|it| it.board));
        for first in [0, 1].into_iter().filter(|&it| it != kept) {
            let (build, layout) = (self.build, &self.layout.with_first_heading(first));
            let others = Watcher { build, layout }.hunts(&boards).await?;
            if count(&others, Fact::Target, false) > (2 * right).max(wrong / 2)
                && count(&others, Fact::InReach, false) >= count(hunts, Fact::InReach, false)
            {
                return Ok(Some((layout.clone(), others)));
            }
        }
        Ok(None)
    }

    async fn follow<T: Send>(
        &self,
        runs: &[(Option<usize>, Board)],
        visits: Option<usize>,
        with_small: bool,
        read: impl Fn(Hunt) -> T + Sync,
    ) -> Result<Vec<T>, R::Error> {
        let (layout, checkpoints) = (self.layout, self.layout.checkpoints());
        let (watch, nothing) = (layout.watch(with_small), Watch::NOTHING);
        let trial = |&(edit, board): &(Option<usize>, Board)| {
            let is_hidden = edit.is_some_and(|edit| self.build.hides(edit, &checkpoints));
            // Its rounds may look wrong where they are right, so it must get as far as its answer.
            let visits = visits.filter(|_| !edit.is_some_and(|edit| self.may_hide_board(edit)));
            let states = || Tree::new(&board).positions().len();
            Trial {
                edit,
                board,
                watch: if is_hidden { &nothing } else { &watch },
                visits: visits.unwrap_or_else(|| VISITS_PER_STATE * (states() + 1)),
            }
        };
        let trials = Vec::from_iter(runs.iter().map(trial));
        self.build
            .run(&trials, |_, run| read(Hunt::new(layout, run)))
            .await
    }
}

/// Right programs let a second store of the same thing go stale. It is wrong from the first round or the
/// first return on, and yet every move and jump is right by the others.
fn without_idle_stores(mut layout: Layout, recording: &Recording<'_>) -> Layout {
    let is_wrong = |event: &Event| !(event.wrong - [Fact::Tried, Fact::Ends].into()).is_empty();
    let pairs = [
        [Store::Places, Store::Grid],
        [Store::CellHeadings, Store::Headings],
        [Store::Flags; 2],
    ];
    for pair in pairs {
        let stores = layout
            .views(0)
            .map_or(Set::default(), |views| views.stores());
        let wrong = Vec::from_iter(
            Hunt::new(&layout, recording)
                .events
                .into_iter()
                .filter(is_wrong),
        );
        let Some(first) = wrong
            .first()
            .filter(|it| it.node == 0 || it.wrong.has(Fact::Restored))
        else {
            break;
        };
        // A table that is stale after nearly every move, and is used, spoils far more moves than another fault.
        let is_always_stale = wrong
            .iter()
            .filter(|it| it.node == 0 && it.wrong.has(Fact::OwnPlace))
            .count()
            >= 12;
        let is_enough = |rest: &Layout| {
            let hunt = Hunt::new(rest, recording);
            let turns = hunt
                .events
                .iter()
                .filter(|it| it.checked.has(Fact::Target) && it.times.start > first.times.end)
                .count();
            let allowed = if is_always_stale { turns / 6 } else { 0 };
            hunt.nodes.len() > 1
                && turns > 0
                && hunt.events.iter().filter(|it| is_wrong(it)).count() <= allowed
        };
        if pair.iter().all(|&it| stores.has(it)) {
            layout = pair
                .map(|it| layout.without(it))
                .into_iter()
                .find(is_enough)
                .unwrap_or(layout);
        }
    }
    layout
}

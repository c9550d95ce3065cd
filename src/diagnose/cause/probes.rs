//! Boards that narrow down a mistake that no model fits. `findings` reads the outcomes.
//!
//! The counts add up to about two thirds of the default budget, and leave the rest for shrinking.

use super::experiments::Experiments;
use super::pool::Pool;
use super::shape::{Kind, Shape};
use crate::cases::route::Route;
use crate::execution::Runner;

/// Boards on which the shark cannot move. It can face five ways there, so most get a board.
const STILL_BOARDS: usize = 6;
/// After a failure on those, enough others to tell whether every board ends alike.
const CONTRAST_BOARDS: usize = 8;
/// Boards with no move beside an empty cell. If none of 16 fails where half of the others do, chance
/// is under the one in 500 that a finding needs.
const FULL_SEA_BOARDS: usize = 16;
/// Boards with each route, for the same reason; twice as many where a leak is suspected.
const ROUTE_BOARDS: usize = 14;
/// With fewer failures among those, no count of other boards that the budget allows is significant.
const ROUTE_FAILURES: usize = 4;
/// Boards outside a kind that holds all the failures, and inside it: 6 of 6 against 0 of 12 happens
/// by chance once in 18,000, which leaves room for a few passes inside.
const OUTSIDE_BOARDS: usize = 12;
const INSIDE_BOARDS: usize = 6;
/// The outside boards have hunts this long, since a short one gives a slip no room to show.
const OUTSIDE_MEALS: usize = 4;
/// Route boards have few side branches, where a leak could crash the program.
const ROUTE_POSITIONS: usize = 20;

pub async fn run<R: Runner>(
    experiments: &mut Experiments<'_, R>,
    pool: &Pool,
) -> Result<(), R::Error> {
    let mut probe = Probe { experiments, pool };
    let moves = |shape: &Shape| shape.is(Kind::SharkMoves);
    if probe.failures(STILL_BOARDS, |shape| !moves(shape)).await? > 0 {
        probe.failures(CONTRAST_BOARDS, moves).await?;
        return Ok(());
    }
    let is_full = |shape: &Shape| moves(shape) && !shape.is(Kind::EmptiesCells);
    probe.failures(FULL_SEA_BOARDS, is_full).await?;
    if probe
        .failures(ROUTE_BOARDS, on_route(Route::Buried))
        .await?
        >= ROUTE_FAILURES
    {
        for route in [Route::Nearest, Route::Farthest] {
            probe.failures(ROUTE_BOARDS, on_route(route)).await?;
            // That it is never too low there is the mark of a leak, and takes more boards to show.
            if !probe.is_ever_too_low(route) {
                probe.failures(2 * ROUTE_BOARDS, on_route(route)).await?;
            }
        }
    }
    // Each kind that holds all the failures so far is tried from inside and from outside.
    for kind in Kind::TELLING {
        if probe.holds_every_failure(kind) {
            let is_outside = |shape: &Shape| !shape.is(kind) && shape.is(Kind::Long(OUTSIDE_MEALS));
            probe.failures(OUTSIDE_BOARDS, is_outside).await?;
        }
        if probe.holds_every_failure(kind) {
            probe
                .failures(INSIDE_BOARDS, |shape| shape.is(kind))
                .await?;
        }
    }
    Ok(())
}

fn on_route(route: Route) -> impl Fn(&Shape) -> bool {
    move |shape| shape.route == route && shape.complexity.positions <= ROUTE_POSITIONS
}

struct Probe<'a, 'b, R> {
    experiments: &'a mut Experiments<'b, R>,
    pool: &'a Pool,
}

impl<R: Runner> Probe<'_, '_, R> {
    /// Sees that `count` such boards have been run, and gives how many of all those run failed.
    async fn failures(
        &mut self,
        count: usize,
        wanted: impl Fn(&Shape) -> bool,
    ) -> Result<usize, R::Error> {
        let records = self.experiments.records().iter();
        let known = records.filter(|record| wanted(&record.shape)).count();
        let boards = self.pool.such_that(&wanted);
        self.experiments
            .run(boards, count.saturating_sub(known))
            .await?;
        let records = self.experiments.records().iter();
        Ok(records
            .filter(|record| wanted(&record.shape) && record.seen.failed())
            .count())
    }

    fn is_ever_too_low(&self, route: Route) -> bool {
        let mut records = self.experiments.records().iter();
        records.any(|record| record.shape.route == route && record.seen.is_too_low())
    }

    fn holds_every_failure(&self, kind: Kind) -> bool {
        let mut records = self.experiments.records().iter();
        records.all(|record| !record.seen.failed() || record.shape.is(kind))
    }
}

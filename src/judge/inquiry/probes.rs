//! Boards that narrow down a mistake that no model fits. `findings` reads the outcomes.

use super::lab::Lab;
use super::pool::Pool;
use super::shape::{Kind, Shape};
use crate::cases::route::Route;
use crate::judge::Trouble;

/// Boards with each route.
const ROUTE_BOARDS: usize = 14;

pub fn run(lab: &mut Lab<'_>, pool: &Pool) -> Result<(), Trouble> {
    let mut probe = Probe { lab, pool };
    if probe.failures(6, |shape| !shape.is(Kind::SharkMoves))? > 0 {
        probe.failures(8, |shape| shape.is(Kind::SharkMoves))?;
        return Ok(());
    }
    probe.failures(16, |shape| {
        shape.is(Kind::SharkMoves) && !shape.is(Kind::EmptiesCells)
    })?;
    // The other two routes tell nothing about a mistake that is rare even here.
    if probe.failures(ROUTE_BOARDS, on_route(Route::Buried))? >= 4 {
        for route in [Route::Nearest, Route::Farthest] {
            probe.failures(ROUTE_BOARDS, on_route(route))?;
            // That it is never too low there is the mark of a leak, and takes more boards to show.
            if !probe.is_ever_too_low(route) {
                probe.failures(2 * ROUTE_BOARDS, on_route(route))?;
            }
        }
    }
    // Each kind that holds all the failures so far is tried from inside and from outside.
    for kind in Kind::TELLING {
        if probe.holds_every_failure(kind) {
            probe.failures(12, |shape| !shape.is(kind) && shape.is(Kind::Long(4)))?;
        }
        if probe.holds_every_failure(kind) {
            probe.failures(6, |shape| shape.is(kind))?;
        }
    }
    Ok(())
}

/// Of like length, and with few side branches, where a leak could crash the program.
fn on_route(route: Route) -> impl Fn(&Shape) -> bool {
    move |shape| shape.route == route && shape.complexity.positions <= 20
}

struct Probe<'a, 'b> {
    lab: &'a mut Lab<'b>,
    pool: &'a Pool,
}

impl Probe<'_, '_> {
    /// Sees that `count` such boards have been run, and gives how many of all those run failed.
    fn failures(
        &mut self,
        count: usize,
        wanted: impl Fn(&Shape) -> bool,
    ) -> Result<usize, Trouble> {
        let known = self
            .lab
            .records()
            .iter()
            .filter(|record| wanted(&record.shape))
            .count();
        self.lab
            .run(self.pool.such_that(&wanted), count.saturating_sub(known))?;
        Ok(self
            .lab
            .records()
            .iter()
            .filter(|record| wanted(&record.shape) && record.seen.failed())
            .count())
    }

    fn is_ever_too_low(&self, route: Route) -> bool {
        self.lab
            .records()
            .iter()
            .any(|record| record.shape.route == route && record.seen.is_too_low())
    }

    fn holds_every_failure(&self, kind: Kind) -> bool {
        self.lab
            .records()
            .iter()
            .all(|record| !record.seen.failed() || record.shape.is(kind))
    }
}

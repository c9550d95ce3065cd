//! Whether getting a fish's move wrong, in one situation only, changes a board's answer.

use super::detail::Detail;
use super::goal::Goal;
use crate::cases::situation::{Situation, of_swim};
use crate::game::{Board, FishId, Sea, Swim};

/// True unless `goal` is a fish's move that can be fumbled in some way without it showing.
pub fn is_decisive(goal: Goal, board: &Board, answer: u8) -> bool {
    let shows = |is_it: &Picker<'_>| {
        let (sea, first) = Sea::enter(board);
        FUMBLES
            .iter()
            .all(|&fumble| first.fish() + best(sea, 1, is_it, fumble) != answer)
    };
    match goal {
        Goal::Covers(
            situation @ (Situation::Turn { .. }
            | Situation::Swim { .. }
            | Situation::Swap { .. }
            | Situation::SwimAt { .. }),
        ) => shows(&|swim, meal| of_swim(swim, meal).any(|met| met == situation)),
        Goal::Refines(detail @ (Detail::SwimFrom { .. } | Detail::SwimBy { .. })) => {
            shows(&|swim, meal| Detail::of_swim(swim, meal).contains(&detail))
        }
        _ => true,
    }
}

/// Whether a move, in the round after the given meal, is the one to fumble.
type Picker<'a> = dyn Fn(&Swim, u8) -> bool + 'a;

/// Turns the sea before a move into a wrong sea after it.
type Fumble = fn(&mut Sea, &Swim);

const FUMBLES: [Fumble; 3] = [
    // It stays put.
    |_, _| {},
    // It turns too far.
    |sea, swim| {
        turn(
            sea,
            swim.fish,
            swim.faced.degrees_to(swim.heading) as usize / 45 + 1,
        );
        sea.swim(swim.fish);
    },
    // It moves rightly, but keeps its old heading or, if it did not turn, gets another.
    |sea, swim| {
        sea.swim(swim.fish);
        turn(
            sea,
            swim.fish,
            if swim.blocked_by.is_some() {
                swim.heading.degrees_to(swim.faced) as usize / 45
            } else {
                1
            },
        );
    },
];

fn turn(sea: &mut Sea, id: FishId, eighths: usize) {
    for fish in sea.cells.iter_mut().flatten().filter(|fish| fish.id == id) {
        fish.heading = fish.heading.turned(eighths as u8);
    }
}

fn best(mut sea: Sea, meal: u8, is_it: &Picker<'_>, fumble: Fumble) -> u8 {
    for fish in FishId::all() {
        let before = sea;
        if let Some(swim) = sea.swim(fish)
            && is_it(&swim, meal)
        {
            sea = before;
            fumble(&mut sea, &swim);
        }
    }
    let totals = sea.meals_in_reach().map(|prey| {
        let mut next = sea;
        next.eat(prey);
        prey.fish() + best(next, meal + 1, is_it, fumble)
    });
    totals.max().unwrap_or(0)
}

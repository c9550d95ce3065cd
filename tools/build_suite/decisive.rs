//! Whether getting a fish's move wrong, in one situation only, changes a board's answer.

use teenage_shark::internals::cases::situation::{Situation, of_swim};
use teenage_shark::internals::game::{Board, FishId, Sea, Swim};

use crate::detail::Detail;
use crate::goal::Goal;

/// True unless `goal` is a fish's move that can be got wrong in some way without it showing.
pub fn is_decisive(goal: Goal, board: &Board, answer: u8) -> bool {
    let shows = |is_picked: &Picker<'_>| {
        let (sea, first) = Sea::enter(board);
        WRONG_MOVES
            .iter()
            .all(|&wrong_move| first.fish() + best(sea, 1, is_picked, wrong_move) != answer)
    };
    match goal {
        Goal::Situation(
            situation @ (Situation::Turn { .. }
            | Situation::Swim { .. }
            | Situation::Swap { .. }
            | Situation::SwimAt { .. }),
        ) => shows(&|swim, meal| of_swim(swim, meal).any(|met| met == situation)),
        Goal::Detail(detail @ (Detail::SwimFrom { .. } | Detail::SwimBy { .. })) => {
            shows(&|swim, meal| Detail::of_swim(swim, meal).contains(&detail))
        }
        _ => true,
    }
}

/// Whether a move, in the round after the given meal, is the one to get wrong.
type Picker<'a> = dyn Fn(&Swim, u8) -> bool + 'a;

/// Turns the sea before a move into a wrong sea after it.
type WrongMove = fn(&mut Sea, &Swim);

const WRONG_MOVES: [WrongMove; 3] = [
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

fn best(mut sea: Sea, meal: u8, is_picked: &Picker<'_>, wrong_move: WrongMove) -> u8 {
    for fish in FishId::all() {
        let before = sea;
        if let Some(swim) = sea.swim(fish)
            && is_picked(&swim, meal)
        {
            sea = before;
            wrong_move(&mut sea, &swim);
        }
    }
    let totals = sea.meals_in_reach().map(|prey| {
        let mut next = sea;
        next.eat(prey);
        prey.fish() + best(next, meal + 1, is_picked, wrong_move)
    });
    totals.max().unwrap_or(0)
}

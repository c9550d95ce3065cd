//! The things that can happen on a hunt, and that a program might get wrong on their own.

use crate::game::{Cell, FishId, Heading, Obstacle, Sea, Swim};
use crate::search::Position;

const EARLY_MEALS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Situation {
    Opening {
        heading: Heading,
    },
    OpeningFish {
        fish: FishId,
        can_move: bool,
    },
    /// `passed` has a bit for each fish jumped over.
    Jump {
        from: Cell,
        heading: Heading,
        length: u8,
        passed: u8,
    },
    /// `offered` has a bit for each distance with a fish, and `bigger` counts those passed up.
    Choice {
        offered: u8,
        length: u8,
        bigger: u8,
        late: bool,
    },
    JumpAt {
        meal: u8,
        length: u8,
    },
    /// A nearer jump is on offer after this meal, so a search has to undo that one first.
    Backtrack {
        fish: FishId,
        meal: u8,
    },
    BacktrackFrom {
        cell: Cell,
        heading: Heading,
        late: bool,
    },
    /// Where the shark lands, and the heading it gets there.
    Landing {
        cell: Cell,
        heading: Heading,
    },
    Eaten {
        fish: FishId,
        meal: u8,
    },
    EatenAt {
        fish: FishId,
        cell: Cell,
    },
    MealAt {
        meal: u8,
        cell: Cell,
    },
    /// The prey turned this round, or was moved after its own move.
    Prey {
        fish: FishId,
        turned: bool,
        displaced: bool,
    },
    Ending {
        cell: Cell,
        heading: Heading,
    },
    /// `room` is the empty cells between the shark and the wall.
    EndingAfter {
        meals: u8,
        room: u8,
    },
    EndingWith {
        fish: FishId,
        room: u8,
    },
    Turn {
        cell: Cell,
        faced: Heading,
        by_shark: bool,
        into_empty: bool,
    },
    Swim {
        fish: FishId,
        blocked_by: Option<Obstacle>,
        meets: Meets,
    },
    Swap {
        fish: FishId,
        with: FishId,
    },
    /// A fish's move in the round after this meal.
    SwimAt {
        meal: u8,
        blocked_by: Option<Obstacle>,
        meets: Meets,
    },
}

/// What a fish finds in the cell it moves to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Meets {
    Nothing,
    FishThatMoved,
    FishYetToMove,
}

/// The empty cells between the shark and the wall when the hunt is over.
pub fn room_at(end: Position<'_>) -> u8 {
    end.after_swims().shark.ray().count() as u8
}

/// The situations on the way to `end`, some of them more than once.
pub fn of_hunt(end: Position<'_>) -> Vec<Situation> {
    let line = end.path();
    let (first, last, room) = (line[0].meal(), end.meal(), room_at(end));
    let mut found = vec![
        Situation::Opening {
            heading: first.heading,
        },
        Situation::OpeningFish {
            fish: first.fish,
            can_move: line.len() > 1,
        },
        Situation::Ending {
            cell: last.cell,
            heading: last.heading,
        },
        Situation::EndingAfter {
            meals: line.len() as u8,
            room,
        },
        Situation::EndingWith {
            fish: last.fish,
            room,
        },
    ];
    for (meal, &at) in (1..).zip(&line) {
        let (fish, cell, heading) = (at.meal().fish, at.meal().cell, at.meal().heading);
        found.extend([
            Situation::Eaten { fish, meal },
            Situation::EatenAt { fish, cell },
            Situation::MealAt { meal, cell },
        ]);
        // The fish's moves after the last meal rarely matter, so they count only before a jump.
        if let Some(&next) = line.get(usize::from(meal)) {
            found.extend(at.swims().iter().flat_map(|swim| of_swim(swim, meal)));
            found.extend(of_jump(at, next, meal));
            if at.children().next() != Some(next) {
                let late = meal > EARLY_MEALS;
                found.extend([
                    Situation::Backtrack { fish, meal },
                    Situation::BacktrackFrom {
                        cell,
                        heading,
                        late,
                    },
                ]);
            }
        }
    }
    found
}

/// The situations of one fish's move, in the round after the given meal.
pub fn of_swim(swim: &Swim, meal: u8) -> impl Iterator<Item = Situation> + use<> {
    let &Swim {
        fish,
        from: cell,
        faced,
        blocked_by,
        swapped,
        ..
    } = swim;
    let meets = match swapped {
        None => Meets::Nothing,
        Some(other) if other < fish => Meets::FishThatMoved,
        Some(_) => Meets::FishYetToMove,
    };
    let by_shark = blocked_by.is_some_and(|obstacle| obstacle != Obstacle::Wall);
    let always = [
        Situation::Turn {
            cell,
            faced,
            by_shark,
            into_empty: swapped.is_none(),
        },
        Situation::Swim {
            fish,
            blocked_by,
            meets,
        },
        Situation::SwimAt {
            meal,
            blocked_by,
            meets,
        },
    ];
    always
        .into_iter()
        .chain(swapped.map(|with| Situation::Swap { fish, with }))
}

fn of_jump(at: Position<'_>, next: Position<'_>, meal: u8) -> [Situation; 5] {
    let (sea, prey): (&Sea, _) = (at.after_swims(), next.meal());
    let length = sea
        .shark
        .ray()
        .take_while(|&cell| cell != prey.cell)
        .count() as u8
        + 1;
    let offered = (0..)
        .zip(sea.shark.ray())
        .map(|(bit, cell)| u8::from(sea.fish_at(cell).is_some()) << bit)
        .sum();
    let passed = offered & ((1 << (length - 1)) - 1);
    let bigger = at
        .children()
        .filter(|child| child.meal().fish > prey.fish)
        .count() as u8;
    let own = at.swims().iter().find(|swim| swim.fish == prey.fish);
    [
        Situation::Jump {
            from: sea.shark.cell,
            heading: sea.shark.heading,
            length,
            passed,
        },
        Situation::Choice {
            offered,
            length,
            bigger,
            late: meal > EARLY_MEALS,
        },
        Situation::JumpAt { meal, length },
        Situation::Landing {
            cell: prey.cell,
            heading: prey.heading,
        },
        Situation::Prey {
            fish: prey.fish,
            turned: own.is_some_and(|swim| swim.blocked_by.is_some()),
            displaced: own.is_some_and(|swim| swim.to != prey.cell),
        },
    ]
}

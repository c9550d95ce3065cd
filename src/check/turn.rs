//! One fish's turn: the cell that it chooses, and what its move writes.
//!
//! A turn that starts from stores that disagree about the fish or its cell ahead is not checked. What
//! goes wrong then is the fault of an earlier event.

use super::{Detail, Event, Fact, Grids, Manner, Situation};
use crate::decode::{Element, State, Store};
use crate::game::{Cell, Fish, FishId, Heading, Obstacle, Sea, Shark, Swim};
use crate::set::Set;

/// What follows from the meals, and so need not be in any store.
#[derive(Clone, Copy)]
pub struct Known {
    pub living: Set<FishId>,
    /// None once the program may have it elsewhere.
    pub shark: Option<Cell>,
    /// The cells that it has been in.
    pub left: Set<Cell>,
    /// By the rules, for a program in which no store of headings is found.
    pub headings: [Heading; 16],
}

impl Known {
    pub fn of(sea: &Sea) -> Self {
        Self {
            living: sea.living().map(|(_, fish)| fish.id).collect(),
            shark: Some(sea.shark.cell),
            left: Set::default(),
            headings: std::array::from_fn(|index| {
                let fish = sea.living().find(|(_, fish)| fish.id.index() == index);
                fish.map_or(sea.shark.heading, |(_, fish)| fish.heading)
            }),
        }
    }

    pub fn heading(&self, state: &State, fish: FishId, cell: Cell) -> Option<Heading> {
        match state.has_headings() {
            true => state.heading(fish, cell),
            false => Some(self.headings[fish.index()]),
        }
    }

    /// The move that the rules give this fish in `state`, with the fish that it swaps with.
    pub fn due(&self, state: &State, fish: FishId) -> Option<Swim> {
        let (from, shark) = (state.place(fish)?, self.shark?);
        let swim = swim(fish, from, self.heading(state, fish, from)?, shark);
        let swapped = state.occupant(swim.to, self.living)?;
        (from != shark).then_some(Swim { swapped, ..swim })
    }
}

fn swim(id: FishId, from: Cell, heading: Heading, shark: Cell) -> Swim {
    let mut sea = Sea {
        cells: [None; 16],
        shark: Shark {
            cell: shark,
            heading,
        },
    };
    sea.cells[from.index()] = Some(Fish { id, heading });
    sea.swim(id).expect("it is in the sea")
}

fn flip(cell: Cell) -> Cell {
    Cell::from_bits(cell.col() * 4 + cell.row())
}

fn heading_between(from: Cell, to: Cell) -> Option<Heading> {
    Heading::ALL
        .into_iter()
        .find(|&it| from.step(it) == Some(to))
}

/// Where a fish went, if it went to a cell. A move that is half made counts as made.
fn destination(before: &State, after: &State, fish: FishId, due: Option<Swim>) -> Option<Cell> {
    let from = before.place(fish)?;
    let entered = after.claims(fish) - [from].into();
    let is_begun = |due: &Swim| {
        let is_pulled = due
            .swapped
            .is_some_and(|other| after.claims(other).has(from));
        entered.has(due.to) || entered.is_empty() && is_pulled
    };
    let beside = entered
        .iter()
        .find(|&to| heading_between(from, to).is_some());
    due.filter(is_begun)
        .map(|due| due.to)
        .or(beside)
        .or(entered.first())
}

pub fn situations(before: &State, due: &Swim, known: &Known) -> Set<Situation> {
    let Swim {
        fish,
        to,
        faced,
        heading,
        blocked_by,
        swapped,
        ..
    } = *due;
    let mark = before.marks[to.index()].filter(|&mark| mark != 0);
    let is_marked = mark.is_some() && mark == known.shark.and_then(|it| before.marks[it.index()]);
    let previous = FishId::new(fish.get() - 1);
    let mut all = Situation::of_way(heading, to);
    all.add_if(Situation::Unwrapped, before.unwrapped.has(fish));
    all.add_if(Situation::AheadMarked, swapped.is_none() && is_marked);
    all.add_if(Situation::AheadEmpty, swapped.is_none());
    all.add_if(Situation::AheadFish, swapped.is_some());
    all.add_if(Situation::AheadLeft, known.left.has(to));
    all.add_if(Situation::Straight, blocked_by.is_none());
    all.add_if(Situation::Turns, blocked_by.is_some());
    all.add_if(
        Situation::ByWall,
        blocked_by.is_some_and(|it| it != Obstacle::Shark),
    );
    all.add_if(
        Situation::ByShark,
        blocked_by.is_some_and(|it| it != Obstacle::Wall),
    );
    all.add_if(Situation::TurnsFar, faced.degrees_to(heading) > 45);
    all.add_if(Situation::TurnsPastLast, heading < faced);
    all.add_if(Situation::FirstFish, previous.is_none());
    all.add_if(Situation::LastFish, fish.get() == 16);
    all.add_if(
        Situation::AfterEaten,
        previous.is_some_and(|it| !known.living.has(it)),
    );
    all
}

/// Whether the fish moves, and to the right cell.
pub fn choice(before: &State, after: &State, fish: FishId, known: &Known) -> Option<Event> {
    let due = known.due(before, fish)?;
    let to = destination(before, after, fish, Some(due));
    let mut event = Event::new(situations(before, &due, known));
    event.check(Fact::FinishesTurn, true);
    event.check(
        Fact::TakesTurn,
        to.is_some() || after.place(fish) != Some(due.from),
    );
    if to.is_some() || has_left_the_sea(after, &due) {
        event.check(Fact::Target, to == Some(due.to));
    }
    if event.wrong.has(Fact::Target) {
        event.manners = manners(
            &due,
            to,
            to.and_then(|to| after.heading(fish, to)),
            known.shark?,
        );
    }
    Some(event.with(|| detail(before, after, &due, to, known)))
}

/// One that vanishes from a grid with no wall ahead has only failed to write its move.
fn has_left_the_sea(after: &State, due: &Swim) -> bool {
    match after.stores.has(Store::Places) {
        true => after.places[due.fish.index()].is_none(),
        false => {
            after.claims(due.fish).is_empty()
                && due.blocked_by.is_some_and(|it| it != Obstacle::Shark)
        }
    }
}

/// Of a fish that went `to` another cell than is due, and was `left_facing` that way.
fn manners(due: &Swim, to: Option<Cell>, left_facing: Option<Heading>, shark: Cell) -> Set<Manner> {
    let Swim {
        fish, from, faced, ..
    } = *due;
    let way = to.and_then(|to| heading_between(from, to));
    let rotated = swim(fish, from, faced.turned(1), shark);
    let is_open = |heading: &Heading| from.step(*heading).is_some_and(|cell| cell != shark);
    let clockwise = (0..8)
        .map(|eighths| faced.turned(8 - eighths))
        .find(is_open);
    let mut all = Set::default();
    all.add_if(
        Manner::Rotated,
        to == Some(rotated.to) && left_facing != way,
    );
    all.add_if(
        Manner::Mirrored,
        to == Some(flip(swim(fish, flip(from), faced, flip(shark)).to)),
    );
    all.add_if(Manner::Clockwise, way == clockwise);
    all.add_if(Manner::OntoShark, to == Some(shark));
    all.add_if(Manner::Outside, way.is_none());
    let is_further = |way| faced.degrees_to(way) > faced.degrees_to(due.heading);
    all.add_if(
        Manner::TurnsAway,
        left_facing == way && way.is_some_and(is_further),
    );
    all
}

/// Whether the stores show the move that the fish really made, and nothing else.
pub fn writes(before: &State, after: &State, fish: FishId, known: &Known) -> Option<Event> {
    let (from, due) = (before.place(fish)?, known.due(before, fish));
    let unwritten =
        due.filter(|due| after.claims(fish).is_empty() && !has_left_the_sea(after, due));
    let to = destination(before, after, fish, due).or(unwritten.map(|it| it.to))?;
    let (way, faced) = (
        heading_between(from, to)?,
        known.heading(before, fish, from)?,
    );
    let other = before
        .occupant(to, known.living)
        .filter(|_| Some(to) != known.shark)?;
    let other = other.and_then(|id| {
        Some(Fish {
            id,
            heading: known.heading(before, id, to)?,
        })
    });
    let is_due = due.is_some_and(|due| due.to == to);

    let mut event = Event::new(Set::from([match other {
        Some(_) => Situation::IntoFish,
        None => Situation::IntoEmpty,
    }]));
    event.situations.add(if way == faced {
        Situation::Straight
    } else {
        Situation::Turns
    });
    event
        .situations
        .add_if(Situation::TurnsPastLast, way < faced);
    let mut elements = Vec::new();
    let mut expect = |fact, store, cell, fish, holds: bool| {
        if after.stores.has(store) {
            event.check(fact, holds);
            elements.extend((!holds).then_some((fact, Element { store, cell, fish })));
        }
    };
    let mover = Some(Fish {
        id: fish,
        heading: way,
    });
    let [entered, left] =
        [to, from].map(|cell| after.grid[cell.index()].filter(|&it| known.living.has(it)));
    let (has_entered, has_left) = (entered == Some(fish), left == other.map(|it| it.id));
    expect(Fact::CellEntered, Store::Grid, to, mover, has_entered);
    expect(Fact::CellLeft, Store::Grid, from, other, has_left);
    expect(
        Fact::OwnPlace,
        Store::Places,
        to,
        mover,
        after.places[fish.index()] == Some(to),
    );
    // A cell's heading goes with its id. And a fish that went astray may rightly face the way that it should have gone.
    let goes_with = |store, is_there: bool| {
        is_there || store == Store::Headings || !after.stores.has(Store::Grid)
    };
    for (store, heading) in after
        .headings_of(fish, to)
        .filter(|it| is_due && goes_with(it.0, has_entered))
    {
        expect(Fact::HeadingKept, store, to, mover, heading == Some(way));
    }
    if let Some(Fish { id, heading }) = other {
        expect(
            Fact::OtherPlace,
            Store::Places,
            from,
            other,
            after.places[id.index()] == Some(from),
        );
        for (store, own) in after
            .headings_of(id, from)
            .filter(|it| goes_with(it.0, has_left))
        {
            expect(Fact::OtherHeading, store, from, other, own == Some(heading));
        }
    }
    let movers = Set::from_iter(
        [Some(fish), before.occupant(to, known.living)?]
            .into_iter()
            .flatten(),
    );
    let is_stray = |&it: &FishId| {
        before.place(it).is_some()
            && !(before.changes_to(after, it) - [Store::Flags].into()).is_empty()
    };
    let has_copy = (after.cells_of(fish) - [from, to].into()).first().is_some();
    event.check(
        Fact::NothingElse,
        !has_copy && !(known.living - movers).iter().any(|it| is_stray(&it)),
    );
    event.manners.add_if(Manner::Twice, left == Some(fish));
    let is_flipped = !has_entered && after.cells_of(fish).has(flip(to));
    event.manners.add_if(Manner::Mirrored, is_flipped);
    event.manners.add_if(
        Manner::OldHeading,
        after.headings_of(fish, to).any(|it| it.1 == Some(faced)),
    );
    let swapped = other.map(|it| it.id);
    let made = Swim {
        fish,
        from,
        to,
        faced,
        heading: way,
        blocked_by: None,
        swapped,
    };
    Some(event.with(|| Detail {
        elements,
        ..detail(before, after, &made, Some(to), known)
    }))
}

pub fn detail(
    before: &State,
    after: &State,
    due: &Swim,
    to: Option<Cell>,
    known: &Known,
) -> Detail {
    let mut right = before.cells(known.living);
    right[due.from.index()] = Some((due.fish, before.has_headings().then_some(due.heading)));
    right.swap(due.from.index(), due.to.index());
    Detail {
        fish: Some(due.fish),
        other: due.swapped,
        from: Some(due.from),
        to,
        expected: Some(due.to),
        grids: Some(Grids {
            own: after.cells(known.living),
            right,
            shark: known.shark,
        }),
        ..Detail::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::testing::{BOTH, cell, id, sea, state};

    const BEFORE: &str = "S→ 2↑ . . / . 1→ 3↓ . / . . . . / . . . .";

    /// Of the turn of `fish` that leads from [`BEFORE`] to this state.
    fn events(fish: u8, after: &State) -> [Event; 2] {
        let (before, known) = (state(BEFORE), Known::of(&sea(BEFORE)));
        [choice, writes].map(|check| check(&before, after, id(fish), &known).unwrap_or_default())
    }

    fn wrong(fish: u8, after: &State) -> Vec<Fact> {
        events(fish, after)
            .iter()
            .flat_map(|it| it.wrong.iter())
            .collect()
    }

    #[test]
    fn a_right_swap_and_a_right_turn_break_nothing() {
        let swapped = state("S→ 2↑ . . / . 3↓ 1→ . / . . . . / . . . .");
        assert_eq!(wrong(1, &swapped), []);
        assert!(events(1, &swapped)[1].checked.has(Fact::OtherPlace));
        let turned = state("S→ . . . / 2↙ 1→ 3↓ . / . . . . / . . . .");
        assert_eq!(wrong(2, &turned), []);
        let [choice, writes] = events(2, &turned).map(|it| it.situations);
        assert!(
            choice.has(Situation::ByShark)
                && choice.has(Situation::ByWall)
                && writes.has(Situation::IntoEmpty)
        );
    }

    #[test]
    fn two_faults_in_one_move_do_not_hide_each_other() {
        let mut after = state("S→ . . . / 2↑ 1→ 3↓ . / . . . . / . . . .");
        after.grid[cell(0, 1).index()] = Some(id(2));
        assert_eq!(wrong(2, &after), [Fact::HeadingKept, Fact::CellLeft]);
        assert_eq!(
            events(2, &after)[1].manners,
            [Manner::OldHeading, Manner::Twice].into()
        );
    }

    #[test]
    fn a_wrong_cell_is_told_apart_from_what_is_written_for_it() {
        let mut after = state("S→ . 2→ . / . 1→ 3↓ . / . . . . / . . . .");
        assert_eq!(wrong(2, &after), [Fact::Target]);
        assert!(events(2, &after)[0].manners.has(Manner::Clockwise));
        after.places[1] = Some(cell(0, 1));
        assert_eq!(wrong(2, &after), [Fact::Target, Fact::OwnPlace]);
    }

    #[test]
    fn each_store_is_checked_for_the_other_fish() {
        let mut after = state("S→ 2↑ . . / . 3→ 1→ . / . . . . / . . . .");
        after.places[2] = Some(cell(1, 2));
        assert_eq!(wrong(1, &after), [Fact::OtherPlace, Fact::OtherHeading]);
        assert_eq!(
            wrong(1, &state("S→ . . . / . 3↓ 1→ . / . . . . / . . . .")),
            [Fact::NothingElse]
        );
        assert_eq!(wrong(1, &state(BEFORE)), [Fact::TakesTurn]);
    }

    #[test]
    fn a_turn_from_stores_that_disagree_is_not_checked() {
        let (mut before, known) = (
            State::of(&sea(BEFORE), BOTH.into()),
            Known::of(&sea(BEFORE)),
        );
        before.places[2] = Some(cell(3, 3));
        assert!(choice(&before, &state(BEFORE), id(1), &known).is_none());
        assert!(choice(&before, &state(BEFORE), id(2), &known).is_some());
    }
}

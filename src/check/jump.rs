//! What happens between the end of one round and the start of a later one: a jump, and before a later
//! branch, the putting back of all that the earlier ones changed.
//!
//! Each store is compared with its own earlier value, so this is checked whatever the moves got wrong.

use super::turn::Known;
use super::{Detail, Event, Fact, Grids, Manner, Situation};
use crate::decode::{Element, State, Store};
use crate::game::{Cell, Fish, FishId, Heading};
use crate::set::Set;

/// The end of a round, from which the shark jumps.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// As the round started, and as it ended.
    pub start: &'a State,
    pub state: &'a State,
    pub known: &'a Known,
    /// The shark's, and the one that it had before its last meal.
    pub headings: [Option<Heading>; 2],
}

/// What the stores say that the shark did.
#[derive(Clone, Copy, Default)]
pub struct Jump {
    pub prey: Option<FishId>,
    pub landing: Option<Cell>,
    /// The other fish that have changed.
    pub strays: Set<FishId>,
}

impl Origin<'_> {
    /// The cells in the shark's line, nearest first.
    pub fn line(&self) -> Option<impl Iterator<Item = Cell> + use<>> {
        Some(self.known.shark?.ray(self.headings[0]?))
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.line()
            .is_some_and(|mut line| line.any(|it| it == cell))
    }

    pub fn occupant(&self, cell: Cell) -> Option<Option<FishId>> {
        self.state.occupant(cell, self.known.living)
    }

    /// Some programs leave no mark of a meal, and the jump then has no prey.
    pub fn jump_to(&self, after: &State) -> Jump {
        let changed = self.state.changed_fish(after) & self.known.living;
        let likelihood = |&fish: &FishId| {
            let is_gone = after.place(fish).is_none() || after.flagged.has(fish);
            let cell = self.state.place(fish);
            // Of two that are gone from its line, the shark has passed the nearer.
            let distance = self
                .line()
                .and_then(|mut line| line.position(|it| Some(it) == cell));
            (is_gone, distance, cell)
        };
        let prey = changed.iter().max_by_key(likelihood);
        // A fish that the stores disagreed about may change with any cell.
        let strays = changed
            .iter()
            .filter(|&it| Some(it) != prey && self.state.place(it).is_some());
        Jump {
            prey,
            landing: prey.and_then(|it| self.state.place(it)),
            strays: strays.collect(),
        }
    }

    pub fn situations(&self, to: Cell) -> Set<Situation> {
        let (Some(line), Some(heading)) = (self.line(), self.headings[0]) else {
            return Set::default();
        };
        let passed = Vec::from_iter(
            line.take_while(|&cell| cell != to)
                .map(|it| self.occupant(it)),
        );
        let mut all = Situation::of_way(heading, to);
        all.add(
            [Situation::OneAway, Situation::TwoAway, Situation::ThreeAway][passed.len().min(2)],
        );
        all.add_if(Situation::PastEmpty, passed.contains(&Some(None)));
        all.add_if(
            Situation::PastFish,
            passed.iter().any(|it| it.flatten().is_some()),
        );
        let is_bigger = |cell| self.occupant(cell) > self.occupant(to);
        all.add_if(
            Situation::NotBiggest,
            self.line().is_some_and(|mut line| line.any(is_bigger)),
        );
        all
    }
}

/// `is_later` if other rounds have run since the origin's.
pub fn check(origin: &Origin<'_>, after: &State, jump: Jump, is_later: bool) -> Event {
    let (
        before,
        known,
        Jump {
            prey,
            landing,
            strays,
        },
    ) = (origin.state, origin.known, jump);
    let mut event = Event::default();
    let fact = if is_later {
        Fact::Restored
    } else {
        Fact::OthersStay
    };
    if is_later || known.shark.is_some() {
        event.check(fact, strays.is_empty());
    }
    let mut elements = Vec::new();
    for id in strays.iter() {
        let stores = before.changes_to(after, id);
        let is_off_grid = stores.has(Store::Grid) && after.cells_of(id).is_empty();
        let is_gone = is_off_grid || after.claims(id).is_empty() || stores.has(Store::Flags);
        event.manners.add_if(Manner::Lives, is_gone);
        event.manners.add_if(
            Manner::Places,
            !is_gone && before.claims(id) != after.claims(id),
        );
        event.manners.add_if(
            Manner::Headings,
            !is_gone && !(stores - [Store::Grid, Store::Places].into()).is_empty(),
        );
        let held = before
            .place(id)
            .and_then(|cell| Some((cell, known.heading(before, id, cell)?)));
        let element = |(store, (cell, heading))| {
            (
                fact,
                Element {
                    store,
                    cell,
                    fish: Some(Fish { id, heading }),
                },
            )
        };
        elements.extend(stores.first().zip(held).map(element));
    }
    let is_unmoved = (origin.start.changed_fish(after) & known.living).count() <= 1;
    event
        .manners
        .add_if(Manner::BeforeMoves, is_unmoved && !strays.is_empty());
    let line = origin.line().into_iter().flatten();
    let passed = line.take_while(|&cell| Some(cell) != landing);
    let passed = Set::from_iter(passed.filter_map(|cell| origin.occupant(cell)?));
    let is_passed_gone = event.manners == [Manner::Lives].into() && (strays - passed).is_empty();
    event.manners.add_if(Manner::PassedGone, is_passed_gone);
    if strays.is_empty() && origin.line().is_some() && (landing.is_some() || prey.is_none()) {
        event.check(Fact::Eats, prey.is_some());
        event.manners.add_if(
            Manner::LandsOnEmpty,
            prey.is_none() && landing.is_some_and(|it| origin.reaches(it)),
        );
        if let Some(landing) = landing.filter(|_| prey.is_some()) {
            event.check(Fact::InReach, origin.reaches(landing));
            let earlier = Origin {
                headings: [origin.headings[1], None],
                ..*origin
            };
            event
                .manners
                .add_if(Manner::OldHeading, earlier.reaches(landing));
        }
    }
    event.with(|| {
        let mut right = before.cells(known.living);
        let shark = landing.filter(|&it| origin.reaches(it));
        shark
            .into_iter()
            .for_each(|cell| right[cell.index()] = None);
        let shown = known.living - after.flagged - Set::from_iter(prey.filter(|_| shark.is_some()));
        Detail {
            fish: strays.first().or(prey),
            from: known.shark,
            to: landing,
            elements,
            grids: (!strays.is_empty()).then(|| Grids {
                own: after.cells(shown),
                right,
                shark,
            }),
            ..Detail::default()
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::testing::{cell, id, sea, state};

    const BEFORE: &str = "S→ . 2↑ 5← / 7↘ 1→ . . / . . . . / . . . .";

    fn event(before: &State, after: &State, is_later: bool) -> Event {
        let known = &Known::of(&sea(BEFORE));
        let headings = [Heading::Right, Heading::Down].map(Some);
        let origin = Origin {
            start: &State::default(),
            state: before,
            known,
            headings,
        };
        check(&origin, after, origin.jump_to(after), is_later)
    }

    fn wrong(after: &str, is_later: bool) -> Vec<Fact> {
        event(&state(BEFORE), &state(after), is_later)
            .wrong
            .iter()
            .collect()
    }

    #[test]
    fn the_prey_must_be_in_the_line_and_the_only_fish_to_change() {
        assert_eq!(wrong(". . 2↑ . / 7↘ 1→ . .", false), []);
        assert_eq!(wrong(". . 2↑ 5← / . 1→ . .", false), [Fact::InReach]);
        assert_eq!(wrong(BEFORE, false), [Fact::Eats]);
        assert_eq!(wrong(". . . 5← / 7↘ . . .", false), [Fact::OthersStay]);
    }

    #[test]
    fn a_later_branch_says_what_was_not_put_back() {
        let later = |after| event(&state(BEFORE), &state(after), true);
        let turned = later(". . 2↑ . / 7↘ 1↓ . .");
        assert_eq!(turned.wrong, [Fact::Restored].into());
        assert!(turned.manners.has(Manner::Headings) && !turned.manners.has(Manner::Places));
        assert_eq!(turned.detail.unwrap().fish, Some(id(1)));
        assert!(later(". . . . / 7↘ 1→ . .").manners.has(Manner::Lives));
    }

    #[test]
    fn stores_that_a_move_left_in_disagreement_can_still_be_put_back_rightly() {
        let [mut before, mut after] = [BEFORE, ". . 2↑ . / 7↘ 1→ . ."].map(state);
        (before.places[0], after.places[0]) = (Some(cell(3, 3)), Some(cell(3, 3)));
        let event = event(&before, &after, true);
        assert!(event.checked.has(Fact::Restored) && !event.is_wrong());
    }
}

//! A round as turns: whose turn each change is, and who has had none.

use std::ops::Range;

use super::turn::{self, Known};
use super::{Detail, Event, Fact, Manner, Situation};
use crate::decode::{Round, State, Store};
use crate::game::{Fish, FishId, Sea, Shark};
use crate::set::Set;

/// What it costs to read a change as a turn with a wrong write, a wrong cell, or out of its order, and to
/// read the round as passing over a fish. The cheapest reading is taken.
const WRONG_WRITE: u32 = 1;
const WRONG_CELL: u32 = 2;
const OUT_OF_ORDER: u32 = 4;
const PASSED_OVER: u32 = 2;

#[derive(Clone)]
struct Change<'a> {
    before: &'a State,
    after: &'a State,
    times: Range<usize>,
}

/// The events of a round, in order. `known` is left as it is at the end. A round that `fails` is the
/// one in which the run crashes or hangs.
pub fn check(round: &Round, known: &mut Known, fails: bool) -> Vec<Event> {
    if let Some(events) = as_a_whole(round, known) {
        return events;
    }
    let changes = changes(round, known);
    let movers = movers(&changes, known);
    let all = Set::from_iter(movers.iter().copied());
    let (mut events, mut done) = (Vec::new(), Set::<FishId>::default());
    let mut waiting = known
        .living
        .iter()
        .filter(|&fish| !all.has(fish))
        .peekable();
    let mut rests = Event::default();
    for (change, &fish) in changes.iter().zip(&movers) {
        let Change {
            before,
            after,
            times,
        } = change.clone();
        let since = events
            .last()
            .map_or(round.times().start, |it: &Event| it.times.end);
        while let Some(idle) = waiting.next_if(|&idle| idle < fish) {
            let event = turn::choice(before, before, idle, known);
            events.extend(event.map(|event| Event {
                times: since..times.start,
                ..event
            }));
        }
        let is_living = known.living.has(fish);
        if !is_living && !rests.is_wrong() {
            rests = Event {
                times: times.clone(),
                ..eaten_moves(change, fish, known)
            };
            events.push(rests.clone());
        }
        let mut order = Event::default();
        match done.has(fish) {
            true => order.check(Fact::MovesOnce, false),
            false => {
                let is_first = ((known.living & all) - done).first() == Some(fish);
                order.check(Fact::MovesOnce, true);
                order.check(Fact::InOrder, is_first);
            }
        }
        let passed_over = ((known.living & all) - done)
            .first()
            .filter(|_| !done.has(fish));
        let order = order.with(|| match passed_over.and_then(|it| known.due(before, it)) {
            Some(due) => Detail {
                other: Some(fish),
                ..turn::detail(before, after, &due, None, known)
            },
            None => Detail {
                fish: passed_over.or(Some(fish)),
                other: Some(fish),
                ..Detail::default()
            },
        });
        let choice = turn::choice(before, after, fish, known).filter(|_| !done.has(fish));
        let writes = turn::writes(before, after, fish, known);
        let order = before
            .place(fish)
            .map(|_| order)
            .filter(|_| known.shark.is_some());
        let own = [order, choice, writes]
            .into_iter()
            .flatten()
            .filter(|_| is_living);
        events.extend(own.map(|event| Event {
            times: times.clone(),
            ..event
        }));
        if let Some(due) = known.due(before, fish) {
            known.headings[fish.index()] = due.heading;
        }
        // The grid's mark for the shark may have been swapped away.
        known.shark = known
            .shark
            .filter(|&shark| is_living && !after.claims(fish).has(shark));
        done.add(fish);
    }
    let (end, last) = (round.end(), round.states[round.states.len() - 1].1);
    for idle in waiting.filter(|_| round.is_closed) {
        let event = turn::choice(end, end, idle, known);
        events.extend(event.map(|event| Event {
            times: last[0]..last[1],
            ..event
        }));
    }
    let next = known
        .living
        .iter()
        .find(|&fish| movers.last() < Some(&fish));
    if let Some(due) = next
        .and_then(|it| known.due(end, it))
        .filter(|_| fails && !round.is_closed)
    {
        let mut event = Event::new(turn::situations(end, &due, known));
        event.check(Fact::FinishesTurn, false);
        let event = event.with(|| Detail {
            grids: None,
            ..turn::detail(end, end, &due, None, known)
        });
        events.push(Event {
            times: last[1]..usize::MAX,
            ..event
        });
    }
    events.extend(
        (!rests.is_wrong() && round.is_closed && known.shark.is_some()).then(|| eaten_rest(round)),
    );
    events
}

/// The events of a round that starts and ends as the rules say, however it got there.
fn as_a_whole(round: &Round, known: &mut Known) -> Option<Vec<Event>> {
    let start = round.start();
    let shark = Shark {
        cell: known.shark.filter(|_| round.is_closed)?,
        heading: known.headings[0],
    };
    let mut sea = Sea {
        cells: [None; 16],
        shark,
    };
    for id in known.living.iter() {
        let cell = start.place(id).filter(|&cell| cell != shark.cell)?;
        sea.cells[cell.index()] = Some(Fish {
            id,
            heading: known.heading(start, id, cell)?,
        });
    }
    let swims = sea.move_fish();
    round.end().shows(&sea).then_some(())?;
    let changes = changes(round, known);
    let mut events = Vec::new();
    for (index, swim) in swims.iter().enumerate() {
        let change = changes.get(index).filter(|_| changes.len() == swims.len());
        let times = change.map_or(round.times(), |it| it.times.clone());
        let mut choice = Event::new(turn::situations(
            change.map_or(start, |it| it.before),
            swim,
            known,
        ));
        choice.checked = [
            Fact::TakesTurn,
            Fact::InOrder,
            Fact::MovesOnce,
            Fact::Target,
            Fact::FinishesTurn,
        ]
        .into();
        choice.situations.add(
            swim.swapped
                .map_or(Situation::IntoEmpty, |_| Situation::IntoFish),
        );
        let writes = change.and_then(|it| turn::writes(it.before, it.after, swim.fish, known));
        let own = [Some(choice), writes.filter(|it| !it.is_wrong())]
            .into_iter()
            .flatten();
        events.extend(own.map(|event| Event {
            times: times.clone(),
            ..event
        }));
        known.headings[swim.fish.index()] = swim.heading;
    }
    events.push(eaten_rest(round));
    Some(events)
}

fn changes<'a>(round: &'a Round, known: &Known) -> Vec<Change<'a>> {
    let mut changes: Vec<Change<'a>> = Vec::new();
    for pair in round.states.windows(2) {
        let [(before, [_, start]), (after, [end, _])] = pair else {
            continue;
        };
        let displaced = before.displaced(after);
        let has_moved = |fish| !(after.claims(fish) - before.claims(fish)).is_empty();
        // Some programs blank what is left of an eaten fish as its turn comes.
        if (before.changed_fish(after) & known.living).is_empty()
            && !displaced.iter().any(has_moved)
        {
            continue;
        }
        // A fish may turn at one checkpoint, and move at the next.
        let turned = changes.last_mut().filter(|last| {
            let turned = last.before.changed_fish(last.after);
            last.before.displaced(last.after).is_empty()
                && turned
                    .only()
                    .is_some_and(|it| displaced.has(it) || before.changed_fish(after) == turned)
        });
        match turned {
            Some(last) => (last.after, last.times.end) = (after, *end),
            None => changes.push(Change {
                before,
                after,
                times: *start..*end,
            }),
        }
    }
    changes
}

/// The fish whose turn each change is. A swap looks much the same whichever of the two made it, so the
/// order of the whole round decides.
fn movers(changes: &[Change<'_>], known: &Known) -> Vec<FishId> {
    // For each count of ids that are past, the cheapest reading so far.
    let mut readings: Vec<(u8, u32, Vec<FishId>)> = vec![(0, 0, Vec::new())];
    let passed = |state: &State, ids: Range<u8>, moved: &[FishId]| {
        let is_passed = |fish: &FishId| ids.contains(&fish.get()) && state.place(*fish).is_some();
        PASSED_OVER
            * (known.living - moved.iter().copied().collect())
                .iter()
                .filter(is_passed)
                .count() as u32
    };
    for &Change { before, after, .. } in changes {
        let mut next = Vec::new();
        for fish in before.changed_fish(after).iter() {
            let [choice, writes] = [turn::choice, turn::writes]
                .map(|check| check(before, after, fish, known).filter(|_| known.living.has(fish)));
            let cost = match (
                choice.map(|it| it.is_wrong()),
                writes.map(|it| it.is_wrong()),
            ) {
                (Some(false), Some(false)) => 0,
                (Some(false), _) => WRONG_WRITE,
                _ => WRONG_CELL,
            };
            for (past, sum, movers) in &readings {
                let (movers, id) = ([&movers[..], &[fish]].concat(), fish.get());
                let again = if id == *past {
                    WRONG_WRITE
                } else {
                    OUT_OF_ORDER
                };
                let in_order = (id > *past).then(|| {
                    (
                        id,
                        sum + cost + passed(before, past + 1..id, &movers),
                        movers.clone(),
                    )
                });
                next.extend(
                    in_order
                        .into_iter()
                        .chain([(*past, sum + cost + again, movers)]),
                );
            }
        }
        next.sort_by_key(|&(past, sum, _)| (past, sum));
        next.dedup_by_key(|&mut (past, ..)| past);
        readings = next;
    }
    let rest = |past: u8, moved: &[FishId]| {
        changes
            .last()
            .map_or(0, |last| passed(last.after, past + 1..17, moved))
    };
    let cheapest = readings
        .into_iter()
        .min_by_key(|(past, sum, movers)| sum + rest(*past, movers));
    cheapest.map_or(Vec::new(), |(.., movers)| movers)
}

fn eaten_rest(round: &Round) -> Event {
    let checked = [Fact::EatenRests, Fact::PreyGone].into();
    Event {
        checked,
        times: round.times(),
        ..Event::default()
    }
}

/// The moves ignore a mark that says it is eaten, or else the jump made none where they look.
fn eaten_moves(change: &Change<'_>, fish: FishId, known: &Known) -> Event {
    let Change { before, after, .. } = change;
    let is_marked = before.flagged.has(fish)
        || before.unwrapped.has(fish)
        || before.stores.has(Store::Places) && before.places[fish.index()].is_none()
        || before.stores.has(Store::Headings) && before.headings[fish.index()].is_none();
    let mut event = Event::default();
    event.check(
        if is_marked {
            Fact::EatenRests
        } else {
            Fact::PreyGone
        },
        false,
    );
    event
        .manners
        .add_if(Manner::Twice, !before.cells_of(fish).is_empty());
    let (from, to) = (
        before.claims(fish).first(),
        (after.claims(fish) - before.claims(fish)).first(),
    );
    let [right, own] = [before, after]
        .map(|it| it.cells(known.living | Set::from_iter((it == after).then_some(fish))));
    let grids = Some(super::Grids {
        own,
        right,
        shark: known.shark,
    });
    event.with(|| Detail {
        fish: Some(fish),
        from,
        to,
        grids,
        ..Detail::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::testing::{id, round, sea};

    const SEA: &str = "S→ 2↑ 5← . / 7↘ 1→ 3↓ . / . 4↗ 6↑ . / . . . 8↖";

    fn wrong(round: &Round, known: &mut Known, fails: bool) -> Vec<(Fact, u8)> {
        let events = check(round, known, fails)
            .into_iter()
            .filter(Event::is_wrong);
        events
            .map(|it| {
                (
                    it.wrong.first().unwrap(),
                    it.detail.unwrap().fish.unwrap().get(),
                )
            })
            .collect()
    }

    fn wrong_in(order: &[u8]) -> Vec<(Fact, u8)> {
        wrong(
            &round(&mut sea(SEA), order.to_vec()),
            &mut Known::of(&sea(SEA)),
            false,
        )
    }

    #[test]
    fn a_fish_that_is_passed_over_spoils_no_other_turn() {
        assert_eq!(wrong_in(&[1, 2, 3, 4, 5, 6, 7, 8]), []);
        assert_eq!(
            wrong_in(&[2, 3, 4, 5, 6, 7]),
            [(Fact::TakesTurn, 1), (Fact::TakesTurn, 8)]
        );
    }

    #[test]
    fn a_second_move_and_a_wrong_order_are_told_apart() {
        assert_eq!(
            wrong_in(&[1, 2, 3, 3, 4, 5, 6, 7, 8]),
            [(Fact::MovesOnce, 3)]
        );
        // It was fish 3's turn.
        assert_eq!(wrong_in(&[1, 2, 8, 3, 4, 5, 6, 7]), [(Fact::InOrder, 3)]);
    }

    #[test]
    fn an_eaten_fish_that_moves_is_the_jumps_fault_unless_it_was_marked() {
        let (mut round, mut known) = (round(&mut sea(SEA), 1..=8), Known::of(&sea(SEA)));
        known.living = known.living - [id(4)].into();
        assert_eq!(
            wrong(&round, &mut known.clone(), false),
            [(Fact::PreyGone, 4)]
        );
        round
            .states
            .iter_mut()
            .for_each(|(state, _)| state.flagged.add(id(4)));
        assert_eq!(wrong(&round, &mut known, false), [(Fact::EatenRests, 4)]);
    }

    #[test]
    fn a_crash_leaves_the_turns_before_it_checked_and_those_after_it_not() {
        let round = Round {
            is_closed: false,
            ..round(&mut sea(SEA), 1..=3)
        };
        assert_eq!(
            wrong(&round, &mut Known::of(&sea(SEA)), true),
            [(Fact::FinishesTurn, 4)]
        );
        let cut = check(&round, &mut Known::of(&sea(SEA)), false);
        assert_eq!(
            cut.iter()
                .filter(|it| it.checked.has(Fact::Target) && !it.is_wrong())
                .count(),
            3
        );
    }
}

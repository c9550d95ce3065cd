//! What the rounds that go right show about a program, for its [`Layout`].

use std::cmp::Reverse;

use super::arrays::Array;
use super::encoding::{Encoding, Key, Role, Subject};
use super::layout::Layout;
use super::rounds::{Followed, Round};
use super::trace::{Time, Value};
use super::views::{View, Views, Write, in_use};
use crate::game::{Cell, FishId, Swim};

impl Views<'_> {
    /// Learns from the first round which views are in use, and finds the flags of eaten fish.
    pub fn review(&self, first: &Round, layout: &mut Layout) {
        self.learn(first, layout);
        let (sea, time) = (&self.seas[0][0], first.start - 1);
        let writes = self.writes_in(first.start..=first.end().max(first.start));
        let is_flat = |write: &Write| self.all[write.view].encoding.key == Key::Flat;
        for view in &self.all {
            let is_lost = |view: &&View<'_>| view.exists(time);
            let namesakes = self
                .all
                .iter()
                .filter(|other| other.array.name == view.array.name);
            // Such as a list that closes up when a fish is removed.
            let nearest = namesakes
                .filter(is_lost)
                .map(|view| view.differences(sea, time).count());
            let is_other = nearest.min().is_some_and(|count| count > 2);
            let is_input = view.encoding.key == Key::Flat && !writes.iter().any(is_flat);
            if is_other || is_input {
                layout.drop_name(&view.array.name);
            }
        }
        // One cell through the unused layers of a sea is all zeros too.
        let is_in_view =
            |&slot: &usize| (self.all.iter()).any(|view| view.array.slots.contains(&Some(slot)));
        let is_unknown = |array: &&Array| {
            let mut slots = array.slots.iter().flatten();
            !array.is_grid && layout.encoding(array).is_none() && !slots.any(is_in_view)
        };
        for array in self.arrays.iter().filter(is_unknown).collect::<Vec<_>>() {
            let first_index = usize::from(array.value(self.trace, 16, time) != Value::Gone);
            let flag =
                |fish: FishId, time| array.value(self.trace, fish.index() + first_index, time);
            let is_steady = |fish, value| {
                [time, first.end()].map(|time| flag(fish, time)) == [Value::Number(value); 2]
            };
            let count = |value| FishId::all().filter(|&fish| is_steady(fish, value)).count();
            // One fish is eaten, and another may be marked in its stead.
            if let Some(zero) = (0..=1).find(|&zero| count(zero) >= 14 && count(0) + count(1) == 16)
            {
                let encoding = Encoding {
                    role: Role::Flag,
                    key: Key::Fish,
                    first: first_index,
                    zero,
                };
                layout.add(array, encoding);
            }
        }
    }

    /// Notes the lines of `round`, its counter, and what its empty cells hold.
    pub fn learn(&self, round: &Round, layout: &mut Layout) {
        // Before the first move shows, a function that moves fish may still be moving the shark.
        let from = match (round.position, round.moves.first()) {
            (0, _) => round.start,
            (_, Some(&first)) => first,
            (_, None) => return,
        };
        for write in self.writes_in(from..=round.end()) {
            if self.all[write.view].role().is_position() {
                let function = &self.trace.call_at(write.site).function;
                layout.add_mover(function, self.number(write.site));
            }
        }
        layout.most_moves = layout.most_moves.max(round.moves.len());
        (layout.round_lines).extend((from..=round.end()).map(|time| self.number(time)));

        if layout.counter.is_none() {
            layout.counter = self.counter(round);
        }

        let named = self.named(layout);
        let swims = self.position(round.position).swims().iter().enumerate();
        for (moved, swim) in swims
            .take(round.moves.len())
            .filter(|(_, swim)| swim.swapped.is_none())
        {
            let (sea, time) = (&self.seas[round.position][moved], round.time(moved));
            let views = in_use(&named, sea, time);
            if let Some(ids) = views.iter().find(|view| view.role() == Role::Id) {
                let mark = |cell: Cell| ids.value(Subject::Cell(cell), sea, time);
                layout.enters_shark_mark |= mark(swim.to) == mark(sea.shark.cell);
            }
        }
    }

    /// With no two right moves to show which lines make up a round, takes those between two wrong ones.
    pub fn guess_round_lines(&self, followed: &Followed, layout: &mut Layout) {
        let failed = followed.failed.as_ref().filter(|_| layout.most_moves < 2);
        if let Some(first) = failed.and_then(|failed| self.moves_from(failed.start).next()) {
            let steps = first.time..=self.again(first).unwrap_or(first.time);
            (layout.round_lines).extend(steps.map(|time| self.number(time)));
        }
    }

    /// The variable of a loop that holds the fish's id at each of `round`'s moves.
    fn counter(&self, round: &Round) -> Option<(String, i32)> {
        let swims = self.position(round.position).swims();
        // Two values in a row could be any loop's.
        let first = *round.moves.first().filter(|_| round.moves.len() > 2)?;
        let is_loop = |name: &str| {
            self.code
                .lines()
                .any(|(_, line)| line.is_loop && line.assigns(name))
        };
        let singles = self
            .trace
            .callers(first)
            .flat_map(|time| self.trace.singles(time));
        let counters = singles
            .filter(|(slot, _)| is_loop(slot.variable()))
            .filter_map(|(slot, value)| {
                let zero = value.checked_sub(swims[0].fish.index() as i32)?;
                let holds = |(&time, swim): (&Time, &Swim)| {
                    slot.at(time - 1).number() == zero.checked_add(swim.fish.index() as i32)
                };
                ((0..=1).contains(&zero) && round.moves.iter().zip(swims).all(holds))
                    .then(|| (slot.path.clone(), zero))
            });
        counters.last()
    }

    /// The fish whose turn it is at `time` by the program's own count.
    pub fn turn_of(&self, time: Time, layout: &Layout) -> Option<FishId> {
        let (name, zero) = layout.counter.as_ref()?;
        let is_counting = |&time: &Time| layout.round_lines.contains(&self.number(time));
        let callers = self.trace.callers(time).take_while(is_counting);
        let singles = callers.flat_map(|time| self.trace.singles(time));
        let (_, value) = singles
            .filter(|(slot, _)| slot.path == *name)
            .max_by_key(|(slot, _)| (slot.depth > 0, Reverse(slot.depth)))?;
        FishId::new((value.checked_sub(*zero - 1)?).try_into().ok()?)
    }
}

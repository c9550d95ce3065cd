//! What only a whole run shows: that every jump was tried, and that the best total was kept and printed.

use super::{Detail, Event, Fact, Hunt, Manner, Node, Situation};
use crate::decode::{Round, Sample, SharkVariables};
use crate::game::{Cell, FishId, Shark};
use crate::search::solve;
use crate::set::Set;

/// A loop over the fish counts up to this, so a smaller number in a variable need not be a total.
const LARGEST_COUNTER: u8 = 17;
/// A variable that holds the best total at the end of so many runs does so by no accident.
const LEAST_RUNS: usize = 3;

/// The variables that the total passes through, as the runs on many boards show them.
#[derive(Clone, Default)]
pub struct Answers {
    pub shark: SharkVariables,
    /// Those that the loop over the fish can see.
    pub seen_by_moves: SharkVariables,
    /// Those that its jumps are worked out from.
    pub of_jumps: SharkVariables,
    /// Those that always end with the best total of the search, and with the number that is printed.
    pub bests: Vec<String>,
    pub printed: Vec<String>,
}

/// The fish in the shark's reach at the end of a node's round. None unless they are all known.
fn meals(node: &Node) -> Option<Vec<(Cell, FishId)>> {
    let origin = Some(node.origin()).filter(|_| node.round.is_closed && !node.has_wrong_jump)?;
    let held: Option<Vec<_>> = origin
        .line()?
        .map(|cell| Some((cell, origin.occupant(cell)?)))
        .collect();
    Some(
        held?
            .into_iter()
            .filter_map(|(cell, fish)| Some((cell, fish?)))
            .collect(),
    )
}

/// Whether the shark could not go on from this meal, so that a program need not move the fish after it.
fn is_last(node: &Node, cell: Cell, fish: FishId) -> bool {
    let heading = node.known.heading(node.round.end(), fish, cell);
    node.known.living.count() == 1 || heading.is_some_and(|it| cell.step(it).is_none())
}

pub fn tries(hunt: &Hunt) -> Vec<Event> {
    let printed = hunt.outcome.and_then(|it| it.answer);
    // A program that moves the fish after some last meal means to do so after all.
    let moves_after_last = (hunt.nodes.iter()).any(|it| {
        it.parent.is_some()
            && it
                .origin()
                .line()
                .is_some_and(|mut line| line.next().is_none())
    });
    let mut events = Vec::new();
    for (index, node) in hunt.nodes.iter().enumerate().filter(|_| hunt.has_searched) {
        for (cell, fish) in meals(node).unwrap_or_default() {
            let child = node.child_at(Some(cell));
            let costs = printed.is_none_or(|it| it < f64::from(node.total() + fish.get()));
            if child.is_none()
                && is_last(node, cell, fish)
                && !moves_after_last
                && !(costs && printed.is_some())
            {
                continue;
            }
            let mut event = Event::new(node.situations | node.origin().situations(cell));
            event.situations.add_if(
                Situation::AfterBranch,
                node.tried.first().is_some_and(|it| it.0 != cell),
            );
            event.check(Fact::Tried, child.is_some());
            let next = hunt
                .nodes
                .get(index + 1)
                .map_or(usize::MAX, |it| it.round.times().start);
            (event.node, event.times, event.is_spoilt) =
                (index, node.round.times().end..next, node.is_spoilt);
            let (fish, from) = (Some(fish), node.shark);
            events.push(event.with(|| Detail {
                fish,
                from,
                expected: Some(cell),
                ..Detail::default()
            }));
        }
    }
    events
}

impl Answers {
    pub fn recognise(hunts: &[Hunt]) -> Self {
        let recognise = |values: fn(&Round) -> &[(String, i32)]| {
            let nodes = hunts.iter().flat_map(|hunt| hunt.nodes.iter().skip(1));
            let samples = nodes.filter(|it| !it.is_spoilt).filter_map(|node| {
                Some(Sample {
                    values: Some(values(&node.round)).filter(|it| !it.is_empty())?,
                    shark: Shark {
                        cell: node.shark?,
                        heading: node.headings[0]?,
                    },
                    totals: [node.total(), node.total() - node.eaten.last()?.get()],
                    is_first: !node.situations.has(Situation::AfterBranch),
                })
            });
            SharkVariables::recognise(&Vec::from_iter(samples))
        };
        let mut answers = Self {
            shark: recognise(|it| &it.values),
            seen_by_moves: recognise(|it| &it.values[..it.own_values]),
            of_jumps: recognise(|it| &it.jump_values[0]),
            ..Self::default()
        };
        let ended = || hunts.iter().filter(|hunt| hunt.has_searched);
        let best = |hunt| {
            answers
                .totals(hunt)?
                .into_iter()
                .max()
                .filter(|&it| it > LARGEST_COUNTER)
        };
        let bests = holders(ended().filter_map(|hunt| Some((hunt, best(hunt)?.into()))));
        answers.printed = holders(ended().filter_map(|hunt| Some((hunt, hunt.outcome?.answer?))));
        Self { bests, ..answers }
    }

    /// The total at each node: that of its meals, or where those are not known, its variable's.
    fn totals(&self, hunt: &Hunt) -> Option<Vec<u8>> {
        let total = |node: &Node| {
            let mut held = node
                .round
                .values
                .iter()
                .filter(|(name, _)| self.shark.totals.contains(name));
            let held = held
                .next()
                .filter(|(_, first)| held.all(|(_, value)| value == first));
            node.is_counted
                .then(|| node.total())
                .or_else(|| u8::try_from(held?.1).ok())
        };
        hunt.nodes.iter().map(total).collect()
    }

    /// Whether the shark's variables are as they were when it jumps again. It may have gone on along its line.
    pub fn comebacks(&self, hunt: &Hunt) -> Vec<Event> {
        let SharkVariables {
            rows,
            cols,
            headings,
            ..
        } = &self.of_jumps;
        let events = hunt.nodes.iter().enumerate().filter_map(|(index, node)| {
            let change = |names: &[String]| {
                let value = |values: &[(String, i32)], name: &String| {
                    Some(values.iter().find(|it| it.0 == *name)?.1)
                };
                let [first, last] = &node.round.jump_values;
                names
                    .iter()
                    .find_map(|name| Some(value(last, name)?.wrapping_sub(value(first, name)?)))
            };
            let (down, right) = node.headings[0]?.offset();
            let changes = [rows, cols, headings].map(|names| change(names));
            let is_along = |far: i32| {
                let due = [far * i32::from(down), far * i32::from(right), 0];
                changes
                    .iter()
                    .zip(due)
                    .all(|(change, due)| change.is_none_or(|it| it == due))
            };
            let mut event = Event {
                node: index,
                is_spoilt: node.is_spoilt,
                ..Event::default()
            };
            event.times = node.round.times().end..usize::MAX;
            event.check(Fact::SharkRestored, (0..=4).any(is_along));
            changes
                .iter()
                .any(Option::is_some)
                .then(|| event.with(Detail::default))
        });
        events.collect()
    }

    /// Whether a run keeps the best total of its own search, and prints it.
    pub fn check(&self, hunt: &Hunt) -> Option<Event> {
        let totals = self.totals(hunt).filter(|_| hunt.has_searched)?;
        let (index, &best) = totals.iter().enumerate().max_by_key(|&(_, total)| total)?;
        let (node, printed) = (&hunt.nodes[index], hunt.outcome?.answer);
        let is = |total: u8| printed == Some(total.into());
        let ahead = meals(node);
        // A meal that no round follows may still have been counted.
        let counts_untried = |node: &Node| {
            let mut meals = meals(node).into_iter().flatten();
            meals.any(|(_, fish)| node.total() + fish.get() > best && is(node.total() + fish.get()))
        };
        let is_right = is(best) || is(solve(&hunt.board)) || hunt.nodes.iter().any(counts_untried);
        let mut event = Event::new(ending(node, hunt.nodes.len()));
        if is_right || !self.bests.is_empty() {
            event.check(Fact::BestKept, true);
            event.checked.add_if(Fact::Printed, printed.is_some());
            event
                .wrong
                .add_if(Fact::Printed, printed.is_some() && !is_right);
        // A program may keep a total only where a hunt ends, and see that end by a wrong board.
        } else if printed > Some(best.into()) && hunt.nodes.iter().all(|it| meals(it).is_some())
            || printed.is_some_and(|it| it < best.into()) && ahead.is_some_and(|it| it.is_empty())
        {
            event.check(Fact::BestKept, false);
            event
                .checked
                .add_if(Fact::Printed, !self.printed.is_empty());
            let without = |fish: Option<&FishId>, total: u8| {
                fish.is_some_and(|it| is(total - it.get().min(total)))
            };
            let lacks_last = |(node, &total): (&Node, &u8)| without(node.eaten.last(), total);
            let is_higher = printed > Some(best.into());
            event
                .manners
                .add_if(Manner::FirstMeal, without(node.eaten.first(), best));
            event.manners.add_if(
                Manner::LastMeal,
                !is_higher
                    && hunt.nodes.iter().zip(&totals).any(lacks_last)
                    && without(node.eaten.last(), best),
            );
            event.manners.add_if(
                Manner::Leaks,
                is_higher && self.shark.leaking_total.is_some(),
            );
            event
                .manners
                .add_if(Manner::OtherHunt, totals.iter().any(|&it| is(it)));
            event.manners.add_if(Manner::TooHigh, is_higher);
        }
        (event.node, event.times) = (index, 0..usize::MAX);
        event.is_spoilt = hunt.nodes.iter().any(|it| it.is_spoilt);
        Some(event.with(|| Detail {
            best,
            ..Detail::default()
        }))
    }
}

fn ending(node: &Node, nodes: usize) -> Set<Situation> {
    let cells = node.origin().line().map(Iterator::count);
    let mut all = Set::default();
    all.add_if(Situation::NoJump, nodes == 1);
    all.add_if(Situation::AfterJump, nodes > 1);
    all.add_if(Situation::AllEaten, node.known.living.is_empty());
    all.add_if(Situation::AtWall, cells == Some(0));
    all.add_if(Situation::OnlyEmpty, cells > Some(0));
    all.add_if(Situation::ThreeEmpty, cells == Some(3));
    all
}

/// The variables that hold each run's number at its end.
fn holders<'a>(runs: impl Iterator<Item = (&'a Hunt, f64)>) -> Vec<String> {
    let runs = Vec::from_iter(runs);
    let holds = |name: &&String| {
        let held = |(hunt, number): &(&Hunt, f64)| {
            hunt.last_values
                .iter()
                .any(|it| it.0 == **name && f64::from(it.1) == *number)
        };
        runs.len() >= LEAST_RUNS && runs.iter().all(held)
    };
    let names = runs
        .iter()
        .take(1)
        .flat_map(|(hunt, _)| &hunt.last_values)
        .map(|(name, _)| name);
    names.filter(holds).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::hunt::tests::search;
    use crate::execution::{Outcome, Verdict};

    fn printing(answer: u8, hunt: Hunt) -> Hunt {
        let outcome = Outcome {
            verdict: Verdict::WrongAnswer,
            answer: Some(answer.into()),
        };
        Hunt {
            outcome: Some(outcome),
            ..hunt
        }
    }

    #[test]
    fn a_jump_that_is_left_out_has_its_situation() {
        assert!(
            tries(&printing(0, search(|_| true, |_| {})))
                .iter()
                .all(|it| !it.is_wrong())
        );
        let events = tries(&printing(0, search(|index| index < 2, |_| {})));
        let wrong = Vec::from_iter(events.iter().filter(|it| it.is_wrong()));
        assert!(
            !wrong.is_empty()
                && wrong
                    .iter()
                    .all(|it| it.situations.has(Situation::ThreeAway))
        );
    }

    #[test]
    fn the_answer_is_checked_against_the_programs_own_search() {
        let hunt = || search(|_| true, |_| {});
        let (best, first) = (solve(&hunt().board), hunt().nodes[0].total());
        assert!(
            !Answers::default()
                .check(&printing(best, hunt()))
                .unwrap()
                .is_wrong()
        );
        let short = Answers::default()
            .check(&printing(best - first, hunt()))
            .unwrap();
        assert!(short.wrong == [Fact::BestKept].into() && short.manners.has(Manner::FirstMeal));
        let kept = Answers {
            bests: vec!["best".into()],
            ..Answers::default()
        };
        assert_eq!(
            kept.check(&printing(1, hunt())).unwrap().wrong,
            [Fact::Printed].into()
        );
    }
}

//! The search that a program really made: the place of each round in it, and all its events.

use std::cmp::Reverse;

use super::jump::{self, Jump, Origin};
use super::turn::Known;
use super::{Detail, Event, Fact, Manner, Situation, end, round};
use crate::decode::{Element, Layout, Round};
use crate::execution::{Outcome, Verdict};
use crate::game::{Board, Cell, Fish, FishId, Heading, Sea};
use crate::instrument::Recording;
use crate::set::Set;

/// A loop over the fish that changes nothing for so many visits never will.
const MOST_IDLE_VISITS: usize = 200;

pub struct Hunt {
    pub board: Board,
    pub nodes: Vec<Node>,
    /// In the order of the run. What only the whole run shows comes last.
    pub events: Vec<Event>,
    /// None if the run was stopped.
    pub outcome: Option<Outcome>,
    /// It neither crashed nor hung, and was recorded to its end.
    pub has_ended: bool,
    /// Or it got as far as printing its answer.
    pub has_searched: bool,
    /// The numbers in its small variables then.
    pub last_values: Vec<(String, i32)>,
}

/// A meal that the program's shark had, and the round after it.
pub struct Node {
    pub parent: Option<usize>,
    pub round: Round,
    /// With this meal. Unless it `is_counted`, there may have been others.
    pub eaten: Vec<FishId>,
    pub is_counted: bool,
    /// Where the shark landed, if the jump was right.
    pub shark: Option<Cell>,
    /// Its heading, and the one before this meal.
    pub headings: [Option<Heading>; 2],
    /// Those of all its events.
    pub situations: Set<Situation>,
    /// Both at the end of the round.
    pub(super) is_spoilt: bool,
    pub(super) known: Known,
    /// The cells that the shark has jumped to from here, in order, each with its node.
    pub(super) tried: Vec<(Cell, usize)>,
    pub(super) has_wrong_jump: bool,
}

impl Node {
    pub fn total(&self) -> u8 {
        self.eaten.iter().map(|fish| fish.get()).sum()
    }

    pub(super) fn origin(&self) -> Origin<'_> {
        let Self {
            round,
            known,
            headings,
            ..
        } = self;
        Origin {
            start: round.start(),
            state: round.end(),
            known,
            headings: *headings,
        }
    }

    pub(super) fn child_at(&self, cell: Option<Cell>) -> Option<usize> {
        self.tried
            .iter()
            .find(|it| Some(it.0) == cell)
            .map(|it| it.1)
    }

    /// What is known as a round starts after this jump.
    fn after(&self, jump: Jump) -> Known {
        Known {
            living: self.known.living - Set::from_iter(jump.prey),
            shark: jump.landing,
            left: self.known.left | Set::from_iter(self.known.shark),
            ..self.known
        }
    }
}

impl Hunt {
    pub fn all_events(hunts: &[Self]) -> impl Iterator<Item = &Event> + Clone {
        hunts.iter().flat_map(|hunt| &hunt.events)
    }

    pub fn new(layout: &Layout, recording: &Recording<'_>) -> Self {
        let Recording {
            board,
            outcome,
            trace,
            is_cut,
        } = *recording;
        let rounds = layout.rounds(recording);
        // An exception that is caught leaves the loop unfinished, and yet the run ends well.
        let has_thrown = outcome.answer.is_none()
            && (layout.throws || rounds.last().is_some_and(|it| !it.is_closed));
        let has_ended = !trace.is_stopped
            && !has_thrown
            && (!outcome.verdict.is_failure() || outcome.verdict == Verdict::WrongAnswer);
        let is_stuck = rounds.last().is_some_and(|round| {
            let [first, last] = round.states[round.states.len() - 1].1;
            let end = if round.is_closed {
                last
            } else {
                trace.visits().len()
            };
            end - first > MOST_IDLE_VISITS
        });
        let is_cut = is_cut && !is_stuck;
        let mut hunt = Self::of_rounds(
            board,
            rounds,
            !has_ended && !is_cut,
            layout.moves_other_copy,
        );
        let last = trace
            .visits()
            .rfind(|visit| Some(visit.site) == layout.last);
        hunt.last_values = last.map_or(Vec::new(), |visit| layout.values_of(visit, &layout.small));
        (hunt.outcome, hunt.has_ended) = (Some(outcome).filter(|_| !trace.is_stopped), has_ended);
        hunt.has_searched = has_ended || layout.prints_at_last && last.is_some() && !is_cut;
        // A crash that comes after a wrong event may well come of it.
        if !is_cut && (has_ended || !hunt.events.iter().any(Event::is_wrong)) {
            let last = hunt.nodes.last();
            let mut event = Event::new(last.map_or(Set::default(), |node| node.situations));
            event.check(Fact::Ends, has_ended);
            event.node = hunt.nodes.len().saturating_sub(1);
            event.times = last.map_or(0, |node| node.round.times().end)..usize::MAX;
            hunt.events.push(event.with(Detail::default));
        }
        if let Some(last) = hunt.events.last_mut() {
            last.manners.add_if(
                Manner::Hangs,
                trace.is_stopped || outcome.verdict.is_over_a_limit(),
            );
        }
        let tries = end::tries(&hunt);
        hunt.events.extend(tries);
        hunt
    }

    /// The run `fails` if it crashes or hangs in or after the last of them.
    pub(super) fn of_rounds(
        board: Board,
        rounds: Vec<Round>,
        fails: bool,
        moves_other_copy: bool,
    ) -> Self {
        let (nodes, events, last_values) = Default::default();
        let mut hunt = Self {
            board,
            nodes,
            events,
            outcome: None,
            has_ended: !fails,
            has_searched: !fails,
            last_values,
        };
        let mut node_of: Vec<usize> = Vec::new();
        for round in rounds {
            let caller = round.caller.map(|round| node_of[round]);
            node_of.push(match node_of.last() {
                None => hunt.enter(round, fails),
                Some(&last) => hunt.follow(round, caller, last, fails, moves_other_copy),
            });
        }
        hunt
    }

    fn enter(&mut self, round: Round, fails: bool) -> usize {
        let (sea, meal) = Sea::enter(&self.board);
        let misheld = sea.living().filter_map(|(cell, fish)| {
            let store = round.start().wrong_stores(cell, fish).first()?;
            Some((
                Fact::InputHeld,
                Element {
                    store,
                    cell,
                    fish: Some(fish),
                },
            ))
        });
        let elements = Vec::from_iter(misheld);
        let mut event = Event {
            times: 0..round.times().start,
            ..Event::default()
        };
        event.check(Fact::InputHeld, elements.is_empty());
        // With every heading turned alike, it is a board like any other.
        let turn = (0..8).find(|&turn| {
            sea.living().all(|(cell, Fish { id, heading })| {
                let heading = heading.turned(turn);
                (round.start().wrong_stores(cell, Fish { id, heading })).is_empty()
            })
        });
        event.manners.add_if(Manner::Rotated, turn == Some(1));
        let shark = turn.map(|_| meal.cell);
        self.events.push(event.with(|| Detail {
            elements,
            ..Detail::default()
        }));
        let node = Node {
            parent: None,
            round,
            eaten: vec![meal.fish],
            is_counted: shark.is_some(),
            shark,
            headings: [Some(meal.heading.turned(turn.unwrap_or(0))), None],
            situations: Set::default(),
            is_spoilt: shark.is_none(),
            known: Known {
                shark,
                ..Known::of(&sea)
            },
            tried: Vec::new(),
            has_wrong_jump: false,
        };
        self.add(node, fails)
    }

    /// The node of a later round. `last` is that of the round before it.
    fn follow(
        &mut self,
        round: Round,
        caller: Option<usize>,
        last: usize,
        fails: bool,
        moves_other_copy: bool,
    ) -> usize {
        // Some programs move the fish anew for each jump that they try.
        if caller.is_none() && round.start() == self.nodes[0].round.start() {
            return 0;
        }
        let (index, mut jump) = self.parent_of(&round, caller);
        let parent = &self.nodes[index];
        let is_unmarked = jump.prey.is_none();
        if is_unmarked && !moves_other_copy && !parent.is_spoilt {
            jump = unmarked_jump(parent, &round);
        }
        let known = parent
            .child_at(jump.landing)
            .filter(|&it| self.nodes[it].round.start() == round.start());
        if let Some(repeated) = known {
            return repeated;
        }
        let is_later = index != last
            || !parent.tried.is_empty()
            || caller.is_none() && !jump.strays.is_empty();
        let mut event = jump::check(&parent.origin(), round.start(), jump, is_later);
        event.manners.add_if(Manner::OtherCopy, moves_other_copy);
        // Whatever it did, the stores do not say.
        if is_unmarked
            && jump.landing.is_none()
            && !moves_other_copy
            && (parent.is_spoilt || round.start().marks != parent.round.end().marks)
        {
            event = Event::default();
        }
        // Right code that undoes a spoilt branch need not come back to the board that it had.
        event.is_spoilt = self.nodes[index..].iter().any(|it| it.is_spoilt);
        event.situations = parent.situations;
        let is_back = |it: &(Cell, usize)| {
            let prey = parent.origin().occupant(it.0).flatten();
            prey.is_some_and(|prey| !jump.strays.has(prey) && Some(prey) != jump.prey)
        };
        let has_prey_back = parent.tried.iter().any(is_back);
        event.manners.add_if(Manner::PreyBack, has_prey_back);
        event.situations.add_if(Situation::AfterBranch, is_later);
        (event.node, event.times) = (
            index,
            self.nodes[last].round.times().end..round.times().start,
        );

        let shark = jump
            .landing
            .filter(|_| event.checked.has(Fact::InReach) && !event.is_wrong());
        let prey = jump.prey.zip(shark);
        let mut situations =
            (event.situations - [Situation::Unwrapped].into()) | [Situation::AfterJump].into();
        situations.add_if(
            Situation::Unwrapped,
            prey.is_some_and(|it| parent.round.end().unwrapped.has(it.0)),
        );
        let heading =
            prey.and_then(|(fish, cell)| parent.known.heading(parent.round.end(), fish, cell));
        let node = Node {
            parent: Some(index),
            round,
            eaten: parent.eaten.iter().copied().chain(jump.prey).collect(),
            is_counted: parent.is_counted
                && jump.prey.and(jump.landing).is_some()
                && jump.strays.is_empty(),
            shark,
            headings: [heading, parent.headings[0]],
            situations,
            is_spoilt: parent.is_spoilt || shark.is_none(),
            known: Known {
                shark,
                ..parent.after(jump)
            },
            tried: Vec::new(),
            has_wrong_jump: false,
        };
        let own = self.nodes.len();
        self.nodes[index].has_wrong_jump |= shark.is_none();
        self.nodes[index]
            .tried
            .extend(jump.landing.map(|cell| (cell, own)));
        self.events.push(event);
        self.add(node, fails)
    }

    /// A right jump from any earlier round will do, so a program may order its search as it likes. A wrong
    /// one is from the round's caller, or else from the round that it is most like.
    fn parent_of(&self, round: &Round, caller: Option<usize>) -> (usize, Jump) {
        let jumps = self.nodes.iter().enumerate().map(|(index, node)| {
            let jump = node.origin().jump_to(round.start());
            let is_new = node.child_at(jump.landing).is_none();
            let is_in_reach = jump.landing.is_some_and(|cell| node.origin().reaches(cell));
            // With few fish left, a board fits by accident.
            let is_right = is_new
                && is_in_reach
                && jump.strays.is_empty()
                && (caller.is_none() || node.known.living.count() > 4);
            let unchanged = node.known.living.count() - jump.strays.count();
            (
                (
                    is_right,
                    Some(index) == caller,
                    unchanged,
                    Reverse(jump.strays.count()),
                    index,
                ),
                jump,
            )
        });
        let callers = jumps
            .clone()
            .nth(caller.unwrap_or(usize::MAX))
            .filter(|(rank, _)| rank.0);
        let ((.., index), jump) = callers
            .or_else(|| jumps.max_by_key(|it| it.0))
            .expect("there is a root");
        (index, jump)
    }

    fn add(&mut self, mut node: Node, fails: bool) -> usize {
        let (index, shared) = (
            self.nodes.len(),
            node.situations - [Situation::Unwrapped].into(),
        );
        // After a wrong jump, it is not even known which fish are alive.
        if node.is_counted {
            let events = round::check(&node.round, &mut node.known, fails);
            // An eaten fish that moves shows that the whole round was misunderstood.
            let moves_eaten = events.iter().any(|it| it.wrong.has(Fact::PreyGone));
            for event in events {
                let is_spoilt = node.is_spoilt || moves_eaten && !event.wrong.has(Fact::PreyGone);
                node.is_spoilt |= event.spoils();
                let situations = event.situations | shared;
                self.events.push(Event {
                    node: index,
                    situations,
                    is_spoilt,
                    ..event
                });
            }
        }
        self.nodes.push(node);
        index
    }
}

/// With no fish marked as eaten, the jump is the one that best explains the moves after it. It may be none at all.
fn unmarked_jump(parent: &Node, round: &Round) -> Jump {
    let origin = parent.origin();
    let jumps = origin
        .line()
        .into_iter()
        .flatten()
        .chain(parent.known.shark)
        .filter_map(|cell| {
            let jump = Jump {
                prey: origin.occupant(cell)?,
                landing: Some(cell),
                strays: Set::default(),
            };
            let events = round::check(round, &mut parent.after(jump), false);
            let wrong = events.iter().filter(|it| it.is_wrong()).count();
            // A fish that is not marked and moves on was not eaten, as far as can be told.
            (!events.iter().any(|it| it.wrong.has(Fact::PreyGone))).then_some(())?;
            let is_marked = round.start().marks[cell.index()] != origin.state.marks[cell.index()]
                && origin.reaches(cell);
            Some((
                (!is_marked, wrong, parent.child_at(Some(cell)).is_some()),
                jump,
            ))
        });
    jumps
        .min_by_key(|it| it.0)
        .map_or(Jump::default(), |it| it.1)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::check::testing::round;
    use crate::testing::{SMALL, board};

    /// The rounds of a search by the rules, but for the jumps that it leaves out and what it does to a later branch.
    pub fn search(tries: fn(usize) -> bool, spoil: fn(&mut Sea)) -> Hunt {
        fn go(
            mut sea: Sea,
            caller: Option<usize>,
            rounds: &mut Vec<Round>,
            tries: fn(usize) -> bool,
            spoil: fn(&mut Sea),
        ) {
            let own = rounds.len();
            rounds.push(Round {
                caller,
                ..round(&mut sea, 1..=16)
            });
            for (index, meal) in sea.meals_in_reach().enumerate().filter(|it| tries(it.0)) {
                let mut next = sea;
                if index > 0 {
                    spoil(&mut next);
                }
                next.eat(meal);
                go(next, Some(own), rounds, tries, spoil);
            }
        }
        let (board, mut rounds) = (board(SMALL), Vec::new());
        go(Sea::enter(&board).0, None, &mut rounds, tries, spoil);
        Hunt::of_rounds(board, rounds, false, false)
    }

    fn wrong(hunt: &Hunt) -> Set<Fact> {
        hunt.events.iter().flat_map(|it| it.wrong.iter()).collect()
    }

    #[test]
    fn a_right_search_is_followed_to_every_position() {
        let hunt = search(|_| true, |_| {});
        assert_eq!(
            hunt.nodes.len(),
            crate::Tree::new(&hunt.board).positions().len()
        );
        assert_eq!(
            hunt.nodes.iter().map(Node::total).max(),
            Some(crate::solve(&hunt.board))
        );
        assert_eq!(wrong(&hunt), Set::default());
    }

    #[test]
    fn a_branch_that_is_not_put_back_breaks_no_rule_of_the_moves() {
        let hunt = search(|_| true, |sea| sea.cells.swap(14, 15));
        assert_eq!(wrong(&hunt), [Fact::Restored].into());
    }
}

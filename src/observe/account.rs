//! Following one run: what it got right, where it differs from the rules, and how far it came.

use std::ops::Range;

use super::jumps::{self, Node, Start, WrongStart};
use super::moves::{Element, Played, cell_of};
use super::rounds::Round;
use super::view::{Role, Values, View, living};
use super::{Difference, Event, Layout, Seen, Stage, WrongValue};
use crate::execution::{Outcome, Verdict};
use crate::game::{Board, Cell, FishId, Sea};
use crate::instrument::Recording;
use crate::search::solve;

/// The most progress that a run with no round can have.
const UNFOLLOWED: usize = 4;

#[derive(Clone, Default)]
pub struct Account {
    /// In the order of the run. Each is judged from the grid that the program really had.
    pub differences: Vec<Difference>,
    pub seen: Seen,
    /// How much of the rules it shows before its first difference: each move, round and jump counts for
    /// one, and so do ending, the total and the answer.
    pub progress: usize,
    pub is_answer_right: bool,
    /// None if the run was stopped.
    pub outcome: Option<Outcome>,
    /// The best total that its shark reached, if it was followed to the end.
    pub best: Option<u8>,
    /// Those before the first wrong start.
    pub(super) rounds: Vec<Followed>,
}

/// Of a round: the fish eaten, and the visit of each frame with the count of fish moved by then.
type Followed = (Vec<FishId>, Vec<(usize, usize)>);

struct Follower<'a> {
    board: Board,
    /// One for each node.
    rounds: &'a [Round<'a>],
    nodes: Vec<Node>,
    account: Account,
}

impl Account {
    pub fn new(layout: &Layout, recording: &Recording<'_>) -> Self {
        let views = layout.views_for(recording);
        let rounds = layout.rounds(recording, &views);
        let is_answer_right = !recording.outcome.verdict.is_failure();
        let account = Self {
            is_answer_right,
            outcome: Some(recording.outcome).filter(|_| !recording.trace.is_stopped),
            // With no round to follow, the input and the answer are the only measure.
            progress: if layout.has_rounds() {
                0
            } else {
                2 * (usize::from(layout.has_input) + usize::from(is_answer_right))
            },
            ..Self::default()
        };
        let mut follower = Follower {
            board: recording.board,
            rounds: &rounds,
            nodes: Vec::new(),
            account,
        };
        if let Some(first) = rounds.first() {
            follower.account.progress = UNFOLLOWED + 1 + usize::from(first.views.are_whole());
            follower.account.seen.inputs = usize::from(first.views.are_whole());
            let is_cut = |index: usize| recording.is_cut && !rounds[index].pass.is_closed;
            if (0..rounds.len()).all(|index| follower.follow(index, is_cut(index)))
                && !recording.is_cut
            {
                follower.finish(recording);
            }
        }
        follower.account
    }
}

impl Follower<'_> {
    fn gain(&mut self, count: usize) {
        if self.account.differences.is_empty() {
            self.account.progress += count;
        }
    }

    fn difference(&self, node: usize, stage: Stage, event: Event) -> Difference {
        let round = &self.rounds[node];
        Difference {
            stage,
            unless: None,
            event,
            board: self.board,
            eaten: self.nodes[node].eaten.clone(),
            moved: self.nodes[node].played.swims.len(),
            value: None,
            grids: None,
            times: round.time(round.last())..usize::MAX,
            shown_by: None,
        }
    }

    /// Adds the node of the next round. False if the run cannot be followed past it.
    fn follow(&mut self, index: usize, is_cut: bool) -> bool {
        let round = &self.rounds[index];
        let (parent, meal, played, is_new) = match self.nodes.is_empty() {
            true => {
                let (sea, meal) = Sea::enter(&self.board);
                (None, Some(meal.fish), Played::new(round, sea), true)
            }
            false => match jumps::start(&self.nodes, round) {
                Start::Right {
                    parent,
                    meal,
                    played,
                } => {
                    let tried = &self.nodes[parent].tried;
                    let (is_new, is_later) = (!tried.contains(&meal.cell), !tried.is_empty());
                    self.gain(is_new.into());
                    if played.is_right || round.count_wrong(0, &played.seas[0]) == 0 {
                        self.account.seen.jumps += usize::from(is_new);
                        self.account.seen.branches += usize::from(is_new && is_later);
                    }
                    (Some(parent), Some(meal.fish), played, is_new)
                }
                Start::Wrong(_) if is_cut => return false,
                Start::Wrong(wrong) => {
                    self.wrong_start(index, &wrong);
                    let Some(sea) = wrong.real else { return false };
                    let meal = wrong.expected.fish_at(sea.shark.cell).map(|fish| fish.id);
                    (Some(wrong.parent), meal, Played::new(round, sea), false)
                }
            },
        };
        let mut eaten = parent.map_or(Vec::new(), |parent| self.nodes[parent].eaten.clone());
        eaten.extend(meal);
        if let Some(parent) = parent {
            self.nodes[parent].tried.push(played.seas[0].shark.cell);
        }
        if self.account.differences.is_empty() {
            let frames = played
                .moved
                .iter()
                .enumerate()
                .map(|(frame, &moved)| (round.time(frame), moved));
            self.account.rounds.push((eaten.clone(), frames.collect()));
        }
        self.gain(usize::from(is_new) * (played.right_moves() + usize::from(played.is_right)));
        self.account.seen.moves += usize::from(played.is_right && is_new) * played.swims.len();
        let (end, is_right) = (played.real_end(round), played.is_right);
        self.nodes.push(Node {
            parent,
            eaten,
            played,
            end,
            tried: Vec::new(),
        });
        if !is_right && !is_cut {
            let difference = self.wrong_round(index);
            self.account.differences.extend(difference);
        }
        end.is_some()
    }

    fn wrong_start(&mut self, index: usize, wrong: &WrongStart) {
        let (round, sea) = (&self.rounds[index], &wrong.expected);
        let mut difference = Difference {
            unless: wrong.unless,
            times: self.before(index),
            shown_by: Some(round.pass.end().time),
            ..self.difference(wrong.parent, wrong.stage, wrong.event)
        };
        if wrong.event == Event::WrongStart {
            let map = &round.views.maps[0];
            difference.grids = Some((round.cells(map, 0, sea), *sea));
            // Where many values are wrong, the grids say more than one of them would.
            let mut views = 0..round.views.all.len();
            let value = views.find_map(|view| {
                round.wrong_value(view, 0, sea, round.wrong_cells(view, 0, sea).next()?)
            });
            difference.value = value.filter(|_| {
                difference.wrong_cells().len() <= 1
                    && sea.shark != self.nodes[wrong.parent].played.end().shark
            });
        }
        self.account.differences.push(difference);
    }

    fn wrong_round(&self, node: usize) -> Option<Difference> {
        let (round, played) = (&self.rounds[node], &self.nodes[node].played);
        let (event, element) = played.fault(round)?;
        let frame = played.wrong_frame(round);
        let mut difference = Difference {
            moved: played.right_moves(),
            times: round.time(
                played
                    .moved
                    .iter()
                    .position(|&it| it == played.right_moves())
                    .unwrap_or(0),
            )..round.time(frame),
            shown_by: Some(round.pass.end().time),
            ..self.difference(node, Stage::FishMoves, event)
        };
        if played.moved.len() <= round.last() && !played.is_others_swap {
            let sea = played.sea_at(frame);
            difference.grids = Some((round.cells(played.map(round), frame, sea), *sea));
        }
        let parent = self.nodes[node].parent;
        let is_later = parent.is_some_and(|parent| self.nodes[parent].tried.len() > 1);
        let between = match is_later {
            true => (Stage::Branches, Some(Stage::Jumps)),
            false => (Stage::Jumps, Some(Stage::FishMoves)),
        };
        let elsewhere = self.shark_elsewhere(node);
        if let Some(element) = element.filter(|_| elsewhere.is_none()) {
            let (origin, element) = self.origin(node, element);
            let (round, played) = (&self.rounds[origin], &self.nodes[origin].played);
            let is_earlier = origin != node
                || element.frame < played.moved.len() && !matches!(event, Event::WrongHeading(_));
            let value = round.wrong_value(
                element.view,
                element.frame,
                played.sea_at(element.frame),
                element.cell,
            );
            difference.value = value.map(|value| WrongValue {
                is_earlier,
                ..value
            });
            difference.times = match element.frame {
                0 => self.before(origin),
                frame => round.time(frame - 1)..round.time(frame),
            };
            if element.frame == 0 && origin > 0 {
                (difference.stage, difference.unless) = between;
            }
        } else if let Some(event) = self.left_undone(node, event) {
            (difference.stage, difference.event, difference.times) =
                (Stage::Jumps, event, self.before(node));
        } else if let Some(cell) = elsewhere {
            (difference.stage, difference.unless) = between;
            (difference.event, difference.times) = (Event::SharkElsewhere(cell), self.before(node));
        }
        Some(difference)
    }

    /// The visits between a round and the one before it.
    fn before(&self, round: usize) -> Range<usize> {
        round
            .checked_sub(1)
            .map_or(0, |before| self.rounds[before].pass.end().time)
            ..self.rounds[round].time(0)
    }

    /// The node and the frame from which an element has been wrong.
    fn origin(&self, node: usize, element: Element) -> (usize, Element) {
        let (round, played) = (&self.rounds[node], &self.nodes[node].played);
        let element = played.since(round, element);
        let inherited = self.nodes[node]
            .parent
            .filter(|_| element.frame == 0)
            .and_then(|parent| {
                let (earlier, end) = (&self.rounds[parent], self.nodes[parent].played.end());
                let cell = cell_of(
                    round.views.all[element.view].subject(&played.seas[0], element.cell),
                    end,
                )?;
                let is_alike = std::ptr::eq(earlier.views, round.views)
                    && self.nodes[parent].played.moved.len() == earlier.frames.len();
                let was_wrong = is_alike
                    && earlier
                        .wrong_cells(element.view, earlier.last(), end)
                        .any(|it| it == cell);
                was_wrong.then(|| {
                    self.origin(
                        parent,
                        Element {
                            frame: earlier.last(),
                            cell,
                            ..element
                        },
                    )
                })
            });
        inherited.unwrap_or((node, element))
    }

    /// Whether the shark has been in this cell, and is not in it during this node's round.
    fn has_left(&self, node: usize, cell: Cell) -> bool {
        let is_there = |node: &Node| node.played.seas[0].shark.cell == cell;
        self.nodes[..node].iter().any(is_there) && !is_there(&self.nodes[node])
    }

    /// What the shark's jump left undone, if that explains a wrong move.
    fn left_undone(&self, node: usize, event: Event) -> Option<Event> {
        let (round, played) = (&self.rounds[node], &self.nodes[node].played);
        let views = || round.views.all.iter().zip(&round.frames[0]);
        if let Event::EatenMoves(fish) = event {
            let seems_alive = |(view, values): (&View, &Values)| match view.index.is_by_cell() {
                true => {
                    view.role != Role::Id
                        || values.iter().any(|&value| view.fish(value) == Some(fish))
                }
                false => view.meaning(values[fish.index()]).is_some(),
            };
            // Where there is a flag, it is what the moves go by.
            let has_flag =
                views().any(|(view, _)| view.role == Role::Flag && !view.index.is_by_cell());
            return views()
                .filter(|(view, _)| !has_flag || view.role == Role::Flag)
                .all(seems_alive)
                .then_some(event);
        }
        let swim = played
            .swims
            .get(played.right_moves())
            .filter(|swim| swim.swapped.is_none() && self.has_left(node, swim.to))?;
        let view = round.views.with(Role::Id).next()?;
        let marks = &round.frames[played.moved.len() - 1][view];
        let mark = marks[played.seas[0].shark.cell.index()];
        // Many programs leave the shark's cell as they do an empty one, and keep its place apart.
        let is_marked = marks[swim.to.index()] == mark && mark.is_some_and(|mark| mark != 0);
        (is_marked && !self.has_entered_mark(view, mark)).then_some(Event::Blocked(swim.to))
    }

    /// A cell that the shark has left, if the whole round is right for a shark that is still there.
    fn shark_elsewhere(&self, node: usize) -> Option<Cell> {
        let explains = |&cell: &Cell| {
            let mut sea = self.nodes[node].played.seas[0];
            sea.shark.cell = cell;
            Played::new(&self.rounds[node], sea).is_right
        };
        Cell::all()
            .filter(|&cell| self.has_left(node, cell))
            .find(explains)
    }

    /// Whether a fish has rightly moved into an empty cell that held this mark.
    fn has_entered_mark(&self, view: usize, mark: Option<i32>) -> bool {
        self.nodes
            .iter()
            .zip(self.rounds)
            .any(|(Node { played, .. }, round)| {
                let mut frames = played
                    .moved
                    .windows(2)
                    .enumerate()
                    .filter(|(_, moved)| moved[1] == moved[0] + 1);
                frames.any(|(frame, moved)| {
                    round.frames[frame]
                        .get(view)
                        .is_some_and(|it| it[played.swims[moved[0]].to.index()] == mark)
                })
            })
    }

    /// Checks what only the whole run shows: that every jump was tried, and the total.
    fn finish(&mut self, recording: &Recording<'_>) {
        let outcome = recording.outcome;
        if outcome.verdict.is_failure() && outcome.verdict != Verdict::WrongAnswer {
            return;
        }
        let printed = outcome.answer.unwrap_or(0.0);
        let mut totals: Vec<u8> = self
            .nodes
            .iter()
            .map(Node::total)
            .max()
            .into_iter()
            .collect();
        let mut skipped: Option<((bool, bool), usize, Event)> = None;
        for (index, node) in self.nodes.iter().enumerate() {
            for (meal, end) in node.untried().filter_map(|meal| Some((meal, node.end?))) {
                let total = node.total() + meal.fish.get();
                // The shark cannot go on from there, so a program need not move the fish.
                let is_last = meal.cell.step(meal.heading).is_none() || living(&end).count() == 1;
                totals.extend(Some(total).filter(|&total| is_last && total > totals[0]));
                let is_past_empty_cell = end
                    .shark
                    .ray()
                    .take_while(|&cell| cell != meal.cell)
                    .any(|cell| end.fish_at(cell).is_none());
                let event = Event::Skipped {
                    fish: meal.fish,
                    cell: meal.cell,
                    is_past_empty_cell,
                };
                let has_others = !node.tried.is_empty();
                let matters = !is_last || f64::from(total) > printed;
                // The one that costs it the answer says most.
                let rank = (
                    !is_on_best_path(&self.board, &node.eaten, meal.fish),
                    !has_others,
                );
                if matters && skipped.as_ref().is_none_or(|(best, ..)| rank < *best) {
                    skipped = Some((rank, index, event));
                }
            }
        }
        let best = totals.iter().copied().max().unwrap_or(0);
        let is_total_right = totals
            .iter()
            .any(|&total| outcome.answer == Some(total.into()));
        self.account.best = Some(if skipped.is_some() { totals[0] } else { best });
        self.account.seen.ends = 1;
        self.account.seen.totals = usize::from(is_total_right && self.nodes.len() > 1);
        // A program that is right may prune its search.
        match skipped.filter(|_| !self.account.is_answer_right) {
            Some((_, node, event)) => {
                let difference = Difference {
                    unless: Some(Stage::FishMoves),
                    ..self.difference(node, Stage::Jumps, event)
                };
                self.account.differences.push(difference);
            }
            None => self.gain(
                1 + usize::from(outcome.answer.is_some())
                    + 2 * usize::from(self.account.is_answer_right),
            ),
        }
        let is_followed_well = self
            .account
            .differences
            .iter()
            .all(|it| matches!(it.event, Event::Skipped { .. }));
        if outcome.answer.is_some()
            && !is_total_right
            && is_followed_well
            && printed != f64::from(solve(&self.board))
        {
            let best = self.account.best.unwrap_or(best);
            let node = (0..self.nodes.len())
                .max_by_key(|&node| self.nodes[node].total())
                .unwrap_or(0);
            let unless = self.account.differences.first().map(|_| Stage::Jumps);
            let difference = Difference {
                times: 0..usize::MAX,
                unless,
                ..self.difference(node, Stage::Total, Event::WrongTotal { best })
            };
            self.account.differences.push(difference);
        }
    }
}

fn is_on_best_path(board: &Board, eaten: &[FishId], next: FishId) -> bool {
    let tree = crate::search::Tree::new(board);
    let child = tree.follow(eaten).ok().and_then(|at| at.child(next));
    child.is_some_and(|child| child.best() == tree.root().best())
}

//! Ways to search less than the whole tree, each of which a program might take.

use std::collections::HashMap;

use crate::game::{Fish, Heading, Shark};
use crate::search::{Position, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shortcut {
    /// Takes the jump with the best total within this many meals.
    Lookahead(u8),
    /// Keeps only this many of the highest totals at each depth.
    Beam(u8),
    /// Stops after this many positions.
    Budget(u16, Order),
    /// Takes the hunt with most meals, or one within this many of it.
    Longest(u8),
    /// Drops a position that this much for each fish left could not lift to the best so far.
    Bound(u8, Order),
    /// Drops a position this far behind the best total at its depth.
    Behind(u8, Order),
    /// Never eats in a cell more often than this.
    Revisits(u8),
    /// Treats positions with the same key as the same.
    Memo(Key, Reuse, Order),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Order {
    Nearest,
    Farthest,
    Biggest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Shark,
    SharkAndDepth,
    SharkAndTotal,
    Eaten,
    EatenAndPrey,
    EatenAndShark,
    EatenPreyAndShark,
    /// The grid of ids without the fishes' headings.
    Ids,
    IdsAndShark,
    /// The fish without the shark.
    Fish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reuse {
    /// Skips a key seen before.
    Visited,
    /// Skips it only if it was seen with as high a total.
    Dominated,
    /// Reuses the gain found from it.
    Value,
}

impl Shortcut {
    pub fn all() -> Vec<Self> {
        use Key::*;
        let mut all: Vec<Self> = (1..=12).map(Self::Lookahead).collect();
        all.extend([2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30].map(Self::Beam));
        all.extend((0..4).map(Self::Longest).chain((1..5).map(Self::Revisits)));
        for order in [Order::Nearest, Order::Farthest, Order::Biggest] {
            all.extend(
                [32, 64, 100, 128, 160, 200, 256, 300]
                    .map(|positions| Self::Budget(positions, order)),
            );
            all.extend((4..=15).map(|each| Self::Bound(each, order)));
            all.extend([16, 24, 32, 40, 48].map(|gap| Self::Behind(gap, order)));
            let keys = [
                Shark,
                SharkAndDepth,
                SharkAndTotal,
                Eaten,
                EatenAndPrey,
                EatenAndShark,
            ];
            for key in keys
                .into_iter()
                .chain([EatenPreyAndShark, Ids, IdsAndShark, Fish])
            {
                all.extend(
                    [Reuse::Visited, Reuse::Dominated, Reuse::Value]
                        .map(|reuse| Self::Memo(key, reuse, order)),
                );
            }
        }
        all
    }

    /// What a program that takes this shortcut would answer.
    pub fn answer(self, survey: &Survey<'_>) -> u32 {
        let root = survey.tree.root();
        let depth = |at: Position<'_>| survey.depths[at.index()];
        match self {
            Self::Lookahead(meals) => {
                let next = |at: &Position<'_>| {
                    at.children()
                        .max_by_key(|&child| within(child, meals - 1))
                        .map(Position::index)
                };
                let mut at = root;
                while let Some(index) = next(&at) {
                    at = survey.positions[index];
                }
                at.score().into()
            }
            Self::Beam(width) => {
                let (mut beam, mut best) = (vec![root], 0);
                while !beam.is_empty() {
                    beam.sort_by_key(|at| std::cmp::Reverse(at.score()));
                    best = best.max(beam[0].score());
                    beam = beam
                        .iter()
                        .take(width.into())
                        .flat_map(|at| at.children())
                        .collect();
                }
                best.into()
            }
            Self::Longest(slack) => {
                let longest = survey.depths.iter().copied().max().unwrap_or(0);
                let long = survey
                    .positions
                    .iter()
                    .filter(|&&at| depth(at) + slack >= longest);
                long.map(|at| at.score().into()).max().unwrap_or(0)
            }
            Self::Budget(most, order) => survey
                .walk(order)
                .take(most.into())
                .map(|at| at.score().into())
                .max()
                .unwrap_or(0),
            Self::Bound(each, order) => survey.pruned(order, |at, best| {
                u32::from(at.score()) + u32::from(each * (16 - depth(at))) > best
            }),
            Self::Behind(gap, order) => {
                let mut leaders = [0; 17];
                survey.pruned(order, |at, _| {
                    let leader = &mut leaders[usize::from(depth(at))];
                    *leader = at.score().max(*leader);
                    at.score() + gap > *leader
                })
            }
            Self::Revisits(most) => survey.pruned(Order::Nearest, |at, _| {
                let ancestors = std::iter::successors(Some(at), |at| at.parent());
                ancestors
                    .filter(|earlier| earlier.meal().cell == at.meal().cell)
                    .count()
                    <= most.into()
            }),
            Self::Memo(key, reuse, order) => survey.memoised(key, reuse, order),
        }
    }
}

fn within(at: Position<'_>, meals: u8) -> u8 {
    let deeper = at
        .children()
        .filter(|_| meals > 0)
        .map(|child| within(child, meals - 1));
    deeper.max().unwrap_or(at.score())
}

/// What the shortcuts need to know about a tree, worked out once. The vectors are by position.
pub struct Survey<'a> {
    tree: &'a Tree,
    positions: Vec<Position<'a>>,
    depths: Vec<u8>,
    /// For each order, each position with the length of its subtree's run in that order.
    walks: [Vec<(Position<'a>, usize)>; 3],
    /// For each key, the first position with the same key.
    twins: std::cell::RefCell<HashMap<Key, Vec<usize>>>,
}

impl<'a> Survey<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        fn walk<'a>(at: Position<'a>, order: Order, out: &mut Vec<(Position<'a>, usize)>) {
            let start = out.len();
            out.push((at, 0));
            let mut children: Vec<Position<'a>> = at.children().collect();
            match order {
                Order::Nearest => {}
                Order::Farthest => children.reverse(),
                Order::Biggest => {
                    children.sort_by_key(|child| std::cmp::Reverse(child.meal().fish))
                }
            }
            children
                .into_iter()
                .for_each(|child| walk(child, order, out));
            out[start].1 = out.len() - start;
        }
        let walks = [Order::Nearest, Order::Farthest, Order::Biggest].map(|order| {
            let mut out = Vec::new();
            walk(tree.root(), order, &mut out);
            out
        });
        let depths = tree
            .positions()
            .map(|at| 16 - at.swims().len() as u8)
            .collect();
        Self {
            tree,
            positions: tree.positions().collect(),
            depths,
            walks,
            twins: Default::default(),
        }
    }

    fn walk(&self, order: Order) -> impl Iterator<Item = Position<'a>> {
        self.walks[order as usize].iter().map(|&(at, _)| at)
    }

    /// The best total among the positions that `keeps`, given the best so far, lets the search into.
    fn pruned(&self, order: Order, mut keeps: impl FnMut(Position<'a>, u32) -> bool) -> u32 {
        let (mut next, mut best) = (0, 0);
        while let Some(&(at, subtree)) = self.walks[order as usize].get(next) {
            let kept = keeps(at, best);
            best = if kept {
                best.max(at.score().into())
            } else {
                best
            };
            next += if kept { 1 } else { subtree };
        }
        best
    }

    fn memoised(&self, key: Key, reuse: Reuse, order: Order) -> u32 {
        let mut twins = self.twins.borrow_mut();
        let twins = twins.entry(key).or_insert_with(|| {
            let mut first = HashMap::new();
            self.positions
                .iter()
                .map(|&at| *first.entry(self.key_of(at, key)).or_insert(at.index()))
                .collect()
        });
        let mut seen: Vec<Option<Position<'a>>> = vec![None; twins.len()];
        let mut reused = 0;
        let searched = self.pruned(order, |at, _| {
            let slot = &mut seen[twins[at.index()]];
            match (*slot, reuse) {
                (Some(earlier), Reuse::Value) => {
                    reused = reused
                        .max(u32::from(at.score()) + u32::from(earlier.best() - earlier.score()));
                    false
                }
                (Some(_), Reuse::Visited) => false,
                (Some(earlier), Reuse::Dominated) if earlier.score() >= at.score() => false,
                _ => {
                    *slot = Some(at);
                    true
                }
            }
        });
        searched.max(reused)
    }

    fn key_of(&self, at: Position<'_>, key: Key) -> (Option<Shark>, u16, u8, [Option<Fish>; 16]) {
        let sea = at.after_meal();
        let (shark, prey, no_fish) = (Some(sea.shark), at.meal().fish(), [None; 16]);
        let living = sea
            .cells
            .iter()
            .flatten()
            .map(|fish| 1 << fish.id.index())
            .sum();
        let ids = || {
            sea.cells.map(|cell| {
                cell.map(|fish| Fish {
                    heading: Heading::Up,
                    ..fish
                })
            })
        };
        match key {
            Key::Shark => (shark, 0, 0, no_fish),
            Key::SharkAndDepth => (shark, 0, self.depths[at.index()], no_fish),
            Key::SharkAndTotal => (shark, 0, at.score(), no_fish),
            Key::Eaten => (None, living, 0, no_fish),
            Key::EatenAndPrey => (None, living, prey, no_fish),
            Key::EatenAndShark => (shark, living, 0, no_fish),
            Key::EatenPreyAndShark => (shark, living, prey, no_fish),
            Key::Ids => (None, 0, 0, ids()),
            Key::IdsAndShark => (shark, 0, 0, ids()),
            Key::Fish => (None, 0, 0, sea.cells),
        }
    }
}

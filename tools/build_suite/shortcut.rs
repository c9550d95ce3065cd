//! Ways to search less than the whole tree, each of which a program might take.

use teenage_shark::internals::search::Position;
use teenage_shark::internals::{OpenMeal, OpenPosition};

use crate::tree_index::TreeIndex;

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
    pub fn answer(self, index: &TreeIndex<'_>) -> u32 {
        let root = index.tree.root();
        let depth = |at: Position<'_>| index.depths[at.index()];
        match self {
            Self::Lookahead(meals) => {
                let next = |at: &Position<'_>| {
                    at.children()
                        .max_by_key(|&child| within(child, meals - 1))
                        .map(Position::index)
                };
                let mut at = root;
                while let Some(child) = next(&at) {
                    at = index.positions[child];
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
                let longest = index.depths.iter().copied().max().unwrap_or(0);
                let long = index
                    .positions
                    .iter()
                    .filter(|&&at| depth(at) + slack >= longest);
                long.map(|at| at.score().into()).max().unwrap_or(0)
            }
            Self::Budget(most, order) => index
                .walk(order)
                .take(most.into())
                .map(|at| at.score().into())
                .max()
                .unwrap_or(0),
            Self::Bound(each, order) => index.pruned(order, |at, best| {
                u32::from(at.score()) + u32::from(each * (16 - depth(at))) > best
            }),
            Self::Behind(gap, order) => {
                let mut leaders = [0; 17];
                index.pruned(order, |at, _| {
                    let leader = &mut leaders[usize::from(depth(at))];
                    *leader = at.score().max(*leader);
                    at.score() + gap > *leader
                })
            }
            Self::Revisits(most) => index.pruned(Order::Nearest, |at, _| {
                let ancestors = std::iter::successors(Some(at), |at| at.parent());
                ancestors
                    .filter(|earlier| earlier.meal().cell() == at.meal().cell())
                    .count()
                    <= most.into()
            }),
            Self::Memo(key, reuse, order) => index.memoised(key, reuse, order),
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

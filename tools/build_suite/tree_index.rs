//! What the shortcuts need to know about a tree, worked out once.

use std::collections::HashMap;

use teenage_shark::internals::game::{Fish, Heading, Shark};
use teenage_shark::internals::search::{Position, Tree};
use teenage_shark::internals::{OpenMeal, OpenPosition};

use crate::shortcut::{Key, Order, Reuse};

/// The vectors are by position.
pub struct TreeIndex<'a> {
    pub tree: &'a Tree,
    pub positions: Vec<Position<'a>>,
    pub depths: Vec<u8>,
    /// For each order, each position with the length of its subtree's run in that order.
    walks: [Vec<(Position<'a>, usize)>; 3],
    /// For each key, the first position with the same key.
    first_alike: std::cell::RefCell<HashMap<Key, Vec<usize>>>,
}

impl<'a> TreeIndex<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        fn walk<'a>(at: Position<'a>, order: Order, out: &mut Vec<(Position<'a>, usize)>) {
            let start = out.len();
            out.push((at, 0));
            let mut children: Vec<Position<'a>> = at.children().collect();
            match order {
                Order::Nearest => {}
                Order::Farthest => children.reverse(),
                Order::Biggest => {
                    children.sort_by_key(|child| std::cmp::Reverse(child.meal().id()))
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
            first_alike: Default::default(),
        }
    }

    pub fn walk(&self, order: Order) -> impl Iterator<Item = Position<'a>> {
        self.walks[order as usize].iter().map(|&(at, _)| at)
    }

    /// The best total among the positions that `keeps`, given the best so far, lets the search into.
    pub fn pruned(&self, order: Order, mut keeps: impl FnMut(Position<'a>, u32) -> bool) -> u32 {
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

    pub fn memoised(&self, key: Key, reuse: Reuse, order: Order) -> u32 {
        let mut first_alike = self.first_alike.borrow_mut();
        let first_alike = first_alike.entry(key).or_insert_with(|| {
            let mut first = HashMap::new();
            self.positions
                .iter()
                .map(|&at| *first.entry(self.key_of(at, key)).or_insert(at.index()))
                .collect()
        });
        let mut seen: Vec<Option<Position<'a>>> = vec![None; first_alike.len()];
        let mut reused = 0;
        let searched = self.pruned(order, |at, _| {
            let slot = &mut seen[first_alike[at.index()]];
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

//! What is known of a program: which variables hold the sea, and which lines move the fish.
//!
//! An array is recognised by its values. Twelve fish or more in their right cells are no accident.

use std::collections::{BTreeMap, BTreeSet};

use super::arrays::{self, Array};
use super::encoding::{Encoding, living};
use super::trace::Trace;
use crate::search::Tree;

#[derive(Default)]
pub struct Layout {
    /// By [`Array::name`], then by [`Array::layer`].
    encodings: BTreeMap<String, BTreeMap<Option<usize>, Encoding>>,
    /// Names that held the sea, but no longer did when the fish first moved.
    dropped: BTreeSet<String>,
    /// In each function, the first and the last line seen to change the sea while fish move.
    movers: BTreeMap<String, (u32, u32)>,
    /// Every line seen to run while fish move.
    pub round_lines: BTreeSet<u32>,
    /// The most right moves seen in one round.
    pub most_moves: usize,
    /// The variable of the loop over the fish, and its value for fish 1.
    pub counter: Option<(String, i32)>,
    /// The paths of the variables that hold totals.
    pub totals: BTreeSet<String>,
    /// A fish has moved into an empty cell that held what the shark's cell holds.
    pub enters_shark_mark: bool,
}

impl Layout {
    /// Adds the names that hold the sea before or after the first round. Known names stay as they are.
    pub fn recognise(&mut self, trace: &Trace, arrays: &[Array], tree: &Tree) {
        let root = tree.root();
        let after = root.after_swims();
        let stays = |(cell, _): &_| !after.shark.ray().any(|ahead| ahead == *cell);
        let seas: [Vec<_>; 2] = [
            living(root.after_meal()).collect(),
            living(after).filter(stays).collect(),
        ];
        let is_new = |array: &&Array| {
            !self.encodings.contains_key(&array.name)
                && array.slots.iter().flatten().count() >= seas[1].len()
        };
        let new: Vec<&Array> = arrays.iter().filter(is_new).collect();
        for (time, changed) in arrays::changed(trace, new.iter().copied())
            .iter()
            .enumerate()
        {
            for array in changed.iter().map(|&index| new[index]) {
                let mut found =
                    (seas.iter()).filter_map(|sea| Encoding::of(trace, array, time, sea));
                // The last meaning wins: a list in reading order may then be sorted by fish.
                if let Some(encoding) = found.next() {
                    self.add(array, encoding);
                }
            }
        }
    }

    pub fn add(&mut self, array: &Array, encoding: Encoding) {
        let layers = self.encodings.entry(array.name.clone()).or_default();
        layers.insert(array.layer, encoding);
    }

    pub fn drop_name(&mut self, name: &str) {
        self.dropped.insert(name.into());
    }

    pub fn encoding(&self, array: &Array) -> Option<Encoding> {
        let layers = self.encodings.get(&array.name)?;
        let found = layers.get(&array.layer).or(layers.values().next());
        found
            .copied()
            .filter(|_| !self.dropped.contains(&array.name))
    }

    pub fn add_mover(&mut self, function: &str, line: u32) {
        let (first, last) = self.movers.entry(function.into()).or_insert((line, line));
        (*first, *last) = (line.min(*first), line.max(*last));
    }

    pub fn is_mover(&self, function: &str, line: u32) -> bool {
        (self.movers.get(function)).is_some_and(|&(first, last)| (first..=last).contains(&line))
    }

    pub fn has_movers(&self) -> bool {
        !self.movers.is_empty()
    }
}

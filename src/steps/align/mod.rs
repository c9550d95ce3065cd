//! The changes that turn the learner's source into another version, any of which can be left out.
//!
//! Each source becomes an [`outline`], whose parts are put in [`pair`]s. The other version's [`names`] are
//! the learner's again after [`rename`], and what still differs is a [`Change`]. Any set of those is then
//! put into the learner's own text by [`write`].

mod changes;
mod hunks;
mod names;
mod outline;
mod pair;
mod rename;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeSet;

pub use changes::Change;
pub use outline::Outline;
use pair::Side;
use write::Piece;

use crate::language::Source;

/// Pairing takes time by the square of this. A long solution has 300.
const MOST_PARTS: usize = 2000;

/// Indices of changes.
pub type Chosen = BTreeSet<usize>;

/// How two sources are compared.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    by_lines: bool,
    /// Names and the order of functions are the learner's again. Either may be what the fix changes.
    undoes_tidying: bool,
}

impl Way {
    /// The best first. With all its changes, the last has the other version's very tokens.
    pub const ALL: [Self; 4] = [
        Self {
            by_lines: false,
            undoes_tidying: true,
        },
        Self {
            by_lines: false,
            undoes_tidying: false,
        },
        Self {
            by_lines: true,
            undoes_tidying: true,
        },
        Self {
            by_lines: true,
            undoes_tidying: false,
        },
    ];
}

pub struct Alignment<'t> {
    own: Outline<'t>,
    pieces: Vec<Piece>,
    /// In the order of the text.
    pub changes: Vec<Change>,
    /// How many blocks are around each piece.
    depths: Vec<usize>,
}

impl<'t> Alignment<'t> {
    /// None if either is too large, or cannot be read in this way.
    pub fn new(own: &'t Source, other: &Source, way: Way) -> Option<Self> {
        let is_usable =
            |it: &Outline<'_>| it.parts.len() <= MOST_PARTS && (way.by_lines || !it.is_garbled);
        let own = Outline::new(own, way.by_lines).filter(is_usable)?;
        let other = Outline::new(other, way.by_lines).filter(is_usable)?;
        let own_side = Side::new(&own, None);
        let pair = |side: &Side<'_, '_>| {
            let order = match way.undoes_tidying {
                true => pair::in_own_order(&own_side, side, [None; 2]),
                false => (0..other.parts.len()).collect(),
            };
            pair::pairs(&own_side, side, &order)
        };
        let rename = |side: &Side<'_, '_>| {
            rename::renaming(&own_side, side, &pair(side), way.undoes_tidying)
        };
        // Names that are the same again make for better pairs, and those for better names.
        let first = rename(&Side::new(&other, None));
        let renaming = rename(&Side::new(&other, Some(&first.spellings)));
        let side = Side::new(&other, Some(&renaming.spellings));
        let pairs = pair(&side);
        let (pieces, changes) = changes::between(&own_side, &side, &pairs, &renaming);
        let depth = |&(part, its): &pair::Pair| {
            part.map(|it| own.depth(it))
                .or(its.map(|it| other.depth(it)))
        };
        Some(Self {
            depths: pairs.iter().filter_map(depth).collect(),
            own,
            pieces,
            changes,
        })
    }

    pub fn all(&self) -> Chosen {
        (0..self.changes.len()).collect()
    }

    /// How many statements they are in.
    pub fn statements(&self, chosen: &Chosen) -> usize {
        BTreeSet::from_iter(chosen.iter().map(|&it| self.changes[it].place)).len()
    }

    /// Of the learner's tokens, with these changes.
    pub fn share_kept(&self, chosen: &Chosen) -> f32 {
        let changes = chosen
            .iter()
            .map(|&it| &self.changes[it])
            .filter(|it| !it.is_move);
        let removed: usize = changes.map(|it| it.removed.len()).sum();
        1.0 - removed as f32 / self.own.tokens.len().max(1) as f32
    }

    /// How many blocks are around both of two changes. It is greatest within one statement.
    pub fn depth_between(&self, one: usize, next: usize) -> usize {
        let between = self.depths[..=self.changes[next].place]
            .iter()
            .skip(self.changes[one].place + 1);
        between.copied().min().unwrap_or(usize::MAX)
    }

    /// The learner's text with these changes. None if they leave a block empty, or two blocks crossed.
    pub fn text(&self, chosen: &Chosen) -> Option<String> {
        write::text(&self.own, &self.pieces, chosen)
    }

    /// `chosen` less `dropped`, and less all that needs those.
    pub fn without(&self, chosen: &Chosen, dropped: &Chosen) -> Chosen {
        let mut kept = chosen - dropped;
        loop {
            let is_whole = |&it: &usize| self.changes[it].needs.is_subset(&kept);
            match kept.iter().copied().find(|it| !is_whole(it)) {
                Some(change) => kept.remove(&change),
                None => return kept,
            };
        }
    }
}

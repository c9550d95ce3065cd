//! The six stages of a solution, and what the runs on many boards say of each.

use std::ops::{Index, IndexMut};

use super::Difference;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Input,
    FishMoves,
    Jumps,
    Branches,
    Total,
    Output,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    /// As far as it was seen.
    Right,
    Wrong,
    /// The rest was followed, and this never happens.
    Missing,
    /// An earlier fault hides it, or the program could not be followed.
    #[default]
    Unknown,
}

/// How much was seen to be right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seen {
    pub inputs: usize,
    pub moves: usize,
    pub jumps: usize,
    /// The jumps that came after another from the same grid.
    pub branches: usize,
    /// The runs that were followed to their end, and those that printed the best total of their search.
    pub ends: usize,
    pub totals: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stages([Status; 6]);

impl Stage {
    pub const ALL: [Self; 6] = [
        Self::Input,
        Self::FishMoves,
        Self::Jumps,
        Self::Branches,
        Self::Total,
        Self::Output,
    ];

    /// Promised: scripts match on it.
    pub const fn id(self) -> &'static str {
        [
            "input",
            "fish-moves",
            "jumps",
            "branches",
            "total",
            "output",
        ][self as usize]
    }
}

impl Status {
    /// Promised: scripts match on it.
    pub const fn id(self) -> &'static str {
        ["right", "wrong", "missing", "unknown"][self as usize]
    }

    pub fn is_bad(self) -> bool {
        matches!(self, Self::Wrong | Self::Missing)
    }
}

impl std::iter::Sum for Seen {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, one| Self {
            inputs: sum.inputs + one.inputs,
            moves: sum.moves + one.moves,
            jumps: sum.jumps + one.jumps,
            branches: sum.branches + one.branches,
            ends: sum.ends + one.ends,
            totals: sum.totals + one.totals,
        })
    }
}

impl Stages {
    pub const ALL_RIGHT: Self = Self([Status::Right; 6]);

    pub(super) fn new(differences: &[&Difference], seen: Seen) -> Self {
        let counts = [
            seen.inputs,
            seen.moves,
            seen.jumps.min(seen.ends),
            seen.branches,
            seen.totals,
            seen.totals,
        ];
        Self(Stage::ALL.map(|stage| {
            let own = || differences.iter().filter(|it| it.stage == stage);
            match own().next() {
                None if counts[stage as usize] > 0 => Status::Right,
                _ if own().any(|it| is_sure(it, differences)) => Status::Wrong,
                _ => Status::Unknown,
            }
        }))
    }

    pub fn first_bad(&self) -> Option<Stage> {
        Stage::ALL.into_iter().find(|&stage| self[stage].is_bad())
    }
}

/// Whether no fault among `all` could be what it shows.
pub(super) fn is_sure(difference: &Difference, all: &[&Difference]) -> bool {
    (difference.unless).is_none_or(|other| all.iter().all(|it| it.stage != other))
}

impl Index<Stage> for Stages {
    type Output = Status;

    fn index(&self, stage: Stage) -> &Status {
        &self.0[stage as usize]
    }
}

impl IndexMut<Stage> for Stages {
    fn index_mut(&mut self, stage: Stage) -> &mut Status {
        &mut self.0[stage as usize]
    }
}

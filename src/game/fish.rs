//! A fish and its id.

use std::fmt;

use super::Heading;

/// A fish's number, 1 to 16: its place in the moving order, and what eating it scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FishId(u8);

impl FishId {
    pub const FIRST: Self = Self(1);

    /// Every id, in moving order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=16).map(Self)
    }

    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=16 => Some(Self(number)),
            _ => None,
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// 0 to 15, for tables.
    pub const fn index(self) -> usize {
        ((self.0 - 1) & 15) as usize
    }
}

impl fmt::Display for FishId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fish {
    pub id: FishId,
    pub heading: Heading,
}

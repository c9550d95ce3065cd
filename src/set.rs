//! A small set that is one word, since every event of thousands of runs has several. Unlike `enumset`, it
//! also holds cells and fish.

use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::game::{Cell, FishId};

/// One of at most 64 values.
pub trait Member: Copy {
    fn bit(self) -> usize;
    fn of_bit(bit: usize) -> Self;
}

/// An enum whose variants can be in a [`Set`], with `ALL` and with the `id` of each if they are given.
macro_rules! members {
    ($(#[$doc:meta])* $name:ident { $($(#[$own:meta])* $variant:ident $(= $id:literal)?,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$own])* $variant,)* }

        impl $name {
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];
            members!(@ids $($($id)?)*);
        }

        impl $crate::set::Member for $name {
            fn bit(self) -> usize { self as usize }
            fn of_bit(bit: usize) -> Self { Self::ALL[bit] }
        }
    };
    (@ids) => {};
    (@ids $($id:literal)+) => {
        /// Promised: scripts match on it.
        pub const fn id(self) -> &'static str { [$($id),+][self as usize] }
    };
}
pub(crate) use members;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T: Member> Set<T> {
    pub fn has(self, member: T) -> bool {
        self.0 >> member.bit() & 1 == 1
    }

    pub fn add(&mut self, member: T) {
        self.add_if(member, true);
    }

    pub fn add_if(&mut self, member: T, is_in: bool) {
        self.0 |= u64::from(is_in) << member.bit();
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        (rests.take_while(|&rest| rest != 0)).map(|rest| T::of_bit(rest.trailing_zeros() as usize))
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// Its member, if it has just one.
    pub fn only(self) -> Option<T> {
        self.first().filter(|_| self.count() == 1)
    }
}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let bits = members.into_iter().map(|member| 1 << member.bit());
        Self(bits.fold(0, BitOr::bitor), PhantomData)
    }
}

impl<T: Member, const N: usize> From<[T; N]> for Set<T> {
    fn from(members: [T; N]) -> Self {
        Self::from_iter(members)
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<T> BitOrAssign for Set<T> {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

impl<T: Member + Debug> Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Member for Cell {
    fn bit(self) -> usize {
        self.index()
    }

    fn of_bit(bit: usize) -> Self {
        Self::from_bits(bit as u8)
    }
}

impl Member for FishId {
    fn bit(self) -> usize {
        self.index()
    }

    fn of_bit(bit: usize) -> Self {
        Self::new(bit as u8 + 1).expect("only a fish's bit is set")
    }
}

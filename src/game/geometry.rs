//! The 4×4 sea and the eight ways to face in it.

/// One of the 16 cells, numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The top left corner, where the shark enters.
    pub const START: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// The cell named by the low four bits.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    pub const fn at(row: i8, col: i8) -> Option<Self> {
        match (row, col) {
            (0..4, 0..4) => Some(Self((row * 4 + col) as u8)),
            _ => None,
        }
    }

    pub const fn index(self) -> usize {
        // The mask changes nothing, but spares every lookup its bounds check.
        (self.0 & 15) as usize
    }

    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    pub const fn col(self) -> u8 {
        self.0 % 4
    }

    /// The next cell along `heading`, unless that is outside the sea.
    pub const fn step(self, heading: Heading) -> Option<Self> {
        let (down, right) = heading.offset();
        Self::at(self.row() as i8 + down, self.col() as i8 + right)
    }

    /// The cells between this one and the wall, nearest first.
    pub fn ray(self, heading: Heading) -> impl Iterator<Item = Self> {
        std::iter::successors(self.step(heading), move |cell| cell.step(heading))
    }
}

/// A way to face. Each is 45° anticlockwise of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Heading {
    Up,
    UpLeft,
    Left,
    DownLeft,
    Down,
    DownRight,
    Right,
    UpRight,
}

impl Heading {
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpLeft,
        Self::Left,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
        Self::Right,
        Self::UpRight,
    ];

    /// The heading named by the low three bits.
    pub const fn from_bits(bits: u8) -> Self {
        Self::ALL[(bits & 7) as usize]
    }

    /// The heading that a board writes as `number`, 1 to 8.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=8 => Some(Self::from_bits(number - 1)),
            _ => None,
        }
    }

    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// This heading after `eighths` turns of 45° anticlockwise.
    pub const fn turned(self, eighths: u8) -> Self {
        Self::from_bits((self as u8).wrapping_add(eighths))
    }

    /// How far a fish turns, anticlockwise, from this heading to `other`.
    pub const fn degrees_to(self, other: Self) -> u16 {
        45 * ((other as u16 + 8 - self as u16) % 8)
    }

    /// Rows down and columns right of one step.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::UpLeft => (-1, -1),
            Self::Left => (0, -1),
            Self::DownLeft => (1, -1),
            Self::Down => (1, 0),
            Self::DownRight => (1, 1),
            Self::Right => (0, 1),
            Self::UpRight => (-1, 1),
        }
    }
}

//! The ways in which an array can hold one side of a sea.

use super::arrays::{Array, SIDE};
use super::trace::{Time, Trace, Value};
use crate::game::{Cell, Fish, FishId, Heading, Sea};

/// What an array's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The fish in a cell.
    Id,
    Row,
    Col,
    /// A fish's cell as one number.
    Place,
    Heading,
    /// Whether a fish is eaten.
    Flag,
}

/// What an array's indices are. Each starts at `first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    RowThenCol,
    ColThenRow,
    Flat,
    Fish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Encoding {
    pub role: Role,
    pub key: Key,
    pub first: usize,
    /// The value for fish 1, row 0, the heading up, or a living fish.
    pub zero: i32,
}

/// What one element is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Fish(FishId),
    Cell(Cell),
}

impl Role {
    /// Whether it says where fish are.
    pub fn is_position(self) -> bool {
        self <= Self::Place
    }
}

impl Encoding {
    /// The one under which `array` holds all these fish at `time`.
    pub fn of(trace: &Trace, array: &Array, time: Time, fish: &[(Cell, Fish)]) -> Option<Self> {
        let keys = match array.is_grid {
            true => [Key::RowThenCol, Key::ColThenRow],
            false => [Key::Fish, Key::Flat],
        };
        let fits = |role, key, first| {
            let plain = Self {
                role,
                key,
                first,
                zero: 0,
            };
            let value = |&(cell, fish): &(Cell, Fish)| {
                array.value(trace, plain.element(cell, fish.id), time)
            };
            let zero =
                (value(&fish[0]).number()?).checked_sub(plain.value(fish[0].0, fish[0].1))?;
            let zero = match role {
                Role::Heading => zero.rem_euclid(8),
                _ => Some(zero).filter(|zero| (0..=1).contains(zero))?,
            };
            let found = Self { zero, ..plain };
            let holds = |one: &(Cell, Fish)| found.means(value(one), one.0, one.1);
            fish.iter().all(holds).then_some(found)
        };
        let mut ways = keys.into_iter().flat_map(|key| [(key, 0), (key, 1)]);
        ways.find_map(|(key, first)| {
            let roles: &[Role] = match key {
                Key::Fish => &[Role::Row, Role::Col, Role::Place, Role::Heading],
                _ => &[Role::Id, Role::Heading],
            };
            roles.iter().find_map(|&role| fits(role, key, first))
        })
    }

    pub fn element(self, cell: Cell, fish: FishId) -> usize {
        let (row, col) = (usize::from(cell.row()), usize::from(cell.col()));
        match self.key {
            Key::RowThenCol => SIDE * (row + self.first) + col + self.first,
            Key::ColThenRow => SIDE * (col + self.first) + row + self.first,
            Key::Flat => cell.index() + self.first,
            Key::Fish => fish.index() + self.first,
        }
    }

    /// None for an eaten fish in an array of cells.
    pub fn element_of(self, subject: Subject, sea: &Sea) -> Option<usize> {
        Some(match subject {
            Subject::Cell(cell) => self.element(cell, FishId::FIRST),
            Subject::Fish(fish) if self.key == Key::Fish => self.element(Cell::START, fish),
            Subject::Fish(fish) => self.element(sea.find(fish)?.0, fish),
        })
    }

    /// All that it has an element for.
    pub fn subjects(self) -> impl Iterator<Item = Subject> {
        (Cell::all().zip(FishId::all())).map(move |(cell, fish)| match self.role {
            Role::Id => Subject::Cell(cell),
            _ => Subject::Fish(fish),
        })
    }

    /// What it holds for this fish in this cell.
    pub fn value(self, cell: Cell, fish: Fish) -> i32 {
        let plain = match self.role {
            Role::Id => fish.id.get() - 1,
            Role::Row => cell.row(),
            Role::Col => cell.col(),
            Role::Place => cell.index() as u8,
            Role::Heading => fish.heading as u8,
            Role::Flag => 0,
        };
        match i32::from(plain) + self.zero {
            value if self.role == Role::Heading && self.zero > 1 => value % 8,
            value => value,
        }
    }

    /// The right value, unless it is the program's own mark for an empty cell or an eaten fish.
    pub fn right_value(self, subject: Subject, sea: &Sea) -> Option<i32> {
        match occupant(subject, sea) {
            Some((cell, fish)) => Some(self.value(cell, fish)),
            None => (self.role == Role::Flag).then_some(1 - self.zero),
        }
    }

    /// Programs mark empty cells and eaten fish in many ways, so any mark will do that is no living fish.
    pub fn is_right(self, subject: Subject, value: Value, sea: &Sea) -> bool {
        match (occupant(subject, sea), self.role) {
            (Some((cell, fish)), _) => self.means(value, cell, fish),
            (None, Role::Id) => self.fish(value).is_none_or(|fish| sea.find(fish).is_none()),
            (None, Role::Flag) => value != Value::Number(self.zero),
            (None, _) => true,
        }
    }

    pub fn fish(self, value: Value) -> Option<FishId> {
        FishId::new(self.plain(value)?.checked_add(1)?)
    }

    /// Some programs let a heading grow, and wrap it only where it is used.
    pub fn heading(self, value: Value) -> Option<Heading> {
        let number = value.number().filter(|&number| number >= 0)?;
        Some(Heading::from_bits((number - self.zero).rem_euclid(8) as u8))
    }

    /// Counted from 0.
    pub fn plain(self, value: Value) -> Option<u8> {
        value.number()?.checked_sub(self.zero)?.try_into().ok()
    }

    fn means(self, value: Value, cell: Cell, fish: Fish) -> bool {
        match self.role {
            Role::Heading => self.heading(value) == Some(fish.heading),
            _ => value == Value::Number(self.value(cell, fish)),
        }
    }
}

fn occupant(subject: Subject, sea: &Sea) -> Option<(Cell, Fish)> {
    match subject {
        Subject::Cell(cell) => Some((cell, sea.fish_at(cell)?)),
        Subject::Fish(id) => (sea.find(id)).map(|(cell, heading)| (cell, Fish { id, heading })),
    }
}

pub fn living(sea: &Sea) -> impl Iterator<Item = (Cell, Fish)> {
    Cell::all().filter_map(|cell| Some((cell, sea.fish_at(cell)?)))
}

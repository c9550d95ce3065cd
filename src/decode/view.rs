//! One side of the board, as some sixteen elements of a variable hold it.

use crate::game::{Cell, Fish, FishId};
use crate::instrument::{Key, Value, Visit};

/// What a view's values are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The fish in a cell.
    Id,
    Row,
    Col,
    Heading,
    /// Whether a fish is alive.
    Flag,
}

/// How an element is found in its container. Indices start at `first`.
#[derive(Clone, Debug, PartialEq)]
pub enum Index {
    Grid {
        first: i32,
        is_transposed: bool,
    },
    Flat {
        first: i32,
    },
    Fish {
        first: i32,
    },
    /// In any order. Each item has its fish's id at this path.
    Listed {
        id: Vec<Key>,
        first: i32,
    },
}

/// A value is `zero` more than its meaning. Where two meanings share one number, it is a digit of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    pub zero: i32,
    pub unit: i32,
    pub base: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub variable: String,
    /// From the variable to the container, and from an item of that to the value.
    pub prefix: Vec<Key>,
    pub index: Index,
    pub suffix: Vec<Key>,
    pub role: Role,
    pub encoding: Encoding,
    /// The first number in `prefix` is the depth of the search, and so varies.
    pub is_layered: bool,
}

/// A view's values, by cell or by fish.
pub type Values = [Option<i32>; 16];

impl Role {
    /// What it means for this fish in this cell, counted from 0.
    pub fn meaning(self, cell: Cell, fish: Fish) -> u8 {
        match self {
            Self::Id => fish.id.get() - 1,
            Self::Row => cell.row(),
            Self::Col => cell.col(),
            Self::Heading => fish.heading as u8,
            Self::Flag => 0,
        }
    }

    pub fn meanings(self) -> i32 {
        match self {
            Self::Id => 16,
            Self::Row | Self::Col => 4,
            Self::Heading => 8,
            Self::Flag => 1,
        }
    }

    pub fn is_position(self) -> bool {
        matches!(self, Self::Id | Self::Row | Self::Col)
    }
}

impl Index {
    pub fn is_by_cell(&self) -> bool {
        matches!(self, Self::Grid { .. } | Self::Flat { .. })
    }

    pub fn slot(&self, cell: Cell, fish: FishId) -> usize {
        if self.is_by_cell() {
            cell.index()
        } else {
            fish.index()
        }
    }

    /// The one or two keys of a slot's item.
    fn keys(&self, container: &Value, slot: usize) -> Option<(Key, Option<Key>)> {
        let slot = slot as i32;
        Some(match *self {
            Self::Flat { first } | Self::Fish { first } => (Key::Index(slot + first), None),
            Self::Listed { ref id, first } => {
                let mut items = container.parts().iter();
                (
                    items
                        .find(|(_, item)| {
                            item.at(id).and_then(Value::integer) == Some(slot + first)
                        })?
                        .0
                        .clone(),
                    None,
                )
            }
            Self::Grid {
                first,
                is_transposed,
            } => {
                let (row, col) = (slot / 4 + first, slot % 4 + first);
                let (outer, inner) = if is_transposed {
                    (col, row)
                } else {
                    (row, col)
                };
                match container.parts().first()?.0 {
                    Key::Pair(..) => (Key::Pair(outer, inner), None),
                    _ => (Key::Index(outer), Some(Key::Index(inner))),
                }
            }
        })
    }

    pub fn item<'v>(&self, container: &'v Value, slot: usize) -> Option<&'v Value> {
        let (outer, inner) = self.keys(container, slot)?;
        let item = container.part(&outer)?;
        inner.map_or(Some(item), |inner| item.part(&inner))
    }
}

impl Encoding {
    pub fn meaning(self, role: Role, value: Option<i32>) -> Option<u8> {
        let plain = value?.checked_sub(self.zero)?;
        let meaning = match (self.base, role) {
            (Some(base), _) if plain >= 0 => plain / self.unit % base,
            // Some programs let a heading grow, and wrap it only where it is used.
            (None, Role::Heading) if value >= Some(0) => plain.rem_euclid(8),
            _ => plain,
        };
        (0..role.meanings())
            .contains(&meaning)
            .then_some(meaning as u8)
    }

    /// The value for a meaning, unless another meaning has a part in it.
    pub fn value(self, role: Role, meaning: u8) -> Option<i32> {
        let value = i32::from(meaning) + self.zero;
        self.base
            .is_none()
            .then_some(if role == Role::Heading && self.zero > 1 {
                value % 8
            } else {
                value
            })
    }
}

impl View {
    /// The place in `prefix` of the number that may be a layer.
    pub fn layer_at(&self) -> Option<usize> {
        self.prefix
            .iter()
            .position(|key| matches!(key, Key::Index(_)))
    }

    fn prefix_in(&self, layer: Option<&Key>) -> Vec<Key> {
        let mut prefix = self.prefix.clone();
        if let Some((at, layer)) = self.layer_at().zip(layer).filter(|_| self.is_layered) {
            prefix[at] = layer.clone();
        }
        prefix
    }

    pub fn read(&self, visit: Visit<'_>, layer: Option<&Key>) -> Values {
        (visit.value(&self.variable)).map_or([None; 16], |whole| self.read_in(whole, layer))
    }

    pub fn read_in(&self, whole: &Value, layer: Option<&Key>) -> Values {
        let container = whole.at(&self.prefix_in(layer));
        std::array::from_fn(|slot| {
            self.index
                .item(container?, slot)?
                .at(&self.suffix)?
                .integer()
        })
    }

    /// A number for what each cell holds, be that a number in place of a record or a letter.
    pub fn marks_in(&self, whole: &Value, layer: Option<&Key>) -> Values {
        let container = whole.at(&self.prefix_in(layer));
        std::array::from_fn(|slot| {
            let item = self.index.item(container?, slot)?;
            match item.at(&self.suffix).unwrap_or(item) {
                Value::Word(word) if !["None", "?"].contains(&&**word) => {
                    word.chars().next().map(|it| -(it as i32))
                }
                value => value.integer(),
            }
        })
    }

    /// From the variable to a slot's value.
    pub fn path(&self, whole: &Value, layer: Option<&Key>, slot: usize) -> Option<Vec<Key>> {
        let mut path = self.prefix_in(layer);
        let (outer, inner) = self.index.keys(whole.at(&path)?, slot)?;
        path.extend(
            [outer]
                .into_iter()
                .chain(inner)
                .chain(self.suffix.iter().cloned()),
        );
        Some(path)
    }

    pub fn meaning(&self, value: Option<i32>) -> Option<u8> {
        self.encoding.meaning(self.role, value)
    }

    pub fn holds(&self, values: &Values, cell: Cell, fish: Fish) -> bool {
        self.meaning(values[self.index.slot(cell, fish.id)]) == Some(self.role.meaning(cell, fish))
    }

    /// Whether a heading has left the eight values that stand for one.
    pub fn is_unwrapped(&self, value: Option<i32>) -> bool {
        let Encoding { zero, base, .. } = self.encoding;
        let first = if zero > 1 { 0 } else { zero };
        base.is_none() && value.is_some_and(|value| !(first..first + 8).contains(&value))
    }
}

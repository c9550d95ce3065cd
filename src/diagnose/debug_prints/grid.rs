//! Four rows read as fish.

use super::rows::{Entry, Row};
use crate::game::{Cell, FishId, Heading};

/// The most numbers that a cell may have: an id, a heading, a row and a column.
const FIELDS: usize = 4;

/// The fish in each cell. Whatever else a cell holds is some marker for the shark or for nothing.
pub type Ids = [Option<FishId>; 16];

/// One way to read a program's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub is_zero_based: bool,
    /// Which of a cell's numbers is the id.
    field: usize,
    pub headings: Headings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Headings {
    NotYetKnown,
    /// The number printed for ↑, 0 or 1.
    UpIs(i32),
    /// They are not printed, or follow a scheme of the program's own.
    Ignored,
}

impl Reading {
    /// The likeliest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let reading = |field, is_zero_based| Self {
            is_zero_based,
            field,
            headings: Headings::NotYetKnown,
        };
        (0..FIELDS).flat_map(move |field| [reading(field, false), reading(field, true)])
    }
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub ids: Ids,
    /// The number beside each id.
    beside: [Option<i32>; 16],
    pub reading: Reading,
    /// It looks like lines of labels, or a table with a line for each fish.
    pub is_table: bool,
    /// Two of its columns could be a row and a column, as in four lines of `x y id heading`.
    pub has_coordinates: bool,
    /// One of its columns holds no number, as in four lines of `fish 3 faces 5`.
    pub has_words: bool,
}

impl Grid {
    /// None if the rows are not evenly spaced, or hold no fish.
    pub fn read(rows: [&Row; 4], reading: Reading) -> Option<Self> {
        if rows[2..]
            .iter()
            .any(|row| row.is_after_gap != rows[1].is_after_gap)
        {
            return None;
        }
        let entry = |cell: usize| -> &Entry { &rows[cell / 4].entries[cell % 4] };
        let number = |cell: usize| entry(cell).numbers.get(reading.field).copied();
        let id = |cell| {
            FishId::new(
                u8::try_from(number(cell)?)
                    .ok()?
                    .checked_add(reading.is_zero_based.into())?,
            )
        };
        let beside = |cell: usize| match entry(cell).numbers[..] {
            [first, second] => Some(if reading.field == 0 { second } else { first }),
            _ => None,
        };
        let ids: Ids = std::array::from_fn(id);
        let counts_up = |col: usize| {
            (0..3).all(|row| {
                number(4 * row + col)
                    .zip(number(4 * row + 4 + col))
                    .is_some_and(|(above, below)| above.checked_add(1) == Some(below))
            })
        };
        let is_coordinate =
            |col: usize| (0..4).all(|row| matches!(number(4 * row + col), Some(0..=4)));
        let mut words: Vec<&str> = (0..16)
            .map(entry)
            .filter(|entry| entry.numbers.is_empty())
            .map(|entry| &*entry.mark)
            .collect();
        words.sort_unstable();
        words.dedup();
        let is_table = (0..4).any(counts_up) || words.len() > 2;
        ids.iter().any(Option::is_some).then(|| Self {
            ids,
            beside: std::array::from_fn(beside),
            reading,
            is_table,
            has_words: (0..4).any(|col| (0..4).all(|row| number(4 * row + col).is_none())),
            has_coordinates: (0..4).filter(|&col| is_coordinate(col)).count() >= 2,
        })
    }

    pub fn could_be_headings(&self) -> bool {
        living(&self.ids) >> (Heading::ALL.len() + usize::from(self.reading.is_zero_based)) == 0
    }

    /// The heading printed in `cell`, if headings are being compared.
    pub fn heading(&self, cell: Cell) -> Option<Heading> {
        let Headings::UpIs(up) = self.reading.headings else {
            return None;
        };
        Some(Heading::from_bits(
            self.beside[cell.index()]?.wrapping_sub(up) as u8,
        ))
    }

    /// The same grid, with headings compared if most of them fit `truth` under a usual numbering.
    pub fn learning_headings(self, truth: impl Fn(FishId) -> Option<Heading>) -> Self {
        if self.reading.headings != Headings::NotYetKnown {
            return self;
        }
        let with = |headings| Self {
            reading: Reading {
                headings,
                ..self.reading
            },
            ..self
        };
        let mostly_fits = |grid: &Self| {
            let fits = Cell::all().filter_map(|cell| {
                Some(grid.heading(cell) == Some(truth(grid.ids[cell.index()]?)?))
            });
            let fits: Vec<bool> = fits.collect();
            2 * fits.iter().filter(|&&fits| fits).count() > fits.len()
        };
        [1, 0]
            .map(|up| with(Headings::UpIs(up)))
            .into_iter()
            .find(mostly_fits)
            .unwrap_or(with(Headings::Ignored))
    }
}

/// A bit for each fish.
pub fn living(ids: &Ids) -> u16 {
    ids.iter()
        .flatten()
        .fold(0, |bits, id| bits | 1 << id.index())
}

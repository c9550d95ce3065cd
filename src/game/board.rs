//! The puzzle's input.

use std::fmt;

use super::{Cell, Fish, FishId, Heading};

/// A cell and a heading in one byte, `0hhh_cccc`: the form the fast searches work in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(u8);

impl Placement {
    pub const fn new(cell: Cell, heading: Heading) -> Self {
        Self((heading as u8) << 4 | cell.index() as u8)
    }

    /// The placement named by the low seven bits.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 127)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    /// 0 to 127, for tables.
    pub const fn index(self) -> usize {
        (self.0 & 127) as usize
    }

    pub const fn cell(self) -> Cell {
        Cell::from_bits(self.0)
    }

    pub const fn heading(self) -> Heading {
        Heading::from_bits(self.0 >> 4)
    }
}

/// A starting sea: fish 1 to 16, one in each cell, each with a heading. Always valid.
///
/// It parses from four lines of four `id heading` pairs, or from any looser form that the `shark`
/// command reads. It displays as those four lines, with no newline after the last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// By fish, not by cell, because that is the order in which the searches move them.
    placements: [Placement; 16],
}

impl Board {
    /// The board with these fish in reading order, unless an id repeats.
    #[inline]
    pub(crate) fn new(cells: [Fish; 16]) -> Option<Self> {
        let mut placements = [Placement(0); 16];
        let mut seen = 0u16;
        for (cell, fish) in Cell::all().zip(cells) {
            placements[fish.id.index()] = Placement::new(cell, fish.heading);
            seen |= 1 << fish.id.index();
        }
        (seen == u16::MAX).then_some(Self { placements })
    }

    /// The board with the fish placed so, in id order, unless two share a cell.
    #[inline]
    pub(crate) fn from_placements(placements: [Placement; 16]) -> Option<Self> {
        let filled = placements
            .iter()
            .fold(0u16, |filled, at| filled | 1 << at.cell().index());
        (filled == u16::MAX).then_some(Self { placements })
    }

    /// [`Self::from_placements`] for the fast reader, which has made sure of the cells already.
    #[inline]
    pub(super) fn from_distinct(placements: [Placement; 16]) -> Self {
        debug_assert!(Self::from_placements(placements).is_some());
        Self { placements }
    }

    /// Where each fish starts, in id order.
    pub(crate) const fn placements(&self) -> &[Placement; 16] {
        &self.placements
    }

    /// The fish in reading order.
    pub(crate) fn cells(&self) -> [Fish; 16] {
        let mut cells = [Fish {
            id: FishId::FIRST,
            heading: Heading::Up,
        }; 16];
        for (id, placement) in FishId::all().zip(self.placements) {
            cells[placement.cell().index()] = Fish {
                id,
                heading: placement.heading(),
            };
        }
        cells
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(70);
        for (cell, fish) in Cell::all().zip(self.cells()) {
            if cell != Cell::START {
                text.push(if cell.col() == 0 { '\n' } else { ' ' });
            }
            if fish.id.get() >= 10 {
                text.push('1');
            }
            text.push(char::from(b'0' + fish.id.get() % 10));
            text.push(' ');
            text.push(char::from(b'0' + fish.heading.number()));
        }
        f.write_str(&text)
    }
}

impl Board {
    /// With a slash between rows, which reads back as the same board.
    pub(crate) fn on_one_line(&self) -> String {
        self.to_string().replace('\n', "/")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.on_one_line())
    }
}

//! Comparing the grids in a program's debug output with those that the rules can produce.
//!
//! `rows` finds what looks like a row of a grid, `grid` reads four of them as fish, `moments` knows
//! every sea of the search, and `parting` says where a wrong grid leaves the closest of them.

mod grid;
mod moments;
mod parting;
mod rows;
mod slips;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use crate::game::Board;
use crate::search::Tree;
use grid::{Grid, Reading};
use moments::{Moment, Moments};
pub use parting::{Explanation, WrongGrid};
use rows::{Line, Row};

/// The longest log, and the longest line that can hold a grid.
pub const MOST_BYTES: u64 = 64 << 20;
const LONGEST_LINE: usize = 4096;
/// Enough rows to try a grid at each of four offsets.
const LOOKAHEAD: usize = 7;

pub struct Comparison {
    /// How many grids were found and are right.
    pub right_grids: u64,
    /// The first that is not.
    pub difference: Option<WrongGrid>,
    pub is_zero_based: bool,
}

impl Comparison {
    pub fn has_grids(&self) -> bool {
        self.right_grids > 0 || self.difference.is_some()
    }
}

/// Takes a log piece by piece.
pub struct Comparer<'a> {
    moments: Moments<'a>,
    /// The ways to read a grid. The first right grid settles it.
    readings: Vec<Reading>,
    /// The line being read, up to just over [`LONGEST_LINE`], and its number.
    line: Vec<u8>,
    line_number: u64,
    /// Rows with no label between them, not yet placed in a grid.
    rows: VecDeque<Row>,
    is_after_gap: bool,
    /// The first of `rows` comes straight after a row that was part of no grid.
    is_after_stray_row: bool,
    last_right: Option<Moment<'a>>,
    right_grids: u64,
    difference: Option<WrongGrid>,
}

/// The whole of a log at once.
pub fn compare(board: &Board, tree: &Tree, log: &str) -> Comparison {
    let mut comparer = Comparer::new(board, tree, false);
    comparer.feed(log.as_bytes());
    comparer.finish()
}

impl<'a> Comparer<'a> {
    pub fn new(board: &Board, tree: &'a Tree, is_zero_based: bool) -> Self {
        Self {
            moments: Moments::new(board, tree),
            readings: Reading::all()
                .filter(|reading| reading.is_zero_based || !is_zero_based)
                .collect(),
            line: Vec::new(),
            line_number: 0,
            rows: VecDeque::new(),
            is_after_gap: false,
            is_after_stray_row: false,
            last_right: None,
            right_grids: 0,
            difference: None,
        }
    }

    pub fn has_difference(&self) -> bool {
        self.difference.is_some()
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = (LONGEST_LINE + 1).saturating_sub(self.line.len());
            self.line.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") && !self.has_difference() {
                self.end_line();
            }
        }
    }

    pub fn finish(mut self) -> Comparison {
        self.end_line();
        self.settle(4);
        let is_zero_based = self.readings.iter().all(|reading| reading.is_zero_based);
        Comparison {
            right_grids: self.right_grids,
            difference: self.difference,
            is_zero_based,
        }
    }

    fn end_line(&mut self) {
        self.line_number += 1;
        let line = match self.line.len() {
            ..=LONGEST_LINE => Line::parse(&String::from_utf8_lossy(&self.line), self.line_number),
            _ => Line::Label,
        };
        self.line.clear();
        match line {
            Line::Gap => self.is_after_gap = true,
            Line::Label => self.end_rows(),
            Line::Row(row) => {
                self.rows.push_back(Row {
                    is_after_gap: std::mem::take(&mut self.is_after_gap),
                    ..row
                });
                self.settle(LOOKAHEAD);
            }
            Line::Grids(rows) => {
                for grid in rows.chunks(4) {
                    self.end_rows();
                    self.rows.extend(grid.iter().cloned());
                }
                self.end_rows();
            }
        }
    }

    fn end_rows(&mut self) {
        self.settle(4);
        self.rows.clear();
        self.is_after_stray_row = false;
    }

    /// Decides about the first row for as long as `least` are waiting. A label such as `0 0 5 14`
    /// looks like a row, so the first four count as a wrong grid only if no later four fit better.
    fn settle(&mut self, least: usize) {
        while self.rows.len() >= least && !self.has_difference() {
            if let Some((reading, moment)) = self.right_grid_at(0) {
                (self.readings, self.last_right) = (vec![reading], Some(moment));
                self.right_grids += 1;
                self.rows.drain(..4);
                self.is_after_stray_row = false;
                continue;
            }
            if (1..4).all(|offset| self.right_grid_at(offset).is_none())
                && let Some((distance, grid, closest)) = self.wrong_grid_at(0)
                && (1..4)
                    .filter_map(|offset| self.wrong_grid_at(offset))
                    .all(|(other, ..)| other >= distance)
            {
                let rows: Vec<&Row> = self.rows.range(..4).collect();
                self.readings = vec![grid.reading];
                self.difference = Some(WrongGrid::new(&rows, &grid, closest, self.last_right));
            }
            self.rows.pop_front();
            self.is_after_stray_row = self.rows.front().is_some_and(|next| !next.is_after_gap);
        }
    }

    fn grids_at(&self, offset: usize) -> impl Iterator<Item = Grid> {
        let rows = (offset + 4 <= self.rows.len())
            .then(|| std::array::from_fn(|row| &self.rows[offset + row]));
        self.readings
            .iter()
            .filter_map(move |&reading| Grid::read(rows?, reading))
    }

    fn right_grid_at(&self, offset: usize) -> Option<(Reading, Moment<'a>)> {
        self.grids_at(offset)
            .find_map(|grid| self.moments.find(&grid, self.last_right))
    }

    fn wrong_grid_at(&self, offset: usize) -> Option<(usize, Grid, Moment<'a>)> {
        // However wrong it is, a grid counts if it can be nothing else, or stands by itself in a log
        // that has right ones.
        let stands_alone = offset == 0
            && !self.is_after_stray_row
            && self.rows.get(4).is_none_or(|next| next.is_after_gap);
        let is_wrecked = |grid: &Grid| {
            let is_usual = grid.reading == self.readings[0];
            let is_expected = stands_alone && self.right_grids > 0;
            is_usual
                && !grid.could_be_headings()
                && !grid.is_table
                && !grid.has_words
                && (is_expected || !grid.has_coordinates)
        };
        let grids = self
            .grids_at(offset)
            .filter(|grid| self.moments.is_near_miss(grid) || is_wrecked(grid));
        grids
            .filter_map(|grid| self.moments.closest(grid, self.last_right))
            .min_by_key(|&(distance, ..)| distance)
    }
}

//! Uniform random boards that are the same on every platform and for any number of threads.
//!
//! A seed gives an endless sequence, cut into blocks that each have their own generator, so that
//! threads can make them in any order. The sequence is promised: users share seeds.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::game::{Board, Cell, Heading, Placement};

pub const BLOCK_BOARDS: usize = 8192;

/// The boards of `seed`, in order.
#[cfg(test)]
pub fn boards(seed: u64) -> impl Iterator<Item = Board> {
    (0..).flat_map(move |index| block(seed, index))
}

/// The `index`th run of [`BLOCK_BOARDS`] boards of `seed`.
pub fn block(seed: u64, index: u64) -> Vec<Board> {
    let mut dice = Dice::new(seed, index);
    (0..BLOCK_BOARDS).map(|_| dice.board()).collect()
}

pub struct Dice(Pcg64Mcg);

impl Dice {
    /// Each pair of numbers starts an unrelated sequence.
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled = Pcg64Mcg::seed_from_u64(seed).next_u64();
        Self(Pcg64Mcg::seed_from_u64(scrambled.wrapping_add(stream)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        take_below(&mut self.0.next_u64(), bound)
    }

    pub fn board(&mut self) -> Board {
        // Two draws cover the shuffle: each spends at most 29 of its 64 bits, so the bias is nil.
        let mut order = [self.0.next_u64(), self.0.next_u64()];
        let headings = self.0.next_u64();
        // The cells in a row, four bits each: every next one is slid in at a random place.
        let mut cells = 0u64;
        for cell in 0..16 {
            let shift = 4 * take_below(&mut order[cell / 8], cell + 1);
            let after = cells >> shift << shift;
            cells = (cells ^ after) | (cell as u64) << shift | after << 4;
        }
        let placements = std::array::from_fn(|fish| {
            let cell = Cell::from_bits((cells >> (4 * fish)) as u8);
            Placement::new(cell, Heading::from_bits((headings >> (3 * fish)) as u8))
        });
        Board::from_placements(placements).expect("a shuffle repeats no cell")
    }
}

/// Takes a number below `bound` from the top of `bits`, and leaves the rest for the next.
fn take_below(bits: &mut u64, bound: usize) -> usize {
    let product = u128::from(*bits) * bound as u128;
    *bits = product as u64;
    (product >> 64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fish_takes_every_placement_about_equally_often() {
        let mut counts = [[0u32; 128]; 16];
        for board in boards(1).take(128_000) {
            for (fish, placement) in board.placements().iter().enumerate() {
                counts[fish][placement.index()] += 1;
            }
        }
        // Five standard deviations either side of 1,000.
        assert!(
            counts
                .as_flattened()
                .iter()
                .all(|count| (842..=1158).contains(count))
        );
    }
}

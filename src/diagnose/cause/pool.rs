//! The boards that the search for a cause chooses from.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::shape::Shape;
use crate::cases::{random, suite};
use crate::game::Board;
use crate::search::solve_many;

const SEED: u64 = 0x5eed;
/// Blocks of random boards, and the answers kept from them. The fast solver does the sifting.
const SIFTINGS: [(u64, u8, u8); 3] = [(1, 1, 136), (3, 17, 45), (3, 60, 136)];

pub struct Pool {
    /// The chosen boards first, then boards of every size in no order.
    pub boards: Vec<(Board, Shape)>,
}

impl Pool {
    pub fn get() -> &'static Self {
        static POOL: LazyLock<Pool> = LazyLock::new(Pool::gather);
        &POOL
    }

    fn gather() -> Self {
        let mut boards = [suite::boards(), suite::routes()].concat();
        for (stream, (blocks, low, high)) in (0..).zip(SIFTINGS) {
            let drawn: Vec<Board> = (0..blocks)
                .flat_map(|index| random::block(SEED + stream, index))
                .collect();
            let scores = solve_many(&drawn);
            let kept = drawn
                .into_iter()
                .zip(scores)
                .filter(|(_, score)| (low..=high).contains(score));
            boards.extend(kept.map(|(board, _)| board));
        }
        Self {
            boards: boards
                .into_par_iter()
                .map(|board| (board, Shape::of(&board)))
                .collect(),
        }
    }

    pub fn such_that<'a>(
        &'a self,
        wanted: impl Fn(&Shape) -> bool + 'a,
    ) -> impl Iterator<Item = Board> + 'a {
        self.boards
            .iter()
            .filter(move |(_, shape)| wanted(shape))
            .map(|&(board, _)| board)
    }
}

//! Boards and strategies that the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::{Board, Fish, FishId, Heading};

/// Answer 43, 16 positions.
pub const MIDDLING: &str = "14 7 8 5 2 2 13 4/7 3 10 6 9 2 15 8/5 8 3 1 11 8 16 3/4 8 1 5 12 4 6 7";
/// Answer 18, 5 positions; the biggest fish leads to 9.
pub const SMALL: &str = "2 7 7 6 15 6 9 4/6 3 11 7 1 7 12 4/5 5 4 2 8 2 14 3/13 7 10 6 16 1 3 3";
/// Answer 136, 78 positions.
pub const FEAST: &str = "4 6 15 1 10 5 14 3/1 4 9 3 8 5 6 7/16 1 2 4 7 2 13 4/5 2 11 3 12 4 3 2";
/// Answer 133, 339 positions.
pub const HUGE: &str = "16 5 5 3 4 8 15 3/1 7 6 7 2 6 3 6/8 8 11 6 14 4 10 2/9 5 7 6 12 5 13 4";

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(19236),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Uniform boards, except that the shark can mostly move: a hunt that ends at once tests little.
pub fn any_board() -> impl Strategy<Value = Board> {
    let ids = Just(FishId::all().collect::<Vec<_>>()).prop_shuffle();
    let opening = prop_oneof![4 => 4..7usize, 1 => 0..8usize];
    (ids, opening, prop::array::uniform16(0..8usize)).prop_map(|(ids, opening, mut headings)| {
        headings[0] = opening;
        let fish = std::array::from_fn(|cell| Fish {
            id: ids[cell],
            heading: Heading::ALL[headings[cell]],
        });
        Board::new(fish).unwrap()
    })
}

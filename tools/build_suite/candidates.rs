//! The candidates for the suite.

use std::ops::Range;

use rayon::prelude::*;
use teenage_shark::internals::cases::neighbours::neighbour;
use teenage_shark::internals::cases::random::{self, Dice};
use teenage_shark::internals::cases::situation::room_at;
use teenage_shark::internals::game::{Board, Placement};
use teenage_shark::internals::search::{Tree, solve_many};
use teenage_shark::internals::{OpenMeal, OpenPosition};

use crate::SEED;

/// How many blocks of 8,192 random boards are sifted for each lowest answer.
const SIFTINGS: [(u64, u8); 4] = [(16, 1), (200, 60), (6_000, 110), (60_000, 134)];
/// The largest trees found are made larger by this many small changes each.
const CLIMBERS: usize = 16;
const CLIMB_STEPS: usize = 20_000;
/// The largest tree that any search has turned up, with 339 positions. It climbs with the others.
const LARGEST_KNOWN: &str =
    "16 5 5 3 4 8 15 3/1 7 6 7 2 6 3 6/8 8 11 6 14 4 10 2/9 5 7 6 12 5 13 4";
/// Blocks searched for the rarest ways to end a hunt, and the boards kept for each way.
const ENDING_BLOCKS: u64 = 3_000;
const EACH_ENDING: usize = 40;

pub fn gather() -> Vec<Board> {
    let mut boards = Vec::new();
    let mut next_block = 0;
    for (blocks, least) in SIFTINGS {
        boards.par_extend(sifted(next_block..next_block + blocks, least));
        next_block += blocks;
    }
    boards.extend(rare_endings(next_block));
    boards.push(LARGEST_KNOWN.parse().expect("it is a board"));
    let mut by_size: Vec<(usize, Board)> = boards
        .par_iter()
        .map(|board| (size(board), *board))
        .collect();
    by_size.sort_by_key(|&(size, _)| std::cmp::Reverse(size));
    boards.par_extend(
        by_size[..CLIMBERS]
            .par_iter()
            .enumerate()
            .map(|(index, &(_, board))| climb(board, index)),
    );
    boards
}

/// A few thousand of the candidates: those of the first blocks of each sifting but the last.
#[cfg(test)]
pub fn sample() -> Vec<Board> {
    let (mut boards, mut first) = (Vec::new(), 0);
    for ((blocks, least), sampled) in SIFTINGS.into_iter().zip([1, 4, 40]) {
        boards.par_extend(sifted(first..first + sampled, least));
        first += blocks;
    }
    boards
}

/// The boards of some blocks whose answer is at least `least`.
fn sifted(blocks: Range<u64>, least: u8) -> impl ParallelIterator<Item = Board> {
    blocks.into_par_iter().flat_map_iter(move |index| {
        let block = random::block(SEED, index);
        let scores = solve_many(&block);
        let scored = block.into_iter().zip(scores);
        scored.filter_map(move |(board, score)| (score >= least).then_some(board))
    })
}

/// Boards whose best hunt ends facing empty cells, as many from a rare place as from a common one.
fn rare_endings(first_block: u64) -> Vec<Board> {
    let ending = |board: Board| {
        let tree = Tree::new(&board);
        let end = tree.root().best_end();
        (room_at(end) > 0).then(|| {
            (
                Placement::new(end.meal().cell(), end.meal().heading()),
                board,
            )
        })
    };
    let found = sifted(first_block..first_block + ENDING_BLOCKS, 60).filter_map(ending);
    let mut kept = [0; 128];
    let is_wanted = |(placement, _): &(Placement, Board)| {
        kept[placement.index()] += 1;
        kept[placement.index()] <= EACH_ENDING
    };
    found
        .collect::<Vec<_>>()
        .into_iter()
        .filter(is_wanted)
        .map(|(_, board)| board)
        .collect()
}

fn size(board: &Board) -> usize {
    Tree::new(board).positions().len()
}

fn climb(start: Board, stream: usize) -> Board {
    let mut dice = Dice::new(SEED + 1, stream as u64);
    let mut best = (size(&start), start);
    for _ in 0..CLIMB_STEPS {
        let next = neighbour(&neighbour(&best.1, &mut dice), &mut dice);
        let next = (size(&next), next);
        if next.0 >= best.0 {
            best = next;
        }
    }
    best.1
}

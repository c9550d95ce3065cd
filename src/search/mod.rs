//! The best score, the hunt that reaches it, and the whole tree.

mod lanes;
mod single;
mod tables;
#[cfg(test)]
mod tests;
mod tree;

use fearless_simd::Level;
use rayon::prelude::*;

use crate::game::Board;
pub use single::solve;
pub use tree::{Position, Tree, best_hunt};

/// Fewer boards than this would leave most lanes empty.
const WORTH_LANES: usize = 32;
/// The boards in one thread's share. A batch no longer than this starts no threads.
pub const SHARE: usize = 8192;

/// The answer to each board, in order.
///
/// It uses the widest vector instructions that the processor has. A long batch is shared among the
/// threads of the current [`rayon`] pool.
pub fn solve_many(boards: &[Board]) -> Vec<u8> {
    if boards.len() < WORTH_LANES {
        return boards.iter().map(solve).collect();
    }
    solve_many_at(Level::new(), boards)
}

/// [`solve_many`] with the vector instructions of `level`.
pub fn solve_many_at(level: Level, boards: &[Board]) -> Vec<u8> {
    let mut answers = vec![0; boards.len()];
    if boards.len() <= SHARE {
        lanes::Search::new().solve(level, boards, &mut answers);
    } else {
        let shares = boards.par_chunks(SHARE).zip(answers.par_chunks_mut(SHARE));
        shares.for_each_init(lanes::Search::new, |search, (boards, answers)| {
            search.solve(level, boards, answers);
        });
    }
    answers
}

/// Every vector level that this processor can run, widest first, with its name.
#[cfg(any(test, feature = "internals"))]
pub fn vector_levels() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        ("AVX-512", best.as_avx512().map(Level::Avx512)),
        ("AVX2", best.as_avx2().map(Level::Avx2)),
        ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("SSE2", best.as_sse2().map(Level::Sse2)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [("native", Some(best))];
    levels
        .into_iter()
        .filter_map(|(name, level)| Some((name, level?)))
        .collect()
}

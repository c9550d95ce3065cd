//! The procedure that chooses the suite. It is seeded, and gives the same files on every machine.
//!
//! 1. `pool` gathers candidates, from simple boards to the deepest of many millions.
//! 2. `goal` says what each is good for: situations, lures, punished shortcuts.
//! 3. `cover` picks ten simple boards for the common mistakes, then whichever meets most goals.
//! 4. `rare` makes boards for the few situations that no candidate had.

mod cover;
mod decisive;
mod detail;
mod goal;
mod lure;
mod pool;
mod rare;
mod routes;
mod shortcut;
mod simplest;

use crate::game::Board;

const SEED: u64 = 19236;

/// Runs the whole procedure, in about 40 minutes of CPU. It hands `write` the name and text of each
/// file of `src/cases`, and gives a table of the goals met.
pub fn build(write: impl Fn(&str, String)) -> String {
    write("routes.txt", routes::choose().iter().map(line).collect());
    let candidates = pool::gather();
    let simplest = simplest::for_each_mistake(&candidates);
    write(
        "simplest.txt",
        simplest
            .iter()
            .map(|(mistake, board)| format!("{} {}", mistake.id, line(board)))
            .collect(),
    );
    let mut suite = cover::choose(&candidates, &simplest);
    rare::complete(&mut suite);
    write("suite.txt", suite.iter().map(line).collect());
    cover::table(&suite)
}

fn line(board: &Board) -> String {
    board.to_string().replace('\n', "/") + "\n"
}

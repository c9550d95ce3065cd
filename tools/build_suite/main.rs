//! Chooses the embedded suite, in about 40 minutes of CPU. It is seeded, and writes the same files
//! into `src/cases` on every machine.
//!
//! `cargo run --release --features internals --example build-suite`
//!
//! 1. `candidates` gathers boards, from simple ones to the deepest of many millions.
//! 2. `goal` says what each is good for: situations, jumps through a wall, shortcuts that fail.
//! 3. `cover` picks ten simple boards for the common mistakes, then whichever meets most goals.
//! 4. `rare` makes boards for the few situations that no candidate had.

mod best_hunt;
mod candidates;
mod cover;
mod decisive;
mod detail;
mod goal;
mod rare;
mod routes;
mod shortcut;
mod simplest;
mod tree_index;
mod wall_jump;

use std::path::Path;

use teenage_shark::Board;

const SEED: u64 = 19236;

fn main() {
    write("routes.txt", routes::choose().iter().map(line));
    let candidates = candidates::gather();
    let simplest = simplest::for_each_mistake(&candidates);
    let named = simplest
        .iter()
        .map(|(mistake, board)| format!("{} {}", mistake.id, line(board)));
    write("simplest.txt", named);
    let mut suite = cover::choose(&candidates, &simplest);
    rare::complete(&mut suite);
    write("suite.txt", suite.iter().map(line));
    print!("{}", cover::table(&suite));
}

fn write(file: &str, lines: impl Iterator<Item = String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src/cases")
        .join(file);
    std::fs::write(path, lines.collect::<String>()).expect("the checkout is writable");
    eprintln!("wrote {file}");
}

fn line(board: &Board) -> String {
    board.to_string().replace('\n', "/") + "\n"
}

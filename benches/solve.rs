//! The solver's speed as a ratio to a peer's, measured in turns in one run.
//!
//! `cargo bench --bench solve [--features internals] [-- PEER [ARG]...]`
//!
//! With `internals` it times every vector level that the processor has, and otherwise the widest.
//!
//! The peer is `plain.cpp`, built here with `g++`, unless another is given. It reads any number of boards and prints one answer a line. Given `--time` as well, it
//! prints instead a line that starts with its search's nanoseconds a board.

mod measure;

use std::fs::File;
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use measure::{SHARK, command, median, seconds};
use teenage_shark::{Board, solve, solve_many};

const BOARDS: usize = 1_000_000;
const ROUNDS: usize = 5;
const PLAIN: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/plain");

type Search<'a> = Box<dyn Fn() -> Vec<u8> + Sync + 'a>;

fn main() {
    let peer = arguments(PLAIN);
    if peer == [PLAIN] {
        let compiled = Command::new("g++")
            .args(["-O2", "benches/plain.cpp", "-o", PLAIN])
            .status();
        assert!(compiled.expect("the peer needs g++").success());
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boards.txt");

    let moving = generate(BOARDS / 4, &["--seed", "2", "--min-meals", "2"]);
    searches("boards where the shark can move", &moving, &peer, &file);
    let uniform = generate(BOARDS, &["--seed", "1"]);
    searches("uniform boards", &uniform, &peer, &file);

    println!("\n| Whole process | peer, ms | shark, ms | Ratio |\n|---|--:|--:|--:|");
    processes("1,000,000 boards", ROUNDS, &peer, &file);
    write(&file, &uniform[..1]);
    processes("1 board", 1000, &peer, &file);
}

/// The words after `cargo bench --`, or else `default` alone.
fn arguments(default: &str) -> Vec<String> {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if words.is_empty() {
        return vec![default.to_owned()];
    }
    words
}

fn generate(count: usize, options: &[&str]) -> Vec<Board> {
    let mut shark = Command::new(SHARK);
    shark
        .args(["gen", "--count", &count.to_string()])
        .args(options);
    let text = String::from_utf8(shark.output().unwrap().stdout).unwrap();
    text.split("\n\n")
        .map(|board| board.parse().unwrap())
        .collect()
}

fn contenders(boards: &[Board]) -> Vec<(String, Search<'_>)> {
    let one_by_one: Search = Box::new(|| boards.iter().map(solve).collect());
    let widest: Search = Box::new(|| solve_many(boards));
    let all = [
        ("`solve`".into(), one_by_one),
        ("`solve_many`".into(), widest),
    ]
    .into_iter();
    #[cfg(feature = "internals")]
    let all = {
        use teenage_shark::internals::search::{solve_many_at, vector_levels};
        all.chain(vector_levels().into_iter().map(|(name, level)| {
            let search: Search = Box::new(move || solve_many_at(level, boards));
            (format!("`solve_many`, {name}"), search)
        }))
    };
    all.collect()
}

fn searches(title: &str, boards: &[Board], peer: &[String], file: &Path) {
    write(file, boards);
    let expected = output(&mut command(peer), file);
    let expected: Vec<u8> = expected.lines().map(|line| line.parse().unwrap()).collect();

    let ours = contenders(boards);
    let one_core = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    let mut peer_times = Vec::new();
    let mut our_times = vec![Vec::new(); ours.len()];
    for _ in 0..ROUNDS {
        let line = output(command(peer).arg("--time"), file);
        peer_times.push(line.split(' ').next().unwrap().parse().unwrap());
        for ((name, search), times) in ours.iter().zip(&mut our_times) {
            let (took, answers) = one_core.install(|| seconds(|| black_box(search())));
            assert!(answers == expected, "{name} disagrees with the peer");
            times.push(took * 1e9 / boards.len() as f64);
        }
    }

    let peer_time = median(peer_times);
    println!("\n| One core, {title} | ns a board | Ratio |\n|---|--:|--:|");
    println!("| peer | {peer_time:.1} | 1× |");
    for ((name, _), times) in ours.iter().zip(our_times) {
        let time = median(times);
        println!("| {name} | {time:.1} | {:.1}× |", peer_time / time);
    }
}

fn processes(title: &str, rounds: usize, peer: &[String], file: &Path) {
    let (mut peer_times, mut our_times) = (Vec::new(), Vec::new());
    for _ in 0..rounds {
        let (peer_time, expected) = seconds(|| output(&mut command(peer), file));
        let (our_time, answers) = seconds(|| output(&mut Command::new(SHARK), file));
        assert!(answers == expected, "shark disagrees with the peer");
        peer_times.push(peer_time * 1e3);
        our_times.push(our_time * 1e3);
    }
    let (peer_time, our_time) = (median(peer_times), median(our_times));
    println!(
        "| {title} | {peer_time:.2} | {our_time:.2} | {:.1}× |",
        peer_time / our_time
    );
}

fn write(file: &Path, boards: &[Board]) {
    let mut file = BufWriter::new(File::create(file).unwrap());
    boards
        .iter()
        .for_each(|board| writeln!(file, "{board}").unwrap());
    file.flush().unwrap();
}

fn output(command: &mut Command, input: &Path) -> String {
    let output = command.stdin(File::open(input).unwrap()).output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

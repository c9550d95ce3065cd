// A right solution. The sea is `Copy`, so each branch has its own.
use std::io::Read;

/// Headings 0 to 7: up, then anticlockwise.
const DOWN: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
const RIGHT: [i32; 8] = [0, -1, -1, -1, 0, 1, 1, 1];

/// An id and a heading for each cell, in reading order. An id of 0 is an empty cell.
type Sea = [(usize, usize); 16];

fn step(cell: usize, heading: usize) -> Option<usize> {
    let row = cell as i32 / 4 + DOWN[heading];
    let col = cell as i32 % 4 + RIGHT[heading];
    let inside = (0..4).contains(&row) && (0..4).contains(&col);
    inside.then(|| (row * 4 + col) as usize)
}

fn swim(sea: &mut Sea, from: usize, shark: usize) {
    loop {
        match step(from, sea[from].1) {
            Some(to) if to != shark => return sea.swap(from, to),
            _ => sea[from].1 = (sea[from].1 + 1) % 8,
        }
    }
}

/// The best total from eating the fish in the shark's cell onwards.
fn hunt(mut sea: Sea, shark: usize) -> usize {
    let (meal, heading) = std::mem::take(&mut sea[shark]);
    for id in 1..=16 {
        if let Some(cell) = sea.iter().position(|fish| fish.0 == id) {
            swim(&mut sea, cell, shark);
        }
    }
    let ahead = std::iter::successors(step(shark, heading), |&cell| step(cell, heading));
    let prey = ahead.filter(|&cell| sea[cell].0 != 0);
    meal + prey.map(|cell| hunt(sea, cell)).max().unwrap_or(0)
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let mut sea: Sea = [(0, 0); 16];
    for fish in &mut sea {
        *fish = (numbers.next().unwrap(), numbers.next().unwrap() - 1);
    }
    println!("{}", hunt(sea, 0));
}

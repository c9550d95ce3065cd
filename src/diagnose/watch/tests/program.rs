//! A solution that writes its own trace, so that the analysis is tested with no toolchain.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::diagnose::Run;
use crate::diagnose::watch::record::Recording;
use crate::game::{Board, Cell, Heading};
use crate::language::File;

/// What the trace pretends to come from.
pub const TEXT: &str = "\
dy = [-1, -1, 0, 1, 1, 1, 0, -1]
dx = [0, -1, -1, -1, 0, 1, 1, 1]
def hunt(r, c, total):
    best = max(best, total)
    for i in range(1, 17):
        if not alive[i]: continue
        y, x, d = fish[i]
        while not is_open(y + dy[d], x + dx[d]): d = (d + 1) % 8
        ny, nx = y + dy[d], x + dx[d]; o = grid[ny][nx]
        if o: fish[o][0], fish[o][1] = y, x
        fish[i] = [ny, nx, d]
        grid[y][x], grid[ny][nx] = o, i
    for ny, nx in ray(r, c):
        if grid[ny][nx] == 0: continue
        grid[r][c] = 0
        alive[grid[ny][nx]] = 0; grid[ny][nx] = -1
        hunt(ny, nx, total + n)
        grid, fish, alive = restore()
grid, fish, alive = read()
hunt(0, 0, first)
print(best)
";

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    RowForColumn,
    TurnForgotten,
    /// Forgotten, and in no variable by the time that the fish moves.
    TurnLost,
    EatenFishMove,
    CellLeftBlocked,
    HeadingsNotRestored,
    StopsAtEmptyCell,
    LastTotalKept,
    WrongStep,
}

#[derive(Clone)]
struct Sea {
    grid: [i32; 16],
    fish: [[i32; 3]; 17],
    alive: [i32; 17],
}

struct Program {
    fault: Fault,
    sea: Sea,
    best: i32,
    depth: usize,
    /// By depth and path.
    locals: BTreeMap<(usize, String), i32>,
    told: BTreeMap<(usize, String), i32>,
    trace: String,
}

pub fn record(board: Board, fault: Fault) -> Recording {
    let mut sea = Sea {
        grid: [0; 16],
        fish: [[0; 3]; 17],
        alive: [1; 17],
    };
    for (cell, fish) in Cell::all().zip(board.cells()) {
        sea.grid[cell.index()] = fish.id.get().into();
        sea.fish[fish.id.index() + 1] = [cell.row(), cell.col(), fish.heading as u8].map(i32::from);
    }
    let first = std::mem::replace(&mut sea.grid[0], -1);
    sea.alive[first as usize] = 0;
    let mut program = Program {
        fault,
        sea,
        best: 0,
        depth: 0,
        locals: BTreeMap::new(),
        told: BTreeMap::new(),
        trace: "@ 19 0\n".into(),
    };
    program.line(20, &[]);
    program.hunt(0, 0, first, first);
    program.line(21, &[]);
    let run = Run {
        stdout: program.best.to_string(),
        files: vec![File::new("trace", program.trace + "!\n")],
        ..Run::default()
    };
    Recording::new(board, run)
}

impl Program {
    fn step(&self, d: i32) -> (i32, i32) {
        let (down, right) = Heading::from_bits(d as u8).offset();
        let is_wrong = self.fault == Fault::WrongStep && d == 7;
        (down.into(), if is_wrong { -1 } else { right.into() })
    }

    /// The cell `far` steps along `d`, if it is in the sea.
    fn ahead(&self, y: i32, x: i32, d: i32, far: i32) -> Option<(i32, i32, usize)> {
        let (y, x) = (y + far * self.step(d).0, x + far * self.step(d).1);
        Some((y, x, Cell::at(y as i8, x as i8)?.index()))
    }

    /// Tells what has changed, `locals` included, and that `line` is next.
    fn line(&mut self, line: u32, locals: &[(&str, i32)]) {
        let depth = self.depth;
        (self.locals).extend(
            locals
                .iter()
                .map(|&(name, value)| ((depth, name.into()), value)),
        );
        let mut globals = vec![("best".to_owned(), self.best)];
        for i in 0..17 {
            globals.push((format!("alive[{i}]"), self.sea.alive[i]));
            globals.extend((0..3).map(|k| (format!("fish[{i}][{k}]"), self.sea.fish[i][k])));
        }
        globals.extend((0..16).map(|i| (format!("grid[{}][{}]", i / 4, i % 4), self.sea.grid[i])));
        for d in 0..8 {
            globals.extend([
                (format!("dy[{d}]"), self.step(d).0),
                (format!("dx[{d}]"), self.step(d).1),
            ]);
        }
        let globals = globals.into_iter().map(|(path, value)| ((0, path), value));
        for (key, value) in globals.chain(self.locals.clone()) {
            if self.told.insert(key.clone(), value) != Some(value) {
                writeln!(self.trace, "= {} {}\t{value}", key.0, key.1).unwrap();
            }
        }
        writeln!(self.trace, "@ {line} {depth}").unwrap();
    }

    fn hunt(&mut self, r: i32, c: i32, meal: i32, total: i32) {
        self.depth += 1;
        writeln!(self.trace, "> {} hunt", self.depth).unwrap();
        self.line(4, &[("r", r), ("c", c), ("total", total)]);
        self.best = match self.fault {
            Fault::LastTotalKept => total,
            _ => total.max(self.best),
        };
        let heading = self.sea.fish[meal as usize][2];
        for i in 1..17 {
            self.line(5, &[]);
            self.line(6, &[("i", i)]);
            if self.sea.alive[i as usize] == 1 || self.fault == Fault::EatenFishMove {
                self.swim(i);
            }
        }
        self.line(5, &[]);
        for far in 1..4 {
            let Some((ny, nx, cell)) = self.ahead(r, c, heading, far) else {
                break;
            };
            self.line(13, &[]);
            self.line(14, &[("ny", ny), ("nx", nx)]);
            match self.sea.grid[cell] {
                ..=0 if self.fault == Fault::StopsAtEmptyCell => break,
                // The limit is for the faults that bring eaten fish back.
                fish @ 1.. if self.trace.len() < 100_000 => {
                    self.jump((4 * r + c) as usize, (ny, nx), fish, total)
                }
                _ => {}
            }
        }
        self.line(13, &[]);
        self.depth -= 1;
        let depth = self.depth;
        self.locals.retain(|key, _| key.0 <= depth);
        self.told.retain(|key, _| key.0 <= depth);
    }

    fn swim(&mut self, i: i32) {
        self.line(7, &[]);
        let [y, x, faced] = self.sea.fish[i as usize];
        self.line(8, &[("y", y), ("x", x), ("d", faced)]);
        let open = |d: i32| {
            Some((
                d % 8,
                self.ahead(y, x, d % 8, 1)
                    .filter(|to| self.sea.grid[to.2] != -1)?,
            ))
        };
        let Some((d, (ny, nx, to))) = (faced..faced + 8).find_map(open) else {
            return;
        };
        self.line(9, &[("d", d)]);
        if self.fault == Fault::TurnLost {
            self.locals.insert((self.depth, "d".into()), -9);
        }
        let o = self.sea.grid[to];
        self.line(10, &[("ny", ny), ("nx", nx), ("o", o)]);
        if o > 0 {
            let x = if self.fault == Fault::RowForColumn {
                y
            } else {
                x
            };
            self.sea.fish[o as usize][..2].copy_from_slice(&[y, x]);
        }
        self.line(11, &[]);
        let kept = if matches!(self.fault, Fault::TurnForgotten | Fault::TurnLost) {
            faced
        } else {
            d
        };
        self.sea.fish[i as usize] = [ny, nx, kept];
        self.line(12, &[]);
        (self.sea.grid[(4 * y + x) as usize], self.sea.grid[to]) = (o, i);
    }

    fn jump(&mut self, from: usize, (ny, nx): (i32, i32), meal: i32, total: i32) {
        let mut saved = self.sea.clone();
        if self.fault != Fault::CellLeftBlocked {
            self.line(15, &[]);
            self.sea.grid[from] = 0;
        }
        self.line(16, &[]);
        (
            self.sea.alive[meal as usize],
            self.sea.grid[(4 * ny + nx) as usize],
        ) = (0, -1);
        self.line(17, &[]);
        self.hunt(ny, nx, meal, total + meal);
        self.line(18, &[]);
        if self.fault == Fault::HeadingsNotRestored {
            for (saved, now) in saved.fish.iter_mut().zip(self.sea.fish) {
                saved[2] = now[2];
            }
        }
        self.sea = saved;
    }
}

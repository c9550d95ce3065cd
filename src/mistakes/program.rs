//! A typical solution: one global sea, a depth-first search, a backup and a restore.

use super::habits::{Backups, Choice, Habits, Move, Prospect, Standing, Tally};
use super::memory::{Memory, Slot};
use super::picture::Picture;
use crate::game::{Board, Cell, FishId, Heading, Shark};

/// A model that goes deeper or visits more than this is taken never to end. A true search is at
/// most 16 deep, and the largest known has a few hundred positions.
const MAX_DEPTH: usize = 200;
const MAX_POSITIONS: usize = 50_000;

/// How a model's run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Answer(u32),
    Crash,
    Endless,
}

/// One call of the search, as recorded by [`Habits::trace`].
pub struct Visit {
    pub parent: Option<usize>,
    pub cell: Cell,
    pub total: u32,
    /// The sea on arrival, then after each fish that moved or tried to.
    pub seas: Vec<Picture>,
    /// Each jump tried, as its visit, with the sea as restored after it.
    pub jumps: Vec<(usize, Option<Picture>)>,
}

impl Habits {
    pub fn run(&self, board: &Board) -> Prediction {
        self.execute(board, None)
    }

    /// The run, with every visit in order.
    pub fn trace(&self, board: &Board) -> (Prediction, Vec<Visit>) {
        let mut visits = Vec::new();
        (self.execute(board, Some(&mut visits)), visits)
    }

    fn execute(&self, board: &Board, visits: Option<&mut Vec<Visit>>) -> Prediction {
        let Some(memory) = (self.read)(board) else {
            return Prediction::Crash;
        };
        let mut program = Program {
            habits: self,
            memory,
            latest_backup: memory,
            latest_total: 0,
            answer: 0,
            positions: 0,
            visits,
        };
        let entry = Caller {
            visit: None,
            heading: Heading::Up,
            total: 0,
            depth: 0,
        };
        program
            .hunt(Cell::START, entry)
            .err()
            .unwrap_or(Prediction::Answer(program.answer))
    }
}

struct Program<'a> {
    habits: &'a Habits,
    memory: Memory,
    latest_backup: Memory,
    latest_total: u32,
    answer: u32,
    positions: usize,
    visits: Option<&'a mut Vec<Visit>>,
}

#[derive(Clone, Copy)]
struct Caller {
    visit: Option<usize>,
    heading: Heading,
    total: u32,
    depth: usize,
}

impl Program<'_> {
    /// The shark lands on `cell`, and the search goes on from there.
    fn hunt(&mut self, cell: Cell, caller: Caller) -> Result<(), Prediction> {
        if caller.depth == MAX_DEPTH || self.positions == MAX_POSITIONS {
            return Err(Prediction::Endless);
        }
        let visit = self.positions;
        self.positions += 1;
        let (shark, total) = self.eat(cell, caller);
        if let Some(visits) = &mut self.visits {
            let seas = vec![Picture::of_memory(&self.memory, shark)];
            visits.push(Visit {
                parent: caller.visit,
                cell,
                total,
                seas,
                jumps: Vec::new(),
            });
        }

        let before_fish_moved = self.memory;
        for fish in FishId::all().filter_map(|turn| (self.habits.mover)(&before_fish_moved, turn)) {
            self.move_fish(fish);
            self.note(visit, shark, |visit, sea| visit.seas.push(sea));
        }
        let before_jump = self.memory;
        self.latest_backup = before_jump;

        let (ray, length) = self.ray(shark);
        let ray = &ray[..length];
        self.answer = (self.habits.record)(&Standing {
            memory: &before_jump,
            ray,
            total,
            answer: self.answer,
        });
        for (index, &target) in ray.iter().enumerate() {
            match (self.habits.consider)(&Prospect {
                memory: &self.memory,
                at_first: &before_jump,
                ray,
                index,
            }) {
                Choice::Jump => {}
                Choice::Skip => continue,
                Choice::Stop => break,
                Choice::Crash => return Err(Prediction::Crash),
            }
            let child = self.positions;
            self.note(visit, shark, |visit, _| visit.jumps.push((child, None)));
            (self.habits.leave)(&mut self.memory, shark, target);
            self.hunt(
                target,
                Caller {
                    visit: Some(visit),
                    heading: shark.heading,
                    total,
                    depth: caller.depth + 1,
                },
            )?;
            let backups = Backups {
                before_fish_moved: &before_fish_moved,
                before_jump: &before_jump,
                latest: &self.latest_backup,
            };
            (self.habits.restore)(&mut self.memory, &backups);
            self.note(visit, shark, |visit, sea| {
                visit.jumps.last_mut().expect("pushed above").1 = Some(sea)
            });
        }
        Ok(())
    }

    fn eat(&mut self, cell: Cell, caller: Caller) -> (Shark, u32) {
        let is_first_meal = caller.depth == 0;
        let (mut heading, mut gain) = (caller.heading, 0);
        if let Some(prey) = self.memory.fish_at(cell) {
            let faced = self.memory.headings[prey.index()];
            heading = if is_first_meal {
                faced
            } else {
                (self.habits.inherit)(heading, faced)
            };
            gain = prey.get().into();
            self.memory.eaten[prey.index()] = true;
        }
        self.memory.grid[cell.index()] = Slot::Shark;
        self.latest_total = (self.habits.add)(Tally {
            before: caller.total,
            latest: self.latest_total,
            gain,
            is_first_meal,
        });
        (Shark { cell, heading }, self.latest_total)
    }

    /// A fish that finds no way in eight attempts stays as it is.
    fn move_fish(&mut self, fish: FishId) {
        let (from, faced) = (
            self.memory.cells[fish.index()],
            self.memory.headings[fish.index()],
        );
        for attempt in 0..8 {
            let heading = (self.habits.turn)(faced, attempt);
            if let Some(to) = (self.habits.step)(from, heading)
                && !(self.habits.blocks_fish)(self.memory.grid[to.index()])
            {
                return (self.habits.swim)(
                    &mut self.memory,
                    Move {
                        fish,
                        from,
                        to,
                        heading,
                    },
                );
            }
        }
    }

    /// Up to three cells ahead, and how many.
    fn ray(&self, shark: Shark) -> ([Cell; 3], usize) {
        let (mut ray, mut length, mut cell) = ([shark.cell; 3], 0, shark.cell);
        while length < 3
            && let Some(next) = (self.habits.step)(cell, shark.heading)
        {
            (ray[length], cell) = (next, next);
            length += 1;
        }
        (ray, length)
    }

    fn note(&mut self, visit: usize, shark: Shark, write: impl FnOnce(&mut Visit, Picture)) {
        if let Some(visits) = &mut self.visits {
            write(&mut visits[visit], Picture::of_memory(&self.memory, shark));
        }
    }
}

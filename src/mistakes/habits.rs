//! Every decision that a solution makes, with the right way to make it.

use super::memory::{Memory, Slot};
use crate::game::{Board, Cell, FishId, Heading, Shark};

#[derive(Clone, Copy)]
pub struct Habits {
    /// `None` is a crash.
    pub read: fn(&Board) -> Option<Memory>,
    /// The next cell along a heading, if it is inside the sea.
    pub step: fn(Cell, Heading) -> Option<Cell>,

    /// The fish to move in turn 1 to 16 of a round, given the memory at its start.
    pub mover: fn(&Memory, FishId) -> Option<FishId>,
    /// The heading that a fish tries on attempt 0 to 7.
    pub turn: fn(Heading, u8) -> Heading,
    pub blocks_fish: fn(Slot) -> bool,
    pub swim: fn(&mut Memory, Move),

    pub consider: fn(&Prospect<'_>) -> Choice,
    /// Tidies the grid as the shark jumps to a cell.
    pub leave: fn(&mut Memory, Shark, Cell),
    /// The shark's heading after a meal, given its own and its prey's.
    pub inherit: fn(Heading, Heading) -> Heading,

    /// Undoes a jump that has been searched.
    pub restore: fn(&mut Memory, &Backups<'_>),
    /// The total after a meal.
    pub add: fn(Tally) -> u32,
    /// The answer so far, after a position has been looked at.
    pub record: fn(&Standing<'_>) -> u32,
}

/// A fish has found its way.
#[derive(Clone, Copy)]
pub struct Move {
    pub fish: FishId,
    pub from: Cell,
    pub to: Cell,
    pub heading: Heading,
}

/// One cell that the shark looks at.
pub struct Prospect<'a> {
    pub memory: &'a Memory,
    /// The memory before any jump from here was tried.
    pub at_first: &'a Memory,
    /// The cells ahead, nearest first.
    pub ray: &'a [Cell],
    pub index: usize,
}

impl Prospect<'_> {
    pub fn prey(&self) -> Option<FishId> {
        self.memory.fish_at(self.ray[self.index])
    }
}

#[derive(PartialEq)]
pub enum Choice {
    Jump,
    Skip,
    /// Look no further along the ray.
    Stop,
    Crash,
}

impl Choice {
    pub fn jump_if(wanted: bool) -> Self {
        if wanted { Self::Jump } else { Self::Skip }
    }
}

pub struct Backups<'a> {
    pub before_fish_moved: &'a Memory,
    pub before_jump: &'a Memory,
    /// The last one taken anywhere in the search.
    pub latest: &'a Memory,
}

#[derive(Clone, Copy)]
pub struct Tally {
    /// The total of the hunt that led here.
    pub before: u32,
    /// The total last computed anywhere in the search.
    pub latest: u32,
    pub gain: u32,
    pub is_first_meal: bool,
}

/// A position whose fish have moved.
pub struct Standing<'a> {
    pub memory: &'a Memory,
    pub ray: &'a [Cell],
    pub total: u32,
    pub answer: u32,
}

impl Standing<'_> {
    /// The answer, with this position's total taken into account only if `counted`.
    pub fn counting_if(&self, counted: bool) -> u32 {
        if counted {
            self.answer.max(self.total)
        } else {
            self.answer
        }
    }
}

impl Habits {
    pub const RIGHT: Self = Self {
        read: |board| Some(Memory::new(board)),
        step: Cell::step,
        mover: Memory::living,
        turn: Heading::turned,
        blocks_fish: |slot| slot == Slot::Shark,
        swim,
        consider: |prospect| Choice::jump_if(prospect.prey().is_some()),
        leave: |memory, shark, _| memory.grid[shark.cell.index()] = Slot::Empty,
        inherit: |_, prey| prey,
        restore: |memory, backups| *memory = *backups.before_jump,
        add: |tally| tally.before + tally.gain,
        record: |standing| standing.counting_if(true),
    };
}

/// The right way to move, for mistakes to build on.
pub fn swim(
    memory: &mut Memory,
    Move {
        fish,
        from,
        to,
        heading,
    }: Move,
) {
    match memory.fish_at(to) {
        Some(other) => memory.put(other, from),
        None => memory.grid[from.index()] = Slot::Empty,
    }
    memory.put(fish, to);
    memory.headings[fish.index()] = heading;
}

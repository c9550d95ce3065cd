//! The best score of one board.
//!
//! It is fast because a position is 34 bytes, a fish's whole turn and step is one table lookup,
//! and a shark that faces a wall is scored without moving the fish. An eaten fish stays on the grid
//! as the empty cell it left, so a move is always a swap and needs no branch.

use super::tables::{room_ahead, stride, swim, table};
use crate::game::{Board, Cell, Placement};

/// By the shark's cell, then the fish's placement.
static SWIM: [[Placement; 128]; 16] = table!(16, |shark| table!(128, |fish| swim(
    Placement::from_bits(fish),
    Some(Cell::from_bits(shark))
)));
static ROOM: [u8; 128] = table!(128, |shark| room_ahead(Placement::from_bits(shark)));
static STRIDE: [u8; 128] = table!(128, |shark| stride(Placement::from_bits(shark)));

/// Fish are numbered from 0 here, so fish `n` scores `n + 1`.
#[derive(Clone, Copy)]
struct State {
    placements: [Placement; 16],
    occupants: [u8; 16],
}

/// The largest sum of ids that the shark can eat on `board`.
pub fn solve(board: &Board) -> u8 {
    let placements = *board.placements();
    let mut occupants = [0; 16];
    for (fish, placement) in (0..).zip(placements) {
        occupants[placement.cell().index()] = fish;
    }
    eat(
        &State {
            placements,
            occupants,
        },
        u16::MAX,
        occupants[Cell::START.index()],
    )
}

/// The best total from eating `prey` onwards. `living` has a bit for each fish.
#[inline(always)]
fn eat(state: &State, living: u16, prey: u8) -> u8 {
    let shark = state.placements[usize::from(prey % 16)];
    let later = match ROOM[shark.index()] {
        0 => 0,
        _ => hunt(*state, living & !(1 << prey), shark),
    };
    prey + 1 + later
}

/// Moves the fish, then tries each jump.
fn hunt(mut state: State, living: u16, shark: Placement) -> u8 {
    let swim = &SWIM[shark.cell().index()];
    let mut waiting = living;
    while waiting != 0 {
        let fish = waiting.trailing_zeros() as usize % 16;
        waiting &= waiting - 1;
        let from = state.placements[fish];
        let to = swim[from.index()];
        let other = state.occupants[to.cell().index()];
        let displaced = &mut state.placements[usize::from(other % 16)];
        *displaced = displaced.moved_to(from.cell());
        state.placements[fish] = to;
        state.occupants[from.cell().index()] = other;
        state.occupants[to.cell().index()] = fish as u8;
    }
    let mut best = 0;
    let mut target = shark.bits();
    for _ in 0..ROOM[shark.index()] {
        target = target.wrapping_add(STRIDE[shark.index()]);
        let prey = state.occupants[Cell::from_bits(target).index()];
        if living >> prey & 1 == 1 {
            best = best.max(eat(&state, living, prey));
        }
    }
    best
}

//! What a mistake does, in words: to the fish as they move, and on a hunt that the user chose.

use super::blocks::{Block, Section};
use super::grid::{arrow, coordinates};
use super::{Lang, hunt, join, mistakes};
use crate::game::{Board, Cell, Fish, FishId};
use crate::mistakes::{Departure, Mistake, Parting, Picture, Spot};
use crate::search::Position;

/// The same parting, with the rules' sea at the same moment as the model's. An eaten fish has no
/// turn by the rules, so its move belongs beside the sea before the next living fish's, not after.
pub fn in_step(parting: Parting<'_>) -> Parting<'_> {
    let Parting { at, departure } = parting;
    if let Departure::Swim(_, wrong) = departure
        && let Some((_, eaten)) = eaten_fish(at, &wrong)
    {
        let moved = at.swims().partition_point(|swim| swim.fish < eaten.id);
        let departure = Departure::Swim(moved, wrong);
        return Parting { at, departure };
    }
    parting
}

/// The model's sea is `wrong` where the rules have moved `moved` fish.
pub fn wrong_move(lang: Lang, at: Position<'_>, moved: usize, wrong: &Picture) -> String {
    if let Some((cell, eaten)) = eaten_fish(at, wrong) {
        return lang.eaten_fish_moves(eaten.id, coordinates(cell));
    }
    let Some((swim, before)) = at.swims().iter().zip(at.seas()).take(moved).last() else {
        return lang.parts_at_meal();
    };
    let changes = FishId::all().filter_map(|id| {
        let was = before.find(id)?;
        let now = fish_in(wrong).filter(|(_, fish)| fish.id == id);
        let mut now = now.map(|(cell, fish)| (cell, fish.heading)).peekable();
        if now.peek().is_none() {
            return Some(lang.fish_vanishes(id));
        }
        let (cell, heading) = now.find(|&place| place != was)?;
        Some(lang.fish_ends_up(id, coordinates(cell), arrow(heading)))
    });
    let instead = match join(changes, ", ") {
        changes if changes.is_empty() => lang.instead_nothing_moves(),
        changes => lang.instead(changes),
    };
    let rule = lang.parts_at_swim(hunt::swim_sentence(lang, swim));
    format!("{rule} {instead}")
}

/// All about `mistake` on this board, and on the hunt that stops at `chosen`.
pub fn story(
    lang: Lang,
    mistake: &Mistake,
    board: &Board,
    chosen: Option<Position<'_>>,
) -> Vec<Section> {
    let mut sections = mistakes::on_board(lang, mistake, board);
    sections.extend(chosen.map(|end| {
        let sentence = on_path(lang, mistake, board, end);
        Section::new(lang.path_heading(), vec![Block::paragraph(sentence)])
    }));
    sections
}

/// How far a program with `mistake` gets by jumping to the cells of the hunt that stops at `end`.
fn on_path(lang: Lang, mistake: &Mistake, board: &Board, end: Position<'_>) -> String {
    let (_, visits) = mistake.habits().trace(board);
    let Some(mut visit) = visits.first() else {
        return lang.path_never_starts();
    };
    for (meal, at) in (1..).zip(&end.path()[1..]) {
        let cell = at.meal().cell;
        let mut tried = visit.jumps.iter().filter_map(|&(next, _)| visits.get(next));
        match tried.find(|next| next.cell == cell) {
            Some(next) => visit = next,
            None => return lang.path_is_left(meal, coordinates(cell)),
        }
    }
    lang.path_totals(visit.total, end.score())
}

fn fish_in(picture: &Picture) -> impl Iterator<Item = (Cell, Fish)> {
    Cell::all().filter_map(|cell| match picture.at(cell) {
        Spot::Fish(fish) => Some((cell, fish)),
        _ => None,
    })
}

fn eaten_fish(at: Position<'_>, picture: &Picture) -> Option<(Cell, Fish)> {
    fish_in(picture).find(|(_, fish)| at.after_meal().find(fish.id).is_none())
}

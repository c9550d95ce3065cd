//! What a mistake does on the user's board, and on a path that the user chose.

use super::blocks::{Block, Section};
use super::grid::coordinates;
use super::{Lang, mistakes};
use crate::game::Board;
use crate::mistakes::Mistake;
use crate::search::Position;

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

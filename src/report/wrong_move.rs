//! What a mistake does to the fish as they move, in words.

use super::grid::{arrow, coordinates};
use super::{Lang, hunt, join};
use crate::game::{Cell, Fish, FishId};
use crate::mistakes::{Departure, Parting, Picture, Spot};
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
pub fn sentence(lang: Lang, at: Position<'_>, moved: usize, wrong: &Picture) -> String {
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
    // What later fish do once this one has missed its move is beside the point.
    let stays = fish_in(wrong).any(|(cell, fish)| {
        fish.id == swim.fish && (cell, fish.heading) == (swim.from, swim.faced)
    });
    let instead = match stays {
        true => lang.instead_stays(swim.fish),
        false => lang.instead(join(changes, ", ")),
    };
    let rule = lang.parts_at_swim(hunt::swim_sentence(lang, swim));
    format!("{rule} {instead}")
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

//! What the rules do next, and what the program does.

use super::{Told, hunt, position, value, written};
use crate::diagnose::watch::{Cause, Event, Parting};
use crate::game::Swim;
use crate::report::Lang;
use crate::report::grid::{arrow, coordinates};
use crate::search::Tree;

/// `told` is a cause that goes just before, and may have said which hunt this is.
pub fn tell(lang: Lang, tree: &Tree, parting: &Parting, told: Option<&Cause>) -> Told {
    let at = position(tree, parting.position);
    let (sea, swim) = (at.after_swims(), at.swims().get(parting.moved));
    let mover = swim.map_or(0, |swim| swim.fish.get());
    let due = match swim {
        Some(swim) => due(lang, swim),
        None => lang.watch_shark_faces(coordinates(sea.shark.cell), arrow(sea.shark.heading)),
    };
    let is_hunt_told = matches!(told, Some(Cause::Slip(slip)) if slip.position == parting.position && slip.moved > 0);
    let after = |sentence: &str| match is_hunt_told {
        true => lang.watch_then(sentence),
        false => lang.watch_after(hunt(at), sentence),
    };
    let instead = |sentence: String| format!("{} {sentence}", after(&due));
    let (element, held) = (parting.write.as_ref()).map_or(("", String::new()), |stored| {
        (&stored.element, value(lang, stored))
    });
    let mut line = (parting.write.as_ref()).and_then(|stored| written(lang, stored, None));
    let (title, text) = match parting.event {
        Event::WrongWay(cell) if cell == sea.shark.cell => (
            lang.watch_wrong_way_title(mover),
            instead(lang.watch_onto_shark(coordinates(cell))),
        ),
        Event::WrongWay(cell) => (
            lang.watch_wrong_way_title(mover),
            instead(lang.watch_wrong_way(coordinates(cell))),
        ),
        Event::Outside => {
            line = None;
            (
                lang.watch_outside_title(mover),
                instead(lang.watch_outside(element, &held)),
            )
        }
        Event::Garbled => (
            lang.watch_garbled_title(mover),
            instead(lang.watch_garbled()),
        ),
        Event::Stays => (lang.watch_stays_title(mover), instead(lang.watch_stays())),
        Event::Again(fish) => (
            lang.watch_again_title(fish),
            instead(lang.watch_again(fish)),
        ),
        Event::Eaten(fish) => (
            lang.watch_eaten_title(fish),
            instead(lang.watch_eaten(fish)),
        ),
        Event::OutOfTurn(fish) => (
            lang.watch_out_of_turn_title(fish),
            instead(lang.watch_out_of_turn(fish)),
        ),
        Event::WrongStart { is_later } => {
            let title = match is_later {
                true => lang.watch_later_start_title(),
                false => lang.watch_wrong_start_title(),
            };
            (title, after(&lang.watch_wrong_start()))
        }
        Event::WrongMeal(fish) => {
            let (cell, _) = sea.find(fish).expect("it was in this sea");
            (
                lang.watch_wrong_meal_title(fish),
                instead(lang.watch_wrong_meal(fish, coordinates(cell))),
            )
        }
        Event::NoMeal(Some(cell)) => (
            lang.watch_on_empty_title(coordinates(cell)),
            instead(lang.watch_no_meal()),
        ),
        Event::NoMeal(None) => (lang.watch_no_meal_title(), instead(lang.watch_no_meal())),
        Event::Skipped(index) => {
            let meal = position(tree, index).meal();
            (
                lang.watch_skipped_title(meal.fish),
                instead(lang.watch_skipped(meal.fish, coordinates(meal.cell))),
            )
        }
        Event::NoRound => {
            let next = at.best_line().nth(1).expect("the best hunt goes on");
            (
                lang.watch_no_round_title(at.meal().fish),
                after(&lang.watch_no_round(next.meal().fish)),
            )
        }
        Event::NotKept => (
            lang.watch_not_kept_title(&held),
            lang.watch_not_kept(hunt(at), element, held),
        ),
        Event::WrongTotal => (
            lang.watch_wrong_total_title(),
            lang.watch_wrong_total(element, held),
        ),
        Event::Ends { line: last } => {
            line = Some((last, lang.watch_last_line_note()));
            match swim {
                Some(_) => (
                    lang.watch_ends_in_move_title(mover),
                    instead(lang.watch_ends_in_move()),
                ),
                None => (lang.watch_ends_title(), lang.watch_ends(hunt(at))),
            }
        }
    };
    Told { title, text, line }
}

fn due(lang: Lang, swim: &Swim) -> String {
    let (from, faced, to) = (
        coordinates(swim.from),
        arrow(swim.faced),
        coordinates(swim.to),
    );
    match swim.blocked_by {
        Some(_) => lang.watch_turns_and_goes(swim.fish, from, faced, arrow(swim.heading), to),
        None => lang.watch_goes(swim.fish, from, faced, to),
    }
}

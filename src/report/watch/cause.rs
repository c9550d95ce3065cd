//! A wrong value, in the program's words and the puzzle's.

use super::{Told, hunt, position, value, written};
use crate::diagnose::watch::{Cause, Role, Slip, Subject};
use crate::game::{Sea, Swim};
use crate::report::Lang;
use crate::report::grid::{arrow, coordinates};
use crate::search::Tree;

pub fn tell(lang: Lang, tree: &Tree, cause: &Cause) -> Told {
    match cause {
        Cause::Slip(found) => slip(lang, tree, found),
        Cause::Blocked(cell, stored) => Told {
            title: lang.watch_blocked_title(coordinates(*cell)),
            text: lang.watch_blocked(&stored.element, value(lang, stored), coordinates(*cell)),
            line: None,
        },
        Cause::Shifted {
            heading,
            number,
            table,
            means,
        } => Told {
            title: lang.watch_shifted_title(),
            text: lang.watch_shifted(arrow(*heading), number, &table.element, arrow(*means)),
            line: None,
        },
        Cause::Offset {
            heading,
            stored,
            right,
        } => Told {
            title: lang.watch_offset_title(arrow(*heading)),
            text: lang.watch_offset(&stored.element, value(lang, stored), arrow(*heading), right),
            line: written(lang, stored, Some(*right)),
        },
    }
}

fn slip(lang: Lang, tree: &Tree, slip: &Slip) -> Told {
    let at = position(tree, slip.position);
    let swim = slip.moved.checked_sub(1).map(|last| at.swims()[last]);
    let sea = at.seas().nth(slip.moved).expect("it is this round's");
    let what = match (slip.subject, slip.role) {
        (Subject::Cell(cell), _) => lang.watch_cell(coordinates(cell)),
        (Subject::Fish(fish), Role::Row) => lang.watch_row_of(fish),
        (Subject::Fish(fish), Role::Col) => lang.watch_col_of(fish),
        (Subject::Fish(fish), Role::Id | Role::Place) => lang.watch_place_of(fish),
        (Subject::Fish(fish), Role::Heading) => lang.watch_heading_of(fish),
        (Subject::Fish(fish), Role::Flag) => lang.watch_flag_of(fish),
    };
    let (title, when) = match swim {
        Some(swim) if slip.stored.line.is_some() => (
            lang.watch_miswritten_title(what),
            lang.watch_at_move(hunt(at), swim.fish),
        ),
        Some(swim) => (
            lang.watch_unwritten_title(what),
            lang.watch_at_move(hunt(at), swim.fish),
        ),
        None if slip.position == 0 => (lang.watch_misread_title(what), lang.watch_at_input()),
        None if slip.is_later => (
            lang.watch_unrestored_title(what),
            lang.watch_at_start(hunt(at)),
        ),
        None => (
            lang.watch_after_jump_title(what),
            lang.watch_at_start(hunt(at)),
        ),
    };
    let (element, value) = (&slip.stored.element, value(lang, &slip.stored));
    let truth = truth(lang, slip, &sea, swim);
    let text = match (slip.stored.line, swim) {
        (Some(line), Some(_)) => lang.watch_became(when, element, value, line, truth),
        (Some(line), None) => lang.watch_is_since(when, element, value, line, truth),
        (None, _) => lang.watch_is(when, element, value, truth),
    };
    Told {
        title,
        text,
        // What an earlier branch wrote was right for that branch.
        line: written(lang, &slip.stored, slip.right)
            .filter(|_| swim.is_some() || !(slip.is_later || slip.role == Role::Flag)),
    }
}

/// What the rules say of the slip's subject in `sea`, just after `swim`.
fn truth(lang: Lang, slip: &Slip, sea: &Sea, swim: Option<Swim>) -> String {
    let fish = match slip.subject {
        Subject::Fish(fish) => fish,
        Subject::Cell(cell) => match sea.fish_at(cell) {
            Some(fish) => fish.id,
            None => return lang.watch_no_fish(coordinates(cell)),
        },
    };
    let Some((cell, heading)) = sea.find(fish) else {
        return lang.watch_is_eaten(fish);
    };
    let own = swim.filter(|swim| swim.fish == fish);
    match slip.role {
        Role::Flag => lang.watch_is_alive(fish),
        Role::Heading if own.is_some_and(|swim| swim.blocked_by.is_some()) => {
            lang.watch_has_turned(fish, arrow(heading))
        }
        Role::Heading => lang.watch_faces(fish, arrow(heading)),
        _ if own.is_some() => lang.watch_has_moved(fish, coordinates(cell)),
        _ if swim.is_some_and(|swim| swim.swapped == Some(fish)) => {
            lang.watch_was_swapped(fish, coordinates(cell))
        }
        _ => lang.watch_is_in(fish, coordinates(cell)),
    }
}

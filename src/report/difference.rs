//! A difference from the rules, in words. Each sentence is made of what the trace showed, and blames nothing.

use serde_json::{Value, json};

use super::blocks::{Block, SeaView, Snippet, Tone};
use super::grid::{self, arrow, coordinates};
use super::{Lang, answers, join};
use crate::game::{Cell, Heading};
use crate::language::Source;
use crate::mistakes::Picture;
use crate::observe::{Difference, Event, Role, Stage, Subject, WrongValue};

/// It names no fish and no cell, and so holds on any board.
pub fn title(lang: Lang, difference: &Difference) -> String {
    let role = difference.value.as_ref().map(|value| value.role);
    match (difference.stage, difference.event, role) {
        (_, Event::SharkElsewhere(_), _) => lang.title_shark_elsewhere(),
        (Stage::Branches, ..) => lang.title_not_restored(),
        (_, Event::WrongStart, _) | (Stage::Jumps, _, Some(_)) => lang.title_wrong_jump(),
        (_, Event::WrongHeading(_), _) | (.., Some(Role::Heading)) => lang.title_wrong_heading(),
        (.., Some(Role::Row | Role::Col)) => lang.title_wrong_place(),
        (.., Some(Role::Flag)) => lang.title_wrong_flag(),
        (_, Event::WrongMove { .. }, _) | (.., Some(Role::Id)) => lang.title_wrong_move(),
        (_, Event::WrongCell { .. }, _) => lang.title_wrong_cell(),
        (_, Event::Stays { .. }, _) => lang.title_stays(),
        (_, Event::MovesAgain(_), _) => lang.title_moves_again(),
        (_, Event::EatenMoves(_), _) => lang.title_eaten_moves(),
        (_, Event::Stops(_), _) => lang.title_stops(),
        (_, Event::Blocked(_), _) => lang.title_blocked(),
        (_, Event::NoMeal(_), _) => lang.title_no_meal(),
        (_, Event::WrongMeal(_), _) => lang.title_wrong_meal(),
        (_, Event::Skipped { .. }, _) => lang.title_skipped(),
        (_, Event::WrongTotal { .. }, _) => lang.title_wrong_total(),
        (_, Event::WrongOutput { .. }, _) => lang.title_wrong_output(),
    }
}

/// What the program does at that moment, with no word on its variables.
pub fn symptom(lang: Lang, difference: &Difference) -> String {
    let when = match difference.eaten.split_last() {
        Some((last, [])) => lang.when_one(last),
        Some((last, earlier)) => lang.when_several(
            join(earlier.iter().map(|fish| lang.eaten_fish(fish)), ", "),
            last,
        ),
        None => String::new(),
    };
    let at = coordinates;
    match difference.event {
        Event::WrongCell {
            fish,
            from,
            to,
            expected,
        } => lang.seen_wrong_cell(when, fish, at(from), at(to), at(expected)),
        Event::Stays {
            fish,
            from,
            expected,
        } => lang.seen_stays(when, fish, at(from), at(expected)),
        Event::WrongMove {
            fish,
            from,
            expected,
        } => lang.seen_wrong_move(when, fish, at(from), at(expected)),
        Event::MovesAgain(fish) => lang.seen_moves_again(when, fish),
        Event::EatenMoves(fish) => lang.seen_eaten_moves(when, fish),
        Event::WrongHeading(fish) => lang.seen_wrong_heading(when, fish),
        Event::Stops(fish) => lang.seen_stops(when, fish),
        Event::Blocked(cell) => lang.seen_blocked(when, at(cell)),
        Event::SharkElsewhere(cell) => lang.seen_shark_elsewhere(when, at(cell)),
        Event::NoMeal(_) => lang.seen_no_meal(when),
        Event::WrongMeal(fish) => lang.seen_wrong_meal(when, fish),
        Event::WrongStart if difference.stage == Stage::Branches => lang.seen_not_restored(when),
        Event::WrongStart => lang.seen_wrong_jump(when),
        Event::Skipped {
            fish,
            cell,
            is_past_empty_cell,
        } => {
            let more = is_past_empty_cell.then(|| lang.seen_past_empty_cell());
            join(
                [lang.seen_skipped(when, fish, at(cell))]
                    .into_iter()
                    .chain(more),
                " ",
            )
        }
        Event::WrongTotal { best } | Event::WrongOutput { best } => {
            lang.seen_wrong_total(when, best)
        }
    }
}

/// The symptom, then the wrong value with its line, or else the two grids. `source` is None where no line may be shown.
pub fn blocks(lang: Lang, source: Option<&Source>, difference: &Difference) -> Vec<Block> {
    let mut text = symptom(lang, difference);
    let mut line = None;
    if let Some((value, source)) = difference.value.as_ref().zip(source) {
        let [is, should] = [
            (value.is, value.meanings[0]),
            (value.should, value.meanings[1]),
        ]
        .map(|(number, meaning)| spell(lang, value, number, meaning));
        let fact = lang.value_is(&value.name, what(lang, value), &is, &should);
        text = join(
            [text]
                .into_iter()
                .chain(value.is_earlier.then(|| lang.value_before()))
                .chain([fact]),
            " ",
        );
        line = value.line.and_then(|line| {
            Snippet::of(source, line, "", lang.value_sets(&value.name, is, should))
        });
    }
    let shows_grids = difference.value.is_none() || source.is_none();
    let grids = grids(lang, difference).filter(|_| shows_grids);
    [Block::paragraph(text)]
        .into_iter()
        .chain(line.map(Block::Source))
        .chain(grids)
        .collect()
}

fn what(lang: Lang, value: &WrongValue) -> String {
    match (value.subject, value.role) {
        (Subject::Cell(cell), _) => lang.what_cell(coordinates(cell)),
        (Subject::Fish(fish), Role::Row) => lang.what_row(fish),
        (Subject::Fish(fish), Role::Col) => lang.what_col(fish),
        (Subject::Fish(fish), Role::Flag) => lang.what_flag(fish),
        (Subject::Fish(fish), _) => lang.what_heading(fish),
    }
}

/// A value as the program holds it, with its meaning where that is not plain.
fn spell(lang: Lang, value: &WrongValue, number: Option<i32>, meaning: Option<u8>) -> String {
    let Some(meaning) = meaning else {
        let nothing = if value.role == Role::Id {
            lang.value_no_fish()
        } else {
            lang.value_none()
        };
        return number.map_or(nothing, |number| number.to_string());
    };
    let (plain, words) = match value.role {
        Role::Id => (Some(meaning + 1), lang.value_fish(meaning + 1)),
        Role::Row => (Some(meaning), lang.value_row(meaning)),
        Role::Col => (Some(meaning), lang.value_col(meaning)),
        Role::Heading => (None, arrow(Heading::from_bits(meaning)).to_string()),
        Role::Flag => (None, lang.value_alive()),
    };
    match number {
        Some(number) if Some(number) == plain.map(i32::from) => number.to_string(),
        Some(number) => format!("{number} ({words})"),
        None => words,
    }
}

/// The program's shark is in no view, and so is not drawn.
fn grids(lang: Lang, difference: &Difference) -> Option<Block> {
    let (cells, sea) = difference.grids.as_ref()?;
    let differs = |cell: &Cell| {
        let own = cells[cell.index()].and_then(|(_, heading)| heading);
        own.zip(sea.fish_at(*cell))
            .is_some_and(|(own, right)| own != right.heading)
    };
    let wrong = Some(difference.wrong_cells())
        .filter(|wrong| !wrong.is_empty())
        .unwrap_or_else(|| Cell::all().filter(differs).collect());
    let right = grid::view(Some(lang.grid_right()), &Picture::of_sea(sea), &wrong);
    let label = |cell: &Option<_>| match *cell {
        Some((id, heading)) => {
            Tone::Plain.of(format!("{id:>2}{}", Option::map_or(heading, ' ', arrow)))
        }
        None => Tone::Faint.of(" · "),
    };
    let yours = SeaView {
        caption: Some(lang.grid_yours()),
        cells: cells.iter().map(label).collect(),
        marked: right.marked.clone(),
    };
    (!wrong.is_empty()).then(|| Block::Seas {
        seas: vec![yours, right],
    })
}

/// Its value is left out unless `has_value`.
pub fn json(difference: &Difference, has_value: bool) -> Value {
    let (kind, fish, cells) = match difference.event {
        Event::WrongCell {
            fish,
            from,
            to,
            expected,
        } => (
            "wrong-cell",
            Some(fish),
            [Some(from), Some(to), Some(expected)],
        ),
        Event::Stays {
            fish,
            from,
            expected,
        } => ("stays", Some(fish), [Some(from), None, Some(expected)]),
        Event::WrongMove {
            fish,
            from,
            expected,
        } => ("wrong-move", Some(fish), [Some(from), None, Some(expected)]),
        Event::Skipped { fish, cell, .. } => ("skipped", Some(fish), [None, None, Some(cell)]),
        Event::MovesAgain(fish) => ("moves-again", Some(fish), [None; 3]),
        Event::EatenMoves(fish) => ("eaten-moves", Some(fish), [None; 3]),
        Event::WrongHeading(fish) => ("wrong-heading", Some(fish), [None; 3]),
        Event::Stops(fish) => ("stops", Some(fish), [None; 3]),
        Event::WrongMeal(fish) => ("wrong-meal", Some(fish), [None; 3]),
        Event::Blocked(cell) => ("blocked", None, [None, None, Some(cell)]),
        Event::SharkElsewhere(cell) => ("shark-elsewhere", None, [Some(cell), None, None]),
        Event::NoMeal(cell) => ("no-meal", None, [None, cell, None]),
        Event::WrongStart => ("wrong-start", None, [None; 3]),
        Event::WrongTotal { .. } => ("wrong-total", None, [None; 3]),
        Event::WrongOutput { .. } => ("wrong-output", None, [None; 3]),
    };
    let [from, to, expected] = cells.map(|cell| cell.map(|cell| [cell.row(), cell.col()]));
    let value = difference.value.as_ref().filter(|_| has_value);
    json!({
        "kind": kind,
        "stage": difference.stage.id(),
        "board": answers::input(&difference.board),
        "eaten": Vec::from_iter(difference.eaten.iter().map(|fish| fish.get())),
        "fish": fish.map(|fish| fish.get()),
        "from": from,
        "to": to,
        "expected": expected,
        "value": value.map(|value| json!({ "name": value.name, "is": value.is, "should": value.should, "line": value.line })),
    })
}

//! One wrong event in words. Each sentence is made of what the trace showed, and blames nothing.

use serde_json::{Value, json};

use super::blocks::{Block, SeaView, Section, Tone};
use super::grid::{arrow, coordinates};
use super::{Lang, answers, join};
use crate::blame::{Broken, Difference, Stage};
use crate::check::{Detail, Fact, Grids, Situation};
use crate::decode::{Cells, Role, Subject, WrongValue};
use crate::game::{Cell, FishId, Heading};

/// What the program does at that moment, with no word on its variables. None where its rule says it all.
pub fn symptom(lang: Lang, difference: &Difference) -> Option<String> {
    let when = match difference.eaten.split_last()? {
        (last, []) => lang.when_one(last),
        (last, earlier) => lang.when_several(
            join(earlier.iter().map(|fish| lang.eaten_fish(fish)), ", "),
            last,
        ),
    };
    let Detail {
        fish,
        other,
        best,
        grids,
        ..
    } = difference.detail;
    let Detail {
        from, to, expected, ..
    } = difference.detail;
    let [from, to, expected] = [from, to, expected].map(|cell| cell.map(coordinates));
    let event = match difference.fact {
        Fact::InputHeld | Fact::SharkRestored | Fact::Ends => return None,
        Fact::TakesTurn => lang.seen_stays(when, fish?, from?, expected?),
        Fact::InOrder => lang.seen_out_of_order(when, other?, fish?),
        Fact::MovesOnce => lang.seen_moves_again(when, fish?),
        Fact::EatenRests | Fact::PreyGone => lang.seen_eaten_moves(when, fish?),
        Fact::Target => match to {
            Some(to) => lang.seen_wrong_cell(when, fish?, from?, to, expected?),
            None => lang.seen_outside(when, fish?, from?, expected?),
        },
        Fact::FinishesTurn => lang.seen_stops(when, fish?),
        Fact::Eats => lang.seen_no_meal(when),
        Fact::InReach => lang.seen_wrong_meal(when, fish?),
        Fact::OthersStay => lang.seen_wrong_jump(when, fish?),
        Fact::Restored => lang.seen_not_restored(when, fish?),
        Fact::Tried => lang.seen_skipped(when, fish?, expected?),
        Fact::BestKept | Fact::Printed => lang.seen_wrong_total(when, best),
        _ => match other {
            Some(other) => lang.seen_swap(when, fish?, from?, other, to?),
            None => lang.seen_move(when, fish?, from?, to?),
        },
    };
    let is_of_a_write =
        [Fact::CellEntered, Fact::CellLeft, Fact::NothingElse].contains(&difference.fact);
    let damage = grids
        .filter(|_| is_of_a_write)
        .and_then(|grids| damage(lang, &grids));
    Some(join([event].into_iter().chain(damage), " "))
}

/// The fish that a move has left in two cells, and those that it has lost.
fn damage(lang: Lang, grids: &Grids) -> Option<String> {
    let count = |cells: &Cells, fish| cells.iter().flatten().filter(|it| it.0 == fish).count();
    let held = |times| {
        FishId::all()
            .find(|&fish| count(&grids.right, fish) == 1 && count(&grids.own, fish) == times)
    };
    match (held(2), held(0)) {
        (Some(twice), Some(lost)) => Some(lang.grid_has_instead(twice, lost)),
        (twice, lost) => twice
            .map(|it| lang.grid_has_twice(it))
            .or(lost.map(|it| lang.grid_lacks(it))),
    }
}

/// The wrong value that it leaves, in the program's own words.
pub fn value(lang: Lang, difference: &Difference) -> Option<String> {
    let value = difference.value.as_ref()?;
    let [is, should] = [
        (value.is, value.meanings[0]),
        (value.should, value.meanings[1]),
    ]
    .map(|(number, meaning)| spell(lang, value, number, meaning));
    Some(lang.value_is(&value.name, what(lang, value), is, should))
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

/// The program's grid beside the right one, if they differ.
pub fn grids(lang: Lang, difference: &Difference) -> Option<Section> {
    let (Grids { own, right, shark }, wrong) = (difference.detail.grids?, difference.wrong_cells());
    let sea = |caption: String, cells: Cells| {
        let label = |cell: Cell| match cells[cell.index()] {
            Some((id, heading)) => Tone::Plain.of(format!("{id:>2}{}", heading.map_or(' ', arrow))),
            None if shark == Some(cell) => Tone::Shark.of(" S "),
            None => Tone::Faint.of(" · "),
        };
        SeaView {
            caption: Some(caption),
            cells: Cell::all().map(label).collect(),
            marked: wrong.iter().map(|cell| cell.index()).collect(),
        }
    };
    let seas = vec![sea(lang.grid_yours(), own), sea(lang.grid_right(), right)];
    (!wrong.is_empty())
        .then(|| Section::new(lang.first_difference_heading(), vec![Block::Seas { seas }]))
}

/// It breaks `rule`, whose fault is in `stage`. Its value is left out unless `has_value`.
pub fn json(difference: &Difference, rule: &Broken, stage: Stage, has_value: bool) -> Value {
    let Detail {
        fish,
        other,
        from,
        to,
        expected,
        ..
    } = difference.detail;
    let is_of_jump = |situation| rule.situation == Some(situation) && stage != Stage::FishMoves;
    let (kind, fish, cells) = match difference.fact {
        _ if is_of_jump(Situation::AheadMarked) => ("blocked", None, [None, None, expected]),
        _ if is_of_jump(Situation::AheadLeft) => ("shark-elsewhere", None, [expected, None, None]),
        Fact::Target if to.is_some() => ("wrong-cell", fish, [from, to, expected]),
        Fact::TakesTurn | Fact::InOrder => ("stays", fish, [from, None, expected]),
        Fact::MovesOnce => ("moves-again", fish, [None; 3]),
        Fact::EatenRests | Fact::PreyGone => ("eaten-moves", fish, [None; 3]),
        Fact::HeadingKept => ("wrong-heading", fish, [None; 3]),
        Fact::OtherHeading => ("wrong-heading", other, [None; 3]),
        Fact::FinishesTurn | Fact::Ends => ("stops", fish, [None; 3]),
        Fact::Eats => ("no-meal", None, [None, to, None]),
        Fact::InReach => ("wrong-meal", fish, [None; 3]),
        Fact::InputHeld | Fact::OthersStay | Fact::Restored => ("wrong-start", None, [None; 3]),
        Fact::Tried => ("skipped", fish, [None, None, expected]),
        Fact::BestKept => ("wrong-total", None, [None; 3]),
        Fact::Printed => ("wrong-output", None, [None; 3]),
        _ => ("wrong-move", fish, [from, None, expected]),
    };
    let [from, to, expected] = cells.map(|cell| cell.map(|cell| [cell.row(), cell.col()]));
    let value = difference.value.as_ref().filter(|_| has_value);
    json!({
        "kind": kind,
        "stage": stage.id(),
        "board": answers::input(&difference.board),
        "eaten": Vec::from_iter(difference.eaten.iter().map(|fish| fish.get())),
        "fish": fish.map(|fish| fish.get()),
        "from": from,
        "to": to,
        "expected": expected,
        "value": value.map(|value| json!({ "name": value.name, "is": value.is, "should": value.should, "line": value.line })),
    })
}

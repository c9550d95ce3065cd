//! The card on the page that says what is wrong, and where: a `Finding` of `web/types.d.ts`.

use serde_json::{Value, json};

use super::text::mistakes::Entry;
use super::{Lang, diff, grid, join, mistakes};
use crate::diagnose::debug_prints::Difference;
use crate::game::{Board, Cell};
use crate::mistakes::{Departure, Mistake, Parting};
use crate::search::Tree;

pub struct Words {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// Under the wrong sea.
    pub caption: String,
}

pub fn of_mistake(mistake: &Mistake, board: &Board, tree: &Tree) -> Value {
    naming(&[mistake], mistake.habits().parting(board, tree), |lang| {
        vec![mistakes::outcome(lang, mistake, board)]
    })
}

/// A card that names mistakes, and starts with the paragraphs of `lead`.
pub fn naming(
    named: &[&Mistake],
    parting: Option<Parting<'_>>,
    lead: impl Fn(Lang) -> Vec<String>,
) -> Value {
    card(parting.as_ref().map(at_parting), |lang| {
        let words = || {
            named
                .iter()
                .map(|mistake| (mistake.id, Entry::of(mistake).words(lang)))
        };
        let mut paragraphs = lead(lang);
        paragraphs.push(join(words().map(|(_, words)| words.does), " "));
        paragraphs.extend(parting.map(|parting| mistakes::parting_sentence(lang, &parting)));
        paragraphs.push(join(words().map(|(_, words)| words.fix), " "));
        let title = join(
            words().map(|(id, words)| format!("{} ({id})", words.title)),
            " + ",
        );
        Words {
            title,
            paragraphs,
            caption: lang.with_the_mistake(),
        }
    })
}

/// `moment` is the place in the hunt that the card leads to.
pub fn card(moment: Option<Value>, words: impl Fn(Lang) -> Words) -> Value {
    let words = Lang::ALL.into_iter().map(|lang| {
        let Words {
            title,
            paragraphs,
            caption,
        } = words(lang);
        (
            lang.code(),
            json!({ "title": title, "paragraphs": paragraphs, "caption": caption }),
        )
    });
    json!({ "words": words.collect::<Value>(), "parting": moment })
}

pub fn at_difference(difference: &Difference) -> Value {
    let cell = |cell| json!({ "text": diff::cell_text(difference, cell), "differs": difference.cells.contains(&cell) });
    json!({ "position": difference.at, "step": difference.moved, "cells": Cell::all().map(cell).collect::<Value>() })
}

fn at_parting(parting: &Parting<'_>) -> Value {
    let step = match parting.departure {
        Departure::Meal(_) | Departure::Total(_) | Departure::Fails => 0,
        Departure::Swim(moved, _) => moved,
        _ => parting.at.swims().len() + 1,
    };
    let cells = parting.pictures().into_iter().flat_map(|(truth, wrong)| {
        Cell::all().map(move |cell| {
            json!({ "text": grid::spot(wrong.at(cell)).trim(), "differs": truth.at(cell) != wrong.at(cell) })
        })
    });
    json!({ "position": parting.at.index(), "step": step, "cells": cells.collect::<Value>() })
}

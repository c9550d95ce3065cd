//! A program's grids beside the rules'.

use serde_json::{Value, json};

use super::blocks::{Block, Label, SeaView, Tone};
use super::grid::{self, arrow};
use super::layout::{pad, width};
use super::style::{CODE, paint};
use super::{Lang, disarm, hunt, hunt_json, join};
use crate::diagnose::debug_prints::{Comparison, Explanation, WrongGrid};
use crate::game::{Cell, FishId};
use crate::mistakes::Picture;

const PRINT_LINES: [(&str, &str); 3] = [
    ("Python", "print(*grid, sep=\"\\n\")"),
    (
        "Java",
        "System.out.println(java.util.Arrays.deepToString(grid));",
    ),
    (
        "C++",
        "for (int i = 0; i < 16; i++) printf(\"%d%c\", grid[i / 4][i % 4], i % 4 < 3 ? ' ' : '\\n');",
    ),
];

pub fn no_grid(lang: Lang, file: &str) -> String {
    let lines =
        PRINT_LINES.map(|(language, line)| format!("\n  {language:<8}{}", paint(CODE, line)));
    lang.no_grid(file) + &lines.concat()
}

pub fn blocks(lang: Lang, comparison: &Comparison) -> Vec<Block> {
    let Some(difference) = &comparison.difference else {
        return vec![Block::paragraph(
            lang.all_grids_right(comparison.right_grids),
        )];
    };
    let mut lead = lang.wrong_grid(comparison.right_grids + 1, difference.line);
    if comparison.is_zero_based {
        lead = format!("{lead} {}", lang.ids_from_zero());
    }
    let truth = Picture::of_sea(&difference.sea);
    let closest = grid::view(Some(lang.closest_grid()), &truth, &difference.cells);
    let theirs = SeaView {
        caption: Some(lang.your_grid()),
        cells: Cell::all().map(|cell| printed(difference, cell)).collect(),
        marked: closest.marked.clone(),
    };
    vec![
        Block::paragraph(lead),
        Block::Seas {
            seas: vec![theirs, closest],
        },
        Block::paragraph([closest_sea(lang, difference), parting(lang, difference)].join(" ")),
    ]
}

/// Which sea of the hunt the printed one is set against.
fn closest_sea(lang: Lang, difference: &WrongGrid) -> String {
    let (path, movers) = (join(&difference.eaten, " → "), &difference.movers);
    match difference.moved {
        0 => lang.closest_at_meal(path),
        moved if moved == movers.len() => lang.closest_after_round(path),
        moved => lang.closest_in_round(path, movers[moved - 1]),
    }
}

/// Where the two part.
pub fn parting(lang: Lang, difference: &WrongGrid) -> String {
    let cause = match difference.cause {
        Explanation::Twice(fish) => lang.fish_twice(fish),
        Explanation::Missing(fish) => lang.fish_missing(fish),
        Explanation::Uneaten(fish) => lang.fish_uneaten(fish),
        Explanation::Moves { first, count: 1 } => {
            lang.parts_at_move(first.fish, hunt::swim_sentence(lang, &first))
        }
        Explanation::Moves { first, count } => {
            lang.parts_at_moves(count, first.fish, hunt::swim_sentence(lang, &first))
        }
        Explanation::Near(swim) => {
            lang.parts_near_move(swim.fish, hunt::swim_sentence(lang, &swim))
        }
        Explanation::BeforeMoves => lang.parts_before_moves(),
    };
    match difference.follows_backtrack {
        true => format!("{cause} {}", lang.follows_backtrack()),
        false => cause,
    }
}

/// A cell of the program's grid, without colour or padding.
pub fn cell_text(difference: &WrongGrid, cell: Cell) -> String {
    let (mark, heading) = &difference.printed[cell.index()];
    match difference.ids[cell.index()] {
        Some(fish) => format!(
            "{fish}{}",
            heading.map(arrow).map(String::from).unwrap_or_default()
        ),
        None => disarm(mark),
    }
}

/// In three columns.
fn printed(difference: &WrongGrid, cell: Cell) -> Label {
    let mut text = cell_text(difference, cell);
    while width(&text) > 3 {
        text.pop();
    }
    let has_arrow = difference.printed[cell.index()].1.is_some();
    let text = pad(
        &(" ".repeat((2 + usize::from(has_arrow)).saturating_sub(width(&text))) + &text),
        3,
    );
    match difference.ids[cell.index()] {
        Some(_) => Tone::Plain.of(text),
        None if cell == difference.sea.shark.cell => Tone::Shark.of(text),
        None => Tone::Faint.of(text),
    }
}

pub fn json(comparison: &Comparison) -> Value {
    let rows = |ids: [Option<FishId>; 16]| {
        json!(
            ids.map(|id| id.map(FishId::get))
                .chunks(4)
                .collect::<Vec<_>>()
        )
    };
    let difference = comparison.difference.as_ref().map(|difference| {
        let fish = match difference.cause {
            Explanation::Twice(fish) | Explanation::Missing(fish) | Explanation::Uneaten(fish) => {
                Some(fish)
            }
            Explanation::Moves { first: swim, .. } | Explanation::Near(swim) => Some(swim.fish),
            Explanation::BeforeMoves => None,
        };
        json!({
            "grid": comparison.right_grids + 1,
            "line": difference.line,
            "printed": rows(difference.ids),
            "closest": rows(difference.sea.cells.map(|fish| fish.map(|fish| fish.id))),
            "cells": difference.cells.iter().copied().map(hunt_json::cell).collect::<Value>(),
            "eaten": difference.eaten.iter().map(|fish| fish.get()).collect::<Value>(),
            "fish": fish.map(FishId::get),
        })
    });
    json!({ "right_grids": comparison.right_grids, "difference": difference })
}

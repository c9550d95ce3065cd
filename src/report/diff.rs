//! A program's grids beside the rules'.

use serde_json::{Value, json};

use super::grid::{self, arrow};
use super::layout::{indent, pad, side_by_side, width, wrap};
use super::style::{CODE, FAINT, SHARK, paint};
use super::{Lang, disarm, hunt, hunt_json};
use crate::game::{Cell, FishId};
use crate::judge::diff::{Cause, Comparison, Difference};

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

/// `margin` starts each paragraph.
pub fn text(lang: Lang, comparison: &Comparison<'_>, margin: &str) -> String {
    let Some(difference) = &comparison.difference else {
        let sentences = [
            lang.all_grids_right(comparison.right_grids),
            lang.look_beyond_grids(),
        ];
        return wrap(margin, &sentences.join(" "));
    };
    let mut lead = lang.wrong_grid(comparison.right_grids + 1, difference.line);
    if comparison.is_zero_based {
        lead = format!("{lead} {}", lang.ids_from_zero());
    }
    let theirs = grid::frame(&difference.cells, |cell| printed(difference, cell));
    let grids = side_by_side(&[
        grid::captioned(&lang.your_grid(), &theirs),
        grid::captioned(
            &lang.closest_grid(),
            &grid::sea(&difference.sea, &difference.cells),
        ),
    ]);
    wrap(margin, &lead)
        + &indent(&grids, margin.len())
        + &wrap(margin, &sentences(lang, difference).join(" "))
}

/// Which sea is the closest, and where the two part.
pub fn sentences(lang: Lang, difference: &Difference<'_>) -> Vec<String> {
    let (path, swims) = (hunt::path(difference.at), difference.at.swims());
    let closest = match difference.moved {
        0 => lang.closest_at_meal(path),
        moved if moved == swims.len() => lang.closest_after_round(path),
        moved => lang.closest_in_round(path, swims[moved - 1].fish),
    };
    let cause = match difference.cause {
        Cause::Twice(fish) => lang.fish_twice(fish),
        Cause::Missing(fish) => lang.fish_missing(fish),
        Cause::Uneaten(fish) => lang.fish_uneaten(fish),
        Cause::Moves { first, count: 1 } => {
            lang.parts_at_move(first.fish, hunt::swim_sentence(lang, &first))
        }
        Cause::Moves { first, count } => {
            lang.parts_at_moves(count, first.fish, hunt::swim_sentence(lang, &first))
        }
        Cause::Near(swim) => lang.parts_near_move(swim.fish, hunt::swim_sentence(lang, &swim)),
        Cause::BeforeMoves => lang.parts_before_moves(),
    };
    [closest, cause]
        .into_iter()
        .chain(
            difference
                .follows_backtrack
                .then(|| lang.follows_backtrack()),
        )
        .collect()
}

/// A cell of the program's grid, without colour or padding.
pub fn cell_text(difference: &Difference<'_>, cell: Cell) -> String {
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
fn printed(difference: &Difference<'_>, cell: Cell) -> String {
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
        Some(_) => text,
        None if cell == difference.sea.shark.cell => paint(SHARK, text),
        None => paint(FAINT, text),
    }
}

pub fn json(comparison: &Comparison<'_>) -> Value {
    let rows = |ids: [Option<FishId>; 16]| {
        json!(
            ids.map(|id| id.map(FishId::get))
                .chunks(4)
                .collect::<Vec<_>>()
        )
    };
    let difference = comparison.difference.as_ref().map(|difference| {
        let fish = match difference.cause {
            Cause::Twice(fish) | Cause::Missing(fish) | Cause::Uneaten(fish) => Some(fish),
            Cause::Moves { first: swim, .. } | Cause::Near(swim) => Some(swim.fish),
            Cause::BeforeMoves => None,
        };
        json!({
            "grid": comparison.right_grids + 1,
            "line": difference.line,
            "printed": rows(difference.ids),
            "closest": rows(difference.sea.cells.map(|fish| fish.map(|fish| fish.id))),
            "cells": difference.cells.iter().copied().map(hunt_json::cell).collect::<Value>(),
            "eaten": difference.at.path().iter().map(|at| at.meal().fish()).collect::<Value>(),
            "fish": fish.map(FishId::get),
        })
    });
    json!({ "right_grids": comparison.right_grids, "difference": difference })
}

//! The whole search tree in the terminal.

use super::Lang;
use super::grid::{arrow, coordinates};
use super::layout::{columns, width, wrap, wrap_to};
use super::style::{FAINT, GOOD, paint};
use crate::search::{Position, Tree};

/// The columns that each level is moved right by: the first at which every line fits, or else the last.
const STEPS: [usize; 3] = [3, 2, 1];

/// One line for each position, or more where the terminal is too narrow for one.
pub fn tree(lang: Lang, tree: &Tree) -> String {
    let best_line = tree.root().best_end().path();
    let described = |at| (at, description(lang, at, best_line.contains(&at)));
    let entries: Vec<(Position<'_>, String)> = tree.positions().map(described).collect();
    let room = |at: Position<'_>, step: usize| columns() - step * (at.path().len() - 1);
    let fits = |&step: &usize| {
        let widths = entries
            .iter()
            .map(|(at, entry)| step * (at.path().len() - 1) + width(entry));
        widths.max() <= Some(columns())
    };
    let step = STEPS.into_iter().find(fits).unwrap_or(1);

    let mut text = wrap("", &lang.tree_legend(entries.len())) + "\n";
    for (at, mut entry) in entries {
        if width(&entry) > room(at, step) {
            entry = wrap_to(room(at, step), "", &entry);
        }
        for (index, line) in entry.lines().enumerate() {
            text += &format!("{}{line}\n", paint(FAINT, branches(at, step, index == 0)));
        }
    }
    text
}

fn description(lang: Lang, at: Position<'_>, is_best: bool) -> String {
    let meal = at.meal();
    let label = format!(
        "{}{} {}",
        meal.fish,
        arrow(meal.heading),
        coordinates(meal.cell)
    );
    let label = if is_best {
        paint(GOOD, format!("★ {label}"))
    } else {
        label
    };
    let outlook = match at.children().len() {
        0 => lang.tree_ends(at.score()),
        _ => lang.tree_goes_on(at.score(), at.best()),
    };
    format!("{label}  {outlook}")
}

/// The lines that join `at` to its parent, and its ancestors to their later siblings.
fn branches(at: Position<'_>, step: usize, is_first_line: bool) -> String {
    let path = at.path();
    let pieces = path.windows(2).map(|pair| {
        match (
            is_first_line && pair[1] == at,
            pair[0].children().last() == Some(pair[1]),
        ) {
            (true, true) => "└─ ",
            (true, false) => "├─ ",
            (false, true) => "   ",
            (false, false) => "│  ",
        }
    });
    pieces.flat_map(|piece| piece.chars().take(step)).collect()
}

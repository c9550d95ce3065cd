//! The whole search tree in the terminal.

use super::Lang;
use super::grid::{arrow, coordinates};
use super::layout::wrap;
use super::style::{FAINT, GOOD, paint};
use crate::search::{Position, Tree};

/// One line for each position.
pub fn tree(lang: Lang, tree: &Tree) -> String {
    let mut text = wrap("", &lang.tree_legend(tree.positions().len())) + "\n";
    let best_line = tree.root().best_end().path();
    for at in tree.positions() {
        let meal = at.meal();
        let label = format!(
            "{}{} {}",
            meal.fish,
            arrow(meal.heading),
            coordinates(meal.cell)
        );
        let label = if best_line.contains(&at) {
            paint(GOOD, format!("★ {label}"))
        } else {
            label
        };
        let outlook = match at.children().len() {
            0 => lang.tree_ends(at.score()),
            _ => lang.tree_goes_on(at.score(), at.best()),
        };
        text += &format!("{}{label}  {outlook}\n", paint(FAINT, branches(at)));
    }
    text
}

/// The lines that join `at` to its parent, and its ancestors to their later siblings.
fn branches(at: Position<'_>) -> String {
    let path = at.path();
    let pieces = path.windows(2).map(|pair| {
        match (pair[1] == at, pair[0].children().last() == Some(pair[1])) {
            (true, true) => "└─ ",
            (true, false) => "├─ ",
            (false, true) => "   ",
            (false, false) => "│  ",
        }
    });
    pieces.collect()
}

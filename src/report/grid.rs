//! The sea drawn for the terminal. Brackets carry the meaning, so it reads the same without colour.
//!
//! ```text
//! ┌────────────────────┐
//! │  S→ [ 7↘]  ·  [ 9↙]│
//! │  6←  11→   1→  12↙ │
//! ```

use super::blocks::{SeaView, Tone};
use super::disarm;
use super::style::{FAINT, WARN, label, paint};
use crate::game::{Cell, Heading, Sea};
use crate::mistakes::{Picture, Spot};

pub const fn arrow(heading: Heading) -> char {
    ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'][heading as usize]
}

/// A cell as `(row,col)`.
pub fn coordinates(cell: Cell) -> String {
    format!("({},{})", cell.row(), cell.col())
}

/// The sea, with the `marked` cells in brackets.
pub fn sea(sea: &Sea, marked: &[Cell]) -> String {
    draw(&view(None, &Picture::of_sea(sea), marked))
}

pub fn view(caption: Option<String>, picture: &Picture, marked: &[Cell]) -> SeaView {
    let label = |cell| {
        let tone = match picture.at(cell) {
            Spot::Shark(_) => Tone::Shark,
            Spot::Empty => Tone::Faint,
            Spot::Fish(_) | Spot::Blocked => Tone::Plain,
        };
        tone.of(spot(picture.at(cell)))
    };
    SeaView {
        caption,
        cells: Cell::all().map(label).collect(),
        marked: marked.iter().map(|cell| cell.index()).collect(),
    }
}

pub fn draw(view: &SeaView) -> String {
    let marked: Vec<Cell> = Cell::all()
        .filter(|cell| view.marked.contains(&cell.index()))
        .collect();
    let frame = frame(&marked, |cell| label(&view.cells[cell.index()]));
    match &view.caption {
        Some(caption) => captioned(&disarm(caption), &frame),
        None => frame,
    }
}

/// One cell, in three columns.
pub fn spot(spot: Spot) -> String {
    match spot {
        Spot::Fish(fish) => format!("{:>2}{}", fish.id, arrow(fish.heading)),
        Spot::Shark(heading) => format!(" S{}", arrow(heading)),
        Spot::Blocked => " S ".into(),
        Spot::Empty => " · ".into(),
    }
}

pub fn captioned(caption: &str, grid: &str) -> String {
    format!("{caption}\n{grid}")
}

/// Any 4×4 grid, 22 columns by 6 lines. `content` gives three columns for each cell.
pub fn frame(marked: &[Cell], content: impl Fn(Cell) -> String) -> String {
    let (rule, side) = ("─".repeat(20), paint(FAINT, '│'));
    let mut text = paint(FAINT, format!("┌{rule}┐")) + "\n";
    for cell in Cell::all() {
        if cell.col() == 0 {
            text += &side;
        }
        text += &if marked.contains(&cell) {
            paint(WARN, '[') + &paint(WARN, content(cell)) + &paint(WARN, ']')
        } else {
            format!(" {} ", content(cell))
        };
        if cell.col() == 3 {
            text += &format!("{side}\n");
        }
    }
    text + &paint(FAINT, format!("└{rule}┘")) + "\n"
}

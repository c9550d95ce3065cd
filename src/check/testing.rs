//! Seas and states written as text: `S→ 2↑ . . / …`.

use crate::decode::{Round, State, Store};
use crate::game::{Cell, Fish, FishId, Heading, Sea, Shark};

/// A grid of ids, and a table by fish.
pub const BOTH: [Store; 3] = [Store::Grid, Store::Places, Store::Headings];

pub fn id(number: u8) -> FishId {
    FishId::new(number).unwrap()
}

pub fn cell(row: i8, col: i8) -> Cell {
    Cell::at(row, col).unwrap()
}

pub fn sea(text: &str) -> Sea {
    let shark = Shark {
        cell: Cell::START,
        heading: Heading::Up,
    };
    let mut sea = Sea {
        cells: [None; 16],
        shark,
    };
    for (cell, word) in Cell::all().zip(text.split_whitespace().filter(|&it| it != "/")) {
        let Some(heading) = "↑↖←↙↓↘→↗".chars().position(|it| word.ends_with(it))
        else {
            continue;
        };
        let heading = Heading::ALL[heading];
        match word.trim_end_matches(|it: char| !it.is_ascii()).parse() {
            Ok(number) => {
                sea.cells[cell.index()] = Some(Fish {
                    id: id(number),
                    heading,
                })
            }
            Err(_) => sea.shark = Shark { cell, heading },
        }
    }
    sea
}

pub fn state(text: &str) -> State {
    State::of(&sea(text), BOTH.into())
}

/// A round from `sea` in which these fish move by the rules, in this order. `sea` is left at its end.
pub fn round(sea: &mut Sea, order: impl IntoIterator<Item = u8>) -> Round {
    let mut seas = vec![*sea];
    seas.extend(
        order
            .into_iter()
            .filter_map(|fish| sea.swim(id(fish)).map(|_| *sea)),
    );
    let states = (0..)
        .zip(seas)
        .map(|(time, sea)| (State::of(&sea, BOTH.into()), [time; 2]));
    Round {
        states: states.collect(),
        is_closed: true,
        ..Round::default()
    }
}

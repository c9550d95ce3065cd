//! Every way to read a trace's slots as an array: one index of their paths varies, or two in a row.
//!
//! So `sea[2][1][0]` lies in the grid `sea[*][*][0]`, and in the list `sea[*][1][0]` too. Dictionaries,
//! objects and a layer for each depth need no cases of their own.

use std::collections::BTreeMap;

use super::trace::{Time, Trace, Value, words};

/// Four cells with a wall on each side.
pub const SIDE: usize = 6;
/// The shortest that matters is a table of the eight headings' steps.
const FEWEST_ELEMENTS: usize = 8;

#[derive(Clone)]
pub struct Array {
    pub depth: usize,
    /// Its path with `*` for each index that varies, and `#` for each before those.
    pub name: String,
    /// The path itself, with `*` for each index that varies.
    pub pattern: String,
    /// The last of the indices that `#` hides.
    pub layer: Option<usize>,
    pub is_grid: bool,
    /// By index, or by `SIDE * first + second`.
    pub slots: [Option<usize>; SIDE * SIDE],
}

impl Array {
    pub fn value(&self, trace: &Trace, element: usize, time: Time) -> Value {
        self.slots[element].map_or(Value::Gone, |slot| trace.slots[slot].at(time))
    }

    pub fn exists(&self, trace: &Trace, time: Time) -> bool {
        (0..self.slots.len()).any(|element| self.value(trace, element, time) != Value::Gone)
    }

    pub fn variable(&self) -> &str {
        words(&self.name).next().unwrap_or("")
    }

    pub fn indices(&self, element: usize) -> Vec<usize> {
        match self.is_grid {
            true => vec![element / SIDE, element % SIDE],
            false => vec![element],
        }
    }

    /// An element's path, with these as its indices.
    pub fn path(&self, indices: &[impl ToString]) -> String {
        // A leading star follows a pointer.
        let start = self.pattern.find(self.variable()).unwrap_or(0);
        let (head, tail) = self.pattern.split_at(start);
        let fill = |path: String, index: &_| path.replacen('*', &ToString::to_string(index), 1);
        format!("{head}{}", indices.iter().fold(tail.to_owned(), fill))
    }
}

pub fn find(trace: &Trace) -> Vec<Array> {
    let mut arrays: BTreeMap<(usize, String), Array> = BTreeMap::new();
    for (index, slot) in trace.slots.iter().enumerate() {
        let (pieces, indices) = split(&slot.path);
        for (first, count) in (0..indices.len()).flat_map(|first| [(first, 1), (first, 2)]) {
            let element = match indices.get(first..first + count) {
                Some(&[only]) if only < SIDE * SIDE => only,
                Some(&[row, col]) if row < SIDE && col < SIDE => SIDE * row + col,
                _ => continue,
            };
            let spell = |hides_layers: bool| {
                let mut text = pieces[0].to_owned();
                for (place, number) in indices.iter().enumerate() {
                    match place {
                        _ if place < first && hides_layers => text.push('#'),
                        _ if (first..first + count).contains(&place) => text.push('*'),
                        _ => text += &number.to_string(),
                    }
                    text += pieces[place + 1];
                }
                text
            };
            let entry = arrays.entry((slot.depth, spell(false)));
            let array = entry.or_insert_with_key(|(depth, pattern)| Array {
                depth: *depth,
                name: spell(true),
                pattern: pattern.clone(),
                layer: indices[..first].last().copied(),
                is_grid: count == 2,
                slots: [None; SIDE * SIDE],
            });
            array.slots[element] = Some(index);
        }
    }
    let is_long = |array: &Array| array.slots.iter().flatten().count() >= FEWEST_ELEMENTS;
    arrays.into_values().filter(is_long).collect()
}

/// For each step, the arrays that it changes, in order.
pub fn changed<'a>(trace: &Trace, arrays: impl Iterator<Item = &'a Array>) -> Vec<Vec<usize>> {
    let mut holders = vec![Vec::new(); trace.slots.len()];
    for (index, array) in arrays.enumerate() {
        for &slot in array.slots.iter().flatten() {
            holders[slot].push(index);
        }
    }
    let at = |time| {
        let changes = trace.changes(time).iter();
        let mut arrays: Vec<usize> = (changes.flat_map(|&slot| &holders[slot]))
            .copied()
            .collect();
        arrays.sort_unstable();
        arrays.dedup();
        arrays
    };
    (0..=trace.end()).map(at).collect()
}

/// A path's indices, and the text around them.
fn split(path: &str) -> (Vec<&str>, Vec<usize>) {
    let (mut pieces, mut indices) = (Vec::new(), Vec::new());
    let mut start = 0;
    for (open, _) in path.match_indices(['[', '(', ' ', ',', '\'', '"']) {
        let rest = &path[open + 1..];
        let length = rest.bytes().take_while(u8::is_ascii_digit).count();
        if let Ok(index) = rest[..length].parse() {
            pieces.push(&path[start..=open]);
            indices.push(index);
            start = open + 1 + length;
        }
    }
    pieces.push(&path[start..]);
    (pieces, indices)
}

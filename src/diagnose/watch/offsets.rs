//! Checking a program's tables of steps, its `dx` and `dy`.

use super::analysis::{Analysis, Origin, with_role};
use super::arrays::Array;
use super::encoding::Role;
use super::parting::{Cause, Stored};
use super::trace::{Steps, Time, Value};
use crate::game::Heading;

/// Of a table's eight steps. With fewer right, it may be some other table.
const FEWEST_RIGHT: usize = 7;

const AXES: [fn(Heading) -> i8; 2] = [|heading| heading.offset().0, |heading| heading.offset().1];

impl<'v, 'a> Analysis<'v, 'a> {
    /// A wrong entry for one of `headings`, in a table of steps that the lines at `steps` name.
    pub fn offset(&self, headings: &[Heading], steps: Steps) -> Option<Origin<'v, 'a>> {
        let (views, time) = (self.views, *steps.end());
        let zero = with_role(&self.named, Role::Heading)?.encoding.zero as usize;
        let is_named = |array: &&Array| {
            (steps.clone()).any(|time| views.line(time).mentions(array.variable()))
        };
        let tables: Vec<&Array> = self
            .offset_tables(time)
            .into_iter()
            .filter(is_named)
            .collect();
        let wrong = |table: &Array, axis: fn(Heading) -> i8, zero: usize| -> Vec<Heading> {
            let step = |heading| table.value(views.trace, element(table, heading, zero), time);
            Heading::ALL
                .into_iter()
                .filter(|&heading| step(heading) != Value::Number(axis(heading).into()))
                .collect()
        };
        let stored = |table: &Array, heading| {
            let line = views
                .code
                .lines()
                .find(|(_, line)| line.assigns(table.variable()));
            Stored {
                element: table.path(&[element(table, heading, zero)]),
                value: table
                    .value(views.trace, element(table, heading, zero), time)
                    .number(),
                line: line.map(|(number, _)| number),
            }
        };
        let mut pairs = tables
            .iter()
            .flat_map(|table| AXES.map(|axis| (*table, axis)));
        let entry = pairs.find_map(|(table, axis)| {
            let wrong = wrong(table, axis, zero);
            let heading = *headings.iter().find(|heading| wrong.contains(heading))?;
            (Heading::ALL.len() - wrong.len() >= FEWEST_RIGHT
                && self.is_index(table, heading, zero, &steps))
            .then(|| Cause::Offset {
                heading,
                stored: stored(table, heading),
                right: axis(heading).into(),
            })
        });
        // Tables that count from 0 with headings that count from 1, or the other way round.
        let shifted = || {
            let (other, heading) = (1usize.checked_sub(zero)?, *headings.last()?);
            let table = AXES.map(|axis| {
                tables
                    .iter()
                    .find(|table| wrong(table, axis, other).is_empty())
            });
            let table = table[0].filter(|_| table[1].is_some() && self.layout.most_moves < 3)?;
            let number = heading as usize + zero;
            let means = *Heading::ALL.get(number.checked_sub(other)?)?;
            self.is_index(table, heading, zero, &steps)
                .then(|| Cause::Shifted {
                    heading,
                    number: number as i32,
                    table: stored(table, heading),
                    means,
                })
        };
        Some(Origin {
            cause: entry.or_else(shifted)?,
            element: None,
            steps,
            site: None,
        })
    }

    /// Whether the lines that name `table` may index it by the stored heading, and not by one more or less.
    fn is_index(&self, table: &Array, heading: Heading, zero: usize, steps: &Steps) -> bool {
        let lines = steps.clone().map(|time| self.views.line(time));
        let mut reading = lines.filter(|line| line.mentions(table.variable()));
        table.slots[element(table, heading, zero)].is_some() && reading.all(|line| !line.subtracts)
    }

    /// The arrays of eight or nine steps, most of them -1, 0 or 1.
    pub fn offset_tables(&self, time: Time) -> Vec<&'a Array> {
        let is_table = |array: &&Array| {
            let count = |step| {
                (0..9)
                    .filter(|&element| {
                        array.value(self.views.trace, element, time) == Value::Number(step)
                    })
                    .count()
            };
            !array.is_grid
                && array.slots[9].is_none()
                && [-1, 0, 1].into_iter().all(|step| count(step) > 0)
                && count(-1) + count(1) >= 4
        };
        self.views.arrays.iter().filter(is_table).collect()
    }
}

/// Where `table` has `heading`'s step, if `zero` is the number for up.
fn element(table: &Array, heading: Heading, zero: usize) -> usize {
    match heading as usize + zero {
        8 if table.slots[8].is_some() => 8,
        index => index % 8,
    }
}

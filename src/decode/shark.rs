//! Recognising the shark's variables by their agreement with its row, column, heading and total.

use std::collections::BTreeMap;

use crate::game::Shark;
use crate::instrument::Value;

/// A record with more numbers than this is no shark.
const MOST_NUMBERS: usize = 6;
/// So many rounds after a jump, on several boards, do not agree with a variable by accident.
const LEAST_ROUNDS: usize = 8;

/// A round after a jump, in which the shark is known.
pub struct Sample<'a> {
    pub values: &'a [(String, i32)],
    pub shark: Shark,
    /// With the fish just eaten, and without it.
    pub totals: [u8; 2],
    /// No branch has returned yet, so nothing has had to be put back.
    pub is_first: bool,
}

/// Each is named as the program would write it.
#[derive(Clone, Debug, Default)]
pub struct SharkVariables {
    /// All that hold its row, its column and its heading.
    pub rows: Vec<String>,
    pub cols: Vec<String>,
    pub headings: Vec<String>,
    pub totals: Vec<String>,
    /// Those that hold the total before the meal.
    pub earlier_totals: Vec<String>,
    /// One that holds the total until a branch returns, and more than any hunt's after that.
    pub leaking_total: Option<String>,
}

/// The numbers in a variable that holds only a few, each with its name.
pub fn small_values(name: &str, value: &Value) -> Vec<(String, i32)> {
    let spelt = |path: &Vec<_>| Some((value.spell(name, path), value.at(path)?.integer()?));
    let paths = super::recognise::leaves(value, 2);
    // A state for a queue holds a board beside the shark.
    let nearest = Vec::from_iter(
        paths
            .iter()
            .filter(|path| paths.len() <= MOST_NUMBERS || path.len() < 2),
    );
    let is_small = nearest.len() <= MOST_NUMBERS;
    nearest
        .into_iter()
        .filter(|_| is_small)
        .filter_map(spelt)
        .collect()
}

impl SharkVariables {
    pub fn recognise(samples: &[Sample<'_>]) -> Self {
        let all = Vec::from_iter(samples);
        let first = Vec::from_iter(samples.iter().filter(|it| it.is_first));
        let totals = agreeing(&all, 0, |it| it.totals[0]);
        // The best total agrees at first too, but it never passes the largest of them.
        let most = samples.iter().map(|it| i32::from(it.totals[0])).max();
        let leaks = |name: &String| {
            let mut values = samples.iter().flat_map(|it| it.values);
            totals.is_empty() && values.any(|(own, value)| own == name && Some(*value) > most)
        };
        let early = [0, 1]
            .into_iter()
            .flat_map(|which| agreeing(&first, 0, |it| it.totals[which]));
        Self {
            rows: agreeing(&all, 1, |it| it.shark.cell.row()),
            cols: agreeing(&all, 1, |it| it.shark.cell.col()),
            headings: agreeing(&all, 1, |it| it.shark.heading as u8),
            earlier_totals: agreeing(&all, 0, |it| it.totals[1]),
            leaking_total: { early }.find(leaks),
            totals,
        }
    }
}

/// The names that hold what is `meant` in every sample, counted from 0 or from up to `most_first`.
fn agreeing(
    samples: &[&Sample<'_>],
    most_first: i32,
    meant: impl Fn(&Sample<'_>) -> u8,
) -> Vec<String> {
    // For each name and first number, the samples that agree. A name may stand for two variables in one.
    let mut counts: BTreeMap<(&str, i32), Vec<usize>> = BTreeMap::new();
    for (index, sample) in samples.iter().enumerate() {
        for (name, value) in sample.values {
            let first = value.wrapping_sub(meant(sample).into());
            if (0..=most_first).contains(&first) {
                let agreed = counts.entry((name, first)).or_default();
                agreed.extend((agreed.last() != Some(&index)).then_some(index));
            }
        }
    }
    // What never changes agrees with any constant.
    let is_telling =
        samples.len() >= LEAST_ROUNDS && samples.iter().any(|it| meant(it) != meant(samples[0]));
    counts.retain(|_, agreed| is_telling && agreed.len() == samples.len());
    counts
        .into_keys()
        .map(|(name, _)| name.to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Cell, Heading};

    #[test]
    fn a_variable_is_known_by_its_values_in_every_round() {
        let rounds = Vec::from_iter((0..12).map(|round| {
            let (row, col, total) = (round % 4, round / 3, 20 + round);
            let leaked = if round < 8 { total } else { 3 * total };
            let text = format!(
                ".{{y:{},x:{col},sum:{leaked},best:{}}}",
                row + 1,
                total.min(27)
            );
            let (cell, heading) = (Cell::at(row, col).unwrap(), Heading::Up);
            (
                small_values("s", &Value::parse(&text)),
                Shark { cell, heading },
                total as u8,
            )
        }));
        let samples = Vec::from_iter(rounds.iter().map(|(values, shark, total)| Sample {
            values,
            shark: *shark,
            totals: [*total, 0],
            is_first: *total < 28,
        }));
        let found = SharkVariables::recognise(&samples);
        assert_eq!(
            (found.rows, found.cols),
            (vec!["s.y".into()], vec!["s.x".into()])
        );
        assert!(found.headings.is_empty() && found.totals.is_empty());
        assert_eq!(found.leaking_total.as_deref(), Some("s.sum"));
        assert!(SharkVariables::recognise(&samples[..4]).rows.is_empty());
    }

    #[test]
    fn a_board_is_not_small_but_the_shark_beside_it_is() {
        let grid = "[[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,15,16]]";
        assert_eq!(small_values("a", &Value::parse(grid)), []);
        let state = Value::parse(&format!("([1,2,3,4,5,6,7,8],{grid},2)"));
        assert_eq!(small_values("q", &state), [("q[2]".into(), 2)]);
    }
}

//! Recognising views by their values. A dozen fish in their right cells are no accident.

use super::view::{Encoding, Index, Role, View};
use crate::game::{Cell, Fish};
use crate::instrument::{Key, Value, Visit};

/// The bases in which programs pack two meanings into one number.
const BASES: [i32; 12] = [4, 5, 6, 8, 9, 10, 16, 17, 20, 32, 100, 1000];
/// From an item to its value. The longest in practice is `fish.at.row`.
const LONGEST_SUFFIX: usize = 2;

/// The views of these `fish` among a visit's variables. Each may have so many `misses`.
pub fn views(visit: Visit<'_>, fish: &[(Cell, Fish)], misses: usize) -> Vec<View> {
    let mut search = Search {
        fish,
        misses,
        variable: "",
        prefix: Vec::new(),
        found: Vec::new(),
    };
    for (variable, value) in visit.variables() {
        search.variable = variable;
        search.container(value);
    }
    search.found
}

struct Search<'a> {
    fish: &'a [(Cell, Fish)],
    misses: usize,
    variable: &'a str,
    prefix: Vec<Key>,
    found: Vec<View>,
}

impl Search<'_> {
    fn container(&mut self, container: &Value) {
        let parts = container.parts();
        let before = self.found.len();
        for first in [0, 1].into_iter().filter(|_| parts.len() >= 4) {
            for is_transposed in [false, true] {
                self.try_index(
                    container,
                    Index::Grid {
                        first,
                        is_transposed,
                    },
                );
            }
        }
        if parts.len() + self.misses >= self.fish.len() {
            // A list of records is found in this way however it is sorted, and however it shrinks.
            let ids = parts[parts.len() / 2..]
                .iter()
                .flat_map(|(_, item)| leaves(item, LONGEST_SUFFIX));
            let mut ids: Vec<Vec<Key>> = ids.filter(|path| !path.is_empty()).collect();
            ids.sort();
            ids.dedup();
            let start = self.found.len();
            for (id, first) in ids.into_iter().flat_map(|id| [(id.clone(), 1), (id, 0)]) {
                self.try_index(container, Index::Listed { id, first });
            }
            let is_listed = self.found[start..]
                .iter()
                .any(|view| view.role.is_position());
            self.found
                .truncate(if is_listed { self.found.len() } else { start });
            for first in [0, 1] {
                self.try_index(container, Index::Flat { first });
                if !is_listed {
                    self.try_index(container, Index::Fish { first });
                }
            }
        }
        if self.found[before..]
            .iter()
            .all(|view| view.role == Role::Flag)
        {
            for (key, part) in parts.iter().filter(|(_, part)| !part.parts().is_empty()) {
                self.prefix.push(key.clone());
                self.container(part);
                self.prefix.pop();
            }
        }
    }

    fn try_index(&mut self, container: &Value, index: Index) {
        let item = |&(cell, fish): &(Cell, Fish)| index.item(container, index.slot(cell, fish.id));
        let mut lacking = self.fish.iter().filter(|one| item(one).is_none());
        if lacking.nth(self.misses).is_some() {
            return;
        }
        let items: Vec<Option<&Value>> = self.fish.iter().map(item).collect();
        let sample = items[items.len() / 2..].iter().flatten().next();
        for suffix in sample.map_or(Vec::new(), |sample| leaves(sample, LONGEST_SUFFIX)) {
            let values: Vec<Option<i32>> = items
                .iter()
                .map(|&item| item?.at(&suffix)?.integer())
                .collect();
            // One cell through the unused layers of a grid is all zeros too, and is no flag.
            let encodings = self.encodings(&index, &values).into_iter();
            for (role, encoding) in
                encodings.filter(|(role, _)| *role != Role::Flag || suffix.len() < 2)
            {
                self.found.push(View {
                    variable: self.variable.into(),
                    prefix: self.prefix.clone(),
                    index: index.clone(),
                    suffix: suffix.clone(),
                    role,
                    encoding,
                    is_layered: false,
                });
            }
        }
    }

    /// `values` has one for each fish. There are two encodings where each value packs two meanings.
    fn encodings(&self, index: &Index, values: &[Option<i32>]) -> Vec<(Role, Encoding)> {
        let fits = |role: Role, encoding: Encoding| {
            let mut wrong = (self.fish.iter().zip(values)).filter(|&(&(cell, fish), &value)| {
                encoding.meaning(role, value) != Some(role.meaning(cell, fish))
            });
            wrong.nth(self.misses).is_none()
        };
        let (single, pair): (&[Role], _) = match index.is_by_cell() {
            true => (
                &[Role::Id, Role::Heading, Role::Flag],
                [Role::Id, Role::Heading],
            ),
            false => (
                &[Role::Row, Role::Col, Role::Heading, Role::Flag],
                [Role::Row, Role::Col],
            ),
        };
        for &role in single {
            let zeros = if role == Role::Heading { 0..8 } else { 0..2 };
            let mut encodings = zeros.map(|zero| Encoding {
                zero,
                unit: 1,
                base: None,
            });
            if let Some(encoding) = encodings.find(|&encoding| fits(role, encoding)) {
                return vec![(role, encoding)];
            }
        }
        let ((cell, fish), Some(value)) = (self.fish[0], values[0]) else {
            return Vec::new();
        };
        let packings = [pair, [pair[1], pair[0]]]
            .into_iter()
            .flat_map(|roles| BASES.map(|base| (roles, base)));
        let packed = packings
            .filter(|&([_, low], base)| base >= low.meanings())
            .find_map(|([high, low], base)| {
                let zero = value.checked_sub(
                    base * i32::from(high.meaning(cell, fish)) + i32::from(low.meaning(cell, fish)),
                )?;
                let both = [(high, base, i32::MAX), (low, 1, base)].map(|(role, unit, base)| {
                    (
                        role,
                        Encoding {
                            zero,
                            unit,
                            base: Some(base),
                        },
                    )
                });
                both.iter()
                    .all(|&(role, encoding)| fits(role, encoding))
                    .then_some(both)
            });
        packed.map_or(Vec::new(), Vec::from)
    }
}

/// The paths to the integers in a small record.
pub fn leaves(value: &Value, longest: usize) -> Vec<Vec<Key>> {
    const MOST_FIELDS: usize = 8;
    match value {
        Value::Integer(_) => vec![Vec::new()],
        Value::Parts(_, parts) if longest > 0 && parts.len() <= MOST_FIELDS => {
            let below = |(key, part): &(Key, Value)| {
                let paths = leaves(part, longest - 1).into_iter();
                Vec::from_iter(paths.map(|path| [vec![key.clone()], path].concat()))
            };
            parts.iter().flat_map(below).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether a variable is a table of the steps in each heading, such as `dx`, or holds one.
pub fn is_step_table(value: &Value) -> bool {
    let parts = value.parts();
    let steps = parts.iter().flat_map(|(_, part)| match part {
        Value::Parts(_, pair) => pair.iter().map(|(_, step)| step.integer()).collect(),
        _ => vec![part.integer()],
    });
    let steps: Vec<i32> = steps.flatten().collect();
    let count = |step| steps.iter().filter(|&&it| it == step).count();
    match parts.len() {
        7..=10 => {
            count(-1) >= 2 && count(1) >= 2 && count(-1) + count(0) + count(1) + 2 >= steps.len()
        }
        2 => parts.iter().all(|(_, part)| is_step_table(part)),
        _ => false,
    }
}

//! Writing the assignment that would give an element its right value, from the variables in scope.

use super::Assignment;
use super::analysis::{Analysis, Origin};
use super::encoding::Role;
use super::parting::Cause;
use super::trace::Time;
use super::views::View;
use crate::language::Source;

/// Each costs a build or a run to try.
const MOST_ASSIGNMENTS: usize = 48;
/// For each index, and for the value.
const MOST_NAMES: usize = 3;
const MOST_PLACES: usize = 4;
/// In steps. A fish's move takes fewer.
const LOOK_BACK: usize = 64;

impl<'v, 'a> Analysis<'v, 'a> {
    pub fn assignments(&self, source: &Source, origin: &Origin<'v, 'a>) -> Vec<Assignment> {
        let right = match &origin.cause {
            Cause::Slip(slip) => slip.right,
            Cause::Blocked(..) => None,
            Cause::Offset { .. } | Cause::Shifted { .. } => return Vec::new(),
        };
        let Some((view, element)) = origin.element else {
            return Vec::new();
        };
        let text: String = source.text.split_whitespace().collect();
        let mut ranked = Vec::new();
        for (place, time) in self.places(origin, right).into_iter().enumerate() {
            let twins = self.views.all.iter().filter(|twin| {
                let is_visible =
                    [0, self.views.trace.steps[time].depth].contains(&twin.array.depth);
                twin.encoding == view.encoding && is_visible && twin.exists(time - 1)
            });
            for twin in twins {
                let is_at_hand = self.views.line(time).mentions(twin.array.variable())
                    || twin.array.name == view.array.name;
                for (rank, indices) in self
                    .index_names(twin, element, time)
                    .into_iter()
                    .enumerate()
                {
                    let target = twin.array.path(&indices);
                    let indexed = &target[..outer_end(twin, &indices)];
                    let is_familiar = text.contains(indexed);
                    let statements = self.values(source, twin, &target, indexed, right, time);
                    for (order, (target, value)) in statements.into_iter().enumerate() {
                        let cost = place
                            + rank
                            + order
                            + 4 * usize::from(!is_familiar)
                            + 3 * usize::from(!is_at_hand);
                        let line = self.views.number(time);
                        ranked.push((
                            cost,
                            Assignment {
                                line,
                                target,
                                value,
                            },
                        ));
                    }
                }
            }
        }
        ranked.sort_by_key(|(cost, _)| *cost);
        let mut assignments = Vec::new();
        for (_, assignment) in ranked {
            if assignments.len() < MOST_ASSIGNMENTS && !assignments.contains(&assignment) {
                assignments.push(assignment);
            }
        }
        assignments
    }

    /// The steps beside which it may belong, with distinct lines.
    fn places(&self, origin: &Origin<'_, '_>, right: Option<i32>) -> Vec<Time> {
        let (views, trace) = (self.views, self.views.trace);
        let mut times: Vec<Time> = origin.site.into_iter().collect();
        let is_later = matches!(&origin.cause, Cause::Slip(slip) if slip.is_later);
        let is_call = |&time: &Time| {
            time < trace.end() && trace.call_at(time + 1).level > trace.call_at(time).level
        };
        if is_later {
            // What was changed before a recursion is put back after it.
            times.splice(0..0, origin.steps.clone().find(is_call));
        }
        times.extend(
            views
                .writes_in(origin.steps.clone())
                .iter()
                .rev()
                .map(|write| write.site),
        );
        times.extend(origin.steps.clone().rfind(is_call));
        let mut lines = std::collections::BTreeSet::new();
        times.retain(|&time| time > 0 && lines.insert(views.number(time)));
        times.truncate(MOST_PLACES);
        if let Some((&site, right)) = times.first().zip(right) {
            times.splice(1..1, self.last_lost_holder(right, site));
        }
        times
    }

    /// The last step before `site` at which `value` is in a variable that no longer holds it there, as
    /// when a heading is worked out in an inner block.
    fn last_lost_holder(&self, value: i32, site: Time) -> Option<Time> {
        let holders = |time| {
            let singles = self.views.trace.singles(time);
            singles.filter_map(|(slot, held)| (held == value).then_some(&slot.path))
        };
        let kept: Vec<_> = holders(site).collect();
        let mut earlier = (1..site).rev().take(LOOK_BACK);
        earlier.find(|&time| holders(time).any(|path| !kept.contains(&path)))
    }

    /// The variables that hold `value` at `time`, those that the lines around name first.
    fn holders(&self, value: i32, time: Time) -> Vec<String> {
        let views = self.views;
        let distance = |name: &str| {
            let is_own =
                |&other: &Time| views.trace.steps[other].call == views.trace.steps[time].call;
            (0..=time)
                .rev()
                .filter(is_own)
                .position(|other| views.line(other).mentions(name))
        };
        let mut found: Vec<_> = (views.trace.singles(time).filter(|&(_, held)| held == value))
            .map(|(slot, _)| {
                (
                    distance(slot.variable()).unwrap_or(usize::MAX),
                    slot.path.clone(),
                )
            })
            .collect();
        found.sort();
        found.into_iter().map(|(_, path)| path).collect()
    }

    fn index_names(&self, view: &View<'_>, element: usize, time: Time) -> Vec<Vec<String>> {
        let mut ways = vec![Vec::new()];
        for index in view.array.indices(element) {
            let mut names = self.holders(index as i32, time);
            // Two indices may be alike, and only one order is the program's.
            names.truncate(2 * MOST_NAMES);
            if view.role() != Role::Id && !view.array.is_grid {
                names.extend(self.cells_holding(index as i32, time));
            }
            // Only the first meal has a fixed cell.
            if self
                .followed
                .rounds
                .first()
                .is_none_or(|round| time < round.start)
                && view.array.is_grid
            {
                names.push(index.to_string());
            }
            let longer = |way: &Vec<String>| {
                names
                    .iter()
                    .filter(|name| {
                        !way.contains(name) || name.starts_with(|c: char| c.is_ascii_digit())
                    })
                    .map(|name| [way.clone(), vec![name.clone()]].concat())
                    .collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways
    }

    /// Elements of a grid of ids that hold `id`, as in `fish[grid[x][y]]`.
    fn cells_holding(&self, id: i32, time: Time) -> Vec<String> {
        let grids = self
            .named
            .iter()
            .filter(|view| view.role() == Role::Id && view.array.is_grid);
        let paths = |view: &&View<'_>| {
            let element = (0..view.array.slots.len())
                .find(|&element| view.element(element, time - 1).number() == Some(id));
            let ways = element.map_or(Vec::new(), |element| self.index_names(view, element, time));
            ways.into_iter()
                .take(MOST_NAMES)
                .map(|way| view.array.path(&way))
                .collect::<Vec<_>>()
        };
        grids.flat_map(paths).collect()
    }

    /// Targets and values. `outer` is `target` up to its last index that varies.
    fn values(
        &self,
        source: &Source,
        view: &View<'_>,
        target: &str,
        outer: &str,
        right: Option<i32>,
        time: Time,
    ) -> Vec<(String, String)> {
        let to = |target: &str, values: Vec<String>| {
            values
                .into_iter()
                .map(|value| (target.to_owned(), value))
                .collect::<Vec<_>>()
        };
        match (right, view.role()) {
            (Some(flag), Role::Flag) => {
                let word = match source.language.name {
                    "Python" => ["False", "True"],
                    _ => ["false", "true"],
                };
                let is_spelled = word.iter().any(|word| source.text.contains(word));
                to(
                    target,
                    vec![if is_spelled {
                        word[flag as usize].into()
                    } else {
                        flag.to_string()
                    }],
                )
            }
            (Some(value), _) => to(
                target,
                self.holders(value, time)
                    .into_iter()
                    .take(MOST_NAMES)
                    .collect(),
            ),
            (None, _) => {
                let lines = self
                    .views
                    .code
                    .lines()
                    .filter(|(_, line)| line.assigns(view.array.variable()));
                let marks: Vec<String> = lines
                    .filter_map(|(_, line)| line.constant.clone())
                    .collect();
                let named = self
                    .views
                    .code
                    .lines()
                    .filter(|(_, line)| line.is_test && line.mentions(view.array.variable()));
                let constants = named
                    .flat_map(|(_, line)| &line.words)
                    .filter(|word| word.len() > 1 && !word.contains(char::is_lowercase));
                let marks = constants
                    .cloned()
                    .chain(marks)
                    .filter(|mark| !mark.contains('*'))
                    .take(MOST_NAMES);
                let mut statements = to(target, vec!["0".into(), "-1".into()]);
                statements.extend(to(outer, marks.collect()));
                if source.language.name == "Python" && outer != target {
                    statements.extend(to(outer, vec!["(0, 0)".into(), "(-1, -1)".into()]));
                }
                statements
            }
        }
    }
}

/// The length of an element's path up to the bracket after its last index that varies.
fn outer_end(view: &View<'_>, indices: &[String]) -> usize {
    let pattern = &view.array.pattern;
    let tail = pattern.rsplit('*').next().unwrap_or("");
    let after = tail.trim_start_matches(['\'', '"', ')']);
    let after = after.strip_prefix(']').unwrap_or(after);
    view.array.path(indices).len() - after.len()
}

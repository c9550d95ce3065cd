//! What could be written at one gap between statements: its variables, the elements that they reach,
//! and the values that those could be given.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use tree_sitter::Node;

use super::stock::{Element, HOLE};
use super::{Context, Fit, Predicate, predicates, values};
use crate::repair::rules::weights::{DOUBT, STEP, doubt, evidence, steps};
use crate::syntax::gaps::JUMPS;
use crate::syntax::variables::{INTEGER, are_among};
use crate::syntax::{Code, Cost, Gap, Kind, Variable, words};

/// At one gap, of the variables, of the elements and of the pairs.
pub const MOST_VARIABLES: usize = 48;
const MOST_ELEMENTS: usize = 40;
const MOST_PAIRS: usize = 8;
/// Of the ways to say one piece of code with other names.
const MOST_RENAMINGS: usize = 4;

/// Something that can be read or assigned.
pub struct Slot<'t> {
    pub text: String,
    pub shape: String,
    /// The variable that it is, or is a part of.
    pub root: &'t str,
    pub type_name: Option<String>,
    pub cost: Cost,
    /// What it may be set to or compared with, cheapest first.
    pub values: Rc<[(Cost, String)]>,
}

impl Slot<'_> {
    pub fn is_variable(&self) -> bool {
        self.text == self.root
    }

    pub fn is_integer(&self) -> bool {
        self.type_name.as_deref() == Some(INTEGER)
    }
}

/// Old names, each with the text that takes its place.
pub type Renaming<'t> = Vec<(&'t str, String)>;

pub struct Spot<'c, 't> {
    pub gap: Gap<'t>,
    /// Of putting a new statement here, and not at another gap where it would do the same.
    pub cost: Cost,
    pub visible: Vec<&'c Variable<'t>>,
    /// The rows and columns of cells, cheapest first.
    pub pairs: Vec<(Cost, String, String)>,
    pub slots: Vec<Slot<'t>>,
    pub predicates: Vec<Predicate>,
    function: Option<Node<'t>>,
    /// For each name and element that is mentioned nearby, how many blocks out that is.
    near: HashMap<&'t str, usize>,
}

impl<'c, 't> Spot<'c, 't> {
    pub fn new(context: &Context<'c, 't>, gap: Gap<'t>) -> Self {
        let code = context.code;
        // A body with no braces declares nothing, and its end is past the scope of its loop.
        let at = if gap.after == Some(gap.body) {
            gap.body.start_byte()
        } else {
            gap.at()
        };
        let mut spot = Self {
            gap,
            cost: gap_cost(code, gap),
            visible: context.variables.visible(gap.beside(), at),
            pairs: Vec::new(),
            slots: Vec::new(),
            predicates: Vec::new(),
            function: code.function_of(gap.beside()),
            near: mentioned_near(code, gap),
        };
        let mut visible = std::mem::take(&mut spot.visible);
        visible.sort_by_cached_key(|it| spot.distance(it.name));
        visible.truncate(MOST_VARIABLES);
        spot.visible = visible;
        spot.pairs = spot.find_pairs(context);
        spot.slots = spot.find_slots(context);
        if gap.before.is_some_and(|next| !code.is_frozen(next)) {
            spot.predicates = predicates::at(context, &spot);
        }
        spot
    }

    /// How far from here a name or an element is mentioned.
    pub fn distance(&self, text: &str) -> Cost {
        steps(self.near.get(text).copied().unwrap_or(4))
    }

    fn furthest(&self, needed: &[&Variable<'t>]) -> Cost {
        let variables = needed.iter().filter(|it| !it.is_constant);
        variables
            .map(|it| self.distance(it.name))
            .max()
            .unwrap_or(0)
    }

    pub fn variable(&self, name: &str) -> Option<&'c Variable<'t>> {
        self.visible.iter().copied().find(|it| it.name == name)
    }

    /// Whether a statement is in the same function, and not many lines away.
    pub fn is_near(&self, code: &Code<'t>, statement: Node<'t>) -> bool {
        const FURTHEST: u32 = 40;
        code.line(self.gap.beside()).abs_diff(code.line(statement)) <= FURTHEST
            && self.function == code.function_of(statement)
    }

    /// Whether a statement from elsewhere could stand here, as far as its jumps go.
    pub fn can_take(&self, code: &Code<'t>, statement: Node<'t>) -> bool {
        let is_stranded = |&jump: &Node<'t>| match code.kind(jump) {
            Kind::Return => self.function != code.function_of(statement),
            Kind::Break | Kind::Continue => {
                code.loop_of(jump)
                    .is_none_or(|it| it.start_byte() < statement.start_byte())
                    && code.loop_of(self.gap.beside()).is_none()
            }
            _ => false,
        };
        let is_within = statement.byte_range().contains(&self.gap.body.start_byte())
            && code.parent(statement) != Some(self.gap.body);
        !is_within
            && (self.gap.before.is_none() || code.can_finish(statement))
            && !code.inside(statement).iter().any(is_stranded)
    }

    /// What its block assigns between the calls or loops on either side, and what it assigns before that.
    pub fn assigned_around(&self, code: &Code<'t>) -> (Vec<&'t str>, Vec<&'t str>) {
        let statements = code.statements(self.gap.body);
        let (before, after) =
            statements.split_at(statements.partition_point(|it| it.end_byte() <= self.gap.at()));
        let (before, after) = (
            before.iter().rev().take(MOST_VARIABLES),
            after.iter().take(MOST_VARIABLES),
        );
        let is_plain = |it: &&Node<'t>| !code.calls_any(**it) && code.kind(**it) != Kind::Loop;
        let targets = |&it: &Node<'t>| {
            // A swap leaves work to do.
            let parts = code
                .parts(it)
                .into_iter()
                .filter(|&part| code.assigned(part).len() < 2);
            parts
                .flat_map(|part| {
                    code.targets(part)
                        .into_iter()
                        .chain(code.assigned(part).into_iter().map(|it| it.0))
                })
                .map(|it| code.text(it))
        };
        let near = before
            .clone()
            .take_while(is_plain)
            .chain(after.take_while(is_plain));
        (
            near.flat_map(targets).collect(),
            before.skip_while(is_plain).flat_map(targets).collect(),
        )
    }

    fn find_pairs(&self, context: &Context<'c, 't>) -> Vec<(Cost, String, String)> {
        let (code, variables) = (context.code, context.variables);
        let is_number = |name| {
            self.variable(name)
                .is_some_and(|it| it.type_name == INTEGER)
        };
        let mut pairs = Vec::new();
        for &(row, column) in &context.roles.pairs {
            if is_number(row) && is_number(column) {
                pairs.push((self.distance(row), row.into(), column.into()));
            }
            for object in self.visible.iter().filter(|it| !it.is_scalar()) {
                let fields = variables.fields(&object.type_name);
                if [row, column]
                    .iter()
                    .all(|name| fields.iter().any(|it| it.name == *name))
                {
                    let [row, column] = [row, column].map(|it| format!("{}.{it}", object.name));
                    pairs.push((self.distance(object.name) + STEP, row, column));
                }
            }
        }
        for (row, column) in &context.stock.pairs {
            if are_among(&row.needed, &self.visible) {
                let [one, other] = [row.node, *column].map(|it| code.text(it).to_owned());
                pairs.push((
                    self.distance(&one).max(self.furthest(&row.needed)),
                    one,
                    other,
                ));
            }
        }
        cheapest(
            pairs,
            MOST_PAIRS,
            |(_, row, column)| format!("{row} {column}"),
            |it| it.0,
        )
    }

    /// The ways to say here what needs these variables: as it is, of another cell, or of another
    /// variable that is used in the same way.
    pub fn renamings(
        &self,
        context: &Context<'c, 't>,
        needed: &[&Variable<'t>],
    ) -> Vec<(Cost, Renaming<'t>)> {
        let roles = &context.roles;
        let mut left: BTreeMap<&str, &Variable<'t>> =
            needed.iter().map(|it| (it.name, *it)).collect();
        let mut found = vec![(0, Vec::new())];
        let mut pairs = roles.pairs.iter();
        if let Some(&(row, column)) =
            pairs.find(|(a, b)| left.contains_key(a) && left.contains_key(b))
        {
            left.retain(|&name, _| name != row && name != column);
            let put = |(cost, new_row, new_column): &(Cost, String, String)| {
                let renaming = vec![(row, new_row.clone()), (column, new_column.clone())];
                (cost + doubt(new_row != row), renaming)
            };
            found = self.pairs.iter().take(MOST_RENAMINGS).map(put).collect();
        }
        for (name, old) in left {
            let is_here = are_among(&[old], &self.visible);
            let may_change =
                !old.is_constant && roles.twin(name).is_none() && (old.is_scalar() || !is_here);
            let others = self.visible.iter().filter(|new| {
                may_change
                    && new.name != name
                    && new.type_name == old.type_name
                    && roles.twin(new.name).is_none()
                    && (roles.are_alike(new.name, name)
                        || context.code.dialect.has_types && !old.is_scalar())
            });
            let same = is_here.then(|| (self.furthest(&[old]), 0, name));
            let options = Vec::from_iter(
                same.into_iter()
                    .chain(others.map(|it| (self.distance(it.name), DOUBT, it.name))),
            );
            let longer = found.iter().flat_map(|(cost, renaming)| {
                options.iter().map(move |&(distance, extra, new)| {
                    let renaming = [&renaming[..], &[(name, new.to_owned())]].concat();
                    (distance.max(*cost) + extra, renaming)
                })
            });
            found = longer.collect();
            found.sort_by_key(|it| it.0);
            found.truncate(MOST_RENAMINGS);
        }
        found
    }

    fn find_slots(&self, context: &Context<'c, 't>) -> Vec<Slot<'t>> {
        let (code, roles) = (context.code, &context.roles);
        let mut found: Vec<(Cost, String, &'t str, &Element<'c, 't>)> = Vec::new();
        for element in &context.stock.elements {
            if are_among(&element.needed, &self.visible) {
                let cost = STEP + self.furthest(&element.needed);
                found.push((cost, element.text.clone(), element.needed[0].name, element));
            }
        }
        for pattern in &context.stock.patterns {
            let (element, own) = (&pattern.element, pattern.element.needed[0]);
            let roots = Vec::from_iter(self.visible.iter().filter(|it| {
                it.type_name == own.type_name
                    && (it.name == own.name
                        || code.dialect.has_types
                        || roles.are_alike(it.name, own.name))
            }));
            if roots.is_empty() {
                continue;
            }
            for (cost, indices) in self.fillings(context, &pattern.holes) {
                let rest = (indices.iter())
                    .fold(element.text.clone(), |text, it| text.replacen(HOLE, it, 1));
                for root in &roots {
                    let cost = steps(1 + usize::from(root.name != own.name))
                        + cost.max(self.distance(root.name));
                    found.push((cost, format!("{}{rest}", root.name), root.name, element));
                }
            }
        }
        for (cost, text, root, _) in &mut found {
            *cost = self
                .near
                .get(text.as_str())
                .map_or(*cost, |&it| steps(it).min(*cost));
            *cost -= evidence(context.focus.contains(root));
        }
        let elements = cheapest(found, MOST_ELEMENTS, |it| it.1.clone(), |it| it.0).into_iter();
        let elements = elements.map(|(cost, text, root, it)| {
            (cost, text, root, it.shape.as_str(), it.type_name.as_ref())
        });
        let variables = (self.visible.iter())
            .filter(|it| !it.is_constant && !context.directions.tables.contains(&it.name))
            .map(|it| {
                (
                    steps(2) + self.distance(it.name),
                    it.name.into(),
                    it.name,
                    it.name,
                    Some(&it.type_name),
                )
            });
        let mut values = HashMap::new();
        let slot = |(cost, text, root, shape, type_name): (
            Cost,
            String,
            &'t str,
            &'_ str,
            Option<&String>,
        )| Slot {
            values: Rc::clone(
                (values.entry((shape.to_owned(), type_name.cloned()))).or_insert_with(|| {
                    values::at(context, self, shape, type_name.map(String::as_str)).into()
                }),
            ),
            text,
            shape: shape.into(),
            root,
            type_name: type_name.cloned(),
            cost,
        };
        elements.chain(variables).map(slot).collect()
    }

    /// Indices for holes with these roles.
    fn fillings(&self, context: &Context<'c, 't>, holes: &[String]) -> Vec<(Cost, Vec<&str>)> {
        match holes {
            [] => vec![(0, Vec::new())],
            [role] => (self.visible.iter().filter(|it| it.type_name == INTEGER))
                .map(|it| (it.name, context.roles.fit(it.name, role)))
                .filter(|&(_, fit)| fit < Fit::Unrelated || !context.focus.is_empty())
                .map(|(name, fit)| (fit.cost() + self.distance(name), vec![name]))
                .collect(),
            [_, _] => {
                let pairs = self
                    .pairs
                    .iter()
                    .map(|(cost, row, column)| (*cost, vec![&row[..], column]));
                let start = context
                    .code
                    .is_in_main(self.gap.beside())
                    .then(|| (STEP, vec!["0", "0"]));
                pairs.chain(start).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// `text` with other names for its variables. A field keeps its name.
pub fn renamed(text: &str, renaming: &Renaming<'_>) -> String {
    let (mut result, mut is_field) = (String::new(), false);
    for word in words(text) {
        let new = renaming.iter().find(|(old, _)| *old == word && !is_field);
        result += new.map_or(word, |(_, new)| new);
        is_field = word == "." || result.ends_with("->");
    }
    result
}

/// The `most` cheapest, with each key once.
pub fn cheapest<T>(
    mut all: Vec<T>,
    most: usize,
    key: impl Fn(&T) -> String,
    cost: impl Fn(&T) -> Cost,
) -> Vec<T> {
    all.sort_by_key(cost);
    let mut seen = HashSet::new();
    all.into_iter()
        .filter(|it| seen.insert(key(it)))
        .take(most)
        .collect()
}

/// The statements beside the gap, the one that holds it, the block around that, and the function.
fn mentioned_near<'t>(code: &Code<'t>, gap: Gap<'t>) -> HashMap<&'t str, usize> {
    /// The nodes on either side of the gap that are looked at.
    const REACH: usize = 500;
    let function = code.function_of(gap.beside());
    let owner = code.parent(gap.body).unwrap_or(gap.body);
    let outer = code.parent(owner).unwrap_or(owner);
    let all = code.inside(function.unwrap_or(code.root));
    let middle = all.partition_point(|it| it.start_byte() < gap.at());
    let mut near = HashMap::new();
    for &node in &all[middle.saturating_sub(REACH)..all.len().min(middle + REACH)] {
        if (code.is_assignable(node) || code.kind(node) == Kind::Binary)
            && (function.is_some() || code.function_of(node).is_none())
        {
            let holds = |around: Node<'t>| around.byte_range().contains(&node.start_byte());
            let rings = [
                gap.neighbours().any(holds),
                holds(owner),
                holds(outer),
                true,
            ];
            let ring = rings.iter().position(|&it| it).unwrap_or_default();
            let known = near.entry(code.text(node)).or_insert(ring);
            *known = ring.min(*known);
        }
    }
    near
}

/// In a run of plain assignments one more can go anywhere, so the end of the run stands for all of it.
fn gap_cost<'t>(code: &Code<'t>, gap: Gap<'t>) -> Cost {
    let is_plain = |statement: Node<'t>| {
        code.is(statement, &[Kind::Simple, Kind::Declaration]) && !code.calls_any(statement)
    };
    let needs_braces = code.kind(gap.body) != Kind::Block;
    doubt(needs_braces)
        + match (gap.after, gap.before) {
            (after, Some(before)) if is_plain(before) && after.is_none_or(is_plain) => DOUBT + STEP,
            (Some(after), _) if code.is(after, &[Kind::Simple, Kind::Declaration]) => 0,
            (_, Some(before)) if code.kind(before) == Kind::Simple || code.is(before, &JUMPS) => {
                STEP
            }
            _ => steps(2),
        }
}

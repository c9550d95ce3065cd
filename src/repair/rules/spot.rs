//! What could be said at one gap between statements: its variables, and the elements that they reach.
//!
//! Every element that the program mentions anywhere is a pattern, such as `board[_][_].dir`. At a gap,
//! its holes are filled with the numbers that are in scope there.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::roles::{Fit, shape};
use super::{Cost, Gap, Kind, Proposals};
use crate::syntax::variables::{INTEGER, Variable, are_among};

const HOLE: &str = "\0";
/// At one gap. It keeps the work in proportion to the source.
const MOST_PLACES: usize = 48;

/// Something that can be read or assigned.
#[derive(Clone)]
pub struct Place {
    pub text: String,
    pub shape: String,
    pub type_name: Option<String>,
    pub cost: Cost,
}

struct Pattern<'c, 't> {
    /// Its text follows the root's name, and has [`HOLE`]s.
    place: Place,
    root: &'c Variable<'t>,
    /// The roles of its holes.
    holes: Vec<String>,
}

/// What the whole program offers.
pub struct Stock<'c, 't> {
    /// Elements as they are written, with the variables that each needs.
    elements: Vec<(Place, Vec<&'c Variable<'t>>)>,
    patterns: Vec<Pattern<'c, 't>>,
    /// Comparisons, and whatever else is tested, likewise.
    pub tests: Vec<(Node<'t>, Vec<&'c Variable<'t>>)>,
}

pub struct Spot<'c, 't> {
    pub gap: Gap<'t>,
    pub visible: Vec<&'c Variable<'t>>,
    pub pairs: Vec<(&'t str, &'t str)>,
    pub places: Vec<Place>,
    /// The cost of each name and element that is mentioned nearby.
    near: BTreeMap<&'t str, Cost>,
}

impl<'c, 't> Stock<'c, 't> {
    pub fn new(proposals: &Proposals<'c, 't>) -> Self {
        let (code, variables) = (proposals.code, proposals.variables);
        let mut stock = Self {
            elements: Vec::new(),
            patterns: Vec::new(),
            tests: Vec::new(),
        };
        let mut seen = BTreeSet::new();
        for &node in code.nodes.iter().filter(|&&node| proposals.is_open(node)) {
            if proposals.is_test(node) && seen.insert(format!("if {}", code.text(node))) {
                stock.tests.push((node, variables.needed_by(node)));
            }
            let needed = variables.needed_by(node);
            // A row that is only read through is no use as a place of its own.
            let is_row = code.kind(node) == Kind::Index
                && code.is_under(node, &[Kind::Index])
                && node.prev_sibling().is_none();
            let is_inner_row = is_row
                && node
                    .parent()
                    .is_some_and(|it| !code.is_under(it, &[Kind::Assignment]));
            let text = code.text(node);
            let is_unfit = is_inner_row
                || code.is_under(node, &[Kind::Call])
                || text.contains(':')
                || text.ends_with(".length");
            let is_element = code.is(node, &[Kind::Index, Kind::Field])
                && !is_unfit
                && needed
                    .first()
                    .is_some_and(|root| !proposals.tables.contains(&root.name));
            if !is_element {
                continue;
            }
            let place = Place {
                text: code.text(node).into(),
                shape: shape(code, node),
                type_name: variables.type_of(node),
                cost: 0,
            };
            let mut forms = vec![place.clone()];
            if let Some((_, field)) = code.sides(node).filter(|_| code.kind(node) == Kind::Field) {
                let base = &code.source[node.start_byte()..field.start_byte()];
                forms.extend(
                    variables
                        .siblings(node)
                        .into_iter()
                        .map(|(name, type_name)| Place {
                            text: format!("{base}{name}"),
                            shape: format!(".{name}"),
                            type_name,
                            cost: 0,
                        }),
                );
            }
            for form in forms {
                if let Some((root, mut text, holes)) = pattern(proposals, node) {
                    if code.kind(node) == Kind::Field {
                        text =
                            text.trim_end_matches(&place.shape[1..]).to_owned() + &form.shape[1..];
                    }
                    if seen.insert(format!("{} {}{text}", root.type_name, root.name)) {
                        let place = Place {
                            text,
                            ..form.clone()
                        };
                        stock.patterns.push(Pattern { place, root, holes });
                    }
                }
                if seen.insert(format!("{} {}", needed[0].declared.id(), form.text)) {
                    stock.elements.push((form, needed.clone()));
                }
            }
        }
        stock
    }
}

fn pattern<'c, 't>(
    proposals: &Proposals<'c, 't>,
    node: Node<'t>,
) -> Option<(&'c Variable<'t>, String, Vec<String>)> {
    let code = proposals.code;
    if code.kind(node) == Kind::Name {
        return Some((proposals.variables.of(node)?, String::new(), Vec::new()));
    }
    let (base, last) = code
        .sides(node)
        .filter(|_| code.is(node, &[Kind::Index, Kind::Field]))?;
    let (root, mut text, mut holes) = pattern(proposals, base)?;
    if code.kind(node) == Kind::Index && shape(code, node).ends_with("[]") {
        text += &format!("[{HOLE}]");
        holes.push(format!("[{}", shape(code, base)));
    } else {
        text += &code.source[base.end_byte()..node.end_byte().max(last.end_byte())];
    }
    Some((root, text, holes))
}

impl<'c, 't> Spot<'c, 't> {
    pub fn new(proposals: &Proposals<'c, 't>, stock: &Stock<'c, 't>, gap: Gap<'t>) -> Self {
        let code = proposals.code;
        // A body with no braces declares nothing, and its end is past the scope of its loop.
        let at = if gap.after == Some(gap.body) {
            gap.body.start_byte()
        } else {
            gap.at()
        };
        let visible = proposals.variables.visible(gap.beside(), at);
        let mut near = BTreeMap::new();
        let owner = gap.body.parent().unwrap_or(gap.body);
        let outer = owner.parent().unwrap_or(owner);
        let function = code.function_of(gap.beside()).unwrap_or(code.root);
        let rings = [(function, 5), (outer, 3), (owner, 1)].into_iter();
        for (ring, cost) in rings.chain(gap.neighbours().map(|neighbour| (neighbour, 0))) {
            let is_wider = ring.byte_range().len() > function.byte_range().len();
            for &node in code.inside(ring).iter().filter(|_| !is_wider) {
                let is_elsewhere = function == code.root && code.function_of(node).is_some();
                if code.is(node, &[Kind::Name, Kind::Index, Kind::Field]) && !is_elsewhere {
                    near.insert(code.text(node), cost);
                }
            }
        }
        let mut spot = Self {
            gap,
            pairs: proposals.pairs_among(&visible),
            visible,
            places: Vec::new(),
            near,
        };
        spot.places = spot.find_places(proposals, stock);
        spot
    }

    /// How far from here a name or an element is last seen.
    pub fn distance(&self, text: &str) -> Cost {
        self.near.get(text).copied().unwrap_or(8)
    }

    pub fn numbers(&self) -> impl Iterator<Item = &'t str> {
        let numbers = self.visible.iter().filter(|it| it.type_name == INTEGER);
        numbers.map(|variable| variable.name)
    }

    fn find_places(&self, proposals: &Proposals<'c, 't>, stock: &Stock<'c, 't>) -> Vec<Place> {
        let (code, roles) = (proposals.code, proposals.roles);
        let mut places = Vec::new();
        let mut add = |place: &Place, text: String, cost: Cost| {
            let cost = cost.min(
                self.distance(&text)
                    + if self.near.contains_key(text.as_str()) {
                        0
                    } else {
                        cost
                    },
            );
            places.push(Place {
                text,
                cost,
                ..place.clone()
            });
        };
        for (place, needed) in stock
            .elements
            .iter()
            .filter(|(_, needed)| are_among(needed, &self.visible))
        {
            let distance = needed
                .iter()
                .map(|it| self.distance(it.name))
                .max()
                .unwrap_or(0);
            add(place, place.text.clone(), 3 + distance);
        }
        for pattern in &stock.patterns {
            let fillings: Vec<(Vec<&str>, Cost)> = match &pattern.holes[..] {
                [] => vec![(Vec::new(), 0)],
                [role] => (self
                    .numbers()
                    .map(|name| (name, roles.fit(code, name, role))))
                .filter(|&(_, fit)| fit < Fit::Unrelated)
                .map(|(name, fit)| (vec![name], fit.cost() + self.distance(name)))
                .collect(),
                [_, _] => (self
                    .pairs
                    .iter()
                    .map(|&(row, column)| (vec![row, column], self.distance(row))))
                .chain([(
                    vec!["0", "0"],
                    if code.is_in_main(self.gap.beside()) {
                        2
                    } else {
                        20
                    },
                )])
                .collect(),
                _ => Vec::new(),
            };
            for root in self
                .visible
                .iter()
                .filter(|root| root.type_name == pattern.root.type_name)
            {
                let is_same = root.name == pattern.root.name;
                if !is_same
                    && code.dialect.compiled.is_none()
                    && !roles.are_alike(root.name, pattern.root.name)
                {
                    continue;
                }
                for (indices, cost) in &fillings {
                    let rest = indices
                        .iter()
                        .fold(pattern.place.text.clone(), |text, index| {
                            text.replacen(HOLE, index, 1)
                        });
                    let cost =
                        3 + cost.max(&self.distance(root.name)) + if is_same { 0 } else { 3 };
                    add(&pattern.place, format!("{}{rest}", root.name), cost);
                }
            }
        }
        places.sort_by_key(|place| place.cost);
        let mut seen = BTreeSet::new();
        places.retain(|place| seen.insert(place.text.clone()));
        places.truncate(MOST_PLACES);
        let plain = self
            .visible
            .iter()
            .filter(|it| !it.is_constant && !proposals.tables.contains(&it.name));
        places.extend(plain.take(MOST_PLACES).map(|variable| Place {
            text: variable.name.into(),
            shape: variable.name.into(),
            type_name: Some(variable.type_name.clone()),
            cost: 5 + self.distance(variable.name),
        }));
        places
    }
}

//! Which part of the other version stands for which of the learner's.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::outline::{Outline, Shape};
use crate::steps::kind::PRINTERS;

/// Two parts that are less alike than this are not one part changed.
const LEAST_LIKENESS: f32 = 0.35;

/// An outline, with how each of its tokens is spelt for the comparison.
pub struct Side<'o, 't> {
    pub outline: &'o Outline<'t>,
    pub spelt: Vec<String>,
    /// What each part has, and what it has with its block, sorted.
    features: Vec<[Vec<u64>; 2]>,
}

/// A part of the learner's, of the other's, or one of each.
pub type Pair = (Option<usize>, Option<usize>);

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

impl<'o, 't> Side<'o, 't> {
    /// `spellings` has one for each of its names.
    pub fn new(outline: &'o Outline<'t>, spellings: Option<&[String]>) -> Self {
        let spell = |token| match spellings.zip(outline.name(token)) {
            Some((spellings, name)) => spellings[name].clone(),
            None => outline.token(token).to_owned(),
        };
        let mut side = Self {
            outline,
            spelt: (0..outline.tokens.len()).map(spell).collect(),
            features: Vec::new(),
        };
        let each = Vec::from_iter((0..outline.parts.len()).map(|part| {
            let (words, shapes) = (side.words(part), side.shapes(part));
            let both = [(0, words), (1, shapes)];
            let runs = both.iter().flat_map(|(way, all)| {
                all.windows(1)
                    .chain(all.windows(2))
                    .map(move |run| hash((way, run)))
            });
            Vec::from_iter(runs)
        }));
        let sorted = |mut features: Vec<u64>| {
            features.sort_unstable();
            features
        };
        side.features = (0..each.len())
            .map(|part| [each[part].clone(), each[outline.whole(part)].concat()].map(sorted))
            .collect();
        side
    }

    pub fn words(&self, part: usize) -> Vec<&str> {
        let tokens = self.outline.parts[part].tokens.clone();
        self.spelt[tokens].iter().map(String::as_str).collect()
    }

    /// The same, with the names that the program chose all alike.
    pub fn shapes(&self, part: usize) -> Vec<&str> {
        let shape = |token: usize| match self.outline.name(token) {
            Some(name) if !self.outline.names.all[name].is_fixed => "name",
            _ => self.spelt[token].as_str(),
        };
        self.outline.parts[part].tokens.clone().map(shape).collect()
    }

    /// Whether it prints, or is a head over nothing but prints.
    fn only_prints(&self, part: usize) -> bool {
        let parts = self.outline.whole(part);
        let is_plain =
            |&it: &usize| ![Shape::Head, Shape::End].contains(&self.outline.parts[it].shape);
        let mut plain = parts.filter(is_plain).peekable();
        plain.peek().is_some()
            && plain.all(|it| {
                self.words(it)
                    .iter()
                    .any(|word| PRINTERS.split(' ').any(|it| it == *word))
            })
    }

    /// From 0 to 1: of the two parts alone, and with their blocks.
    pub fn likeness(&self, part: usize, other: &Self, its: usize, has_blocks: bool) -> f32 {
        let [one, other] =
            [&self.features[part], &other.features[its]].map(|it| &it[usize::from(has_blocks)]);
        let (mut at, mut shared) = (0, 0);
        for feature in one {
            at += other[at..].iter().take_while(|&it| it < feature).count();
            if other.get(at) == Some(feature) {
                (at, shared) = (at + 1, shared + 1);
            }
        }
        match one.len() + other.len() {
            0 => 1.0,
            all => 2.0 * shared as f32 / all as f32,
        }
    }
}

/// The other's parts, with the functions and classes that the learner has too in the learner's order.
pub fn in_own_order(
    own: &Side<'_, '_>,
    other: &Side<'_, '_>,
    heads: [Option<usize>; 2],
) -> Vec<usize> {
    let definitions = |side: &Side<'_, '_>, head| {
        let all = side.outline.children(head);
        Vec::from_iter(all.filter(|&it| side.outline.parts[it].is_definition))
    };
    let mut offers = Vec::new();
    for its in definitions(other, heads[1]) {
        for part in definitions(own, heads[0]) {
            let [head, whole] = [false, true].map(|it| own.likeness(part, other, its, it));
            offers.extend((whole > LEAST_LIKENESS).then_some((head + 2.0 * whole, part, its)));
        }
    }
    offers.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for (_, part, its) in offers {
        if pairs.iter().all(|it| it.0 != part && it.1 != its) {
            pairs.push((part, its));
        }
    }
    pairs.sort_unstable();
    let (mut next, mut order) = (pairs.iter(), Vec::new());
    for child in other.outline.children(heads[1]) {
        let is_paired = pairs.iter().any(|it| it.1 == child);
        match is_paired.then(|| next.next()).flatten() {
            Some(&(part, its)) => {
                order.push(its);
                order.extend(in_own_order(own, other, [Some(part), Some(its)]));
                order.push(other.outline.parts[its].partner);
            }
            None => order.extend(other.outline.whole(child)),
        }
    }
    order
}

/// All the parts of both, in an order that keeps the learner's and `order`, which is the other's.
pub fn pairs(own: &Side<'_, '_>, other: &Side<'_, '_>, order: &[usize]) -> Vec<Pair> {
    let (own_parts, other_parts) = (&own.outline.parts, &other.outline.parts);
    let depths = [own, other]
        .map(|it| Vec::from_iter((0..it.outline.parts.len()).map(|part| it.outline.depth(part))));
    // A loop that prints the grid is much like one that copies it, and yet it is no earlier form of that.
    let prints = [own, other]
        .map(|it| Vec::from_iter((0..it.outline.parts.len()).map(|part| it.only_prints(part))));
    let score = |part: usize, its: usize| {
        let shape = own_parts[part].shape;
        let is_alike = shape == other_parts[its].shape
            && own_parts[part].is_definition == other_parts[its].is_definition
            && (prints[0][part] <= prints[1][its] || own_parts[part].is_definition);
        if !is_alike || shape == Shape::End {
            return None;
        }
        let likeness = own.likeness(part, other, its, false);
        let block = match shape {
            Shape::Head => own.likeness(part, other, its, true),
            _ => likeness,
        };
        // `break` may become `continue`, though they share nothing.
        let is_short = own_parts[part]
            .tokens
            .len()
            .max(other_parts[its].tokens.len())
            <= 2;
        let is_level = depths[0][part] == depths[1][its];
        let size = (own_parts[part].tokens.len().clamp(4, 16) as f32).sqrt();
        (likeness.max(block - LEAST_LIKENESS) > LEAST_LIKENESS || is_short && is_level)
            .then(|| size * (likeness.powi(3) + block.powi(3)) + if is_level { 0.2 } else { 0.0 })
    };
    let own_order = Vec::from_iter(0..own_parts.len());
    let first = best_pairs(&own_order, order, score);
    // Between those, the ends of paired blocks are paired where they can be.
    let mut partners = vec![None; own_parts.len()];
    for (part, its) in first.iter().filter_map(|it| it.0.zip(it.1)) {
        partners[own_parts[part].partner] = Some(other_parts[its].partner);
    }
    let is_paired = |it: &Pair| it.0.is_some() && it.1.is_some();
    let runs = first.chunk_by(|one, next| !is_paired(one) && !is_paired(next));
    let with_ends = |run: &[Pair]| match run {
        [pair] => vec![*pair],
        _ => {
            let (parts, its): (Vec<_>, Vec<_>) = run.iter().copied().unzip();
            let [parts, its] = [parts, its].map(|it| Vec::from_iter(it.into_iter().flatten()));
            best_pairs(&parts, &its, |part, its| {
                (partners[part] == Some(its)).then_some(1.0)
            })
        }
    };
    runs.flat_map(with_ends).collect()
}

/// The alignment with the highest sum of scores. Between two pairs, the first row's items come first.
fn best_pairs(
    own: &[usize],
    other: &[usize],
    score: impl Fn(usize, usize) -> Option<f32>,
) -> Vec<Pair> {
    let width = other.len() + 1;
    let mut best = vec![0.0_f32; (own.len() + 1) * width];
    let paired = |best: &[f32], row: usize, col: usize| {
        Some(score(*own.get(row)?, *other.get(col)?)? + best[(row + 1) * width + col + 1])
    };
    for row in (0..own.len()).rev() {
        for col in (0..other.len()).rev() {
            let skipped = best[(row + 1) * width + col].max(best[row * width + col + 1]);
            best[row * width + col] = paired(&best, row, col).map_or(skipped, |it| it.max(skipped));
        }
    }
    let (mut row, mut col, mut pairs) = (0, 0, Vec::new());
    while row < own.len() || col < other.len() {
        let here = best[row * width + col];
        let pair = match paired(&best, row, col) {
            Some(sum) if sum >= here => (Some(own[row]), Some(other[col])),
            _ if row < own.len() && best[(row + 1) * width + col] >= here => (Some(own[row]), None),
            _ => (None, Some(other[col])),
        };
        (row, col) = (
            row + usize::from(pair.0.is_some()),
            col + usize::from(pair.1.is_some()),
        );
        pairs.push(pair);
    }
    pairs
}

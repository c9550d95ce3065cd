//! From pairs of parts to changes, and what each change needs of the others.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::Chosen;
use super::hunks;
use super::outline::{Outline, Shape};
use super::pair::{Pair, Side};
use super::rename::Renaming;
use super::write::{Origin, Piece, Presence};

/// The least that can be left out: a statement added, deleted or moved, a block's head with its end, or
/// some tokens of a statement.
#[derive(Default)]
pub struct Change {
    /// The place of its statement among those of both versions.
    pub place: usize,
    pub removed: Vec<String>,
    pub added: Vec<String>,
    /// The learner's statement, if it changes only some of its tokens.
    pub within: Vec<String>,
    pub is_move: bool,
    /// Those without which it would use a name that is not declared, or take away one that is used.
    pub needs: Chosen,
    /// Indices of the tokens of each side.
    tokens: [Vec<usize>; 2],
}

struct Finder<'a> {
    own: &'a Side<'a, 'a>,
    other: &'a Side<'a, 'a>,
    /// For each of the other's parts, the learner's that it is paired with.
    paired: Vec<Option<usize>>,
    /// For each of the learner's parts, whether it is paired.
    is_kept: Vec<bool>,
    /// For each of the other's parts that is one of the learner's in another place, that one.
    moved: HashMap<usize, usize>,
    /// The change that takes out each of the learner's parts, and the one that puts in each of the other's.
    removals: HashMap<usize, usize>,
    additions: HashMap<usize, usize>,
    changes: Vec<Change>,
}

pub fn between<'a>(
    own: &'a Side<'a, 'a>,
    other: &'a Side<'a, 'a>,
    pairs: &[Pair],
    renaming: &Renaming,
) -> (Vec<Piece>, Vec<Change>) {
    let mut finder = Finder {
        own,
        other,
        paired: vec![None; other.outline.parts.len()],
        is_kept: vec![false; own.outline.parts.len()],
        moved: HashMap::new(),
        removals: HashMap::new(),
        additions: HashMap::new(),
        changes: Vec::new(),
    };
    for (part, its) in pairs.iter().filter_map(|it| it.0.zip(it.1)) {
        (finder.paired[its], finder.is_kept[part]) = (Some(part), true);
    }
    finder.find_moves(pairs);
    let mut pieces = Vec::new();
    for (place, &pair) in pairs.iter().enumerate() {
        let known = finder.changes.len();
        pieces.push(finder.piece(pair));
        finder.changes[known..]
            .iter_mut()
            .for_each(|it| it.place = place);
    }
    finder.find_needs(renaming);
    finder.tie_calls_to_heads(pairs, &pieces);
    (pieces, finder.changes)
}

impl Finder<'_> {
    /// A block's end that is not paired though its head is, and a statement that is deleted and added nearby.
    fn find_moves(&mut self, pairs: &[Pair]) {
        let (own, other) = (self.own.outline, self.other.outline);
        for (place, &(_, its)) in pairs.iter().enumerate() {
            let Some(its) =
                its.filter(|its| self.paired[*its].is_none() && !self.moved.contains_key(its))
            else {
                continue;
            };
            if other.parts[its].shape == Shape::End {
                let head = self.paired[other.parts[its].partner];
                self.moved
                    .extend(head.map(|head| (its, own.parts[head].partner)));
                continue;
            }
            let is_same = |part: usize| {
                own.whole(part).len() == other.whole(its).len()
                    && own.whole(part).zip(other.whole(its)).all(|(part, its)| {
                        !self.is_kept[part]
                            && self.paired[its].is_none()
                            && own.parts[part].shape == other.parts[its].shape
                            && self.own.words(part) == self.other.words(its)
                            && !self.moved.values().any(|&it| it == part)
                    })
            };
            let places = (0..pairs.len()).filter(|&at| pairs[at].0.is_some_and(is_same));
            let is_definition = |it: &Pair| it.0.is_some_and(|it| own.parts[it].is_definition);
            // One from another function would bring that function's comments.
            let is_near = |&at: &usize| {
                !other.is_in_function(its)
                    || !pairs[at.min(place)..at.max(place)]
                        .iter()
                        .any(is_definition)
            };
            let nearest = places.filter(is_near).min_by_key(|at| at.abs_diff(place));
            if let Some(part) = nearest.and_then(|at| pairs[at].0) {
                self.moved.extend(other.whole(its).zip(own.whole(part)));
            }
        }
    }

    fn piece(&mut self, pair: Pair) -> Piece {
        let (own, other) = (self.own, self.other);
        let (origin, presence, mut splices) = match pair {
            (Some(part), Some(_)) => (Origin::Own(part), Presence::Always, Vec::new()),
            (Some(part), None) => (
                Origin::Own(part),
                Presence::Without(self.removal(part)),
                Vec::new(),
            ),
            (_, its) => {
                let its = its.expect("a pair has a part");
                match self.moved.get(&its) {
                    Some(&part) => (
                        Origin::Own(part),
                        Presence::With(self.removal(part)),
                        Vec::new(),
                    ),
                    None => (
                        Origin::of_other(other, its),
                        Presence::With(self.addition(its)),
                        Vec::new(),
                    ),
                }
            }
        };
        if let (Some(part), Some(its)) = pair {
            for set in hunks::between(own, part, other, its) {
                let index = self
                    .add([0, 1].map(|side| set.iter().flat_map(|it| it[side].clone()).collect()));
                self.changes[index].within =
                    own.words(part).into_iter().map(String::from).collect();
                splices.extend(
                    set.iter()
                        .map(|hunk| (index, hunks::splice(own, part, other, its, hunk))),
                );
            }
        }
        let is_moved =
            matches!(origin, Origin::Own(part) if self.moved.values().any(|&it| it == part));
        Piece {
            origin,
            presence,
            splices,
            is_moved,
        }
    }

    fn add(&mut self, tokens: [Vec<usize>; 2]) -> usize {
        let spelt = |side: &Side<'_, '_>, tokens: &[usize]| {
            tokens.iter().map(|&it| side.spelt[it].clone()).collect()
        };
        self.changes.push(Change {
            removed: spelt(self.own, &tokens[0]),
            added: spelt(self.other, &tokens[1]),
            tokens,
            ..Change::default()
        });
        self.changes.len() - 1
    }

    /// A block that goes with all that is in it is one change.
    fn removal(&mut self, part: usize) -> usize {
        if let Some(&known) = self.removals.get(&part) {
            return known;
        }
        let own = self.own.outline;
        let is_moved = |part: usize| self.moved.values().any(|&it| it == part);
        let is_move = is_moved(part);
        let parts = match own
            .whole(part)
            .all(|it| !self.is_kept[it] && is_moved(it) == is_move)
        {
            true => Vec::from_iter(own.whole(part)),
            false => vec![part, own.parts[part].partner],
        };
        let index = self.add([tokens_of(own, &parts), Vec::new()]);
        self.changes[index].is_move = is_move;
        self.removals
            .extend(parts.into_iter().map(|part| (part, index)));
        index
    }

    /// Each statement of a new block is a change of its own, which needs the block.
    fn addition(&mut self, its: usize) -> usize {
        if let Some(&known) = self.additions.get(&its) {
            return known;
        }
        let other = self.other.outline;
        let mut parts = vec![its, other.parts[its].partner];
        parts.dedup();
        let index = self.add([Vec::new(), tokens_of(other, &parts)]);
        let parent = other.parts[its]
            .parent
            .and_then(|it| self.additions.get(&it));
        self.changes[index].needs.extend(parent);
        self.additions
            .extend(parts.into_iter().map(|part| (part, index)));
        index
    }

    fn find_needs(&mut self, renaming: &Renaming) {
        let declaring = |side: usize, outline: &Outline<'_>, name: usize| {
            let is_declaration = |&token: &usize| {
                outline.names.all[name].declared == Some(outline.tokens[token].start)
            };
            self.changes
                .iter()
                .position(|it| !it.is_move && it.tokens[side].iter().any(is_declaration))
        };
        // A declaration that is deleted in one place and added in another goes as one.
        let moved = renaming.own.iter().enumerate().filter_map(|(name, own)| {
            declaring(0, self.own.outline, (*own)?).zip(declaring(1, self.other.outline, name))
        });
        for (deleting, adding) in Vec::from_iter(moved) {
            self.changes[deleting].needs.insert(adding);
            let is_twice = self.own.outline.has_braces;
            self.changes[adding]
                .needs
                .extend(is_twice.then_some(deleting));
        }
        for (side, outline) in [self.own.outline, self.other.outline]
            .into_iter()
            .enumerate()
        {
            let is_on_one_side = |name: usize| match side {
                0 => !renaming.own.contains(&Some(name)),
                _ => renaming.own[name].is_none(),
            };
            // For each such name, the change with its declaration, and those with the rest.
            let mut found = BTreeMap::<usize, (Option<usize>, Vec<usize>)>::new();
            for (index, change) in self.changes.iter().enumerate().filter(|it| !it.1.is_move) {
                for &token in &change.tokens[side] {
                    let Some(name) = outline.name(token).filter(|&it| is_on_one_side(it)) else {
                        continue;
                    };
                    let name = with_declaration(outline, name);
                    let (declaring, using) = found.entry(name).or_default();
                    match outline.names.all[name].declared == Some(outline.tokens[token].start) {
                        true => *declaring = Some(index),
                        false => using.push(index),
                    }
                }
            }
            for (declaring, using) in found.into_values().filter_map(|it| Some((it.0?, it.1))) {
                match side {
                    0 => self.changes[declaring].needs.extend(using),
                    _ => using
                        .into_iter()
                        .for_each(|it| _ = self.changes[it].needs.insert(declaring)),
                }
            }
        }
    }

    /// A function's parameters change in number only together with its calls' arguments.
    fn tie_calls_to_heads(&mut self, pairs: &[Pair], pieces: &[Piece]) {
        let own = self.own.outline;
        let commas = |words: &[String]| words.iter().filter(|it| *it == ",").count();
        let resizing = |piece: &Piece| {
            let changes = piece.splices.iter().map(|it| it.0);
            Chosen::from_iter(changes.filter(|&it| {
                let Change { removed, added, .. } = &self.changes[it];
                commas(removed) != commas(added) || removed.is_empty() != added.is_empty()
            }))
        };
        let parts = Vec::from_iter(
            pairs
                .iter()
                .zip(pieces)
                .filter_map(|(pair, piece)| Some((pair.0?, resizing(piece)))),
        );
        let mut ties = Vec::new();
        for (head, changes) in parts.iter().filter(|it| !it.1.is_empty()) {
            let Some(name) = own.defined(*head) else {
                continue;
            };
            let calls = parts
                .iter()
                .filter(|it| self.own.words(it.0).contains(&name));
            let is_like_head = |&it: &usize| {
                let grows =
                    |it: usize| self.changes[it].added.len() > self.changes[it].removed.len();
                changes.iter().any(|&own| grows(own) == grows(it))
            };
            ties.push(Chosen::from_iter(
                calls.flat_map(|it| it.1.iter().copied().filter(is_like_head)),
            ));
        }
        for tie in ties {
            tie.iter()
                .for_each(|&it| self.changes[it].needs.extend(&tie));
        }
    }
}

fn tokens_of(outline: &Outline<'_>, parts: &[usize]) -> Vec<usize> {
    let tokens = |&part: &usize| -> Range<usize> { outline.parts[part].tokens.clone() };
    parts.iter().flat_map(tokens).collect()
}

/// For a member that is declared in a class, the name that it has there.
fn with_declaration(outline: &Outline<'_>, name: usize) -> usize {
    let (all, own) = (&outline.names.all, &outline.names.all[name]);
    let in_class = all
        .iter()
        .position(|it| it.text == own.text && it.function.is_none() && it.declared.is_some());
    in_class.filter(|_| own.declared.is_none()).unwrap_or(name)
}

//! Giving the other version's variables, functions and fields the learner's names.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::pair::{Pair, Side};

/// Each has an item for each of the other's names.
pub struct Renaming {
    pub spellings: Vec<String>,
    /// The learner's name that it is.
    pub own: Vec<Option<usize>>,
}

/// Each name takes the one that most often stands in its place, unless that would hide another. Without
/// `may_respell`, only names that are spelt alike are taken for the same.
pub fn renaming(
    own: &Side<'_, '_>,
    other: &Side<'_, '_>,
    pairs: &[Pair],
    may_respell: bool,
) -> Renaming {
    let (own_names, names) = (&own.outline.names.all, &other.outline.names.all);
    let may_be = |name: usize, to: usize| {
        let (name, to) = (&names[name], &own_names[to]);
        // An error may have hidden its declaration.
        let is_chosen =
            !to.is_fixed || own.outline.has_errors && names.iter().all(|it| it.text != to.text);
        name.is_member() == to.is_member()
            && (name.text == to.text || may_respell && is_chosen && !name.is_fixed)
    };
    // For each two names, their weight, and how often the one stands in the other's place.
    let mut votes = BTreeMap::<(usize, usize), (usize, usize)>::new();
    for (part, its) in pairs.iter().filter_map(|it| it.0.zip(it.1)) {
        let starts = [
            own.outline.parts[part].tokens.start,
            other.outline.parts[its].tokens.start,
        ];
        let ops = capture_diff_slices(Algorithm::Myers, &own.shapes(part), &other.shapes(its));
        let weight = if ops.len() == 1 { 3 } else { 1 };
        let alike = ops.iter().filter(|op| {
            op.tag() == DiffTag::Equal || op.old_range().len() == op.new_range().len()
        });
        for (old, new) in alike.flat_map(|op| op.old_range().zip(op.new_range())) {
            let pair = other
                .outline
                .name(starts[1] + new)
                .zip(own.outline.name(starts[0] + old));
            if let Some(pair) = pair.filter(|&(name, to)| may_be(name, to)) {
                let (count, places) = votes.entry(pair).or_default();
                (*count, *places) = (*count + weight, *places + 1);
            }
        }
    }
    for (name, it) in names
        .iter()
        .enumerate()
        .filter(|it| it.1.function.is_none())
    {
        let same = |to: &super::names::Name<'_>| to.text == it.text && to.function.is_none();
        if let Some(to) = own_names
            .iter()
            .position(same)
            .filter(|&to| may_be(name, to))
        {
            votes.entry((name, to)).or_default();
        }
    }
    let mut votes = Vec::from_iter(votes);
    // A new variable may stand once or twice where an old one did.
    votes.retain(|&((name, to), (count, places))| {
        let mentions = names[name].mentions.len();
        names[name].text == own_names[to].text || count > mentions || places == mentions
    });
    // A fault often is a wrong name, so a name that is still there needs fewer votes.
    votes.sort_by_key(|&((name, to), (count, _))| {
        let is_same = names[name].text == own_names[to].text;
        Reverse((count << usize::from(is_same), is_same))
    });

    let mut spellings = Vec::from_iter(
        names
            .iter()
            .map(|it| (it.is_fixed || !may_respell).then(|| it.text.to_owned())),
    );
    // Two that either version spells alike do no harm. `to` is the learner's name that it would be.
    let is_free = |spellings: &[Option<String>],
                   own: &[Option<usize>],
                   name: usize,
                   to: Option<usize>,
                   spelling: &str| {
        let mut others =
            (0..names.len()).filter(|&it| it != name && spellings[it].as_deref() == Some(spelling));
        others.all(|it| {
            names[it].text == names[name].text
                || own[it].zip(to).is_some_and(|(one, other)| {
                    one != other && own_names[one].clashes_with(&own_names[other])
                })
                || !names[it].clashes_with(&names[name])
        })
    };
    let mut own = vec![None; names.len()];
    for ((name, to), _) in votes {
        let spelling = own_names[to].text;
        if own[name].is_none() && is_free(&spellings, &own, name, Some(to), spelling) {
            (own[name], spellings[name]) = (Some(to), Some(spelling.to_owned()));
        }
    }
    for name in 0..names.len() {
        if spellings[name].is_none() {
            let numbered = (2..).map(|number| format!("{}{number}", names[name].text));
            let mut tries = std::iter::once(names[name].text.to_owned()).chain(numbered);
            spellings[name] = tries.find(|it| is_free(&spellings, &own, name, None, it));
        }
    }
    Renaming {
        spellings: spellings.into_iter().flatten().collect(),
        own,
    }
}
